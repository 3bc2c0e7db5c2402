"""The table of claims: what is printed for each value of each option, and the rulings that a reader would expect.

A row is worked out from the rules, never copied from the program's output. It gives the options, the topic, the full
sentence, the short one, and what an ending pays. Then come positions, each with the ruling that those words lead to.
"""

from typing import NamedTuple

from tests.helpers import Table
from tests.wording.positions import (
    count,
    dealt,
    drop,
    first_deal,
    laid,
    match,
    next_up,
    no_stock,
    piles,
    play,
    refereed,
    totals,
)
from tonkprint.rules.topics import Topic
from tonkprint.wording.rulebook import rulebook


class Claim(NamedTuple):
    options: str
    topic: Topic
    full: str
    short: str
    pay: str
    rulings: list


CLAIMS = []


def claim(options, topic, full, short, *rest):
    pay, rest = (rest[0], rest[1:]) if rest and isinstance(rest[0], str) else ("", rest)
    CLAIMS.append(Claim(options, topic, full, short, pay, list(zip(rest[::2], rest[1::2], strict=True))))


FIFTY, FORTY_NINE, FORTY_EIGHT = "KS KH QS QH JS", "KD QD JD 10C 9S", "KC QC JC 9H 9D"
NINE, THIRTEEN, FOURTEEN, DULL = "AC AD AH 3S 3C", "AS 2S 2H 4H 4D", "2C 2D 3H 3D 4C", "5H 6D 8C 7S 4S"
LOW, HIGH, RUN = "AC 2D", "8H 9H KS QD 9C", "B 5H 6H 7H"
SPLIT = "split the pot evenly, in steps of 1 chip. Any left over stays in."
TWOS = "wild: {cards: [2]}"
POINTS, POT, RACE = "scoring: {mode: points", "scoring: {mode: pot", "scoring: {mode: hands_won"

TONKS_OUT = play("KS KH | 3D 4D | 9C", "A take; A spread KS KH KC")
GOES_OUT = play("KS KH 8D | 3D 4D | 9C", "A take; A spread KS KH KC; A discard 8D")
HITS_B = "A take; A hit 8H; A discard KS"
HITS_B_TWICE = "A take; A hit 8H; A hit 9H; A discard KS"
SPREADS = "A take; A spread 5H 6H 7H; A discard KC"


def after_a_hit(moves, first=HITS_B):
    return play(f"{HIGH} | {LOW}", f"{first}; {moves}", RUN)


def after_a_spread(moves):
    return play(f"5H 6H 7H {LOW} | {HIGH}", f"{SPREADS}; {moves}")


def last_card(moves="", other=HIGH):
    return play(f"{LOW} | {other}", f"A idle{moves and '; '}{moves}", stock="3C", pile="4C KC")


# fmt: off

# ---- Setting up

claim("", Topic.PLAYERS, "The game is for 2 to 4 players, with no teams.", "2–4 players",
      piles(2), (5, 41, 1), piles(4), (5, 31, 1), piles(5), "no seat")
claim("players: 6", Topic.PLAYERS, "The game is for 6 players, with no teams.", "6 players",
      piles(6), (5, 21, 1), piles(4), "no seat")

claim("", Topic.DECK, "Use one deck. That’s 52 cards.", "One deck", piles(2), (5, 41, 1))
claim("deck: {packs: 2, jokers: 1, without: [8, 9]}", Topic.DECK,
      "Use two decks. Take out the 8s and 9s. Add 1 joker. That’s 89 cards.", "Two decks, no 8s or 9s, 1 joker",
      piles(2), (5, 78, 1))

claim("", Topic.CARD_VALUES, "Aces count 1. Jacks, queens and kings count 10. The rest count their number.",
      "A = 1, J Q K = 10, others as shown", count("AS 7D 10C QH"), 28)
claim("values: {2: 25, king: 0}, deck: {jokers: 2}", Topic.CARD_VALUES,
      "Aces count 1. 2s count 25. Jacks and queens count 10. Kings and jokers count 0. The rest count their number.",
      "A = 1, 2 = 25, J Q = 10, K joker = 0, others as shown", count("2S KD joker 7C"), 32)
claim(TWOS, Topic.CARD_VALUES, "Aces count 1. Jacks, queens and kings count 10. The rest count their number.",
      "A = 1, J Q K = 10, wild 2 = 2, others as shown", count("2S 7C"), 9)
claim("deck: {without: [ace, jack, queen, king]}", Topic.CARD_VALUES, "Every card counts its number.",
      "Cards count as shown", count("2S 10D"), 12)

claim("", Topic.FIRST_DEALER, "Who deals first? High card, ace low.", "High card deals first",
      first_deal("AS KD 5C"), "B")
claim("deal: {first_dealer: low_card}", Topic.FIRST_DEALER, "Who deals first? Low card, ace low.",
      "Low card deals first", first_deal("AS KD 5C"), "A")
claim("deal: {first_dealer: anyone}", Topic.FIRST_DEALER, "Who deals first? Anyone you like.", "Anyone deals first",
      first_deal("AS KD 5C"), "ABC")
claim("deal: {next_dealer: winner_plays_first}", Topic.NEXT_DEALER,
      "Who deals next? The player on the winner’s right. With no single winner, the deal passes left.",
      "A lone winner plays first next hand", next_up((1, 9, 9)), "CA", next_up((9, 9, 1)), "BC",
      next_up((9, 1, 1)), "AB")
claim("", Topic.NEXT_DEALER, "Who deals next? The deal passes left.", "The deal passes left", next_up((9, 1, 9)), "AB")
claim("deal: {next_dealer: winner}", Topic.NEXT_DEALER,
      "Who deals next? The winner. With no single winner, the deal passes left.", "A lone winner deals next",
      next_up((9, 1, 9)), "BC", next_up((9, 1, 1)), "AB", next_up((5, 5, 5)), "AB")

claim("", Topic.CARDS_DEALT, "Deal 5 cards each, one at a time.", "5 cards each", piles(3), (5, 36, 1))
claim("deal: {cards: {2: 9, 3: 7, 4: 7}}", Topic.CARDS_DEALT,
      "Deal 9 cards each with two players, 7 with three or four.",
      "9 cards each with two players, 7 with three or four", piles(2), (9, 33, 1), piles(4), (7, 23, 1))

claim("", Topic.FIRST_DISCARD,
      "Put the rest face down: that’s the stock. Turn one card up beside it to start the discards.",
      "One card turned up", piles(2), (5, 41, 1))
claim("deal: {upcard: no}", Topic.FIRST_DISCARD,
      "Put the rest face down: that’s the stock. Don’t turn a card up: the first player has to draw.",
      "No card turned up", piles(2), (5, 42, 0), play(f"{LOW} | {HIGH}", "A take", pile=""), "no_discard_to_take")

claim("", Topic.ORDER_OF_PLAY, "Play goes clockwise, starting on the dealer’s left.",
      "Clockwise, from the dealer’s left",
      next_up((1, 5, 5)), "AB", play(f"{LOW} | {HIGH} | 4S", "A idle; C draw"), "not_your_turn")

# ---- The deal

NOTHING_TO_ADD = "You add nothing. The others add their counts."
HIGH_TONK = "You’re dealt a total of 49 or 50. Show it before play.", "Dealt 49 or 50"
claim("", Topic.TONK, *HIGH_TONK, "Everyone pays you 2 chips.",
      dealt(f"{DULL} | {FORTY_NINE} | {NINE}"), "deal_win B: -2 4 -2", dealt(f"{FIFTY} | {DULL}"), "deal_win A: 2 -2",
      dealt(f"{FORTY_EIGHT} | {DULL}"), "ok", play(f"{FIFTY} | {DULL}", "A idle"), "ok")
claim("scoring: {pays: {deal_win: 0}}", Topic.TONK, *HIGH_TONK, "Nobody pays.",
      dealt(f"{FIFTY} | {DULL}"), "deal_win A: 0 0")
claim("deal: {tonk_on: {49: 1, 50: 3}}", Topic.TONK, *HIGH_TONK, "Everyone pays you 1 chip. For 50, it’s 3 chips.",
      dealt(f"{FORTY_NINE} | {DULL}"), "deal_win A: 1 -1", dealt(f"{FIFTY} | {DULL}"), "deal_win A: 3 -3")
claim(f"deal: {{tonk_on: {{49: 1, 50: 3}}}}, {POT}}}", Topic.TONK, *HIGH_TONK,
      "You take the pot. For 50, you take the pot, and 2 chips more from each loser.",
      dealt(f"{FORTY_NINE} | {DULL}"), "deal_win A: 1 -1", dealt(f"{FIFTY} | {DULL}"), "deal_win A: 3 -3")
claim(f"{POINTS}}}", Topic.TONK, *HIGH_TONK, NOTHING_TO_ADD, dealt(f"{FIFTY} | {DULL}"), "deal_win A: 0 30")
claim("deal: {tonk_on: [50, 51]}", Topic.TONK, "You’re dealt a total of 50. Show it before play.", "Dealt 50",
      "Everyone pays you 2 chips.", dealt(f"{FORTY_NINE} | {DULL}"), "ok")
NO_HIGH_TONK = "Dealt a high total? It wins nothing. Play on.", "No win for a high deal"
claim("deal: {tonk_on: none}", Topic.TONK, *NO_HIGH_TONK, dealt(f"{FIFTY} | {DULL}"), "ok")
claim("deal: {cards: 4}", Topic.TONK, *NO_HIGH_TONK, dealt("KS KH KD KC | 2S 3S 5D 8C"), "ok")

claim("", Topic.LOW_TONK, "Dealt a low total? It wins nothing. Play on.", "No win for a low deal",
      dealt(f"{NINE} | {DULL}"), "ok")
claim("deal: {low_tonk: {13: 2, 9: 3}}", Topic.LOW_TONK,
      "You’re dealt a total of 13 or less. Show it before play.", "Dealt 13 or less",
      "Everyone pays you 2 chips. For 9 or less, it’s 3 chips.",
      dealt(f"{THIRTEEN} | {DULL}"), "deal_win A: 2 -2", dealt(f"{NINE} | {DULL}"), "deal_win A: 3 -3",
      dealt(f"{FOURTEEN} | {DULL}"), "ok")

A_RUN = dealt(f"3H 4H 5H 6H 7H | {FORTY_EIGHT}")
claim("", Topic.ALL_SPREADS, "Dealt nothing but spreads? It wins nothing yet. Play on.",
      "No win for a deal of all spreads", A_RUN, "ok")
claim("deal: {all_spread: 3}", Topic.ALL_SPREADS,
      "Every card you’re dealt fits in a spread. Show them before play.", "Dealt nothing but spreads",
      "Everyone pays you 3 chips.", A_RUN, "deal_win A: 3 -3", dealt(f"3H 4H 5H 6H 8H | {FORTY_EIGHT}"), "ok")

claim("", Topic.COUNTING_THE_DEAL, "Adding up your deal? Cards count the same as in play.",
      "On the deal, the usual values", dealt(f"AS KD QD JD 9S | {DULL}"), "ok")
claim("deal: {values: {ace: 11}}", Topic.COUNTING_THE_DEAL, "To make a tonk, an ace counts 11, not 1.",
      "On the deal, an ace counts 11", dealt(f"AS KD QD JD 9S | {DULL}"), "deal_win A: 2 -2", count("AS"), 1)
claim("deal: {values: {ace: 11}, low_tonk: 13}", Topic.COUNTING_THE_DEAL,
      "To make a tonk or a low tonk, an ace counts 11, not 1.", "On the deal, an ace counts 11",
      dealt(f"AS KD QD JD 9S | {DULL}"), "deal_win A: 2 -2", dealt(f"{NINE} | {DULL}"), "ok")
claim(f"deal: {{values: {{ace: 11}}}}, {POINTS}}}", Topic.COUNTING_THE_DEAL,
      "To make a tonk, an ace counts 11, not 1. Losers still count an ace as 1.",
      "On the deal, an ace counts 11", dealt("AS KD QD JD 9S | AH 2C 3D 4S 7H"), "deal_win A: 0 17")
claim("spreads: {in_hand: free}", Topic.COUNTING_THE_DEAL,
      "To make a tonk, cards in a spread count too.", "On the deal, every card counts",
      dealt(f"JS JH JD 10C 9S | {DULL}"), "deal_win A: 2 -2", count("JS JH JD 10C 9S"), 19)

TWO_TONKS, BOTH = dealt(f"{DULL} | {FORTY_NINE} | {FIFTY}"), "Two tonks dealt?"
MIXED, AGAIN = "Two tonks dealt, even of different kinds?", "nobody wins; deal again."
JUST_ONE = "Two tonks of any kind dealt, and just one is {}? It wins, and the other loses like everyone else."
ANY_OTHER, IF_TIED = "Any other two tonks?", "A beaten tonk loses like any other hand. If they’re tied,"
claim("", Topic.TWO_TONKS, f"{BOTH} Nobody wins; deal again.", "Two tonks: nobody wins", TWO_TONKS, "wash: 0 0 0")
claim(f"{POT}}}", Topic.TWO_TONKS, f"{BOTH} Nobody wins, and the pot stays; deal again.", "Two tonks: nobody wins",
      TWO_TONKS, "wash: -1 -1 -1")
claim(f"{POINTS}}}", Topic.TWO_TONKS, f"{BOTH} Nobody wins or adds anything; deal again.", "Two tonks: nobody wins",
      TWO_TONKS, "wash: 0 0 0")
claim("side_bet: {card: high_spade}", Topic.TWO_TONKS, f"{BOTH} Nobody wins; pay the side bet, then deal again.",
      "Two tonks: nobody wins", TWO_TONKS, "wash: -1 -1 2")
claim("deal: {tie: first_to_show}", Topic.TWO_TONKS,
      f"{BOTH} The first to show wins, and the other loses like everyone else.",
      "Two tonks: first to show wins", TWO_TONKS, "deal_win B: -2 4 -2")
claim("deal: {tie: all_win}", Topic.TWO_TONKS, f"{BOTH} Both win, and everyone else pays 2 chips to each of them.",
      "Two tonks: both win", TWO_TONKS, "deal_win BC: -4 2 2")
claim(f"deal: {{tie: all_win}}, {POT}}}", Topic.TWO_TONKS,
      f"{BOTH} Both win. Each loser adds 1 chip in all to the pot. The winners {SPLIT}",
      "Two tonks: both win", TWO_TONKS, "deal_win BC: -2 1 1")
for points, each, scores in (
    ("", "add nothing", "30 0 0"), (", points: {tonk_bonus: 10}", "each takes off 10", "30 -10 -10"),
):
    claim(f"deal: {{tie: all_win}}, {POINTS}{points}}}", Topic.TWO_TONKS,
          f"{BOTH} Both win, and {each}. The others add their counts once.", "Two tonks: both win",
          TWO_TONKS, f"deal_win BC: {scores}")
claim("deal: {low_tonk: {11: 3}}", Topic.TWO_TONKS,
      f"{JUST_ONE.format('a total of 11 or less')} {ANY_OTHER} Nobody wins; deal again.",
      "Two tonks: the better-paid one wins; otherwise nobody wins",
      dealt(f"{FIFTY} | {NINE}"), "deal_win B: -3 3", TWO_TONKS, "wash: 0 0 0")
claim(f"deal: {{low_tonk: {{13: 3, 9: 4}}, tie: all_win}}, {RACE}}}", Topic.TWO_TONKS,
      f"{JUST_ONE.format('extra low (9 or less)')} Neither is, and just one is a total of 10 to 13? It wins. "
      f"{ANY_OTHER} Both win, and each gets 1 win.",
      "Two tonks: best is a total of 9 or less; next is a total of 10 to 13; then a total of 49 or 50; "
      "otherwise both win",
      dealt(f"{THIRTEEN} | {NINE}"), "deal_win B: 0 1", dealt(f"{THIRTEEN} | {FIFTY}"), "deal_win A: 1 0",
      TWO_TONKS, "deal_win BC: 0 1 1")

claim("deal: {tie: best}", Topic.TWO_TONKS, f"{BOTH} The higher total wins. {IF_TIED} {AGAIN}",
      "Two tonks: the higher total wins", TWO_TONKS, "deal_win C: -2 -2 4",
      dealt(f"{FIFTY} | KD KC QD QC JD"), "wash: 0 0")
claim("deal: {tie: best, tonk_on: 50}", Topic.TWO_TONKS, f"{BOTH} Nobody wins; deal again.",
      "Two tonks: nobody wins", dealt(f"{FIFTY} | KD KC QD QC JD"), "wash: 0 0")
claim("deal: {tie: best, low_tonk: 13, all_spread: 2}", Topic.TWO_TONKS,
      f"{MIXED} A low tonk beats a high one. The lower of two low totals wins. "
      f"The higher of two high totals wins. A total beats all spreads. {IF_TIED} {AGAIN}",
      "Two tonks: a low tonk beats a high one; the lower of two low totals wins; the higher of two high totals wins; "
      "a total beats all spreads", dealt(f"{FIFTY} | {THIRTEEN}"), "deal_win B: -2 2",
      dealt(f"{NINE} | {THIRTEEN}"), "deal_win A: 2 -2", dealt(f"3H 4H 5H 6H 7H | {FIFTY}"), "deal_win B: -2 2")
claim("deal: {tie: best, tonk_on: 50, all_spread: 3}", Topic.TWO_TONKS,
      f"{JUST_ONE.format('all spreads')} {ANY_OTHER} Nobody wins; deal again.",
      "Two tonks: the better-paid one wins; otherwise nobody wins",
      dealt(f"3H 4H 5H 6H 7H | {FIFTY}"), "deal_win A: 3 -3")
claim("deal: {tie: best, low_tonk: {13: 3}, tonk_on: 50}", Topic.TWO_TONKS,
      f"{MIXED} A low tonk beats a high one. The lower of two low totals wins. {IF_TIED} {AGAIN}",
      "Two tonks: a low tonk beats a high one; the lower of two low totals wins",
      dealt(f"{THIRTEEN} | {NINE} | {FIFTY}"), "deal_win B: -3 6 -3")
claim("deal: {tie: best, low_tonk: 13, tonk_on: {50: 3}}", Topic.TWO_TONKS,
      f"{JUST_ONE.format('a total of 50')} {ANY_OTHER} The lower of two low totals wins. {IF_TIED} {AGAIN}",
      "Two tonks: the better-paid one wins; otherwise the lower of two low totals wins",
      dealt(f"{NINE} | {FIFTY}"), "deal_win B: -3 3", dealt(f"{THIRTEEN} | {NINE}"), "deal_win B: -2 2")

SPADES = play("AS 2H 3D 4C 6D | KS 2S 9H 8D 7C | 5H 5D QC JC 10C", "A drop", fresh=True)
HIGHEST_SPADE, LOWEST_SPADE = (
    f"Side bet: yours is the {which} spade dealt? Everyone else pays you" for which in ("highest", "lowest")
)
BET = (
    "apart from what the hand pays. They pay however the hand ends, even on the deal or with no winner. "
    "For this bet, the ace is high."
)
claim("", Topic.SIDE_BET, "Is there a side bet? No.", "No side bet", SPADES, "drop A: 2 -1 -1")
claim("side_bet: {card: high_spade}", Topic.SIDE_BET,
      f"{HIGHEST_SPADE} 1 chip, {BET}",
      "Side bet: the highest spade dealt (ace high) gets 1 chip from everyone", SPADES, "drop A: 4 -2 -2",
      dealt(f"{FORTY_NINE} | {FIFTY} | 2H 3H 5D 6C 7C"), "wash: -1 2 -1",
      play("AH 2H 3D 4C 6D | KH 2C 9H 8D 7C", "A drop", fresh=True), "drop A: 1 -1")
claim("side_bet: {card: low_spade, pays: 2}, deck: {packs: 2}", Topic.SIDE_BET,
      f"{LOWEST_SPADE} 2 chips, {BET} If two players have it, there’s no bet.",
      "Side bet: the lowest spade dealt (ace high) gets 2 chips from everyone", SPADES, "drop A: 0 3 -3",
      play("2S 2H 3D 4C 6D | KH 2S 9H 8D 7C", "A drop", fresh=True), "drop A: 1 -1")

claim(f"side_bet: {{card: low_spade}}, {TWOS}", Topic.SIDE_BET,
      f"{LOWEST_SPADE} 1 chip, {BET.removesuffix('.')}, and nothing is wild.",
      "Side bet: the lowest spade dealt (ace high) gets 1 chip from everyone", SPADES, "drop A: 1 1 -2")
claim(f"side_bet: {{card: high_spade}}, {POT}}}", Topic.SIDE_BET,
      f"{HIGHEST_SPADE} 1 chip, {BET.replace('what the hand pays', 'the pot')}",
      "Side bet: the highest spade dealt (ace high) gets 1 chip from everyone", SPADES, "drop A: 4 -2 -2")
claim("side_bet: {card: low_spade, ace: low}", Topic.SIDE_BET,
      f"{LOWEST_SPADE} 1 chip, {BET.replace('high', 'low')}",
      "Side bet: the lowest spade dealt (ace low) gets 1 chip from everyone", SPADES, "drop A: 4 -2 -2")
claim("side_bet: {card: high_spade, ace: low}", Topic.SIDE_BET,
      f"{HIGHEST_SPADE} 1 chip, {BET.replace('high', 'low')}",
      "Side bet: the highest spade dealt (ace low) gets 1 chip from everyone", SPADES, "drop A: 1 1 -2")

# ---- The turn

claim("", Topic.DRAWING, "Take one card from the stock, or the top discard.",
      "Draw from the stock, or take the top discard",
      play(f"{LOW} | {HIGH}", "A take; A discard KC", pile="4C KC"), "ok",
      play(f"{LOW} | {HIGH}", "A draw; A take"), "already_drawn", play(f"{LOW} | {HIGH}", "A discard AC"), "draw_first")

THROWS_BACK = play(f"{LOW} | {HIGH}", "A take; A discard KC")
claim("", Topic.TAKING_THE_DISCARD, "You may discard what you took.",
      "You may discard what you took", THROWS_BACK, "ok")
claim("taken_discard: keep", Topic.TAKING_THE_DISCARD,
      "A taken discard can’t go back that turn, unless it’s your last card.",
      "A taken discard can’t go back that turn, unless it’s your last card", THROWS_BACK, "keep_taken",
      play(f"4S 4H 4D | {HIGH}", "A take; A spread 4S 4H 4D; A discard KC"), "out A: 1 -1",
      play(f"{LOW} | {HIGH}", "A take; A discard AC; B idle; A draw; A discard KC"), "ok")
claim("taken_discard: must_table", Topic.TAKING_THE_DISCARD,
      "Take a discard only to spread or hit with it right away.",
      "Take a discard only to spread or hit with it right away",
      play(f"{LOW} | {HIGH}", "A take"), "cannot_table",
      play(f"KS KH 8H 2S | {LOW}", "A take; A hit 8H", RUN), "table_it_first",
      play(f"KS 2S | {LOW}", "A take; A hit 8H", RUN, pile="8H"), "ok")

SECOND = play(f"{LOW} | {HIGH}", "A take @1; A discard 4C; B take @1; B discard KC", pile="3S 4C KC")
claim("open_discards: 2", Topic.TAKING_THE_DISCARD,
      "You may take either of the top two discards and leave the other. You may discard what you took.",
      "Top two discards open. You may discard what you took", SECOND, "ok",
      play(f"{LOW} | {HIGH}", "A take @2", pile="3S 4C KC"), "buried")
claim("open_discards: 2, taken_discard: keep", Topic.TAKING_THE_DISCARD,
      "You may take either of the top two discards and leave the other. A discard you take can’t go back that turn, "
      "unless it’s your last card.",
      "Top two discards open. A taken discard can’t go back that turn, unless it’s your last card",
      THROWS_BACK, "keep_taken", SECOND, "move 2: keep_taken")
claim("open_discards: 2, taken_discard: must_table", Topic.TAKING_THE_DISCARD,
      "You may take either of the top two discards and leave the other. You can’t take either just to keep it: you "
      "must spread or hit with it right away.",
      "Top two discards open. Take a discard only to spread or hit with it right away",
      THROWS_BACK, "move 1: cannot_table", SECOND, "move 1: cannot_table")
claim("open_discards: 2", Topic.DRAWING, "Take one card from the stock, or one discard.",
      "Draw from the stock, or take one of the top two discards", SECOND, "ok")


def after_a_discard(moves, table=""):
    return play(f"8H {LOW} | 8S 8D QD 3S | 8C 9H 10H 4D", f"A take; A discard 8H; {moves}", table)


RACE_FOR_IT = "If two want it, it goes to the one whose turn comes sooner."
claim("", Topic.CLAIMING_A_DISCARD, "Can you grab a discard out of turn? No.", "No taking a discard out of turn",
      after_a_discard("C eat"), "no_eating", after_a_discard("C slap", RUN), "no_slapping")
claim("out_of_turn: eat", Topic.CLAIMING_A_DISCARD,
      "The card just thrown completes a spread in your hand? You may eat it, even out of turn: say so before the next "
      "player starts, and lay the spread. That was your draw, so finish your turn. Anyone in between is skipped. "
      + RACE_FOR_IT,
      "Eat a fresh discard to lay a spread: it becomes your turn",
      after_a_discard("C eat; C spread 8H 9H 10H; C discard 4D; A draw"), "ok",
      after_a_discard("C eat; C discard 4D"), "spread_it_first", after_a_discard("B draw; C eat"), "no_fresh_discard",
      after_a_discard("A eat"), "no_fresh_discard", play(f"{LOW} | 4S | KS KH", "C eat"), "no_fresh_discard",
      play(f"{LOW} | 4S | QS QH", "A take; A discard KC; C eat"), "cannot_eat",
      lambda rules: Table(rules, LOW, "4S", "5S").idle(0).callers(), (1, 2))
SLAP = (
    "Someone throws a card that fits {}? You may slap it on, even out of turn, before the next player starts. "
    "Then discard a card of your own, which nobody can slap. Nobody is skipped."
)
SLAP_IS_A_HIT = "For waits, a slap counts as a hit, but not as a turn."
claim("out_of_turn: slap, spreads: {hit_on: own}", Topic.CLAIMING_A_DISCARD,
      f"{SLAP.format('a spread of yours')} {RACE_FOR_IT}",
      "Slap a fresh discard on a spread, then discard; nobody is skipped",
      after_a_discard("C slap", "C 5H 6H 7H"), "ok", after_a_discard("C slap", RUN), "hit_own_only")
claim("out_of_turn: slap, drop: {wait_after_hitting: 1}", Topic.CLAIMING_A_DISCARD,
      f"{SLAP.format('a spread on the table')} {SLAP_IS_A_HIT} {RACE_FOR_IT}",
      "Slap a fresh discard on a spread, then discard; nobody is skipped",
      after_a_discard("C slap; C discard 4D; B idle; C drop", RUN), "wait_after_hitting")
claim("out_of_turn: slap", Topic.CLAIMING_A_DISCARD,
      f"{SLAP.format('a spread on the table')} {SLAP_IS_A_HIT} {RACE_FOR_IT}",
      "Slap a fresh discard on a spread, then discard; nobody is skipped",
      after_a_discard("C slap; C discard 4D; B idle; C idle", RUN), "ok",
      after_a_discard("C slap; B draw", RUN), "not_your_turn", after_a_discard("C slap; C draw", RUN),
      "discard_after_slap", after_a_discard("C slap; C discard 9H; A slap", RUN), "no_fresh_discard",
      after_a_discard("C slap; C discard 4D; B drop", RUN), "wait_after_hit",
      play(f"8H {LOW} | 3S | 4D", "A take; A discard 8H; C slap; C discard 4D", RUN), "out C: -1 -1 2")
claim("out_of_turn: slap, drop: {others_get_last_turn: yes}, stock_out: play_on", Topic.CLAIMING_A_DISCARD,
      f"{SLAP.format('a spread on the table')} {SLAP_IS_A_HIT} {RACE_FOR_IT} "
      "Nobody can slap once someone drops or the stock is gone.",
      "Slap a fresh discard on a spread, then discard; nobody is skipped; not once someone drops or the stock is gone",
      after_a_discard("C slap", RUN), "ok",
      play(f"{LOW} | 8H 3S | 4D 9C", "A drop; B take; B discard 8H; C slap", RUN), "no_claim_after_a_drop",
      play(f"8H {LOW} | 3S | 4D", "A draw; A discard 8H; C slap", RUN, stock="3C"), "no_claim_without_stock")

EARLY = play(f"5H 6H 7H {LOW} | {HIGH}", "A spread 5H 6H 7H; A drop")
HIDDEN, LAST = "spreads: {lay: at_showdown}", "others_get_last_turn: yes"
claim("", Topic.WHEN_TO_SPREAD, "Can you spread or hit before you draw? No.", "Lay spreads only after you draw",
      EARLY, "move 1: draw_first")
claim("spreads: {lay: any_point}, drop: {wait_after_hitting: 1}", Topic.WHEN_TO_SPREAD,
      "You may spread or hit before you draw too. Until you draw, you may still drop after spreading, but not after "
      "hitting.",
      "You may spread or hit before you draw too", EARLY, "drop A: 1 -1",
      play(f"{HIGH} | {LOW}", "A hit 8H; A drop", RUN), "wait_after_hitting")
claim("spreads: {lay: any_point}", Topic.WHEN_TO_SPREAD,
      "You may spread or hit before you draw too, and then still drop.",
      "You may spread or hit before you draw too", EARLY, "drop A: 1 -1",
      play(f"{HIGH} | {LOW}", "A hit 8H; A draw; A hit 9H; A discard KS", RUN), "ok",
      play(f"{HIGH} | {LOW}", "A hit 8H; A discard KS", RUN), "draw_first",
      play(f"{LOW} | 5H 6H 7H 9C", "B spread 5H 6H 7H"), "not_your_turn")
claim("spreads: {lay: any_point}, drop: {when: after_discard}", Topic.WHEN_TO_SPREAD,
      "You may spread or hit before you draw too.", "You may spread or hit before you draw too", EARLY, "wrong_moment")
claim(f"{HIDDEN}, drop: {{{LAST}}}", Topic.WHEN_TO_SPREAD,
      "Lay nothing until someone drops. Then that player lays their spreads. The others may lay theirs in "
      "the last turn.", "Lay nothing until someone drops", after_a_spread("B idle"), "move 2: not_until_a_drop",
      play(f"5H 6H 7H {LOW} | 8H KS KH 4D", "A drop; B take; B spread KS KH KC; B hit 8H; B discard 4D"),
      "caught B: -3 3")
claim(f"{HIDDEN}, drop: {{{LAST}}}", Topic.HITS,
      "Only in the last turn can you hit: add cards that fit, and only to the spreads of the player who dropped.",
      "In the last turn, you may hit the spreads of the player who dropped",
      play(f"5H 6H 7H {LOW} | KS KH 4D 9C | KD 8H", "A drop; B take; B spread KS KH KC; B discard 9C; C take; "
           "C hit 8H; C hit KD @1"), "hit_droppers_only")
claim(HIDDEN, Topic.SPREADS,
      "Keep three or more in your hand as a spread: a set of one rank, or a run in one suit.",
      "A spread is 3 or more: one rank, or a run in one suit", count("5H 6H 7H KS KH KD 2C"), 2)

claim("", Topic.SPREADS, "Lay three or more: a set of one rank, or a run in one suit.",
      "Spread 3 or more: one rank, or a run in one suit",
      laid("KS KH KD KC"), "set", laid("5C 6C 7C 8C 9C"), "run", laid("KS KH"), "too_few_cards",
      laid("5C 6C 7D"), "mixed", laid("5C 6C 8C"), "gap")

claim("", Topic.ACES, "In a run, an ace is low: A-2-3, never Q-K-A.", "No high aces",
      laid("AS 2S 3S"), "run", laid("QS KS AS"), "ace_is_low")
claim("spreads: {ace: high_or_low}", Topic.ACES,
      "In a run, an ace is high or low: A-2-3 or Q-K-A, never in the middle.", "Ace high or low",
      laid("AS 2S 3S"), "run", laid("QS KS AS"), "run", laid("KS AS 2S"), "around_the_corner")
claim("values: {ace: 11}", Topic.ACES, "In a run, an ace is low: A-2-3, never Q-K-A.", "In a run, aces are low",
      laid("AS 2S 3S"), "run", laid("QS KS AS"), "ace_is_low", count("AS"), 11)
claim("wild: {cards: [queen]}", Topic.ACES,
      "In a run, an ace is low, as in A-2-3. No card stands for an ace on top.", "No high aces",
      laid("AS 2S 3S"), "run", laid("QS KS AS"), "ace_is_low",
      play("QD 2D | 4S", "A take; A hit QD @0", "B JH QH KH"), "ok")

claim("", Topic.GAPS_IN_RUNS, "Can a run skip a rank? No.", "A run skips no rank", laid("6H 7H 10H"), "gap")
claim("deck: {without: [8, 9]}", Topic.GAPS_IN_RUNS, "In a run, 10 comes right after 7.",
      "In a run, 10 comes right after 7", laid("6H 7H 10H"), "run")

claim("", Topic.WILD_CARDS, "Is anything wild? No.", "Nothing is wild", laid("KS KH 2D"), "mixed")
claim(TWOS, Topic.WILD_CARDS, "2s are wild. Say what one stands for as you lay it. It’s never swapped out.",
      "2s are wild", laid("KS KH 2D"), "set", laid("5H 2S 7H"), "run",
      play("6H 9C | 4S", "A take; A hit 6H", "B 5H 2S 7H"), "does_not_fit")
claim("deck: {jokers: 1}", Topic.WILD_CARDS, "Jokers aren’t wild. They fit no spread.", "Jokers fit no spread",
      laid("KS KH joker"), "tame_joker")

claim(TWOS, Topic.REAL_CARDS,
      "With wilds, a set still needs at least two real cards, and a run needs at least one. "
      "A wild played as itself is real. A set holds at most four cards.", "Real cards needed: 2 in a set, 1 in a run",
      laid("KS KH 2D 2C"), "set", laid("9S 2H 2D"), "run", laid("KS KH KD KC 2S"), "set_too_large",
      laid("2S 2H 2D"), "set")
claim("deck: {jokers: 2}, wild: {cards: [joker], naturals: {set: 3, run: 2}}", Topic.REAL_CARDS,
      "With wilds, a set still needs at least three real cards, and a run needs at least two. "
      "A set holds at most four cards.",
      "Real cards needed: 3 in a set, 2 in a run",
      laid("KS KH joker"), "set_lacks_naturals", laid("KS KH KD joker"), "set", laid("9S 10S joker"), "run",
      laid("9S joker joker"), "run_lacks_naturals")
claim("wild: {cards: [2], naturals: {set: 1}}", Topic.REAL_CARDS,
      "With wilds, a set or a run still needs at least one real card. A wild played as itself is real. "
      "A set holds at most four cards. Cards that could be a set or a run are a set.",
      "Real cards needed: 1 in a set, 1 in a run", laid("9S 2H 2D"), "set")

HOLDS_BACK = play(f"KS KH 8H 2S | {LOW}", "A take; A discard 8H")
claim("", Topic.HOLDING_BACK, "Do you have to lay a spread? No. You may hold it back.", "You may hold a spread back",
      HOLDS_BACK, "ok")
claim("spreads: {compulsory: yes}", Topic.HOLDING_BACK, "You must lay every spread you hold before you discard.",
      "Lay every spread before you discard", HOLDS_BACK, "must_spread")

claim("spreads: {compulsory: yes}, drop: {wait_stops: drop_and_spread}", Topic.HOLDING_BACK,
      "You must lay every spread you hold before you discard, unless a wait stops you.",
      "Lay every spread before you discard", HOLDS_BACK, "must_spread",
      play(f"{HIGH} | KH KD 2S", f"{HITS_B}; B take; B discard 2S", RUN), "ok")

THEIR_RUN = play(f"8H 2S | {LOW}", "A take; A hit 8H", RUN)
OWN_SET = play(f"8H 2S | {LOW}", "A take; A hit KC", "A KS KH KD")
claim("spreads: {hits_per_turn: 1}", Topic.HITS, "Add cards that fit to anyone’s spread.", "Hit anyone’s spread",
      THEIR_RUN, "ok")
claim("", Topic.HITS, "Add any cards that fit to anyone’s spread.", "Hit anyone’s spread",
      THEIR_RUN, "ok", OWN_SET, "ok",
      play(f"8S 2S | {LOW}", "A take; A hit 8S", RUN), "does_not_fit")
claim("spreads: {hit_on: runs}", Topic.HITS, "Add any cards that fit to anyone’s run, never to a set.",
      "Hit runs only, anyone’s", THEIR_RUN, "ok", OWN_SET, "hit_runs_only")
claim("spreads: {hit_on: own}", Topic.HITS, "Add any cards that fit to your own spreads, never anyone else’s.",
      "Hit your own spreads only", THEIR_RUN, "hit_own_only", OWN_SET, "ok")
claim("spreads: {hit_on: none}", Topic.HITS, "You can’t add to a spread, not even your own.", "No adding to a spread",
      THEIR_RUN, "no_hits", OWN_SET, "no_hits")

THREE_HITS = play(f"8H 9H 10H KS | {LOW}", "A take; A hit 8H; A hit 9H; A hit 10H", RUN)
claim("", Topic.HITS_PER_TURN, "How many cards can you hit? As many as fit.", "Hit as many cards as fit",
      THREE_HITS, "ok")
claim("spreads: {hits_per_turn: 2}", Topic.HITS_PER_TURN, "Hit at most 2 cards a turn.",
      "Hit at most 2 cards a turn", THREE_HITS, "hit_limit")

claim("", Topic.DISCARDING, "Finish by throwing one card.", "Discard one card",
      play(f"{LOW} | {HIGH}", "A take; A discard KC; A discard AC"), "not_your_turn",
      play(f"{LOW} | {HIGH}", "A take; B draw"), "not_your_turn")

# ---- Dropping

COUNT = "Your count is your hand, added up."
WON, MISTIMED = "drop A: 1 -1", "wrong_moment"
AT_START, MID_TURN, WITH_DISCARD, AFTER_DISCARD, TOO_LATE = (
    play(f"{LOW} | {HIGH}", moves)
    for moves in ("A drop", "A take; A drop", "A take; A drop KC", "A idle; A drop", "A idle; B draw; A drop")
)
claim("", Topic.WHEN_TO_DROP, f"Think you’re lowest? Drop on your turn, before drawing. {COUNT}",
      "Drop before you draw",
      AT_START, WON, MID_TURN, MISTIMED, WITH_DISCARD, MISTIMED, AFTER_DISCARD, MISTIMED)
claim("drop: {when: before_discard}", Topic.WHEN_TO_DROP,
      "Think you’re lowest? Drop as you discard. Once the card is down, it’s too late. Your count is the cards you "
      "keep, added up.", "Drop as you discard",
      AT_START, MISTIMED, WITH_DISCARD, WON, AFTER_DISCARD, MISTIMED, play(f"{LOW} | 4S", "A take; A drop KC"), WON)
claim("drop: {when: after_discard}", Topic.WHEN_TO_DROP,
      f"Think you’re lowest? Drop right after you discard. Do it before the next player starts. {COUNT}",
      "Drop right after you discard", AT_START, MISTIMED, AFTER_DISCARD, WON, TOO_LATE, MISTIMED)
claim("drop: {when: any_time}", Topic.WHEN_TO_DROP,
      "Think you’re lowest? Drop at the start of anyone’s turn, yours too, before they draw. Right after your own "
      f"discard is fine. If two want to, the first to say so goes ahead. {COUNT}",
      "Drop at the start of anyone’s turn",
      AT_START, WON, AFTER_DISCARD, WON, MID_TURN, MISTIMED, TOO_LATE, MISTIMED,
      play(f"{HIGH} | {LOW}", "B drop"), "drop B: -1 1")

ANY_COUNT = "How low must you be to drop? Any count will do, if you dare.", "Drop with any count"
claim("", Topic.DROP_LIMIT, *ANY_COUNT, play(f"{FORTY_NINE} | {FIFTY}", "A drop"), WON)
claim("drop: {max_count: 50}", Topic.DROP_LIMIT, *ANY_COUNT, play(f"{FIFTY} | 4S", "A drop"), "caught B: -3 3")
claim("drop: {max_count: 5}", Topic.DROP_LIMIT, "You need a count of 5 or less to drop.", "Drop only with 5 or less",
      play(f"5S | {HIGH}", "A drop"), WON, play(f"6S | {HIGH}", "A drop"), "count_too_high")
claim("drop: {max_count: 0}, values: {king: 0}", Topic.DROP_LIMIT, "You need a count of 0 to drop.", "Drop only with 0",
      play(f"KH | {HIGH}", "A drop"), WON, play(f"AS | {HIGH}", "A drop"), "count_too_high")

claim("", Topic.SPREAD_BEFORE_DROP, "Do you need a spread down to drop? No.", "No spread needed to drop", AT_START, WON)
claim("drop: {needs_spread: yes}", Topic.SPREAD_BEFORE_DROP, "You can’t drop until you’ve laid a spread.",
      "Lay a spread before you drop", AT_START, "no_spread_yet", after_a_spread("B idle; A drop"), WON,
      after_a_hit("B idle; A drop"), "no_spread_yet")
claim("drop: {needs_spread: yes}, spreads: {lay: any_point}", Topic.SPREAD_BEFORE_DROP,
      "You can’t drop until you’ve laid a spread. One laid just now, before you draw, counts.",
      "Lay a spread before you drop", AT_START, "no_spread_yet", EARLY, WON)


def from_the_deal(moves, pile="KC"):
    return play(f"AC 2D 2S 3H 3S | {HIGH}", moves, fresh=True, pile=pile)


claim("", Topic.WAIT_AT_START, "Can you drop on your first turn? Yes.", "No wait at the start",
      from_the_deal("A drop"), WON)
claim("drop: {wait_at_start: 1}", Topic.WAIT_AT_START, "You can’t drop on your first turn.",
      "No dropping on your first turn", from_the_deal("A drop"), "wait_at_start",
      from_the_deal("A idle; B drop"), "wait_at_start", from_the_deal("A idle; B idle; A drop"), WON,
      AT_START, WON, from_the_deal("A drop", pile="4C KC"), WON)
claim("drop: {wait_at_start: 2, when: after_discard}", Topic.WAIT_AT_START, "You can’t drop on your first 2 turns.",
      "No dropping on your first 2 turns", from_the_deal("A idle; B idle; A idle; A drop"), "wait_at_start",
      from_the_deal("A idle; B idle; A idle; B idle; A idle; A drop"), WON)
claim("drop: {wait_at_start: 1, when: any_time}", Topic.WAIT_AT_START,
      "You can’t drop until you’ve played your first turn.", "No dropping till after your first turn",
      from_the_deal("A drop"), "wait_at_start", from_the_deal("A idle; B drop"), "wait_at_start",
      from_the_deal("A idle; A drop"), WON)

HIT, B_WON = "Someone else hits your spread?", "drop B: -1 1"
claim("", Topic.WAIT_AFTER_HIT, f"{HIT} You can’t drop on your next turn.", f"{HIT} No dropping on your next turn",
      after_a_hit("B drop"), "wait_after_hit", after_a_hit("B idle; A idle; B drop"), B_WON)
claim("drop: {wait_after_hit: 0}", Topic.WAIT_AFTER_HIT, f"{HIT} That doesn’t make you wait to drop.", f"{HIT} No wait",
      after_a_hit("B drop"), B_WON)
claim("drop: {wait_after_hit: 2, when: after_discard}", Topic.WAIT_AFTER_HIT,
      f"{HIT} You can’t drop on your next 2 turns.", f"{HIT} No dropping on your next 2 turns",
      after_a_hit("B idle; A idle; B idle; B drop"), "wait_after_hit",
      after_a_hit("B idle; A idle; B idle; A idle; B idle; B drop"), B_WON)
claim("drop: {when: any_time}", Topic.WAIT_AFTER_HIT, f"{HIT} You can’t drop until you’ve played your next turn.",
      f"{HIT} No dropping till after your next turn",
      after_a_hit("B drop"), "wait_after_hit", after_a_hit("B idle; B drop"), B_WON)

def spreads_after_a_hit(moves):
    return play(f"{HIGH} | KH KD 4H 2S", f"A draw; A hit 8H; A discard KS; B take; {moves}", RUN, pile="KC")


claim("drop: {wait_stops: drop_and_spread}", Topic.WAIT_AFTER_HIT,
      f"{HIT} You can’t drop on your next turn. You can’t lay a new spread during that wait, but you may hit.",
      f"{HIT} No dropping on your next turn, and no new spreads",
      spreads_after_a_hit("B spread KH KD KS"), "spread_must_wait", spreads_after_a_hit("B hit 4H"), "ok",
      spreads_after_a_hit("B discard 2S; A idle; B draw; B spread KH KD KS"), "ok")


def after_hitting(moves, owner="B"):
    return play(f"8H KS {LOW} | QD 9C", f"{HITS_B}; {moves}".replace("A take", "A draw"), f"{owner} 5H 6H 7H", top="AS")


claim("", Topic.WAIT_AFTER_HITTING, "You hit a spread? That doesn’t make you wait to drop.", "You hit? No wait",
      after_hitting("B idle; A drop"), WON)
claim("drop: {wait_after_hitting: 1}", Topic.WAIT_AFTER_HITTING,
      "You hit any spread, even your own? You can’t drop on your next turn.", "You hit? No dropping on your next turn",
      after_hitting("B idle; A drop"), "wait_after_hitting", after_hitting("B idle; A drop", "A"), "wait_after_hitting",
      after_hitting("B idle; A idle; B idle; A drop"), WON)

LAY = "You lay a spread?"
claim("", Topic.WAIT_AFTER_SPREAD, f"{LAY} That doesn’t make you wait to drop.", f"{LAY} No wait",
      after_a_spread("B idle; A drop"), WON)
claim("drop: {wait_after_spread: 1}", Topic.WAIT_AFTER_SPREAD, f"{LAY} You can’t drop on your next turn.",
      f"{LAY} No dropping on your next turn",
      after_a_spread("B idle; A drop"), "wait_after_spread", after_a_spread("B idle; A idle; B idle; A drop"), WON)
claim("drop: {wait_after_spread: 1, when: after_discard}", Topic.WAIT_AFTER_SPREAD,
      f"{LAY} You can’t drop that turn or on your next turn.", f"{LAY} No dropping then or on your next turn",
      after_a_spread("A drop"), "wait_after_spread", after_a_spread("B idle; A idle; A drop"), "wait_after_spread",
      after_a_spread("B idle; A idle; B idle; A idle; A drop"), WON)

claim("drop: {wait_after_spread: 1}, spreads: {lay: any_point}", Topic.WAIT_AFTER_SPREAD,
      f"{LAY} You can’t drop that turn or on your next turn.", f"{LAY} No dropping then or on your next turn",
      EARLY, "wait_after_spread")

claim("drop: {wait_after_hit: 2}", Topic.SEVERAL_WAITS, "Two hits? They don’t add up: start over at the second.",
      "Waits don’t add up", after_a_hit("B idle; A idle; B idle; A idle; B drop", HITS_B_TWICE), B_WON,
      after_a_hit("B idle; A draw; A hit 9H; A discard QD; B idle; A idle; B drop"), "wait_after_hit")
claim("drop: {wait_after_spread: 2}", Topic.SEVERAL_WAITS, "Waits don’t add up: they overlap.",
      "Waits don’t add up", after_a_hit("B idle; A idle; B drop", HITS_B_TWICE), B_WON)
claim("", Topic.SEVERAL_WAITS, "Two hits? Still just one turn.",
      "Waits don’t add up", after_a_hit("B idle; A idle; B drop", HITS_B_TWICE), B_WON,
      after_a_hit("B idle; A draw; A hit 9H; A discard QD; B drop"), "wait_after_hit")
TWO_HITS = "two cards hit on your spreads, even by two players, it’s your next 2 turns, and so on."
claim("drop: {waits_stack: yes}", Topic.SEVERAL_WAITS, f"Waits add up: for {TWO_HITS}", "Waits add up, card by card",
      after_a_hit("B idle; A idle; B drop", HITS_B_TWICE), "wait_after_hit",
      after_a_hit("B idle; A idle; B idle; A idle; B drop", HITS_B_TWICE), B_WON)
claim("drop: {waits_stack: yes, wait_after_spread: 1}", Topic.WAIT_AFTER_HIT,
      f"{HIT} You can’t drop on your next turn. For {TWO_HITS}",
      f"{HIT} No dropping on your next turn", after_a_hit("B idle; A idle; B drop"), B_WON,
      after_a_hit("B idle; A idle; B drop", HITS_B_TWICE), "wait_after_hit",
      after_a_hit("B idle; A idle; B idle; A idle; B drop", HITS_B_TWICE), B_WON)
claim("drop: {waits_stack: yes, wait_after_spread: 2}", Topic.SEVERAL_WAITS,
      "Waits add up: they run one after another.", "Waits add up, card by card",
      after_a_hit("B idle; A idle; B drop", HITS_B_TWICE), "wait_after_hit",
      after_a_hit("B idle; A idle; B idle; A idle; B drop", HITS_B_TWICE), B_WON,
      after_a_spread("B draw; B hit 8H; B discard KS; A idle; B idle; A idle; B idle; A drop"), "wait_after_hit")

claim("", Topic.LAST_TURN, "When you drop, all show.", "Then everyone shows, with no last turn", AT_START, WON)
claim("drop: {others_get_last_turn: yes}", Topic.LAST_TURN,
      "After you drop, everyone else gets one last turn, then all show. In that turn nobody can drop, and an emptied "
      "hand doesn’t win at once: it just counts 0. If the stock is gone, nobody has to draw.",
      "Then everyone else gets one last turn",
      AT_START, "ok", play(f"{LOW} | {HIGH}", "A drop; B idle"), WON,
      play(f"{LOW} | {HIGH}", "A drop; B drop"), "last_turn",
      play(f"{LOW} | KH KD", "A drop; B take; B spread KH KD KC"), "caught B: -3 3",
      play(f"{LOW} | {HIGH} | 9S 4D", "A drop; B idle; C discard 9S", stock="3C"), "drop A: 2 -1 -1")

claim(f"drop: {{{LAST}, last_turn: hits_only}}", Topic.LAST_TURN,
      "After you drop, the others may hit in turn, but not draw, spread or discard. Then all show. An emptied "
      "hand just counts 0.",
      "Then the others may only hit", play(f"{LOW} | 8H 2S", "A drop; B draw", RUN), "hits_only",
      play(f"{LOW} | 8H 2S", "A drop; B hit 8H; B stop", RUN), "caught B: -3 3",
      play(f"{LOW} | 8H 2S", "A drop; B stop", RUN), WON)
claim(f"drop: {{{LAST}, last_turn: hits_only, zero_is_safe: yes}}, values: {{king: 0}}", Topic.LAST_TURN,
      "After you drop, the others may hit in turn, but not draw, spread or discard. Then all show. An emptied "
      "hand just counts 0. If you drop with 0, nobody can hit your spreads.",
      "Then the others may only hit; no hitting a count of 0",
      play("KS | 8H 2S", "A drop; B hit 8H", "A 5H 6H 7H"), "zero_is_safe",
      play("AS | 8H 2S", "A drop; B hit 8H", "A 5H 6H 7H"), "ok", play("KS | 8H 2S", "A drop; B hit 8H", RUN), "ok")

claim("", Topic.SPREADS_IN_HAND, "Still holding a spread? It counts against you.",
      "A spread in your hand counts against you", count("5H 6H 7H 2S"), 20)
claim("spreads: {in_hand: free}", Topic.SPREADS_IN_HAND, "Still holding a spread? It counts nothing.",
      "A spread in your hand counts nothing at the end",
      count("5H 6H 7H 2S"), 2, play("5H 6H 7H 2S | 3D", "A drop"), WON)

# ---- Endings

TONK_OUT = "You spread or hit your last card, with no discard.", "Last card played, no discard"
claim("", Topic.TONK_OUT, *TONK_OUT, "Everyone pays you 2 chips.", TONKS_OUT, "tonk_out A: 4 -2 -2",
      play(f"9H | {LOW}", "A take; A hit 8H; A hit 9H", RUN, pile="8H"), "tonk_out A: 2 -2")
claim("scoring: {pays: {tonk_out: 0}}", Topic.TONK_OUT, *TONK_OUT, "Nobody pays.", TONKS_OUT, "tonk_out A: 0 0 0")
claim(f"{POT}}}", Topic.TONK_OUT, *TONK_OUT, "You take the pot, and 1 chip more from each loser.",
      TONKS_OUT, "tonk_out A: 4 -2 -2")
claim(f"{POINTS}}}", Topic.TONK_OUT, *TONK_OUT, NOTHING_TO_ADD, TONKS_OUT, "tonk_out A: 0 7 9")
claim(f"{POINTS}, points: {{tonk_bonus: 10}}}}", Topic.TONK_OUT, *TONK_OUT,
      "Take 10 off your score. The others add their counts.",
      TONKS_OUT, "tonk_out A: -10 7 9")
claim(f"{RACE}}}", Topic.TONK_OUT, *TONK_OUT, "You get 1 win.", TONKS_OUT, "tonk_out A: 1 0 0")

HITS_OUT = play("9H | 3D 4D | 9C", "A take; A hit 8H; A hit 9H", RUN, pile="8H")
SECOND_SPREAD = play("KS KH | 3D 4D | 9C", "A take; A spread KS KH KC", "A 5H 6H 7H")
claim("tonk_out: spread_last", Topic.TONK_OUT, "You lay your last cards as a spread, with no discard.",
      "Last cards laid as a spread", "Everyone pays you 2 chips.",
      TONKS_OUT, "tonk_out A: 4 -2 -2", HITS_OUT, "out A: 2 -1 -1")
claim("tonk_out: two_spreads", Topic.TONK_OUT,
      "You lay your last cards as your second or later spread, with no discard.",
      "Last cards laid as your second or later spread", "Everyone pays you 2 chips.",
      play("KS KH | 3D 4D | 9C", "A take; A spread KS KH KC", "A 5H 6H 7H | A 2S 3S 4S"), "tonk_out A: 4 -2 -2",
      SECOND_SPREAD, "tonk_out A: 4 -2 -2", TONKS_OUT, "out A: 2 -1 -1", HITS_OUT, "out A: 2 -1 -1")
claim("tonk_out: two_spreads", Topic.OUT, "You get rid of your last card any other way.",
      "Last card gone any other way", "Everyone pays you 1 chip.", GOES_OUT, "out A: 2 -1 -1", HITS_OUT,
      "out A: 2 -1 -1")

OUT = "You discard your last card.", "Last card discarded"
claim("", Topic.OUT, *OUT, "Everyone pays you 1 chip.", GOES_OUT, "out A: 2 -1 -1")
claim("scoring: {pays: {out: 0}}", Topic.OUT, *OUT, "Nobody pays.", GOES_OUT, "out A: 0 0 0")
claim(f"{POT}}}", Topic.OUT, *OUT, "You take the pot.", GOES_OUT, "out A: 2 -1 -1")

GOOD_DROP = "You drop, and everyone is higher.", "Lower than everyone"
claim("", Topic.GOOD_DROP, *GOOD_DROP, "Everyone pays you 1 chip.", drop(6, 7, 20), "drop A: 2 -1 -1")
claim("scoring: {pays: {drop: 0}}", Topic.GOOD_DROP, *GOOD_DROP, "Nobody pays.", drop(6, 7, 20), "drop A: 0 0 0")
claim(f"{POINTS}}}", Topic.GOOD_DROP, *GOOD_DROP, "Everyone adds their count, you too.",
      drop(6, 7, 20), "drop A: 6 7 20")
claim(f"{POINTS}, points: {{winner_scores: zero}}}}", Topic.GOOD_DROP, *GOOD_DROP, NOTHING_TO_ADD,
      drop(6, 7, 20), "drop A: 0 7 20")

claim("scoring: {pays: {low_drop: {11: 2, 5: 3}}}", Topic.GOOD_DROP, *GOOD_DROP,
      "Everyone pays you 1 chip. If your count is 11 or less, it’s 2 chips. If your count is 5 or less, it’s 3 chips.",
      drop(12, 15), "drop A: 1 -1", drop(11, 15), "drop A: 2 -2", drop(5, 15), "drop A: 3 -3")

GONE, LOWEST = "The stock runs out.", "Finish the turn, then lowest wins"
FINISH = f"{GONE} Finish that turn."
YOU_WIN, ALL_TIE = "You win if you’re lowest, even tied.", "If all tie, nobody wins."
LAST_CARD = f"{FINISH} {YOU_WIN}"
LOSERS_PAY = "Each loser pays each winner 1 chip."
claim("", Topic.STOCK_OUT, f"{LAST_CARD} {ALL_TIE}", LOWEST, LOSERS_PAY,
      last_card(), "stock_out A: 1 -1", last_card(other="2S"), "stock_out B: -1 1", no_stock(5, 5, 5), "wash: 0 0 0",
      no_stock(5, 5, 9), "stock_out AB: 1 1 -2")
claim("players: 2", Topic.STOCK_OUT, f"{FINISH} You win if you’re lowest. {ALL_TIE}", LOWEST,
      "Each loser pays you 1 chip.", no_stock(5, 9), "stock_out A: 1 -1", no_stock(5, 5), "wash: 0 0")
claim(f"{POINTS}}}", Topic.STOCK_OUT, f"{LAST_CARD} If all tie, nobody wins or adds anything.", LOWEST,
      "Everyone adds their count, even the lowest.", no_stock(5, 9), "stock_out A: 5 9", no_stock(5, 5), "wash: 0 0")
claim(f"{POINTS}, points: {{winner_scores: zero}}}}", Topic.STOCK_OUT,
      f"{LAST_CARD} If all tie, nobody wins or adds anything.", LOWEST, "You add nothing. Losers add their counts.",
      no_stock(5, 5, 9), "stock_out AB: 0 0 9")
claim(f"{POT}}}", Topic.STOCK_OUT, f"{LAST_CARD} If all tie, nobody wins, and the pot stays.", LOWEST,
      f"You take the pot. Tied winners {SPLIT}",
      no_stock(5, 9, 9), "stock_out A: 2 -1 -1", no_stock(5, 5, 9), "stock_out AB: 0 0 -1")
claim("drop: {when: after_discard}, scoring: {pays: {stock_out: 0}}", Topic.STOCK_OUT,
      f"{FINISH} That player may still drop at its end. {YOU_WIN} {ALL_TIE}", LOWEST, "Nobody pays.",
      last_card("A drop"), WON, last_card("B stop"), "stock_out A: 0 0")
claim("drop: {when: any_time}", Topic.STOCK_OUT,
      f"{FINISH} That player may still drop at its end. {YOU_WIN} {ALL_TIE}", LOWEST, LOSERS_PAY,
      last_card("A drop"), WON, last_card("B drop"), "wrong_moment")
claim("stock_out: discards_only", Topic.STOCK_OUT,
      f"{GONE} Play goes on as long as each player takes a discard. When one won’t or can’t, all show. "
      f"{YOU_WIN} {ALL_TIE}",
      "Play on till a player won’t take a discard, then lowest wins", LOSERS_PAY,
      last_card("B take; B discard KS"), "ok", last_card("B draw"), "stock_out A: 1 -1")
for mode, pay, scores in (
    ("stakes", "Nobody pays.", "0 0"),
    ("pot", "The pot stays in for the next deal.", "-1 -1"),
    ("points", "Nobody adds anything.", "0 0"),
    ("hands_won", "Nobody gets a win.", "0 0"),
):
    claim(f"stock_out: redeal, scoring: {{mode: {mode}}}", Topic.STOCK_OUT,
          f"{FINISH} If the hand isn’t over by then, it ends and nobody wins.",
          "Finish the turn, then nobody wins", pay, last_card(), f"wash: {scores}")
claim("stock_out: reshuffle", Topic.STOCK_OUT,
      f"{GONE} Shuffle the discards, all but the top one, to make a new stock, and play on.",
      "Shuffle all but the top discard, and play on", last_card("B idle"), "ok",
      last_card("B take; B discard 3C"), "ok")
claim("stock_out: play_on", Topic.STOCK_OUT,
      f"{GONE} Play on until someone drops or goes out. Nobody picks up from either pile, but the rest of each turn "
      "is as usual.",
      "Play on, with no picking up", last_card("B take"), "nobody_draws", last_card("B discard KS; A drop"), WON,
      last_card("B discard KS; A discard AC; B discard QD; A discard 2D"), "out A: 1 -1")

IS_LOWER, TIED_OR_BEATEN = "You drop, and someone is lower.", "Tied or beaten: the lowest of them wins"
CAUGHT = f"{IS_LOWER} All with the lowest count win.", TIED_OR_BEATEN
BEATEN = CAUGHT[0], "Beaten: the lowest hand wins"
TIE, FOUR, TWO_CATCH = drop(8, 8, 12), drop(10, 10, 5, 20), drop(10, 5, 5, 20)
THREE, TWO = "Each winner gets 3 chips from you.", "Each winner gets 2 chips from you."
ELSE, AND_PAYS = "Anyone else who ties or beats you gets 2 chips from you, and", "pays each winner 1 chip."
EACH = "You pay 2 chips to each player who ties or beats you."
OTHERS = "The rest pay each winner 1 chip."
HIGHER = f"Anyone higher than you {AND_PAYS}"
PAID_TOO = f"{ELSE} {AND_PAYS} {HIGHER}"
claim("", Topic.CAUGHT, *CAUGHT, f"{THREE} {PAID_TOO}",
      TIE, "caught B: -3 4 -1", FOUR, "caught C: -5 1 5 -1", TWO_CATCH, "caught BC: -6 4 4 -2")
claim("players: 2", Topic.CAUGHT, f"{IS_LOWER} The lowest hand wins.", TIED_OR_BEATEN, "You pay the winner 3 chips.",
      drop(8, 5), "caught B: -3 3")
claim("scoring: {pays: {caught: 0}}", Topic.CAUGHT, *CAUGHT, f"You pay each winner 1 chip. {OTHERS}",
      FOUR, "caught C: -1 -1 3 -1")
claim("scoring: {pays: {caught: 0}, lowest_collects: all_but_dropper}", Topic.CAUGHT, *CAUGHT,
      f"You pay nothing. {OTHERS}", FOUR, "caught C: 0 -1 2 -1")
claim("scoring: {lowest_collects: all_but_dropper}", Topic.CAUGHT, *CAUGHT, f"{TWO} {PAID_TOO}",
      FOUR, "caught C: -4 1 4 -1")
claim("scoring: {lowest_collects: higher_hands}", Topic.CAUGHT, *CAUGHT, f"{TWO} {ELSE} pays nothing. {HIGHER}",
      FOUR, "caught C: -4 2 3 -1")
claim("scoring: {caught_pays: lowest, lowest_collects: higher_hands}", Topic.CAUGHT, *CAUGHT,
      f"You pay each winner 2 chips. Anyone whose count is above yours {AND_PAYS} Nobody else pays.",
      FOUR, "caught C: -2 0 3 -1")
claim("scoring: {lowest_collects: nobody}", Topic.CAUGHT, f"{IS_LOWER} You lose.", TIED_OR_BEATEN,
      f"{EACH} Nobody else pays.", FOUR, "caught C: -4 2 2 0")
claim("scoring: {lowest_collects: nobody}, deal: {next_dealer: winner}", Topic.CAUGHT, *CAUGHT,
      f"{EACH} Nobody else pays.", FOUR, "caught C: -4 2 2 0")
claim("scoring: {caught_pays: lowest, lowest_collects: nobody}", Topic.CAUGHT, *CAUGHT,
      "You pay each winner 2 chips. Nobody else pays.", FOUR, "caught C: -2 0 2 0", TWO_CATCH, "caught BC: -4 2 2 0")
claim("scoring: {caught_pays: everyone, lowest_collects: higher_hands}", Topic.CAUGHT, *CAUGHT,
      f"You pay 2 chips to every other player, even a higher hand. Anyone higher than you also {AND_PAYS} "
      "Nobody else pays.", FOUR, "caught C: -6 2 3 1")
claim("scoring: {caught_pays: everyone}", Topic.CAUGHT, *CAUGHT,
      f"{THREE} Everyone else gets 2 chips from you, and {AND_PAYS}", FOUR, "caught C: -7 1 5 1")
claim("players: 3-4, scoring: {caught_pays: lowest_for_table, lowest_collects: nobody}", Topic.CAUGHT, *CAUGHT,
      "You pay each winner 4 chips if three are playing, 6 chips if four. Nobody else pays.",
      TIE, "caught B: -4 4 0", FOUR, "caught C: -6 0 6 0", TWO_CATCH, "caught BC: -12 6 6 0")
claim("players: 3-4, scoring: {caught_pays: lowest_for_table}", Topic.CAUGHT, *CAUGHT,
      f"You pay each winner 5 chips if three are playing, 7 chips if four. {OTHERS}",
      TIE, "caught B: -5 6 -1", FOUR, "caught C: -7 -1 9 -1")
TAKES_ALL = "Then the winner takes it all, or tied winners split it."
claim(f"{POT}}}", Topic.CAUGHT, *CAUGHT, f"You put in as much as the pot holds. {TAKES_ALL}",
      TIE, "caught B: -4 5 -1", TWO_CATCH, "caught BC: -5 3 3 -1")
claim(f"{POT}, pot_penalty: 2}}", Topic.CAUGHT, *CAUGHT,
      f"You put in twice as much as the pot holds. {TAKES_ALL}", TIE, "caught B: -7 8 -1")
claim(f"{POT}, pot_penalty: 0}}", Topic.CAUGHT, *CAUGHT,
      "The winner takes the pot, or tied winners split it. You pay nothing extra.", TIE, "caught B: -1 2 -1")
ALL_ADD = "The others add their counts, the winner too."
claim(f"{POINTS}}}", Topic.CAUGHT, *CAUGHT, f"You add your count. {ALL_ADD}", TIE, "caught B: 8 8 12")
claim(f"{POINTS}, points: {{caught_multiplier: 2, caught_penalty: 25, winner_scores: zero}}}}", Topic.CAUGHT, *CAUGHT,
      "You add double your count, plus 25. Each winner adds nothing. Other losers add their counts.",
      TIE, "caught B: 41 0 12", TWO_CATCH, "caught BC: 45 0 0 20")
claim(f"{POINTS}, points: {{caught_multiplier: 0, caught_penalty: 25}}}}", Topic.CAUGHT, *CAUGHT,
      f"You add 25, whatever your count. {ALL_ADD}", TIE, "caught B: 25 8 12")
claim(f"{RACE}}}", Topic.CAUGHT, *CAUGHT, "Each winner gets 1 win.", TWO_CATCH, "caught BC: 0 1 1 0")

claim("scoring: {caught_pays: below}", Topic.CAUGHT, *BEATEN,
      f"{THREE} Anyone else lower than you gets 2 chips from you, and {AND_PAYS} "
      f"Anyone who ties you or is higher {AND_PAYS}",
      FOUR, "caught C: -3 -1 5 -1")
claim("scoring: {pays: {tied: 1}}", Topic.CAUGHT, *BEATEN, f"{THREE} {PAID_TOO}", FOUR, "caught C: -5 1 5 -1")
claim("drop: {tie: wins}", Topic.CAUGHT, *BEATEN, f"{THREE} {PAID_TOO}", FOUR, "caught C: -5 1 5 -1")

TIED, TIED_SHORT = "You drop and tie for lowest.", "Drop and tie for lowest:"
THEY_WIN = f"{TIED} Whoever ties you wins.", f"{TIED_SHORT} whoever ties you wins"
YOU_LOSE = f"{TIED} You lose. Whoever ties you wins."
claim(f"{POT}}}", Topic.TIED_DROP, YOU_LOSE, f"{TIED_SHORT} you’re caught", "Same as “Caught.”",
      TIE, "caught B: -4 5 -1")
claim("", Topic.TIED_DROP, THEY_WIN[0], f"{TIED_SHORT} you’re caught", "Same as “Caught.”",
      TIE, "caught B: -3 4 -1", drop(8, 8, 8), "caught BC: -6 3 3")
claim("scoring: {pays: {tied: 1}}", Topic.TIED_DROP, *THEY_WIN, f"You pay each winner 2 chips. {OTHERS}",
      TIE, "caught B: -2 3 -1")
claim("scoring: {pays: {tied: 1}, tie_for_lowest: first_in_turn}", Topic.TIED_DROP,
      f"{TIED} Whoever ties you wins: if two do, the first after you.", THEY_WIN[1],
      "The winner gets 2 chips from you. Anyone else who ties you gets 1 chip from you, and pays the winner 1 chip. "
      "Anyone higher than you pays the winner 1 chip.", drop(8, 8, 8), "caught B: -3 3 0")
claim("scoring: {pays: {tied: 0}, lowest_collects: nobody}", Topic.TIED_DROP, *THEY_WIN, "Nobody pays.",
      TIE, "caught B: 0 0 0")
claim("scoring: {caught_pays: below}", Topic.TIED_DROP, *THEY_WIN, f"You pay each winner 1 chip. {OTHERS}",
      TIE, "caught B: -1 2 -1")
claim("players: 3, scoring: {pays: {tied: 1}, caught_pays: lowest_for_table, lowest_collects: nobody}",
      Topic.TIED_DROP, *THEY_WIN, "You pay each winner 2 chips. Nobody else pays.", TIE, "caught B: -2 2 0")
claim("scoring: {by: difference}", Topic.TIED_DROP, *THEY_WIN,
      "You pay each winner a flat 3 chips. The rest pay each winner 1 chip a point.", TIE, "caught B: -3 7 -4")
claim(f"{POINTS}, by: difference}}", Topic.TIED_DROP, f"{TIED} You score the same as whoever ties you.", THEY_WIN[1],
      "You and whoever ties you add nothing. The others add their count minus yours.", TIE, "caught B: 0 0 4")
claim(f"{POINTS}, by: difference, points: {{caught_penalty: 10}}}}", Topic.TIED_DROP, YOU_LOSE, THEY_WIN[1],
      "You add 10. Whoever ties you adds nothing. The others add their count minus yours.", TIE, "caught B: 10 0 4")
claim("drop: {tie: wins}", Topic.TIED_DROP, f"{TIED} You alone win.", f"{TIED_SHORT} you win",
      "Everyone pays you 1 chip.", TIE, "drop A: 2 -1 -1")
claim("drop: {tie: wins}, scoring: {by: difference}", Topic.TIED_DROP, f"{TIED} You alone win.",
      f"{TIED_SHORT} you win", "Whoever ties you pays you a flat 1 chip. The rest pay you 1 chip a point.",
      TIE, "drop A: 5 -1 -4")
claim("drop: {tie: wins}, scoring: {by: difference, pays: {low_drop: {8: 2}}}", Topic.TIED_DROP,
      f"{TIED} You alone win.", f"{TIED_SHORT} you win",
      "Everyone pays you 1 chip a point. If your count is 8 or less, it’s 2 chips a point. "
      "Whoever ties you pays for 1 point.", TIE, "drop A: 10 -2 -8")
for scoring, pay, scores in (
    ("mode: stakes", "The others pay each of you 1 chip.", "1 1 -2"),
    ("mode: pot", f"You {SPLIT}", "0 0 -1"),
    ("mode: pot, pays: {drop: 2}", f"The others each add 1 chip. You {SPLIT}", "1 1 -2"),
    ("mode: pot, pays: {low_drop: {8: 2}}",
     f"You {SPLIT} If your count is 8 or less, the others each add 1 chip before the split.", "1 1 -2"),
    ("mode: points", "Everyone adds their count, you too.", "8 8 12"),
    ("mode: points, by: difference", "Those who tie add nothing. The others add their count minus yours.", "0 0 4"),
    ("mode: hands_won", "Each of you gets 1 win.", "1 1 0"),
):
    claim(f"drop: {{tie: shared}}, scoring: {{{scoring}}}", Topic.TIED_DROP, f"{TIED} All who tie win, you too.",
          f"{TIED_SHORT} everyone tied wins", pay, TIE, f"drop AB: {scores}")
claim("drop: {tie: wash}", Topic.TIED_DROP, f"{TIED} Nobody wins.", f"{TIED_SHORT} nobody wins", "Nobody pays.",
      TIE, "wash: 0 0 0")

WORTHLESS = "This way of winning scores nothing."
for topic, (full, short), key, position, ruling in (
    (Topic.TONK, HIGH_TONK, "deal_win", dealt(f"{FIFTY} | {DULL}"), "deal_win A: {} 0"),
    (Topic.TONK_OUT, TONK_OUT, "tonk_out", TONKS_OUT, "tonk_out A: {} 0 0"),
    (Topic.OUT, OUT, "out", GOES_OUT, "out A: {} 0 0"),
    (Topic.GOOD_DROP, GOOD_DROP, "drop", drop(4, 9), "drop A: {} 0"),
):
    for wins, pay in enumerate((WORTHLESS, "You get 1 win.", "You get 2 wins.")):
        claim(f"{RACE}, wins: {{{key}: {wins}}}}}", topic, full, short, pay, position, ruling.format(wins))
claim(f"{RACE}, wins: {{stock_out: 2}}}}", Topic.STOCK_OUT, f"{LAST_CARD} {ALL_TIE}", LOWEST,
      "Each winner gets 2 wins.", last_card(), "stock_out A: 2 0")
claim(f"{RACE}}}", Topic.STOCK_OUT, f"{LAST_CARD} {ALL_TIE}", LOWEST, "Each winner gets 1 win.",
      last_card(), "stock_out A: 1 0")
claim(f"{RACE}, wins: {{stock_out: 0}}}}", Topic.STOCK_OUT, f"{FINISH} Then the hand is over.", LOWEST,
      "Nobody gets a win, not even the lowest.", last_card(), "stock_out A: 0 0")
claim(f"{RACE}, wins: {{stock_out: 0}}}}, deal: {{next_dealer: winner}}", Topic.STOCK_OUT, f"{LAST_CARD} {ALL_TIE}",
      LOWEST, WORTHLESS, last_card(), "stock_out A: 0 0")
for wins, pay in ((0, WORTHLESS), (2, "Each winner gets 2 wins.")):
    claim(f"{RACE}, wins: {{caught: {wins}}}}}", Topic.CAUGHT, *CAUGHT, pay, TIE, f"caught B: 0 {wins} 0")

GAP, LOW_IS_GOOD = "scoring: {by: difference", "A low score is good. If nobody wins, nobody adds anything."
claim(f"{GAP}}}", Topic.GOOD_DROP, *GOOD_DROP, "Everyone pays you 1 chip a point.", drop(5, 9, 12), "drop A: 11 -4 -7")
claim(f"{GAP}}}", Topic.TONK, *HIGH_TONK, "Everyone pays you 2 chips, whatever the counts.",
      dealt(f"{FIFTY} | {DULL}"), "deal_win A: 2 -2")
claim(f"{GAP}}}", Topic.CAUGHT, *BEATEN,
      "Each winner gets 3 chips a point from you. Anyone else lower than you gets 2 chips a point from you. "
      "Anyone who ties you, but isn’t lowest, gets a flat 2 chips from you. Everyone but you and the winners, "
      "even someone you paid, pays each winner 1 chip for each point over the winner’s count.",
      drop(10, 5, 8, 13), "caught B: -19 26 1 -8", FOUR, "caught C: -17 -3 35 -15")
claim(f"{GAP}, lowest_collects: higher_hands}}", Topic.CAUGHT, *BEATEN,
      "Each winner gets 2 chips a point from you. Anyone else lower than you gets 2 chips a point from you, and pays "
      "nothing. Anyone who ties you, but isn’t lowest, gets a flat 2 chips from you, and pays nothing. "
      "Anyone higher than you pays each winner 1 chip for each point over the winner’s count.",
      drop(10, 6, 20), "caught B: -8 22 -14", FOUR, "caught C: -12 2 25 -15")
claim(f"{GAP}, mode: points}}", Topic.TONK, *HIGH_TONK, NOTHING_TO_ADD, dealt(f"{FIFTY} | {DULL}"), "deal_win A: 0 30")
claim(f"{GAP}, mode: points}}", Topic.GOOD_DROP, *GOOD_DROP, "You add nothing. The others add their count minus yours.",
      drop(5, 9, 12), "drop A: 0 4 7")
claim(f"{GAP}, mode: points, points: {{caught_multiplier: 2, caught_penalty: 5}}}}", Topic.CAUGHT, *BEATEN,
      "You add double the gap between your count and the winner’s, plus 5. Each winner adds nothing. "
      "Other losers add their count minus the winner’s.", drop(10, 6, 20), "caught B: 13 0 14")
POINTS_ARE = (
    "Points are the gap between the two counts in each payment, either way: 9 and 14 are 5 points apart. "
    "An empty hand counts 0."
)
BY_THE_GAP = "Pay by the gap between counts, at least 1 point"
claim(f"{GAP}}}", Topic.SCORING, POINTS_ARE, BY_THE_GAP,
      no_stock(5, 9, 12), "stock_out A: 11 -4 -7", GOES_OUT, "out A: 16 -7 -9")
claim(f"{GAP}}}, drop: {{tie: wins}}", Topic.SCORING, f"{POINTS_ARE} Whoever pays, pays for at least 1 point.",
      BY_THE_GAP, TIE, "drop A: 5 -1 -4")
claim(f"{GAP}, mode: points}}", Topic.SCORING, f"Losers add points: their count minus the winner’s. {LOW_IS_GOOD}",
      "Points by the gap in counts: low is good", drop(5, 9, 12), "drop A: 0 4 7", no_stock(5, 5), "wash: 0 0")

claim("", Topic.TIE_FOR_LOWEST, "Two win the hand? Pay each in full.", "Tied winners are each paid in full",
      no_stock(5, 5, 9), "stock_out AB: 1 1 -2", drop(10, 5, 5), "caught BC: -6 3 3")
claim(f"{POT}}}", Topic.TIE_FOR_LOWEST, f"Two win the hand? They {SPLIT}",
      "Tied winners split the pot", no_stock(5, 5, 9), "stock_out AB: 0 0 -1")
claim(f"stock_out: redeal, {RACE}}}", Topic.TIE_FOR_LOWEST, "Two win the hand? Each scores in full.",
      "Tied winners each score in full", drop(10, 5, 5), "caught BC: 0 1 1")

TWO_OTHERS = "You’re caught, and two others tie for lowest?"
SOME_TIE = "The stock runs out, and some but not all tie for lowest?"
SOONER = "the one whose turn comes first after yours"
AFTER_A_CATCH = f"{TWO_OTHERS} Only one wins: {SOONER}. The other of the two"
STILL, AS_USUAL = f"{AFTER_A_CATCH} still gets 2 chips from you, and", "Score it as usual:"
AFTER_A_CATCH_SHORT, FIRST_IN_TURN = "Two tie after a catch: the first in turn wins", "tie_for_lowest: first_in_turn"
BOTH_TIES_SHORT = f"{AFTER_A_CATCH_SHORT}. Two tie with no stock: the first from the dealer’s left wins"
claim(f"scoring: {{{FIRST_IN_TURN}}}", Topic.TIE_FOR_LOWEST,
      f"{STILL} pays the winner 1 chip. {SOME_TIE} Only one wins: the first of them from the dealer’s left, with the "
      "dealer last.", BOTH_TIES_SHORT,
      no_stock(9, 5, 5), "stock_out B: -1 2 -1", play("5S | 10S | 5D", "A idle; B drop"), "caught C: 1 -5 4")
claim(f"{POINTS}, {FIRST_IN_TURN}}}", Topic.TIE_FOR_LOWEST,
      f"{TWO_OTHERS} {AS_USUAL} those who tie add their counts. {SOME_TIE} {AS_USUAL} those who tie add their counts.",
      BOTH_TIES_SHORT,
      drop(9, 5, 5), "caught B: 9 5 5", no_stock(9, 5, 5), "stock_out B: 9 5 5")
for options, told, scores in (
    ("}, drop: {tie: shared}", f"{STILL} pays the winner 1 chip.", "-5 5 1 -1"),
    (", caught_pays: lowest}", f"{AFTER_A_CATCH} pays the winner 1 chip.", "-3 5 -1 -1"),
    (", caught_pays: everyone}", f"{STILL} pays the winner 1 chip.", "-7 5 1 1"),
    (", by: difference}",
     f"{AFTER_A_CATCH} still gets 2 chips a point from you, and though level with the winner, pays the winner a flat "
     "1 chip.",
     "-25 31 9 -15"),
    (", lowest_collects: higher_hands}", f"{STILL} pays nothing.", "-4 3 2 -1"),
    (", lowest_collects: nobody}", f"{TWO_OTHERS} {AS_USUAL} pay each of them in full.", "-4 2 2 0"),
    (", lowest_collects: nobody}, deal: {next_dealer: winner}",
     f"{TWO_OTHERS} {AS_USUAL} pay each of them in full. For the next deal, the winner is {SOONER}.", "-4 2 2 0"),
    (", mode: points, by: difference}", f"{TWO_OTHERS} {AS_USUAL} those who tie add nothing.", "5 0 0 15"),
    (", mode: hands_won}", f"{TWO_OTHERS} Only one wins: {SOONER}. The other loses.", "0 1 0 0"),
):
    claim(f"stock_out: redeal, scoring: {{{FIRST_IN_TURN}{options}", Topic.TIE_FOR_LOWEST, told, AFTER_A_CATCH_SHORT,
          TWO_CATCH, f"caught B: {scores}")

# ---- Keeping score

NET = refereed("drop", 5, 9, line=-2)
claim("", Topic.STAKE, "The stake is 1 chip.", "Stake 1 chip", NET, "Net: Ann +1 chip, Bo −1 chip.")
claim(f"{GAP}}}", Topic.STAKE, "The stake is 1 chip a point.", "Stake 1 chip a point",
      NET, "Net: Ann +4 chips, Bo −4 chips.")
claim("scoring: {stake: 25¢}", Topic.STAKE, "The stake is 25¢.", "Stake 25¢", NET, "Net: Ann +25¢, Bo −25¢.")
claim(f"{POT}, stake: 2, unit: penny}}", Topic.STAKE,
      "Before every deal, everyone puts 2 pennies in the pot: that’s the ante.", "Ante 2 pennies every deal",
      NET, "Net: Ann +2 pennies, Bo −2 pennies.", no_stock(5, 5), "wash: -1 -1")

claim("", Topic.SCORING, "Losers pay the winner, on the spot or on the score pad.", "Losers pay the winner",
      totals((1, 5, 9), (5, 5, 5)), (2, -1, -1))
claim(f"{POT}}}", Topic.SCORING, "The winner takes the pot. If nobody wins, it stays for the next hand.",
      "Winner takes the pot; with no winner, it stays", totals((5, 5, 5), (1, 5, 9)), (4, -2, -2))
claim(f"{POINTS}}}", Topic.SCORING,
      f"Each hand adds points to your score. {LOW_IS_GOOD}", "Points: low is good",
      totals((1, 5, 9), (5, 5, 5)), (1, 5, 9))
claim(f"{RACE}}}", Topic.SCORING, "There’s no money and no adding up: just mark who wins each hand.", "Tally your wins",
      totals((1, 5, 9), (5, 5, 5)), (1, 0, 0))

LEVEL = "Players who tie for low score play on."
STOPS = "The game stops after 2 hands, not counting any that nobody wins."
claim("", Topic.MATCH, "When do you stop? Whenever you like.", "Stop when you like",
      match(*[(1, 5)] * 30), "AB play on")
claim("scoring: {hands: 2}", Topic.MATCH, f"When do you stop? {STOPS} Whoever is up the most wins the game.",
      "Stop after 2 hands", match((1, 5), (5, 5)), "AB play on", match((1, 5), (5, 5), (1, 5)), "A won")
claim(f"{POINTS}}}", Topic.MATCH,
      "Your score reaches 100? You’re eliminated. The last player left wins. If the last ones reach it together, "
      f"low score wins. {LEVEL}", "Eliminated at 100",
      match((99, 1, 5)), "ABC play on", match((100, 1, 5)), "BC play on", match((100, 1, 5), (0, 99, 5)), "C won",
      match((101, 100, 120)), "B won", match((100, 100, 120)), "AB play on")
claim(f"{POINTS}, hands: 2, points: {{limit: 50, at_limit: lowest_wins}}}}", Topic.MATCH,
      f"Someone’s score reaches 50? The game’s over, and low score wins. {STOPS} Then low score wins. "
      + LEVEL, "At 50, low score wins. Stop after 2 hands",
      match((50, 9, 5)), "C won", match((1, 9, 5), (1, 9, 5)), "A won", match((50, 5, 5)), "BC play on")
claim(f"{RACE}}}", Topic.MATCH,
      "Who wins the game? The first to 3 wins. If two get there together, everyone plays on until one leads.",
      "First to 3 wins", match((1, 5), (1, 5)), "AB play on", match(*[(1, 5)] * 3), "A won",
      match(*[(1, 1, 5)] * 3), "ABC play on")
claim(f"{RACE}, first_to: 5, hands: 2}}", Topic.MATCH,
      "Who wins the game? The first to 5 wins. If two get there together, everyone plays on until one leads. "
      f"{STOPS} Then the most wins takes it.", "First to 5 wins. Stop after 2 hands", match((1, 5), (1, 5)), "A won")
claim(f"{RACE}, first_to: 1}}", Topic.MATCH,
      "Who wins the game? The first to 1 win. If two get there together, everyone plays on until one leads.",
      "First to 1 win", match((1, 5)), "A won")

claim("scoring: {target: 3}", Topic.MATCH,
      "When do you stop? The game stops when someone is up 3 chips. Whoever is up the most wins the game.",
      "Stop when someone is up 3 chips", match((1, 5), (1, 5)), "AB play on", match(*[(1, 5)] * 3), "A won")
claim(f"{POINTS}, hands: 2, points: {{limit: none}}}}", Topic.MATCH,
      f"When do you stop? {STOPS} Then low score wins. {LEVEL}", "Stop after 2 hands",
      match((500, 9, 5)), "ABC play on", match((500, 9, 5), (1, 9, 5)), "C won")

# ---- Beside the host's own words

claim("spreads: {in_hand: free}", Topic.WHEN_TO_DROP,
      "Think you’re lowest? Drop on your turn, before drawing. Your count is your hand, added up, leaving out spreads.",
      "Drop before you draw", count("KS KH KD 2C"), 2)
for tie, level, short, ruling in (
    ("wash", "nobody wins; deal again", "nobody wins", "wash: 0 0 0"),
    ("first_to_show", "the first to show wins, and the other loses like everyone else", "first to show wins",
     "deal_win A: 4 -2 -2"),
    ("all_win", "both win, and everyone else pays the full price to each of them", "both win", "deal_win AB: 2 2 -4"),
    ("best", f"the better total wins. {IF_TIED} nobody wins; deal again", "the better total wins",
     "deal_win B: -2 4 -2"),
):
    claim(f"deal: {{tie: {tie}, low_tonk: {{9: 3}}}}, own_rules: {{all_spreads: Ask.}}", Topic.TWO_TONKS,
          f"{MIXED} The one that’s worth more wins. If they’re worth the same, {level}.",
          f"Two tonks worth the same: {short}", dealt(f"{FORTY_NINE} | {FIFTY} | {DULL}"), ruling,
          dealt(f"{FIFTY} | {NINE}"), "deal_win B: -3 3")

# ---- Words and manners

claim("", Topic.WORDS, "We say “drop”, “hit”, “spread”, “set” and “draw”.", "drop, hit, spread, set, draw",
      refereed("drop", 5, 9, line=2), "Ann drops and wins with 5 against 9.")
claim("words: {drop: knock, hit: lay off, spread: meld, set: book, draw: pluck}", Topic.WORDS,
      "We say “knock”, “lay off”, “meld”, “book” and “pluck”.", "knock, lay off, meld, book, pluck",
      refereed("drop", 5, 9, line=2), "Ann knocks and wins with 5 against 9.",
      refereed("hand", "4S 9D", ["AS 2S 3S"], line=1), "Lay off 4♠ on A♠ 2♠ 3♠.",
      refereed("hand", "KS KH KD 9D", line=1), "Meld K♦ K♥ K♠.",
      refereed("spread", "KS KH KD", line=0), "Legal: K♠ K♥ K♦ is a book.",
      lambda rules: rulebook(rules).on(Topic.DRAWING).heading, "Pluck")

claim("", Topic.MISDEAL, "Someone is dealt the wrong number of cards? The same dealer deals again.",
      "Misdeal: deal again")
claim("", Topic.EXPOSED_CARD, "A card shows during the deal? The same dealer deals again.",
      "A dealt card shows: deal again")
