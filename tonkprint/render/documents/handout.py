"""The handout: this table's game taught to a guest, in two to four pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tonkprint.examples.played_hands import Scene
from tonkprint.examples.stacked_hands import Aim
from tonkprint.referee.judging import Ruling, what_happens
from tonkprint.referee.narration import tell_refusal
from tonkprint.render import art, example_blocks
from tonkprint.render.blocks import Block, Bullets, Showdown, Turn
from tonkprint.render.comparison import compare
from tonkprint.render.html import Press, Proof
from tonkprint.render.job import Kit
from tonkprint.render.paging import Setting, best_filled, large_print
from tonkprint.wording import advice, outcomes, play_rules, scoring_rules
from tonkprint.wording.grammar import bold, cap
from tonkprint.wording.voice import Voice, card_name, card_names, spread_name


class Topic(NamedTuple):
    heading: str
    text: Sequence[Block]
    beside: Block | None = None


class Story(NamedTuple):
    """An example that is told in turns."""

    title: str
    opening: str
    turns: Sequence[Turn]
    ending: str
    showdown: Showdown | None = None


def _topics(kit: Kit) -> Iterator[Topic]:
    voice, examples = kit.voice, kit.examples
    yield Topic("The deal", [example_blocks.prose(kit, "dealing")])
    if kit.rules.has_deal_win:
        yield Topic("The deal check", [example_blocks.prose(kit, "deal_wins")])
    yield Topic("Your turn", [example_blocks.steps(kit), example_blocks.prose(kit, "turn")])
    yield Topic(
        cap(voice.spread.nouns),
        [example_blocks.prose(kit, "spreads"), example_blocks.laid_gallery(voice, examples.spreads)],
    )
    yield Topic(
        cap(voice.hit.nouns),
        [example_blocks.prose(kit, "hits", "waits"), example_blocks.laid_gallery(voice, examples.hits)],
    )
    yield Topic(cap(voice.drop.doing), [example_blocks.prose(kit, "dropping")])
    yield Topic("Endings", [example_blocks.prose(kit, "caught")], example_blocks.payouts(kit))
    yield Topic("No more stock", [example_blocks.prose(kit, "stock_out")])
    yield Topic("Keeping score", [example_blocks.prose(kit, "match")])
    if kit.notes:
        yield Topic("House notes", [Bullets(kit.notes)])


def _walk_through(kit: Kit) -> Story | None:
    scene = kit.examples.scenes.walk_through()
    if scene is None:
        return None
    voice, played, names = kit.voice, scene.replay, kit.seats(len(scene.replay.hands))
    if scene.start or not played.position.fresh:
        opening = "We join the hand near its end."
    else:
        upcard = f" {card_name(played.position.pile[-1])} is turned up." if played.position.pile else ""
        opening = f"{names[-1]} deals{', and nobody wins on the deal' * kit.rules.has_deal_win}.{upcard}"
    opening += " Each row shows a hand as the turn starts; the card in the heavy frame is the one picked up."
    ending = example_blocks.showdown(voice, played, names, "The result", first=0, brief=False)
    return Story("", opening, example_blocks.turns(voice, played, names, scene.start), "", ending)


def _ending(kit: Kit, scene: Scene, title: str) -> Showdown:
    voice, played, names = kit.voice, scene.replay, kit.seats(len(scene.replay.hands), scene.hero)
    went_out = played.outcome is not None and played.outcome.ending in ("tonk_out", "out")
    shown = example_blocks.showdown(voice, played, names, title, first=scene.hero, brief=went_out)
    if not went_out:
        return shown
    (turn,) = example_blocks.turns(voice, played, names, scene.start)
    held = card_names(sorted(played.hands_before(scene.start)[scene.hero]))
    return replace(shown, text=f"Holding {held}, {turn.name} {turn.text} {shown.text}")


def _barred(kit: Kit) -> Story | None:
    scene = kit.examples.scenes.barred_drop()
    if scene is None:
        return None
    played, names = scene.replay, kit.seats(len(scene.replay.hands), scene.hero)
    cause = example_blocks.turns(kit.voice, played, names, scene.start)[0]
    held = played.hands[scene.hero]
    wish = Turn(names[scene.hero], art.draw(sorted(held)), f"would like to {kit.voice.drop}.")
    title = f"{cap(kit.voice.drop.a)} that must wait"
    return Story(title, "", [cause, wish], tell_refusal(kit.voice, played, names))


def _deal_check(kit: Kit) -> Story | None:
    told = [
        Turn(
            "",
            art.draw(cards),
            f"{outcomes.deal_sum(kit.voice, cards)}: {bold('play on' if multiple is None else 'tonk!')}",
        )
        for cards, _, multiple in kit.examples.deals
    ]
    return Story("The deal check", "", told, "Add up your hand before the first turn.") if told else None


def _endings(kit: Kit) -> list[Showdown | Story]:
    """In pairs, with the two that belong together side by side."""

    def ending(aim: Aim, title: str) -> Showdown | None:
        scene = kit.examples.scenes.ending(aim)
        return _ending(kit, scene, title) if scene else None

    singles = [
        _deal_check(kit),
        ending("drop", f"A good {kit.voice.drop.noun}"),
        ending("stock_out", scoring_rules.ending_name(kit.voice, "stock_out")),
        _barred(kit),
    ]
    caught = [ending("caught_by_tie", "Caught by a tie"), ending("caught_by_lower", "Caught by a lower hand")]
    out = [ending("tonk_out", "Tonk out: no discard"), ending("out", "Out by a discard")]
    loose, catches, outs = (list(filter(None, group)) for group in (singles, caught, out))
    ahead = 2 - len(catches) % 2 if len(loose) > 1 else len(catches) % 2
    return [*loose[:ahead], *catches, *outs, *loose[ahead:]]


def _host_example(voice: Voice, ruling: Ruling, number: int) -> Story:
    played, script, names = ruling.replay, ruling.script, ruling.script.names
    assert played
    hands = [
        Turn(name, art.draw(cards), "starts with these cards.")
        for name, cards in zip(names, played.position.hands, strict=True)
    ]
    moved = {step.move.seat for step in played.steps}
    waiting = [hand for seat, hand in enumerate(hands) if seat not in moved and not played.outcome]
    table = [f"{names[owner]} has laid {spread_name(spread)}." for owner, spread in played.position.table]
    opening = " ".join(filter(None, (script.note, *table)))
    title, turns = script.title or f"Example {number}", example_blocks.turns(voice, played, names)
    refused = tell_refusal(voice, played, names)
    if played.outcome:
        return Story(
            title,
            opening,
            turns,
            refused,
            example_blocks.showdown(voice, played, names, "The result", first=0, brief=False),
        )
    return Story(title, opening, waiting + turns, refused or what_happens(voice, played, names))


def _context(kit: Kit) -> dict[str, Any]:
    voice = kit.voice
    return {
        "aim": play_rules.aim(voice),
        "equipment": example_blocks.prose(kit, "equipment"),
        "needs": advice.needs(voice),
        "starting": advice.STARTING,
        "read_aloud": advice.read_aloud(voice),
        "topics": list(_topics(kit)),
        "walk": _walk_through(kit),
        "endings": _endings(kit),
        "own_examples": [_host_example(voice, ruling, number) for number, ruling in enumerate(kit.host_examples, 1)],
        "questions": advice.questions(voice),
        "tips": advice.tips(voice),
        "glossary": advice.glossary(voice),
        "other_games": advice.other_games(voice),
    }


def compose(kit: Kit, press: Press) -> Proof:
    context = _context(kit)
    comparisons = [compare(kit, contrast) for contrast in kit.examples.contrasts]

    def proof(setting: Setting) -> Proof:
        shown = comparisons[: setting.comparisons]
        return press.proof("handout", setting.size, comparisons=shown, tight=setting.tight, **context)

    if kit.large_print:
        return large_print(lambda size: proof(Setting(size, len(comparisons))))
    return best_filled(kit, len(comparisons), proof)
