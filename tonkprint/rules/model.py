"""Every house rule, as one frozen value. The defaults are the `classic` ruleset.

Each field gives its kind, its default, its meaning, its topic, and what it needs in order to have any effect. The
schema, the starter file and the option reference are generated from that.
"""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, Any, Literal, get_args

from pydantic import model_validator

from tonkprint.rules import card_kinds as tonk
from tonkprint.rules import needs
from tonkprint.rules.card_kinds import Pairs, Tiers
from tonkprint.rules.house_kinds import LOW_DROP, OWN_RULES, SIDE_BET, OwnRules, SideBet
from tonkprint.rules.kinds import FLAG, choice, limit, whole
from tonkprint.rules.money import STAKE, UNIT, with_implied_unit
from tonkprint.rules.section import Section, option, options_of
from tonkprint.rules.topics import Topic
from tonkprint.rules.traits import HITTABLE, MOMENTS, NO_STOCK, DropMoment, HitOn, Hittable, Moment, NoStock, StockOut

Flag = Annotated[bool, FLAG]
Multiple = Annotated[int, tonk.MULTIPLE]
TableWord = Annotated[str, tonk.TERM]
Wait = Annotated[int, whole(0, 9)]
PointsLimit = Annotated[int | None, limit(1, 10_000, off="none")]

DealTie = Literal["wash", "first_to_show", "all_win", "best"]
NextDealer = Literal["left", "winner", "winner_plays_first"]
FirstDealer = Literal["high_card", "low_card", "anyone"]
OutOfTurn = Literal["none", "eat", "slap"]
Lay = Literal["after_draw", "any_point", "at_showdown"]
DropTie = Literal["caught", "wins", "shared", "wash"]
LastTurn = Literal["full", "hits_only"]
WaitStops = Literal["drop", "drop_and_spread"]
TonkOut = Literal["no_discard", "spread_last", "two_spreads"]
ScoredBy = Literal["hand", "difference"]
TieForLowest = Literal["all", "first_in_turn"]
TakenDiscard = Literal["free", "keep", "must_table"]
AcePlace = Literal["low", "high_or_low"]
InHand = Literal["count", "free"]
ScoringMode = Literal["stakes", "pot", "points", "hands_won"]
CaughtPays = Literal["at_or_below", "below", "lowest", "everyone", "lowest_for_table"]
LowestCollects = Literal["everyone", "all_but_dropper", "higher_hands", "nobody"]
AtLimit = Literal["eliminated", "lowest_wins"]
WinnerScores = Literal["count", "zero"]


class Deck(Section):
    packs: Annotated[int, whole(1, 2)] = option(1, "How many decks are shuffled together.", Topic.DECK)
    jokers: Annotated[int, whole(0, 4)] = option(0, "How many jokers there are in all.", Topic.DECK)
    without: Annotated[tuple[int, ...], tonk.REMOVED_RANKS] = option(
        (), "Ranks taken out. Runs close over the gap.", Topic.DECK
    )


class Naturals(Section):
    # More than 3 would outlaw a plain three-card spread; with none, nothing says what the spread is.
    set: Annotated[int, whole(1, 3)] = option(2, "The fewest natural cards in a set.", Topic.REAL_CARDS, needs.WILDS)
    run: Annotated[int, whole(1, 3)] = option(1, "The fewest natural cards in a run.", Topic.REAL_CARDS, needs.WILDS)


class Wild(Section):
    cards: Annotated[tuple[int, ...], tonk.RANK_LIST] = option(
        (), "The ranks that may stand for any card.", Topic.WILD_CARDS
    )
    naturals: Naturals = option(Naturals(), "How many cards of a spread must be themselves.")


class Deal(Section):
    cards: Annotated[int | Pairs, tonk.HAND_SIZE] = option(5, "Cards dealt to each player.", Topic.CARDS_DEALT)
    upcard: Flag = option(True, "Whether a card is turned up to start the discards.", Topic.FIRST_DISCARD)
    values: Annotated[Pairs, tonk.VALUES] = option(
        (), "Card values for the deal check only, laid over `values`.", Topic.COUNTING_THE_DEAL, needs.DEAL_WIN
    )
    tonk_on: Annotated[Tiers, tonk.TIERS] = option(
        ((49, None), (50, None)), "Dealt totals that win at once.", Topic.TONK
    )
    low_tonk: Annotated[Tiers, tonk.TIERS] = option(
        (), "A dealt hand of this total or less wins at once.", Topic.LOW_TONK
    )
    all_spread: Annotated[int | None, tonk.optional_multiple("none", 1)] = option(
        None, "A dealt hand that is all spreads wins at once, for this many stakes.", Topic.ALL_SPREADS
    )
    tie: Annotated[DealTie, choice(get_args(DealTie), redeal="wash")] = option(
        "wash",
        "When dealt wins are paid alike: nobody wins, or the first to show, or each holder, or the best total.",
        Topic.TWO_TONKS,
        needs.DEAL_WIN,
    )
    first_dealer: Annotated[FirstDealer, choice(get_args(FirstDealer))] = option(
        "high_card", "Who deals the first hand. In a cut, the ace is low.", Topic.FIRST_DEALER
    )
    next_dealer: Annotated[NextDealer, choice(get_args(NextDealer))] = option(
        "left", "Who deals the next hand.", Topic.NEXT_DEALER
    )


class Spreads(Section):
    lay: Annotated[Lay, choice(get_args(Lay))] = option(
        "after_draw",
        "When spreads go down. `any_point`: before the draw too. `at_showdown`: not until a drop.",
        Topic.WHEN_TO_SPREAD,
    )
    ace: Annotated[AcePlace, choice(get_args(AcePlace), high="high_or_low", both="high_or_low")] = option(
        "low", "Where an ace goes in a run. A run never goes around the corner.", Topic.ACES, needs.ACES
    )
    hit_on: Annotated[HitOn, choice(get_args(HitOn))] = option("any", "Which spreads may be hit.", Topic.HITS)
    hits_per_turn: Annotated[int | None, limit(1, 14, for_zero="to allow no hits, write `hit_on: none`")] = option(
        None, "The most cards that may be hit in one turn.", Topic.HITS_PER_TURN, needs.HITS
    )
    in_hand: Annotated[InHand, choice(get_args(InHand))] = option(
        "count",
        "Whether a spread still in hand counts against you, or is free.",
        Topic.SPREADS_IN_HAND,
        needs.OPEN_SPREADS,
    )
    compulsory: Flag = option(False, "Whether you must lay every spread before you discard.", Topic.HOLDING_BACK)


class Drop(Section):
    when: Annotated[DropMoment, choice(get_args(DropMoment))] = option(
        "before_draw", "The moment for a drop. `any_time` lets anyone drop between turns.", Topic.WHEN_TO_DROP
    )
    max_count: Annotated[int | None, limit(0, tonk.TOP_COUNT)] = option(
        None, "The highest count that may drop.", Topic.DROP_LIMIT
    )
    tie: Annotated[DropTie, choice(get_args(DropTie), redeal="wash", split="shared")] = option(
        "caught", "When someone is level with the dropper, and nobody is lower.", Topic.TIED_DROP
    )
    needs_spread: Flag = option(False, "Whether you must have laid a spread to drop.", Topic.SPREAD_BEFORE_DROP)
    wait_at_start: Wait = option(0, "Your first turns of a hand, in which you may not drop.", Topic.WAIT_AT_START)
    wait_after_hit: Wait = option(
        1,
        "Your own turns without a drop, after an opponent hits your spread.",
        Topic.WAIT_AFTER_HIT,
        needs.OPPONENTS_HIT,
        needs.OPEN_SPREADS,
        needs.PLAY_AFTER_A_SPREAD,
    )
    wait_after_spread: Wait = option(
        0,
        "Your own turns without a drop, after the one in which you lay a spread.",
        Topic.WAIT_AFTER_SPREAD,
        needs.OPEN_SPREADS,
        needs.PLAY_AFTER_A_SPREAD,
    )
    wait_after_hitting: Wait = option(
        0,
        "Your own turns without a drop, after the one in which you hit any spread.",
        Topic.WAIT_AFTER_HITTING,
        needs.HITS,
        needs.OPEN_SPREADS,
        needs.PLAY_AFTER_A_SPREAD,
    )
    wait_stops: Annotated[WaitStops, choice(get_args(WaitStops))] = option(
        "drop", "What a wait from being hit bars. Hits are never barred.", Topic.WAIT_AFTER_HIT, needs.HIT_WAIT
    )
    waits_stack: Flag = option(
        False, "Whether waits add up. If not, the longer one stands.", Topic.SEVERAL_WAITS, needs.WAITS
    )
    others_get_last_turn: Flag = option(
        False, "Whether each opponent plays one more turn after a drop.", Topic.LAST_TURN
    )
    last_turn: Annotated[LastTurn, choice(get_args(LastTurn))] = option(
        "full", "What that last turn allows. `hits_only` has no draw or discard.", Topic.LAST_TURN, needs.LAST_TURN
    )
    zero_is_safe: Flag = option(
        False,
        "Whether nobody may hit the spreads of a dropper whose count is 0.",
        Topic.LAST_TURN,
        needs.LAST_TURN,
        needs.OPPONENTS_HIT,
    )


class Pays(Section):
    deal_win: Multiple = option(
        2, "Stakes for a win on the deal.", Topic.TONK, needs.MONEY, needs.DEAL_WIN, needs.UNPRICED_TOTAL
    )
    tonk_out: Multiple = option(2, "Stakes for a tonk out.", Topic.TONK_OUT, needs.MONEY, needs.OPEN_SPREADS)
    out: Multiple = option(1, "Stakes for going out any other way.", Topic.OUT, needs.MONEY, needs.GOING_OUT)
    drop: Multiple = option(1, "Stakes for a good drop.", Topic.GOOD_DROP, needs.MONEY)
    stock_out: Multiple = option(
        1, "Stakes for the lowest count when the stock is gone.", Topic.STOCK_OUT, needs.MONEY, needs.STOCK_OUT_WIN
    )
    caught: Multiple = option(2, "Stakes that a caught dropper pays.", Topic.CAUGHT, needs.STAKES)
    tied: Annotated[int | None, tonk.optional_multiple("caught", 0)] = option(
        None,
        "What a dropper pays in place of `caught`, when caught by a tie alone.",
        Topic.TIED_DROP,
        needs.STAKES,
        needs.TIE_IS_PAID,
    )
    low_drop: Annotated[Pairs, LOW_DROP] = option(
        (), "A good drop with this count or less pays more.", Topic.GOOD_DROP, needs.MONEY
    )


class Wins(Section):
    deal_win: Multiple = option(1, "Wins for a win on the deal.", Topic.TONK, needs.HANDS_WON, needs.DEAL_WIN)
    tonk_out: Multiple = option(1, "Wins for a tonk out.", Topic.TONK_OUT, needs.HANDS_WON, needs.OPEN_SPREADS)
    out: Multiple = option(1, "Wins for going out any other way.", Topic.OUT, needs.HANDS_WON, needs.GOING_OUT)
    drop: Multiple = option(1, "Wins for a good drop.", Topic.GOOD_DROP, needs.HANDS_WON)
    stock_out: Multiple = option(
        1, "Wins for the lowest count when the stock is gone.", Topic.STOCK_OUT, needs.HANDS_WON, needs.STOCK_OUT_WIN
    )
    caught: Multiple = option(1, "Wins for catching a dropper.", Topic.CAUGHT, needs.HANDS_WON)


class Points(Section):
    limit: PointsLimit = option(100, "The total that puts a player out, or stops the match.", Topic.MATCH, needs.POINTS)
    at_limit: Annotated[AtLimit, choice(get_args(AtLimit))] = option(
        "eliminated",
        "At the limit, that player is out, or the match stops and the lowest total wins.",
        Topic.MATCH,
        needs.POINTS,
        needs.POINTS_LIMIT,
    )
    winner_scores: Annotated[WinnerScores, choice(get_args(WinnerScores), **{"0": "zero"})] = option(
        "count", "What the winner of a hand adds.", Topic.GOOD_DROP, needs.POINTS, needs.BY_HAND
    )
    caught_multiplier: Multiple = option(
        1, "A caught dropper's count is multiplied by this.", Topic.CAUGHT, needs.POINTS
    )
    caught_penalty: Annotated[int, whole(0, 1000)] = option(
        0, "Points added to a caught dropper's score.", Topic.CAUGHT, needs.POINTS
    )
    tonk_bonus: Annotated[int, whole(0, 1000)] = option(
        0, "Points taken off for a deal win or a tonk out.", Topic.TONK_OUT, needs.POINTS
    )


class Scoring(Section):
    mode: Annotated[ScoringMode, choice(get_args(ScoringMode), money="stakes", ante="pot")] = option(
        "stakes", "How score is kept.", Topic.SCORING
    )
    by: Annotated[ScoredBy, choice(get_args(ScoredBy))] = option(
        "hand",
        "`difference`: pay, or add, by the gap between the loser's count and the winner's.",
        Topic.SCORING,
        needs.STAKES_OR_POINTS,
    )
    target: Annotated[int | None, limit(1, 100_000, off="none")] = option(
        None, "The match stops when someone is this many stakes ahead.", Topic.MATCH, needs.MONEY
    )
    hands: Annotated[int | None, limit(1, 1000)] = option(None, "The match stops after this many hands.", Topic.MATCH)
    stake: Annotated[Decimal, STAKE] = option(
        Decimal("1.00"), "One stake, or the ante. A sign sets the unit too.", Topic.STAKE, needs.MONEY
    )
    unit: Annotated[str, UNIT] = option(
        "chip", "What you play for. Give an odd plural as in `loaf/loaves`.", Topic.STAKE, needs.MONEY
    )
    pays: Pays = option(Pays(), "What each ending pays, in stakes from each loser.")
    caught_pays: Annotated[CaughtPays, choice(get_args(CaughtPays))] = option(
        "at_or_below",
        "Whom a caught dropper pays. `lowest_for_table` pays each lowest hand once for every opponent.",
        Topic.CAUGHT,
        needs.STAKES,
    )
    lowest_collects: Annotated[LowestCollects, choice(get_args(LowestCollects))] = option(
        "everyone",
        "After a catch, who also pays the lowest hand one stake. `higher_hands` are above the dropper's.",
        Topic.CAUGHT,
        needs.STAKES,
    )
    tie_for_lowest: Annotated[TieForLowest, choice(get_args(TieForLowest))] = option(
        "all",
        "Who wins when several are lowest, after a catch or at stock out.",
        Topic.TIE_FOR_LOWEST,
        needs.THREE_PLAYERS,
    )
    pot_penalty: Multiple = option(
        1, "With a pot, a caught dropper pays this many times the pot.", Topic.CAUGHT, needs.POT
    )
    points: Points = option(Points(), "Scoring by points.")
    wins: Wins = option(Wins(), "With `hands_won`, what each ending is worth to its winners.")
    first_to: Annotated[int, whole(1, 100)] = option(
        3, "With `hands_won`, the wins that take the match.", Topic.MATCH, needs.HANDS_WON
    )

    @model_validator(mode="before")
    @classmethod
    def _imply_unit(cls, typed: Any) -> Any:
        return with_implied_unit(typed) if isinstance(typed, dict) and "stake" in typed else typed

    @property
    def for_money(self) -> bool:
        return self.mode in ("stakes", "pot")


class Words(Section):
    drop: TableWord = option("drop", "Your word for stopping the hand, such as knock.", Topic.WORDS)
    hit: TableWord = option("hit", "Your word for adding to a spread, such as lay off.", Topic.WORDS, needs.HITS)
    spread: TableWord = option("spread", "Your word for cards laid face up, such as meld.", Topic.WORDS)
    set: TableWord = option("set", "Your word for cards of one rank, such as book.", Topic.WORDS)
    draw: TableWord = option("draw", "Your word for taking from the stock, such as pluck.", Topic.WORDS)


class Rules(Section):
    players: Annotated[tuple[int, int], tonk.PLAYERS] = option((2, 4), "How many may play.", Topic.PLAYERS)
    deck: Deck = option(Deck(), "The cards in play.")
    wild: Wild = option(Wild(), "Wild cards.")
    values: Annotated[Pairs, tonk.VALUES] = option(
        (), "Card values, over ace 1, pips at face, courts 10, joker 0.", Topic.CARD_VALUES
    )
    deal: Deal = option(Deal(), "The deal, and the hands that win on it.")
    taken_discard: Annotated[TakenDiscard, choice(get_args(TakenDiscard))] = option(
        "free",
        "`keep`: a taken discard is not thrown back that turn. `must_table`: it is spread or hit at once.",
        Topic.TAKING_THE_DISCARD,
    )
    open_discards: Annotated[int, whole(1, 2)] = option(
        1, "How many of the top discards may be taken from.", Topic.TAKING_THE_DISCARD
    )
    out_of_turn: Annotated[OutOfTurn, choice(get_args(OutOfTurn))] = option(
        "none",
        "`eat`: claim a fresh discard for a spread, and take the turn. `slap`: hit it, then discard.",
        Topic.CLAIMING_A_DISCARD,
    )
    spreads: Spreads = option(Spreads(), "Spreads and hits.")
    drop: Drop = option(Drop(), "Dropping, also called knocking.")
    tonk_out: Annotated[TonkOut, choice(get_args(TonkOut))] = option(
        "no_discard",
        "Which emptied hand is a tonk out: any with no discard, or by a spread, or by a second or later spread.",
        Topic.TONK_OUT,
        needs.OPEN_SPREADS,
    )
    stock_out: Annotated[StockOut, choice(get_args(StockOut))] = option(
        "lowest_wins", "What happens when the stock is gone.", Topic.STOCK_OUT
    )
    scoring: Scoring = option(Scoring(), "Scoring and the match.")
    side_bet: Annotated[SideBet | None, SIDE_BET] = option(
        None,
        "Whoever is dealt that spade collects from each player. `ace` is where the ace ranks.",
        Topic.SIDE_BET,
        needs.MONEY,
    )
    words: Words = option(Words(), "The table's own terms, used on every page.")
    own_rules: Annotated[OwnRules, OWN_RULES] = option(
        (), "Your own words on a topic, printed in place of tonkprint's. The engine does not play them."
    )
    added_rules: Annotated[OwnRules, OWN_RULES] = option(
        (), "Your own words on a topic, printed beside tonkprint's rule, which still stands."
    )

    @property
    def table_sizes(self) -> range:
        return range(self.players[0], self.players[1] + 1)

    def table_size_nearest(self, players: int) -> int:
        return min(max(players, self.players[0]), self.players[1])

    def hand_size(self, players: int) -> int:
        cards = self.deal.cards
        return cards if isinstance(cards, int) else dict(cards)[players]

    @property
    def hand_sizes(self) -> list[int]:
        return sorted({self.hand_size(players) for players in self.table_sizes})

    @property
    def no_stock(self) -> NoStock:
        return NO_STOCK[self.stock_out]

    @property
    def moment(self) -> Moment:
        return MOMENTS[self.drop.when]

    @property
    def hittable(self) -> Hittable:
        return HITTABLE[self.spreads.hit_on]

    @property
    def has_deal_win(self) -> bool:
        return bool(self.deal.tonk_on or self.deal.low_tonk or self.deal.all_spread)

    @property
    def has_side_bet(self) -> bool:
        return self.side_bet is not None and self.scoring.for_money

    @property
    def play_goes_on_after_a_spread(self) -> bool:
        """Three cards and a draw make four, so a spread and a discard empty the hand."""
        cards = self.deal.cards
        return self.spreads.lay != "at_showdown" and any(
            size > 3 for size in ([cards] if isinstance(cards, int) else dict(cards).values())
        )

    @property
    def has_hits(self) -> bool:
        return any(self.hittable) and (self.play_goes_on_after_a_spread or self.drop.others_get_last_turn)

    @property
    def opponents_may_hit(self) -> bool:
        """Before any drop, so that it could cause a wait."""
        return self.hittable.of_others and self.play_goes_on_after_a_spread

    @property
    def hits_cause_wait(self) -> bool:
        return self.drop.wait_after_hit > 0 and self.opponents_may_hit

    @property
    def spreads_cause_wait(self) -> bool:
        return self.drop.wait_after_spread > 0 and self.play_goes_on_after_a_spread

    @property
    def hitting_causes_wait(self) -> bool:
        return self.drop.wait_after_hitting > 0 and any(self.hittable) and self.play_goes_on_after_a_spread

    @property
    def can_go_out(self) -> bool:
        return self.spreads.lay != "at_showdown" or self.no_stock.plays_from_hand

    @property
    def own(self) -> dict[Topic, str]:
        """The host's own rules. A blank one only takes back what a base file said."""
        return {topic: text for topic, text in self.own_rules if text}

    def reworded(self, topics: Iterable[Topic]) -> dict[Topic, str]:
        """The host's words on any of these topics. On whatever rests on those, the engine is no authority.

        Every statement, example, tip, ruling and logged hand asks this, and nothing else decides it.
        """
        asked = set(topics)
        return {topic: text for topic, text in self.own_rules if text and topic in asked}

    def added_to(self, topics: Iterable[Topic]) -> dict[Topic, str]:
        """The host's words beside tonkprint's rules on any of these topics. Those rules are still played and priced."""
        asked = set(topics)
        return {topic: text for topic, text in self.added_rules if text and topic in asked}

    @property
    def play_causes_waits(self) -> bool:
        return self.hits_cause_wait or self.spreads_cause_wait or self.hitting_causes_wait

    @property
    def has_waits(self) -> bool:
        return self.play_causes_waits or self.drop.wait_at_start > 0

    @property
    def can_stock_out(self) -> bool:
        """Whether a hand can be won when the stock is gone, as a matter of course."""
        return self.no_stock.usually_ends_a_hand and self.no_stock.has_winner

    def playing_as(self, other: "Rules", *topics: Topic) -> "Rules":
        """These rules, but with another table's on these topics."""
        return self.changed(other.written(key for key, option in options_of(Rules).items() if option.topic in topics))
