"""A tournament: who sits where."""
