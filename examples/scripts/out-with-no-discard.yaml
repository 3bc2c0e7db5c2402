# This cannot happen, and the referee says so: three cards and a draw make four, and the spread takes only three.
rules: kitchen-table
title: Out with no discard?
hands:
  South: 5H 6H KC
  North: 2C 9S
table:
  North: [8D 9D 10D JD QD]  # South laid off two of these earlier
upcard: 3S
stock: 7H
moves:
  - South draws 7H
  - South spreads 5H 6H 7H
  - South goes out with no discard
