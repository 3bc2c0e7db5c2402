"""Play over many hands: a night's log and books, and settling up."""
