# Fan rules for the game in Glen Cook's novels: 15 or less wins on the deal, and only runs are hit.
title: Black Company Tonk
players: 2-5
deal:
  low_tonk: {15: 2}
spreads:
  hit_on: runs
drop:
  wait_after_hit: 0
stock_out: reshuffle
scoring:
  pays: {tonk_out: 1}
  lowest_collects: higher_hands
