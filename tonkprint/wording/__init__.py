"""Every sentence that a player reads, whole, in the table's own words and money."""
