"""The end of a practice hand: every hand, who pays whom, and the running score."""

from typing import TypedDict

from tonkprint.app.flows import Flow, flows_of
from tonkprint.app.grounds import Grounds, grounds_of_a_price
from tonkprint.app.practice_frames import SeenCard, seen_cards
from tonkprint.engine import grounds
from tonkprint.engine.match import Match
from tonkprint.engine.scoring import POT, Settlement
from tonkprint.practice.playing import PracticeHand
from tonkprint.practice.series import PERSON, Series
from tonkprint.practice.telling import as_called
from tonkprint.rules.topics import Topic
from tonkprint.wording import outcomes
from tonkprint.wording import practice as words
from tonkprint.wording.quiz import holder
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.second_person import to_you


class ShownHand(TypedDict):
    name: str
    cards: list[SeenCard]
    count: int
    score: str
    has_won: bool


class HandShown(TypedDict):
    verdict: str
    hands: list[ShownHand]
    flows: list[Flow]
    told: list[str]
    grounds: Grounds


class RunningTotal(TypedDict):
    name: str
    total: str
    is_out: bool


def _flows(hand: PracticeHand, settlement: Settlement) -> list[Flow]:
    names = [*map(holder, hand.called), words.THE_POT]  # the pot is last, at index POT
    payments = [(payer, payee, stakes) for payer, payee, stakes, *_ in settlement.payments]
    return flows_of(sorted(payments, key=lambda paid: paid[1] != POT), names.__getitem__, hand.voice.money)


def hand_shown(hand: PracticeHand, settlement: Settlement | None) -> HandShown | None:
    """There is no settlement where the price is for the host's own words to say."""
    voice, state, outcome = hand.voice, hand.state, hand.state.outcome
    if outcome is None:
        return None
    rests_on, seats = grounds.of_price(voice.rules, outcome), len(hand.names)
    flows = _flows(hand, settlement) if settlement else []
    told = scoring_words(voice).payments(settlement, hand.called) if settlement else [words.NOT_SCORED]

    def shown(seat: int) -> ShownHand:
        return ShownHand(
            name=holder(hand.called[seat]),
            cards=seen_cards(sorted(state.hands[seat])),
            count=voice.game.deal_total(state.hands[seat]) if outcome.on_deal else outcome.counts[seat],
            score=words.change(voice, settlement.scores[seat]) if settlement else "",
            has_won=seat in outcome.winners,
        )

    return HandShown(
        verdict=to_you(voice, outcomes.verdict(voice, outcome, hand.called)),
        hands=[shown((hand.seat + step) % seats) for step in range(seats)],
        flows=flows,
        told=[to_you(voice, line) for line in told if not flows or outcome.side_bet is not None],
        grounds=grounds_of_a_price(voice.rules, hand.house.notes, rests_on, grounds.of_counts(voice.game, state.hands)),
    )


def running_totals(series: Series, match: Match) -> list[RunningTotal]:
    voice = series.voice
    if not voice.holds(Topic.SCORING):
        return []
    totals = [
        RunningTotal(name=holder(name), total=words.total(voice, match.totals[player]), is_out=player in match.out)
        for player, name in enumerate(as_called(series.names, PERSON))
    ]
    pot = RunningTotal(name=words.THE_POT, total=voice.money(match.pot.amount), is_out=False)
    return [*totals, pot] if match.pot.amount else totals


def game_over(series: Series) -> str:
    called = as_called(series.names, PERSON)
    return words.game_over(series.voice, [called[player] for player in series.match.winners]) if series.is_over else ""
