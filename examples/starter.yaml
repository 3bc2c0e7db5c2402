# yaml-language-server: $schema=../assets/rules.schema.json
## House rules for tonkprint. To change an option, delete the “# ” before it and edit its value.

extends: classic
title: "House Tonk"
## Printed under the title. Takes text, up to 200 characters.
# subtitle: ""
## Printed on every page, and in place of the pad's blank. Takes text, up to 40 characters.
# date: ""
## A picture for the top of each document. Takes a PNG or JPEG in or under this file's folder, up to
## 2 MB and 25 megapixels.
# logo: ""
## For headings and lines. It is darkened if text needs that. Takes a color’s name, or "#rrggbb" in
## quotes.
# color: green
## Who plays: used in examples and events, and on the pad if there are eight or fewer. Takes a list
## of up to 100, each up to 80 characters.
# names: []
## House rules in your own words, printed as written after those of the base. Takes a list of up to
## 100, each up to 1,000 characters.
# notes: []
## The paper size. Takes letter, a4.
# paper: letter
## How many may play. Takes a number or a range, from 2 to 8.
# players: 2-4

deck:
  ## How many decks are shuffled together. Takes 1 to 2.
  # packs: 1
  ## How many jokers there are in all. Takes 0 to 4.
  # jokers: 0
  ## Ranks taken out. Runs close over the gap. Takes a list of ranks, such as [8, 9, 10].
  # without: []

wild:
  ## The ranks that may stand for any card. Takes a list of ranks, such as [2, joker].
  # cards: []
  naturals:
    ## The fewest natural cards in a set. Takes 1 to 3.
    # set: 2
    ## The fewest natural cards in a run. Takes 1 to 3.
    # run: 1

## Card values, over ace 1, pips at face, courts 10, joker 0. Takes rank: value (0 to 100), such as
## {2: 25, king: 13}; usual takes back the base's value.
# values: {}

deal:
  ## Cards dealt to each player. Takes 3 to 13, or players: cards, such as {2: 9, 3: 7, 4: 5}.
  # cards: 5
  ## Whether a card is turned up to start the discards. Takes true, false.
  # upcard: true
  ## Card values for the deal check only, laid over values. Takes rank: value (0 to 100), such as
  ## {2: 25, king: 13}; usual takes back the base's value.
  # values: {}
  ## Dealt totals that win at once. Takes none, a total, a list of totals, or total: multiple.
  # tonk_on: [49, 50]
  ## A dealt hand of this total or less wins at once. Takes none, a total, a list of totals, or
  ## total: multiple.
  # low_tonk: none
  ## A dealt hand that is all spreads wins at once, for this many stakes. Takes none, or a multiple.
  # all_spread: none
  ## When dealt wins are paid alike: nobody wins, or the first to show, or each holder, or the best
  ## total. Takes wash, first_to_show, all_win, best.
  # tie: wash
  ## Who deals the first hand. In a cut, the ace is low. Takes high_card, low_card, anyone.
  # first_dealer: high_card
  ## Who deals the next hand. Takes left, winner, winner_plays_first.
  # next_dealer: left

## keep: a taken discard is not thrown back that turn. must_table: it is spread or hit at once.
## Takes free, keep, must_table.
# taken_discard: free
## How many of the top discards may be taken from. Takes 1 to 2.
# open_discards: 1
## eat: claim a fresh discard for a spread, and take the turn. slap: hit it, then discard. Takes
## none, eat, slap.
# out_of_turn: none

spreads:
  ## When spreads go down. any_point: before the draw too. at_showdown: not until a drop. Takes
  ## after_draw, any_point, at_showdown.
  # lay: after_draw
  ## Where an ace goes in a run. A run never goes around the corner. Takes low, high_or_low.
  # ace: low
  ## Which spreads may be hit. Takes any, runs, own, none.
  # hit_on: any
  ## The most cards that may be hit in one turn. Takes 1 to 14, or unlimited.
  # hits_per_turn: unlimited
  ## Whether a spread still in hand counts against you, or is free. Takes count, free.
  # in_hand: count
  ## Whether you must lay every spread before you discard. Takes true, false.
  # compulsory: false

drop:
  ## The moment for a drop. any_time lets anyone drop between turns. Takes before_draw,
  ## before_discard, after_discard, any_time.
  # when: before_draw
  ## The highest count that may drop. Takes 0 to 1300, or unlimited.
  # max_count: unlimited
  ## When someone is level with the dropper, and nobody is lower. Takes caught, wins, shared, wash.
  # tie: caught
  ## Whether you must have laid a spread to drop. Takes true, false.
  # needs_spread: false
  ## Your first turns of a hand, in which you may not drop. Takes 0 to 9.
  # wait_at_start: 0
  ## Your own turns without a drop, after an opponent hits your spread. Takes 0 to 9.
  # wait_after_hit: 1
  ## Your own turns without a drop, after the one in which you lay a spread. Takes 0 to 9.
  # wait_after_spread: 0
  ## Your own turns without a drop, after the one in which you hit any spread. Takes 0 to 9.
  # wait_after_hitting: 0
  ## What a wait from being hit bars. Hits are never barred. Takes drop, drop_and_spread.
  # wait_stops: drop
  ## Whether waits add up. If not, the longer one stands. Takes true, false.
  # waits_stack: false
  ## Whether each opponent plays one more turn after a drop. Takes true, false.
  # others_get_last_turn: false
  ## What that last turn allows. hits_only has no draw or discard. Takes full, hits_only.
  # last_turn: full
  ## Whether nobody may hit the spreads of a dropper whose count is 0. Takes true, false.
  # zero_is_safe: false

## Which emptied hand is a tonk out: any with no discard, or by a spread, or by a second or later
## spread. Takes no_discard, spread_last, two_spreads.
# tonk_out: no_discard
## What happens when the stock is gone. Takes lowest_wins, discards_only, redeal, reshuffle,
## play_on.
# stock_out: lowest_wins

scoring:
  ## How score is kept. Takes stakes, pot, points, hands_won.
  # mode: stakes
  ## difference: pay, or add, by the gap between the loser's count and the winner's. Takes hand,
  ## difference.
  # by: hand
  ## The match stops when someone is this many stakes ahead. Takes 1 to 100000, or none.
  # target: none
  ## The match stops after this many hands. Takes 1 to 1000, or unlimited.
  # hands: unlimited
  ## One stake, or the ante. A sign sets the unit too. Takes an amount, such as 1, 25¢, $0.50 or
  ## 0,25 €.
  # stake: 1
  ## What you play for. Give an odd plural as in loaf/loaves. Takes a word or a currency sign.
  # unit: chip
  pays:
    ## Stakes for a win on the deal. Takes 0 to 100, single, double, triple.
    # deal_win: 2
    ## Stakes for a tonk out. Takes 0 to 100, single, double, triple.
    # tonk_out: 2
    ## Stakes for going out any other way. Takes 0 to 100, single, double, triple.
    # out: 1
    ## Stakes for a good drop. Takes 0 to 100, single, double, triple.
    # drop: 1
    ## Stakes for the lowest count when the stock is gone. Takes 0 to 100, single, double, triple.
    # stock_out: 1
    ## Stakes that a caught dropper pays. Takes 0 to 100, single, double, triple.
    # caught: 2
    ## What a dropper pays in place of caught, when caught by a tie alone. Takes caught, or a
    ## multiple.
    # tied: caught
    ## A good drop with this count or less pays more. Takes none, or count: multiple, such as {11:
    ## 3}.
    # low_drop: none
  ## Whom a caught dropper pays. lowest_for_table pays each lowest hand once for every opponent.
  ## Takes at_or_below, below, lowest, everyone, lowest_for_table.
  # caught_pays: at_or_below
  ## After a catch, who also pays the lowest hand one stake. higher_hands are above the dropper's.
  ## Takes everyone, all_but_dropper, higher_hands, nobody.
  # lowest_collects: everyone
  ## Who wins when several are lowest, after a catch or at stock out. Takes all, first_in_turn.
  # tie_for_lowest: all
  ## With a pot, a caught dropper pays this many times the pot. Takes 0 to 100, single, double,
  ## triple.
  # pot_penalty: 1
  points:
    ## The total that puts a player out, or stops the match. Takes 1 to 10000, or none.
    # limit: 100
    ## At the limit, that player is out, or the match stops and the lowest total wins. Takes
    ## eliminated, lowest_wins.
    # at_limit: eliminated
    ## What the winner of a hand adds. Takes count, zero.
    # winner_scores: count
    ## A caught dropper's count is multiplied by this. Takes 0 to 100, single, double, triple.
    # caught_multiplier: 1
    ## Points added to a caught dropper's score. Takes 0 to 1000.
    # caught_penalty: 0
    ## Points taken off for a deal win or a tonk out. Takes 0 to 1000.
    # tonk_bonus: 0
  wins:
    ## Wins for a win on the deal. Takes 0 to 100, single, double, triple.
    # deal_win: 1
    ## Wins for a tonk out. Takes 0 to 100, single, double, triple.
    # tonk_out: 1
    ## Wins for going out any other way. Takes 0 to 100, single, double, triple.
    # out: 1
    ## Wins for a good drop. Takes 0 to 100, single, double, triple.
    # drop: 1
    ## Wins for the lowest count when the stock is gone. Takes 0 to 100, single, double, triple.
    # stock_out: 1
    ## Wins for catching a dropper. Takes 0 to 100, single, double, triple.
    # caught: 1
  ## With hands_won, the wins that take the match. Takes 1 to 100.
  # first_to: 3

## Whoever is dealt that spade collects from each player. ace is where the ace ranks. Takes none, or
## {card: high_spade, pays: 1, ace: high}, or the same with low_spade or ace: low.
# side_bet: none

words:
  ## Your word for stopping the hand, such as knock. Takes a word or short phrase.
  # drop: drop
  ## Your word for adding to a spread, such as lay off. Takes a word or short phrase.
  # hit: hit
  ## Your word for cards laid face up, such as meld. Takes a word or short phrase.
  # spread: spread
  ## Your word for cards of one rank, such as book. Takes a word or short phrase.
  # set: set
  ## Your word for taking from the stock, such as pluck. Takes a word or short phrase.
  # draw: draw

## Your own words on a topic, printed in place of tonkprint's. The engine does not play them. Takes
## topic: text, up to 500 characters each.
# own_rules: {}
## Your own words on a topic, printed beside tonkprint's rule, which still stands. Takes topic:
## text, up to 500 characters each.
# added_rules: {}
