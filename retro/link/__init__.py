"""The wire protocol between two players."""
