"""The starter: one side for a child or a first-timer."""

from collections.abc import Iterator
from typing import Any

from tonkprint.cards import ACE, make_card, without
from tonkprint.engine.laydown import free_cards
from tonkprint.engine.spreads import Spread
from tonkprint.render import art, turn_blocks
from tonkprint.render.fitting import Proof, first_on_one_page
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job
from tonkprint.render.turn_blocks import Figure
from tonkprint.rules.topics import Topic
from tonkprint.wording import starter as words
from tonkprint.wording.voice import rank_plurals

_SIZES = (16, 14.5, 14)


def _values(job: Job) -> list[Figure]:
    """The lowest rank, a plain one, the court cards, and any that count otherwise than they look."""
    game = job.voice.game
    plain = [rank for rank in game.ranks if ACE < rank <= 10 and game.value[make_card(rank, 0)] == rank]
    shown = [rank for rank in game.deck_ranks if rank not in plain or rank == plain[len(plain) // 2]]
    by_value: dict[int, list[int]] = {}
    for number, rank in enumerate(shown):
        card = make_card(rank, (number + 2) % 4) if rank else rank
        by_value.setdefault(game.value[card], []).append(card)
    return [Figure(art.laid(cards), str(value)) for value, cards in by_value.items()]


def _drop_example(job: Job) -> Iterator[Figure]:
    scene = job.examples.scenes.ending("drop")
    if scene is None or scene.replay.outcome is None:
        return
    played, counts = scene.replay, scene.replay.outcome.counts
    others = [seat for seat, cards in enumerate(played.hands) if seat != scene.hero and cards]
    for seat in (scene.hero, *sorted(others, key=counts.__getitem__)[:1]):
        if counted := sorted(without(played.hands[seat], free_cards(played.game, played.hands[seat]))):
            won = seat == scene.hero
            yield Figure(art.laid(counted), words.result(counts[seat], won), True if won else None)


def _line(job: Job, topic: Topic, usual: str) -> str:
    said = job.book.on(topic)
    return said.told if said and said.own else usual


def compose(job: Job, typesetter: Typesetter) -> Proof:
    voice, turn, own = job.voice, turn_blocks.turn(job, simple=True), job.rules.own
    texts = words.steps(voice)
    spreads = [
        Figure(art.laid(laid.verdict), words.spread_caption(laid.verdict.kind))
        for laid in job.examples.spreads
        if laid.point == "plain" and isinstance(laid.verdict, Spread)
    ]
    steps = [
        (
            step.rule.said.heading,
            own.get(topic := step.rule.said.topic, texts[topic]),
            spreads if topic == Topic.SPREADS else [figure._replace(caption="", good=None) for figure in step.figures],
            step.optional,
        )
        for step in turn.steps
    ]
    moment, *conditions = (rule.said for rule in turn.drop)
    context: dict[str, Any] = {
        "starter": words,
        "dealt": job.in_force[Topic.CARDS_DEALT].said.told,
        "steps": steps,
        "wilds": _line(
            job, Topic.WILD_CARDS, words.wilds(rank_plurals(job.rules.wild.cards)) if job.rules.wild.cards else ""
        ),
        "values": [] if Topic.CARD_VALUES in own else _values(job),
        "own_values": own.get(Topic.CARD_VALUES, ""),
        "going_out": _line(job, Topic.OUT, words.going_out() if not voice.game.concealed else ""),
        "dropping": [
            moment.told if moment.own else words.dropping(voice, moment.short),
            *(said.told for said in conditions),
            "" if own.keys() & {Topic.GOOD_DROP, Topic.CAUGHT, Topic.TIED_DROP} else words.showdown(voice),
        ],
        "drop_example": list(_drop_example(job)),
    }
    made = first_on_one_page(typesetter.proof("starter", size, **context) for size in _SIZES)
    return made._replace(remark=job.words.pages("starter", made.pages)) if made.pages > 1 else made
