"""Stacked positions, for what honest play reaches too seldom. No statistic ever comes from these."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Literal

from tonkprint.cards import Card, without
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.laydown import best_spreads
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.engine.state import Position
from tonkprint.examples.stacking import Stacking, Unstageable, plain_spreads
from tonkprint.players.playing import play_hand
from tonkprint.players.strategies import Dropper, Idler, Prompt, Sensible, Stayer, Teacher

Aim = Literal["drop", "caught_by_tie", "caught_by_lower", "tonk_out", "out", "stock_out", "barred", "lesson"]
_ATTEMPTS, _FAIR_ATTEMPTS = 300, 60


class _Stage(Stacking):
    """Seat 0 is the player that the example is about."""

    def __init__(self, game: Game, players: int, rng: Random) -> None:
        super().__init__(game, players, rng)
        self.next_draw: list[Card] = []
        self.upcard: list[Card] = []
        self.stock_size: int | None = None
        self.fresh = False
        # A hand shrinks by whole spreads.
        self.lengths = [*range(1, self.size - SMALLEST_SPREAD + 1), self.size]

    def spreads(self, cards: int) -> list[list[Card]]:
        """Spreads of three to five cards that come to this many in all."""
        found = []
        while cards:
            length = SMALLEST_SPREAD if cards > 5 else cards
            found.append(self.pick(plain_spreads(self.game, self.deck, length)))
            cards -= length
        return found

    def low_cards(self, length: int, skip: int = 0) -> list[Card]:
        if self.game.free_in_hand and length >= SMALLEST_SPREAD and not skip and self.rng.random() < 0.5:
            return [card for spread in self.spreads(length) for card in spread]
        noise = self.rng.choice((0, 2, 6))
        ranked = sorted(self.deck, key=lambda card: self.game.value[card] + noise * self.rng.random())
        if len(ranked) < skip + length:
            raise Unstageable
        return self.take(ranked[skip : skip + length])

    def unmatched(self, length: int, order: Callable[[Card], float], held: Sequence[Card] = ()) -> list[Card]:
        """The first cards in this order that make no spread, with each other or with those `held`."""
        found = list[Card]()
        for card in sorted(self.deck, key=order):
            if len(found) == length:
                break
            if not self.game.is_wild[card] and not best_spreads(self.game, [*held, *found, card]):
                found.append(card)
        if len(found) < length:
            raise Unstageable
        return self.take(found)

    def totaling(self, length: int, total: int) -> list[Card]:
        """Cards that make no spread, and come as near to this total as a first try does."""
        value, found = self.game.value, list[Card]()
        for left in range(length, 0, -1):
            wanted = (total - self.game.total(found)) / left * (1 if left == 1 else self.rng.uniform(0.3, 1.8))
            found += self.unmatched(1, {card: abs(value[card] - wanted) for card in self.deck}.__getitem__, found)
        return found

    def like(self, cards: list[Card]) -> list[Card]:
        """Other cards of the same values, as nearly as there are any."""
        value = self.game.value
        return [self.take([min(self.deck, key=lambda other: abs(value[other] - value[card]))])[0] for card in cards]

    def position(self) -> Position:
        shedding = self.stock_size == 0
        for seat, cards in enumerate(self.hands):
            for spread in self.spreads(self.missing(seat)) if cards and not shedding else ():
                self.give_spread(seat, spread)
        for seat, cards in enumerate(self.hands):
            if not cards:
                cards += self.take(self.deck[: self.missing(seat)])
        if self.fresh:
            return Position(tuple(map(tuple, self.hands)), (*self.deck, *self.next_draw), tuple(self.upcard))
        left = self.stock_size if self.stock_size is not None else max(len(self.deck) - 1, 0)
        stock, pile = (*self.deck[:left], *self.next_draw), tuple(self.deck[left:])
        return Position(tuple(map(tuple, self.hands)), stock, pile, tuple(self.table), fresh=False)


def _showdown(stage: _Stage, aim: Aim) -> None:
    rng, lengths = stage.rng, stage.lengths
    if stage.game.no_stock.plays_from_hand and rng.random() < 0.2:
        stage.stock_size, lengths = 0, [1, 2]
    length = rng.choice(lengths[:3])
    if aim == "caught_by_lower":
        stage.hands[1] = stage.low_cards(rng.choice(lengths[:3]))
        stage.hands[0] = stage.low_cards(length, skip=rng.randrange(9))
        return
    stage.hands[0] = stage.low_cards(length, skip=rng.choice((0, 0, 1, 3)))
    if aim != "caught_by_tie":
        return
    if stage.game.has_last_turns and not stage.game.total(stage.hands[0]):
        stage.hands[1] = [card for spread in stage.spreads(stage.size) for card in spread]  # to go out in the last turn
    else:
        stage.hands[1] = stage.like(stage.hands[0]) if rng.random() < 0.7 else stage.low_cards(rng.choice(lengths))


def _fair_showdown(stage: _Stage, aim: Aim) -> None:
    """Nobody but the dropper has laid a card, so the drop is a sound one, however it turns out."""
    game, rng = stage.game, stage.rng
    rivals = 0 if aim == "drop" else rng.choice((1, 1, 2))
    for seat, cards in enumerate(stage.hands[1:], 1):
        is_rival = seat <= rivals
        if is_rival and seat > 1 and rng.random() < 0.5:
            cards += stage.like(stage.hands[1])
        elif is_rival and game.max_count is not None and (game.concealed or game.has_last_turns):
            cards += [card for spread in stage.spreads(max(stage.size - 1, SMALLEST_SPREAD)) for card in spread]
        order = {card: game.value[card] + (3 if is_rival else 40) * rng.random() for card in stage.deck}
        cards += stage.unmatched(stage.size - len(cards), order.__getitem__)
    rival = max(game.total(without(cards, sum(best_spreads(game, cards), ()))) for cards in stage.hands[: rivals + 1])
    total = {"caught_by_tie": rival, "caught_by_lower": rival + rng.randint(1, 3)}.get(aim, rng.randint(3, 9))
    stage.hands[0] = stage.totaling(rng.choice(stage.lengths[:4]), total)


def _going_out(stage: _Stage, aim: Aim) -> None:
    spare, rules = aim == "out", stage.game.rules
    if not spare and rules.opponents_may_hit and stage.rng.random() < 0.4:  # by two hits
        *laid, near, far = stage.spreads(SMALLEST_SPREAD + 2)[0]
        stage.lay(1, laid)
        stage.hands[0], stage.next_draw = [far], [near]
        return
    length = next(length for length in stage.lengths if length + 1 - spare >= SMALLEST_SPREAD)
    *held, drawn = (card for spread in stage.spreads(length + 1 - spare) for card in spread)
    stage.hands[0], stage.next_draw = held + stage.take(stage.deck[:spare]), [drawn]


def _last_card(stage: _Stage, aim: Aim) -> None:
    stage.stock_size = 1
    for cards in stage.hands:
        cards += stage.low_cards(stage.rng.choice(stage.lengths[-3:]), skip=stage.rng.randrange(12))


def _wait(stage: _Stage, aim: Aim) -> None:
    if (stage.game.rules.hits_cause_wait or stage.game.rules.hitting_causes_wait) and stage.size > SMALLEST_SPREAD:
        *laid, hit = stage.spreads(SMALLEST_SPREAD + 1)[0]
        stage.lay(1, laid)
        stage.next_draw = [hit]
        if stage.size > SMALLEST_SPREAD + 1 and stage.rng.random() < 0.3:  # with another spread on the way
            *pair, drawn = stage.spreads(SMALLEST_SPREAD)[0]
            stage.hands[1] = pair + stage.low_cards(stage.size - SMALLEST_SPREAD - len(pair))
            stage.next_draw = [drawn, hit]
    else:
        stage.hands[0] = stage.spreads(SMALLEST_SPREAD)[0] + stage.low_cards(stage.size - SMALLEST_SPREAD, skip=1)


def _fair_wait(stage: _Stage, aim: Aim) -> None:
    """Only the owner of the spread that is hit is short, so the drop that must wait would be a sound one."""
    rules, seats = stage.game.rules, len(stage.hands)
    if stage.size <= SMALLEST_SPREAD or not any(rules.hittable):
        raise Unstageable
    *laid, near, far = stage.spreads(SMALLEST_SPREAD + 2)[0]
    owner = stage.rng.choice((0, min(seats - 1, 2)))
    stage.lay(owner, laid)
    stage.next_draw = [far, near]
    stage.hands[owner] = stage.totaling(stage.size - SMALLEST_SPREAD, stage.rng.randint(4, 10))
    for cards in stage.hands:
        cards += [] if cards else stage.unmatched(stage.size, lambda card: -stage.game.value[card] * stage.rng.random())


def _lesson(stage: _Stage, aim: Aim) -> None:
    """From the deal: the first player picks up a card that makes a spread, and the second draws one that hits it."""
    *pair, picked, hit = stage.spreads(SMALLEST_SPREAD + 1)[0]
    stage.hands[0] = pair + stage.low_cards(stage.size - len(pair) - 1) + stage.take(stage.deck[:1])
    stage.fresh = True
    if stage.game.rules.deal.upcard:
        stage.upcard, stage.next_draw = [picked], [hit]
    else:
        stage.next_draw = [hit, picked]


_PLANS: dict[Aim, tuple[Callable[[_Stage, Aim], None], type[Sensible]]] = {
    "drop": (_showdown, Dropper),
    "caught_by_tie": (_showdown, Dropper),
    "caught_by_lower": (_showdown, Dropper),
    "tonk_out": (_going_out, Stayer),
    "out": (_going_out, Stayer),
    "stock_out": (_last_card, Idler),
    "barred": (_wait, Stayer),
    "lesson": (_lesson, Teacher),
}


def staged_hands(game: Game, players: int, aim: Aim, rng: Random, *, fair: bool = False) -> Iterator[Hand]:
    """Played hands that were set up with this aim. The caller checks which of them reached it.

    A `fair` showdown is harder to bring about, and under some rules cannot be.
    """
    arrange, temperament = _PLANS[aim]
    if fair and arrange is _showdown:
        arrange = _fair_showdown
    elif fair and arrange is _wait:
        arrange, temperament = _fair_wait, Prompt
    for _ in range(_FAIR_ATTEMPTS if fair else _ATTEMPTS):
        stage = _Stage(game, players, rng)
        try:
            arrange(stage, aim)
            position = stage.position()
        except Unstageable:
            continue
        if all(position.hands):
            others = Prompt if temperament is Prompt else Stayer if stage.fresh or fair else rng.choice((Idler, Stayer))
            yield play_hand(Hand(game, position), [temperament(game), *[others(game)] * (players - 1)])
