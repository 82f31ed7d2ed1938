"""The five menus, and what their options do."""
