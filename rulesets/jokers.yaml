# The common game with two wild jokers.
title: Tonk with Jokers
deck:
  jokers: 2
wild:
  cards: [joker]
