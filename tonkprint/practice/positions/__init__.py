"""Ways to stage each rule. Each varies by chance, and gives the move to try, if any. None knows the answer."""
