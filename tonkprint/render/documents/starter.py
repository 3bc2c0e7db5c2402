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


def compose(job: Job, typesetter: Typesetter) -> Proof:
    voice, turn = job.voice, turn_blocks.turn(job, simple=True)
    texts = words.steps(voice)
    spreads = [
        Figure(art.laid(laid.verdict), words.spread_caption(laid.verdict.kind))
        for laid in job.examples.spreads
        if laid.point == "plain" and isinstance(laid.verdict, Spread)
    ]
    steps = [
        (
            step.rule.said.heading,
            words.told(voice, texts[topic := step.rule.said.topic], under=topic),
            spreads if topic == Topic.SPREADS else [figure._replace(caption="", good=None) for figure in step.figures],
            step.optional,
        )
        for step in turn.steps
    ]
    own_values = job.rules.reworded([Topic.CARD_VALUES]).get(Topic.CARD_VALUES, "")
    context: dict[str, Any] = {
        "starter": words,
        "dealt": job.in_force[Topic.CARDS_DEALT].said.told,
        "steps": steps,
        "wilds": words.told(voice, words.wilds(voice)),
        "wild_figures": [Figure(figure.picture, "") for figure in turn_blocks.wild_figures(job) if figure.good],
        "values": [] if own_values else _values(job),
        "own_values": own_values,
        "tonk": words.told(voice, words.tonk(voice)),
        "going_out": words.told(voice, words.going_out(voice)),
        "dropping": words.told(voice, words.dropping(voice)),
        "drop_example": list(_drop_example(job)),
    }
    made = first_on_one_page(typesetter.proof("starter", size, **context) for size in _SIZES)
    return made._replace(remark=job.words.pages("starter", made.pages)) if made.pages > 1 else made
