"""Trying a table's rules: hands against the simulated players, a coach, and positions for lessons and the quiz."""
