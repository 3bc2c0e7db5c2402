"""Exact odds on the deal, and statistics from simulated hands."""
