"""Finished examples and rules as blocks. Every card, count and payment here is read from the engine."""

from collections.abc import Sequence
from itertools import groupby

from tonkprint.cards import Cards, without
from tonkprint.engine.actions import Refusal
from tonkprint.engine.laydown import free_cards
from tonkprint.examples.card_groups import Dealt, Laid
from tonkprint.referee.narration import tell_step
from tonkprint.referee.replay import Replay
from tonkprint.render import art
from tonkprint.render.blocks import Gallery, Line, Payouts, Prose, Seat, Showdown, Specimen, Steps, Turn
from tonkprint.render.job import Kit
from tonkprint.wording import outcomes, play_rules, scoring_rules
from tonkprint.wording.grammar import cap, counted, listing
from tonkprint.wording.rulebook import Part, printed
from tonkprint.wording.voice import Voice


def prose(kit: Kit, *parts: Part) -> Prose:
    return Prose([Line(rule.text, kit.differs(rule.topic)) for rule in printed(kit.voice, *parts)])


def steps(kit: Kit) -> Steps:
    moved = kit.differs(play_rules.DROP_MOMENT)
    return Steps([(Line(text, is_drop and moved), is_drop) for text, is_drop in play_rules.turn_steps(kit.voice)])


def payouts(kit: Kit) -> Payouts:
    rows = scoring_rules.payouts(kit.voice)
    return Payouts(
        scoring_rules.payout_heading(kit.voice),
        [(row.name, row.how, Line(row.worth, kit.differs(scoring_rules.payout_topic(row)))) for row in rows],
    )


def deal_gallery(hands: Sequence[Dealt]) -> Gallery:
    return Gallery(
        [
            Specimen(art.draw(cards), multiple is not None, f"{total}: {'play on' if multiple is None else 'tonk!'}")
            for cards, total, multiple in hands
        ]
    )


def _caption(voice: Voice, laid: Laid) -> str:
    verdict = laid.verdict
    if isinstance(verdict, Refusal):
        return {
            "ace_is_low": "Ace is low",
            "around_the_corner": "No corners",
            "mixed": "Two suits",
            "too_few_cards": "Too few",
            "hit_runs_only": "Runs only",
            "does_not_fit": "Wrong suit",
            "set_lacks_naturals": f"{counted(verdict.number, 'natural')} needed",
            "run_lacks_naturals": f"{counted(verdict.number, 'natural')} needed",
        }.get(verdict.reason, "Not allowed")
    kind = voice.kind(verdict)
    if laid.added:
        return f"On {kind.a}"
    return {"wild": f"Wild in {kind.a}", "high_ace": "Ace high"}.get(laid.point, cap(kind.noun))


def laid_picture(laid: Laid) -> art.Picture:
    if isinstance(laid.verdict, Refusal):
        return art.draw(laid.cards, new=laid.added)
    return art.draw_spread(laid.verdict, laid.added)


def laid_gallery(voice: Voice, specimens: Sequence[Laid]) -> Gallery:
    return Gallery(
        [
            Specimen(laid_picture(laid), not isinstance(laid.verdict, Refusal), _caption(voice, laid))
            for laid in specimens
        ]
    )


def counted_hand(voice: Voice, cards: Cards) -> art.Picture:
    free = free_cards(voice.game, cards)
    return art.draw(sorted(without(cards, free)), uncounted=free)


def showdown(voice: Voice, played: Replay, names: Sequence[str], title: str, *, first: int, brief: bool) -> Showdown:
    """Everyone's last cards, from seat `first` round. A `brief` one leaves out what the table already shows."""
    outcome, settlement = played.outcome, played.settlement
    assert outcome and settlement
    on_deal = outcome.on_deal
    seats = [
        Seat(
            names[seat],
            voice.drop.does if seat == outcome.dropper else "",
            art.draw(played.hands[seat]) if on_deal else counted_hand(voice, played.hands[seat]),
            voice.game.deal_total(played.hands[seat]) if on_deal else outcome.counts[seat],
            voice.score(settlement.scores[seat]),
            seat in outcome.winners,
        )
        for seat in ((first + step) % len(names) for step in range(len(names)))
    ]
    told = [] if brief else [outcomes.verdict(voice, outcome, names)]
    if not on_deal and any(free_cards(voice.game, cards) for cards in played.hands):
        told.append(f"Dashed cards are {voice.spread.a} in hand.")
    return Showdown(
        title, voice.score_heading, seats, " ".join(told + outcomes.payments(voice, settlement, names, first))
    )


def turns(voice: Voice, played: Replay, names: Sequence[str], start: int = 0) -> list[Turn]:
    """Each turn from step `start`: the hand as it began, the card picked up, and what was done."""
    found = []
    for seat, numbered in groupby(list(enumerate(played.steps))[start:], lambda pair: pair[1].move.seat):
        numbers, made = zip(*numbered, strict=True)
        picked = [card for step in made[:1] if step.move.verb in ("draw", "take") for card in step.move.cards]
        picture = art.draw(sorted(played.hands_before(numbers[0])[seat]), new=picked)
        text = listing(tell_step(voice, step, names) for step in made)
        found.append(Turn(names[seat], picture, f"{text}."))
    return found
