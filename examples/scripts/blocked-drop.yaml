# Hitting a spread holds up its owner's drop.
title: A hit in time
hands:
  Ann: 8H KS QD 9C 4S
  Bo: AC 2D
table:
  Bo: [5H 6H 7H]
stock: 3C
moves:
  - Ann draws
  - Ann hits 8H on 5H 6H 7H
  - Ann discards KS
  - Bo drops
expect: {legal: false}
