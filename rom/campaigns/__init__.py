"""War on the Sea's campaigns, as TOML files."""

from importlib import resources


def campaign_files() -> list[tuple[str, bytes]]:
    """Each file's name and bytes, in the order of their names, which is the menu's."""
    entries = resources.files(__name__).iterdir()
    return sorted(
        (entry.name, entry.read_bytes()) for entry in entries if entry.name.endswith(".toml")
    )
