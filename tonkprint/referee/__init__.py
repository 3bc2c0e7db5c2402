"""Settles hands: card notation, the checks, and scripted hands replayed through the engine."""
