"""Simulated players, the examples found in their hands, and the odds."""
