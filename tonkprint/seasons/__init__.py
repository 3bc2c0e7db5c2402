"""Many nights added up: the standings, the debts that carry, and the bragging rights."""
