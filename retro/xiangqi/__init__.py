"""The rules of xiangqi, its notations and its record files."""
