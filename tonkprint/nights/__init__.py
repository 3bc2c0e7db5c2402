"""Play over many hands: a night's log and books, settling up, and a tournament's seating."""
