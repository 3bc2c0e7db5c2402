"""Print a table's Tonk rules, checked against a real game engine. The Python API is `tonkprint.api`."""

__version__ = "0.3.0"
