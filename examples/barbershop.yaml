# Nearly everything changed, with two examples of the host's own.
title: Barbershop Tonk
subtitle: Saturdays, after closing
names: [Otis, Lorraine, Big Sam, June]
notes:
  - No talking about your hand, true or false.
  - The phone is answered by whoever dealt.
players: 3-5
deck: {jokers: 2, without: [8, 9]}
wild:
  cards: [joker]
  naturals: {run: 2}
values: {joker: 15}
deal:
  cards: {3: 7, 4: 6, 5: 5}
  tonk_on: none
  low_tonk: {15: 2, 11: 4}
  tie: all_win
  next_dealer: winner
taken_discard: keep
spreads: {ace: high_or_low, hits_per_turn: 2}
drop: {when: any_time, max_count: 20, wait_at_start: 1, wait_after_hit: 2, waits_stack: true}
stock_out: reshuffle
scoring:
  stake: $0.50
  hands: 12
  pays: {tonk_out: triple}
  caught_pays: lowest_for_table
  lowest_collects: nobody
words: {drop: go down, set: book, draw: pluck}
examples:
  - title: The 10 follows the 7
    note: With the 8s and 9s gone, this run has no gap.
    hands:
      Otis: 6H 7H AS 2C 3D KD QC
      June: 4S 4D 5C JS JC KH 2H
      Lorraine: AD 3C 5S 6C 7D QS KS
    stock: 10H
    moves:
      - Otis plucks
      - Otis spreads 6H 7H 10H
      - Otis discards KD
      - Otis goes down
    expect: {ending: drop, winners: [Otis]}
  - title: No throwing it back
    hands:
      June: 4S 4D 5C JS JC KH 2H
      Otis: 6H 7H AS 2C 3D KD QC
      Lorraine: AD 3C 5S 6C 7D QS KS
    upcard: 10C
    moves:
      - June takes
      - June discards 10C
    expect: {legal: false}
