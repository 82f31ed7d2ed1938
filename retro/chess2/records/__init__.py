"""Record files inside the game: opening, reading through and exporting them."""
