"""Every house rule, as one frozen value. The defaults are the `classic` ruleset.

The schema, the starter file and the option reference are generated from these fields.
"""

from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tonkprint.rules import card_kinds as tonk
from tonkprint.rules.card_kinds import Pairs, Tiers
from tonkprint.rules.kinds import FLAG, BadValue, choice, limit, whole
from tonkprint.rules.money import STAKE, UNIT, read_stake

Flag = Annotated[bool, FLAG]
Multiple = Annotated[int, tonk.MULTIPLE]
Term = Annotated[str, tonk.TERM]
Wait = Annotated[int, whole(0, 9)]

DealTie = Literal["wash", "first_to_show", "all_win"]
NextDealer = Literal["left", "winner"]
TakenDiscard = Literal["free", "keep", "must_table"]
AcePlace = Literal["low", "high_or_low"]
HitOn = Literal["any", "runs", "own", "none"]
InHand = Literal["count", "free"]
DropMoment = Literal["before_draw", "before_discard", "after_discard", "any_time"]
StockOut = Literal["lowest_wins", "discards_only", "redeal", "reshuffle", "play_on"]
Mode = Literal["stakes", "pot", "points", "hands_won"]
CaughtPays = Literal["at_or_below", "lowest", "everyone", "lowest_for_table"]
LowestCollects = Literal["everyone", "all_but_dropper", "higher_hands", "nobody"]
AtLimit = Literal["eliminated", "lowest_wins"]
WinnerScores = Literal["count", "zero"]


def option(default: Any, description: str) -> Any:
    return Field(default=default, description=description)


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def options(self) -> dict[str, Any]:
        """Every option by its dotted key, as in `drop.when`."""
        flat: dict[str, Any] = {}
        for name, value in self:
            if isinstance(value, Section):
                flat.update({f"{name}.{key}": inner for key, inner in value.options().items()})
            else:
                flat[name] = value
        return flat

    def departures(self, base: Self) -> dict[str, Any]:
        """The options that differ from `base`, by dotted key."""
        usual = base.options()
        return {key: value for key, value in self.options().items() if value != usual[key]}

    def changed(self, options: Mapping[str, Any]) -> Self:
        """A copy with options replaced by dotted key. The values must be ones that the model has already read."""
        update: dict[str, Any] = {}
        for key, value in options.items():
            name, _, rest = key.partition(".")
            update[name] = update.get(name, getattr(self, name)).changed({rest: value}) if rest else value
        return self.model_copy(update=update)


class Deck(Section):
    packs: Annotated[int, whole(1, 2)] = option(1, "How many packs are shuffled together.")
    jokers: Annotated[int, whole(0, 4)] = option(0, "How many jokers there are in all.")
    without: Annotated[tuple[int, ...], tonk.REMOVED_RANKS] = option((), "Ranks taken out. Runs close over the gap.")


class Naturals(Section):
    # More than 3 would outlaw a plain three-card spread; with none, nothing says what the spread is.
    set: Annotated[int, whole(1, 3)] = option(2, "The fewest natural cards in a set.")
    run: Annotated[int, whole(1, 3)] = option(1, "The fewest natural cards in a run.")


class Wild(Section):
    cards: Annotated[tuple[int, ...], tonk.RANK_LIST] = option((), "The ranks that may stand for any card.")
    naturals: Naturals = option(Naturals(), "How many cards of a spread must be themselves.")


class Deal(Section):
    cards: Annotated[int | Pairs, tonk.HAND_SIZE] = option(5, "Cards dealt to each player.")
    upcard: Flag = option(True, "Whether a card is turned up to start the discards.")
    values: Annotated[Pairs, tonk.VALUES] = option((), "Card values for the deal check only, laid over `values`.")
    tonk_on: Annotated[Tiers, tonk.TIERS] = option(((49, None), (50, None)), "Dealt totals that win at once.")
    low_tonk: Annotated[Tiers, tonk.TIERS] = option((), "A dealt hand of this total or less wins at once.")
    tie: Annotated[DealTie, choice(get_args(DealTie), redeal="wash")] = option(
        "wash", "When dealt wins are paid alike: nobody wins, the first to show wins, or each holder wins."
    )
    next_dealer: Annotated[NextDealer, choice(get_args(NextDealer))] = option("left", "Who deals the next hand.")


class Spreads(Section):
    ace: Annotated[AcePlace, choice(get_args(AcePlace), high="high_or_low", both="high_or_low")] = option(
        "low", "Where an ace goes in a run. A run never goes around the corner."
    )
    hit_on: Annotated[HitOn, choice(get_args(HitOn))] = option("any", "Which spreads may be hit.")
    hits_per_turn: Annotated[int | None, limit(1, 14, for_zero="to allow no hits, write `hit_on: none`")] = option(
        None, "The most cards that may be hit in one turn."
    )
    in_hand: Annotated[InHand, choice(get_args(InHand))] = option(
        "count", "Whether a spread still in hand counts against you, or is free."
    )
    compulsory: Flag = option(False, "Whether you must lay every spread before you discard.")


class Drop(Section):
    when: Annotated[DropMoment, choice(get_args(DropMoment))] = option(
        "before_draw", "The moment for a drop. `any_time` lets anyone drop between turns."
    )
    max_count: Annotated[int | None, limit(0, tonk.TOP_COUNT)] = option(None, "The highest count that may drop.")
    wait_after_hit: Wait = option(1, "Your own turns without a drop, after an opponent hits your spread.")
    wait_after_spread: Wait = option(0, "Your own turns without a drop, after the one in which you lay a spread.")
    waits_stack: Flag = option(False, "Whether waits add up. If not, the longer one stands.")
    others_get_last_turn: Flag = option(False, "Whether each opponent plays one more turn after a drop.")


class Pays(Section):
    deal_win: Multiple = option(2, "Stakes for a win on the deal.")
    tonk_out: Multiple = option(2, "Stakes for emptying your hand with no discard.")
    out: Multiple = option(1, "Stakes for discarding your last card.")
    drop: Multiple = option(1, "Stakes for a good drop.")
    stock_out: Multiple = option(1, "Stakes for the lowest count when the stock is gone.")
    caught: Multiple = option(2, "Stakes that a caught dropper pays.")


class Points(Section):
    limit: Annotated[int, whole(1, 10_000)] = option(100, "The total that puts a player out, or stops the match.")
    at_limit: Annotated[AtLimit, choice(get_args(AtLimit))] = option(
        "eliminated", "At the limit, that player is out, or the match stops and the lowest total wins."
    )
    winner_scores: Annotated[WinnerScores, choice(get_args(WinnerScores), **{"0": "zero"})] = option(
        "count", "What the winner of a hand adds."
    )
    caught_multiplier: Multiple = option(1, "A caught dropper's count is multiplied by this.")
    caught_penalty: Annotated[int, whole(0, 1000)] = option(0, "Points added to a caught dropper's score.")
    tonk_bonus: Annotated[int, whole(0, 1000)] = option(0, "Points taken off for a deal win or a tonk out.")


class Scoring(Section):
    mode: Annotated[Mode, choice(get_args(Mode), money="stakes", ante="pot")] = option("stakes", "How score is kept.")
    hands: Annotated[int | None, limit(1, 1000)] = option(None, "The match stops after this many hands.")
    stake: Annotated[Decimal, STAKE] = option(Decimal("1.00"), "One stake, or the ante. A sign sets the unit too.")
    unit: Annotated[str, UNIT] = option("chip", "What you play for. Give an odd plural as in `loaf/loaves`.")
    pays: Pays = option(Pays(), "What each ending pays, in stakes from each loser.")
    caught_pays: Annotated[CaughtPays, choice(get_args(CaughtPays))] = option(
        "at_or_below", "Whom a caught dropper pays. `lowest_for_table` pays each lowest hand once for every opponent."
    )
    lowest_collects: Annotated[LowestCollects, choice(get_args(LowestCollects))] = option(
        "everyone", "After a catch, who also pays the lowest hand one stake. `higher_hands` are above the dropper's."
    )
    pot_penalty: Multiple = option(1, "With a pot, a caught dropper pays this many times the pot.")
    points: Points = option(Points(), "Scoring by points.")
    first_to: Annotated[int, whole(1, 100)] = option(3, "With `hands_won`, the hands that win the match.")

    @model_validator(mode="before")
    @classmethod
    def _imply_unit(cls, typed: Any) -> Any:
        if isinstance(typed, dict) and "stake" in typed:
            with suppress(BadValue):  # the field's own reader reports it, at its own line
                amount, unit = read_stake(typed["stake"], str(typed.get("unit", "")))
                return {**({"unit": unit} if unit else {}), **typed, "stake": amount}
        return typed

    @property
    def for_money(self) -> bool:
        return self.mode in ("stakes", "pot")


class Words(Section):
    drop: Term = option("drop", "Your word for stopping the hand, such as knock.")
    hit: Term = option("hit", "Your word for adding to a spread, such as lay off.")
    spread: Term = option("spread", "Your word for cards laid face up, such as meld.")
    set: Term = option("set", "Your word for cards of one rank, such as book.")
    draw: Term = option("draw", "Your word for taking from the stock, such as pluck.")


class Rules(Section):
    players: Annotated[tuple[int, int], tonk.PLAYERS] = option((2, 4), "How many may play.")
    deck: Deck = option(Deck(), "The cards in play.")
    wild: Wild = option(Wild(), "Wild cards.")
    values: Annotated[Pairs, tonk.VALUES] = option((), "Card values, over ace 1, pips at face, courts 10, joker 0.")
    deal: Deal = option(Deal(), "The deal, and the hands that win on it.")
    taken_discard: Annotated[TakenDiscard, choice(get_args(TakenDiscard))] = option(
        "free", "`keep`: a taken discard is not thrown back that turn. `must_table`: it is spread or hit at once."
    )
    spreads: Spreads = option(Spreads(), "Spreads and hits.")
    drop: Drop = option(Drop(), "Dropping, also called knocking.")
    stock_out: Annotated[StockOut, choice(get_args(StockOut))] = option(
        "lowest_wins", "What happens when the stock is gone."
    )
    scoring: Scoring = option(Scoring(), "Scoring and the match.")
    words: Words = option(Words(), "The table's own terms, used on every page.")

    @property
    def table_sizes(self) -> range:
        return range(self.players[0], self.players[1] + 1)

    def hand_size(self, players: int) -> int:
        cards = self.deal.cards
        return cards if isinstance(cards, int) else dict(cards)[players]

    @property
    def hand_sizes(self) -> list[int]:
        return sorted({self.hand_size(players) for players in self.table_sizes})

    @property
    def has_deal_win(self) -> bool:
        return bool(self.deal.tonk_on or self.deal.low_tonk)

    @property
    def opponents_may_hit(self) -> bool:
        return self.spreads.hit_on in ("any", "runs")

    @property
    def hits_cause_wait(self) -> bool:
        return self.drop.wait_after_hit > 0 and self.opponents_may_hit

    @property
    def can_stock_out(self) -> bool:
        """Whether a hand can be won on the lowest count when the stock is gone."""
        return self.stock_out in ("lowest_wins", "discards_only")
