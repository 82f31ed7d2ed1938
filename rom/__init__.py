"""Read-only assets and their loaders."""
