"""A tournament: its seating, the record of its day, its standings, and changes to who plays."""
