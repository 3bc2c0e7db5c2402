"""Played hands as blocks for a page. Every card, count and payment here is read from the engine."""

from collections.abc import Sequence
from typing import NamedTuple

from tonkprint.cards import Card, without
from tonkprint.engine import grounds
from tonkprint.engine.laydown import free_cards
from tonkprint.engine.replay import Move, Replay, replay, turns_of
from tonkprint.engine.state import LaidSpreads
from tonkprint.examples.played_hands import Scenes
from tonkprint.examples.soundness import flaw_of_a_drop
from tonkprint.examples.stacked_hands import Aim
from tonkprint.render import art
from tonkprint.render.art import Picture
from tonkprint.render.job import Job
from tonkprint.rules.topics import Topic
from tonkprint.wording import narration
from tonkprint.wording.grammar import listing
from tonkprint.wording.scoring import scoring_words


class Tabled(NamedTuple):
    picture: Picture
    whose: str


_BRIEF = 14  # letters
_GUTTER, _COUNT_AND_PADDING = 18, 6.6  # points between two showdowns, and ems in each
_SMALLEST_SCALE, _TABLED_SHARE = 0.56, 0.85
_LARGE_CARDS = 1.15  # as the styles enlarge them in large print


class Seat(NamedTuple):
    name: str
    role: str
    hand: Picture | None
    spreads: Sequence[Picture]
    points: int
    result: str
    won: bool


class Showdown(NamedTuple):
    title: str
    seats: Sequence[Seat]
    text: str

    def _largest_scale(self, ems: float, *, whole_results: bool) -> float:
        """Names and pictures cannot be broken, and would run into the next column."""
        held = max((seat.hand.width for seat in self.seats if seat.hand), default=1)
        laid = max((picture.width for seat in self.seats for picture in seat.spreads), default=0)
        names = [word for seat in self.seats for word in (*seat.name.split(), seat.role)]
        results = [word for seat in self.seats for word in ([seat.result] if whole_results else seat.result.split())]
        letters = max(map(len, names)) + max(map(len, results), default=0)
        return (ems - _COUNT_AND_PADDING - 0.5 * letters) * 10 / (held + _TABLED_SHARE * laid)

    def fitted(self, ems: float, scale: float) -> "ShowdownFit":
        """To this width, with cards at this scale if there is room."""
        is_brief = all(len(seat.result) <= _BRIEF for seat in self.seats)
        whole = is_brief and self._largest_scale(ems, whole_results=True) >= _SMALLEST_SCALE
        scale = round(min(scale, self._largest_scale(ems, whole_results=whole)), 2)
        return ShowdownFit(self, scale, round(scale * _TABLED_SHARE, 2), whole)


class ShowdownFit(NamedTuple):
    showdown: Showdown
    scale: float
    tabled_scale: float
    whole_results: bool  # each is kept on one line


def fit_showdowns(
    showdowns: Sequence[Showdown], width: float, size: float, scale: float, *, large: bool = False
) -> tuple[list[ShowdownFit], int]:
    """With how many go across: two, if the cards can still be read. `width` and the text's `size` are in points."""
    halved = [shown.fitted((width - _GUTTER) / 2 / size, scale) for shown in showdowns]
    if not large and all(fit.scale >= _SMALLEST_SCALE for fit in halved):
        return halved, 2
    return [shown.fitted(width / size / (_LARGE_CARDS if large else 1), scale) for shown in showdowns], 1


class TurnRow(NamedTuple):
    """One row of a hand that is told turn by turn."""

    name: str
    hand: Picture | None
    text: str
    why: str = ""
    table: Sequence[Tabled] = ()
    discard: Picture | None = None


def tabled(job: Job, table: LaidSpreads, names: Sequence[str], new: Sequence[Card] = ()) -> list[Tabled]:
    return [Tabled(art.laid(spread, "tabled", new), job.words.whose(names[owner], spread)) for owner, spread in table]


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


def _looks_like_a_tonk(job: Job, played: Replay, seat: int) -> bool:
    """A full hand that has come to a winning total in play. Under a low tonk, a sound drop is caught by little else."""
    game, cards = played.game, played.hands[seat]
    is_full = len(cards) == game.rules.hand_size(len(played.hands))
    return is_full and bool(game.deal_win(game.deal_total(cards))) and job.voice.holds(Topic.TONK, Topic.LOW_TONK)


def showdown(
    job: Job, played: Replay, names: Sequence[str], title: str, first: int = 0, lead: str = "", *, brief: bool = False
) -> Showdown:
    """Everyone's last cards, from seat `first` around. A `brief` one does not repeat what its results make plain."""
    assert played.outcome and played.settlement
    order, told = [(first + step) % len(names) for step in range(len(names))], [lead]
    is_plain = len({payment.payee for payment in played.settlement.payments}) == 1 and not played.settlement.carried
    if is_priced(job, played) and not (brief and is_plain):
        told += scoring_words(job.voice).payments(played.settlement, names, first)
    if not played.outcome.on_deal and any(free_cards(played.game, cards) for cards in played.hands):
        told.append(job.words.dashed)
    if not played.outcome.on_deal and (drawn := [seat for seat in order if _looks_like_a_tonk(job, played, seat)]):
        told.append(job.words.not_dealt([names[seat] for seat in drawn]))
    return Showdown(title, [_seat(job, played, seat, names[seat]) for seat in order], " ".join(filter(None, told)))


def ending(job: Job, scenes: Scenes, aim: Aim, title: str, *, brief: bool = False) -> Showdown | None:
    """A `brief` one leaves it to its title to say how a drop came out."""
    scene = scenes.ending(aim)
    if scene is None:
        return None
    played, names, lead = scene.replay, job.seats(len(scene.replay.hands), scene.hero), ""
    if aim in ("tonk_out", "out"):
        held = played.hands_before(scene.start)[scene.hero]
        turn = listing(narration.tell_step(job.voice, step, names) for step in played.steps[scene.start :])
        lead = job.words.last_turn(names[scene.hero], held, turn)
    elif played.outcome and played.outcome.dropper is not None and not brief:
        lead = job.words.margin(played.outcome, names)
    return showdown(job, played, names, title, scene.hero, lead, brief=brief)


def _why(job: Job, played: Replay, turn: range, names: Sequence[str]) -> str:
    hands, seat = played.hands_before(turn.start), played.steps[turn.start].move.seat
    should_drop = not flaw_of_a_drop(played.game, job.examples.advised.limits, hands, seat)
    why = narration.why(job.voice, played, turn, names, should_drop=should_drop)
    return f"{why} {job.words.passes_up_a_drop(names[seat])}" if _passes_up_a_drop(job, played, turn) else why


def _passes_up_a_drop(job: Job, played: Replay, turn: range) -> bool:
    """Right after the discard, where a lesson with a hit in it can hardly do without one."""
    made = [step.move for step in played.steps[: turn.stop]]
    seat, limits = made[-1].seat, job.examples.advised.limits
    if made[-1].verb != "discard" or flaw_of_a_drop(played.game, limits, played.hands_before(turn.stop), seat):
        return False
    return (
        job.rules.moment.ends_own_turn and not replay(played.game, played.position, [*made, Move(seat, "drop")]).refused
    )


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
                _why(job, played, turn, names) if explained else "",
                tabled(job, steps[-1].table, names, hits),
                art.hand(thrown[-1:]),
            )
        )
    return found
