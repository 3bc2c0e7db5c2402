"""Played hands as blocks for a page. Every card, count and payment here is read from the engine."""

from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.cards import Card, without
from tonkprint.engine import grounds
from tonkprint.engine.laydown import free_cards
from tonkprint.engine.replay import Replay, turns_of
from tonkprint.engine.state import LaidSpreads
from tonkprint.examples.stacked_hands import Aim
from tonkprint.render import art
from tonkprint.render.art import Picture
from tonkprint.render.job import Job
from tonkprint.wording import narration, outcomes
from tonkprint.wording.grammar import listing
from tonkprint.wording.scoring import scoring_words


class Tabled(NamedTuple):
    picture: Picture
    whose: str


_BRIEF = 14  # letters
_HALF_PAGE, _EMS_OF_PICTURE = 19.5, 0.074  # ems beside the count, and ems for each unit of a picture's width


class Seat(NamedTuple):
    name: str
    role: str
    hand: Picture | None
    spreads: Sequence[Picture]
    points: int
    result: str
    won: bool

    @property
    def is_brief(self) -> bool:
        """The result is kept on one line."""
        return len(self.result) <= _BRIEF


class Showdown(NamedTuple):
    title: str
    seats: Sequence[Seat]
    text: str

    @property
    def fits_half_a_page(self) -> bool:
        """Names, hands and results cannot be broken, and would run into the next column."""
        pictures = [picture for seat in self.seats for picture in (seat.hand, *seat.spreads) if picture]
        names = [word for seat in self.seats for word in (*seat.name.split(), seat.role)]
        results = [word for seat in self.seats for word in ([seat.result] if seat.is_brief else seat.result.split())]
        letters = max(map(len, names)) + max(map(len, results), default=0)
        return max((picture.width for picture in pictures), default=0) * _EMS_OF_PICTURE + letters / 2 <= _HALF_PAGE


class TurnRow(NamedTuple):
    """One row of a hand that is told turn by turn."""

    name: str
    hand: Picture | None
    text: str
    why: str = ""
    table: Sequence[Tabled] = ()
    discard: Picture | None = None


def tabled(job: Job, table: LaidSpreads, names: Sequence[str], new: Sequence[Card] = ()) -> list[Tabled]:
    return [Tabled(art.laid(spread, "tabled", new), job.words.whose(names[owner])) for owner, spread in table]


def is_priced(job: Job, played: Replay) -> bool:
    """An example stays when only its price is in the host's words. It then shows none."""
    return played.outcome is not None and job.voice.can_price(grounds.of_price(job.rules, played.outcome))


def _seat(job: Job, played: Replay, seat: int, name: str) -> Seat:
    outcome, settlement, cards = played.outcome, played.settlement, played.hands[seat]
    assert outcome and settlement
    free = () if outcome.on_deal else free_cards(played.game, cards)
    return Seat(
        name,
        job.words.role(outcome, seat),
        art.hand(sorted(without(cards, free)), uncounted=free),
        [art.laid(spread, "tabled") for owner, spread in played.table_before(len(played.steps)) if owner == seat],
        played.game.deal_total(cards) if outcome.on_deal else outcome.counts[seat],
        scoring_words(job.voice).result(settlement.scores[seat]) if is_priced(job, played) else "",
        seat in outcome.winners,
    )


def showdown(job: Job, played: Replay, names: Sequence[str], title: str, first: int = 0, lead: str = "") -> Showdown:
    """Everyone's last cards, from seat `first` around."""
    assert played.outcome and played.settlement
    order = [(first + step) % len(names) for step in range(len(names))]
    told = [
        lead,
        *(scoring_words(job.voice).payments(played.settlement, names, first) if is_priced(job, played) else ()),
    ]
    if not played.outcome.on_deal and any(free_cards(played.game, cards) for cards in played.hands):
        told.append(job.words.dashed)
    return Showdown(title, [_seat(job, played, seat, names[seat]) for seat in order], " ".join(filter(None, told)))


def ending(job: Job, aim: Aim, title: str) -> Showdown | None:
    scene = job.examples.scenes.ending(aim)
    if scene is None:
        return None
    played, names, lead = scene.replay, job.seats(len(scene.replay.hands), scene.hero), ""
    if aim in ("tonk_out", "out"):
        held = played.hands_before(scene.start)[scene.hero]
        turn = listing(narration.tell_step(job.voice, step, names) for step in played.steps[scene.start :])
        lead = job.words.last_turn(names[scene.hero], held, turn)
    elif played.outcome and not played.outcome.winners:
        lead = outcomes.verdict(job.voice, played.outcome, names)
    elif played.outcome and played.outcome.dropper is not None:
        lead = job.words.margin(played.outcome)
    return showdown(job, played, names, title, scene.hero, lead)


def moves(job: Job, played: Replay, names: Sequence[str], start: int = 0, *, explained: bool = False) -> list[TurnRow]:
    """Each turn from step `start`: the hand as it began, the card picked up, and the table as it was left."""
    found = []
    for turn in (turn for turn in turns_of(played) if turn.stop > start):
        steps = played.steps[turn.start : turn.stop]
        made = [step.move for step in steps]
        picked = made[0].cards if made[0].verb in ("draw", "take", "eat") else ()
        hits = [card for move in made if move.verb in ("hit", "slap") for card in move.cards]
        thrown = [card for move in made if move.verb in ("discard", "drop") for card in move.cards]
        found.append(
            TurnRow(
                names[made[0].seat],
                art.hand(sorted(played.hands_before(turn.start)[made[0].seat]), new=picked),
                narration.tell_turn(job.voice, steps, names),
                narration.why(job.voice, played, turn, names) if explained else "",
                tabled(job, steps[-1].table, names, hits),
                art.hand(thrown[-1:]),
            )
        )
    return found
