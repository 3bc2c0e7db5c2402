# A knock after the discard. Under classic rules, the last move is illegal.
rules: kitchen-table
title: Four sevens
hands:
  West: 7H 7D 7C 5S 2S
  North: 4D 5C
  East: 4C 8C
table:
  North: [JS QS KS]
  East: [9D 9H 9S]
upcard: 4H
stock: 7S
moves:
  - West draws
  - West spreads 7H 7D 7C 7S
  - West discards 2S
  - West knocks
expect: {ending: drop, winners: [West], counts: [5, 9, 12]}
