"""Rules, outcomes and refusals as plain sentences, in the table's own words, for the terminal and the page."""
