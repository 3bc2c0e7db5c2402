# Seven cards for up to six players, 2s wild, ace high or low, and no win on the deal.
title: Seven-Card Tonk
players: 2-6
wild:
  cards: [2]
deal:
  cards: 7
  tonk_on: none
spreads:
  ace: high_or_low
stock_out: redeal
