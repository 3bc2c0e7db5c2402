# Close to Bicycle's Tunk: seven cards, 2s wild, knock with 5 or less, a last turn for the rest, points.
title: Tunk
players: 2-5
wild:
  cards: [2]
  naturals: {run: 2}
deal:
  cards: 7
  tonk_on: none
spreads:
  in_hand: free
drop:
  when: before_discard
  max_count: 5
  wait_after_hit: 0
  others_get_last_turn: true
stock_out: redeal
scoring:
  mode: points
  points:
    caught_multiplier: 2
words: {drop: knock}
