# A family game with no money: exactly 50 wins on the deal, and you knock after your discard.
title: Kitchen-Table Tonk
subtitle: Play one hand, or keep score for a longer game.
deal:
  values: {ace: 11}
  tonk_on: 50
  tie: first_to_show
drop:
  when: after_discard
  wait_after_hit: 0
stock_out: play_on
scoring:
  mode: hands_won
words: {drop: knock, hit: lay off}
