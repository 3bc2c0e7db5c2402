"""Simulated players: what they see, how they choose, and playing a hand out."""
