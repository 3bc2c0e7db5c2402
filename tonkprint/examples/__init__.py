"""Finding hands that teach."""
