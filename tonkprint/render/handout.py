"""The handout: this table's game taught to a guest, in two to four pages."""

import gc
from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil, inf
from typing import Any, NamedTuple

from tonkprint.referee.judging import Ruling, what_happens
from tonkprint.referee.narration import tell_refusal
from tonkprint.referee.replay import Replay
from tonkprint.render import art, exhibits
from tonkprint.render.blocks import Block, Bullets, Showdown, Turn
from tonkprint.render.comparison import compare
from tonkprint.render.kit import LARGE_PRINT, Kit
from tonkprint.render.press import Press, Proof
from tonkprint.simulate.scenes import Scene
from tonkprint.simulate.staging import Aim
from tonkprint.wording import advice, outcomes, play_rules, scoring_rules
from tonkprint.wording.grammar import bold, cap, counted
from tonkprint.wording.voice import Voice, card_name, spread_name

_MOST_PAGES = 4
_SIZES = (11, 10.75, 10.5, 10.25, 10, 9.75, 9.5, 9.25, 9)
# With no, few and many house rules: the sizes at which most tables need no second layout.
_FIRST_SIZES = {"letter": (10.25, 10.75, 10.5), "A4": (10.25, 9.5, 10.75)}
_GROWTH = 1.55  # length goes up about as this power of the text size
_COMPARISON = 0.15  # pages
_DOUBT = 0.06  # pages
_WELL_FILLED = 0.55
_MOST_LAYOUTS = 5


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
    yield Topic("The deal", [exhibits.prose(kit, "dealing")])
    if kit.rules.has_deal_win:
        yield Topic("The deal check", [exhibits.prose(kit, "deal_wins")])
    yield Topic("Your turn", [exhibits.steps(kit), exhibits.prose(kit, "turn")])
    yield Topic(
        cap(voice.spread.nouns), [exhibits.prose(kit, "spreads"), exhibits.laid_gallery(voice, examples.spreads)]
    )
    yield Topic(
        cap(voice.hit.nouns), [exhibits.prose(kit, "hits", "waits"), exhibits.laid_gallery(voice, examples.hits)]
    )
    yield Topic(cap(voice.drop.doing), [exhibits.prose(kit, "dropping")])
    yield Topic("Endings", [exhibits.prose(kit, "caught")], exhibits.payouts(kit))
    yield Topic("No more stock", [exhibits.prose(kit, "stock_out")])
    yield Topic("Keeping score", [exhibits.prose(kit, "match")])
    if kit.notes:
        yield Topic("House notes", [Bullets(kit.notes)])


def _opening(voice: Voice, played: Replay, names: Sequence[str]) -> str:
    position = played.position
    table = [f"{names[owner]} has laid {spread_name(spread)}." for owner, spread in position.table]
    return " ".join(table)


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
    ending = exhibits.showdown(voice, played, names, "The result", first=0, brief=False)
    return Story("", opening, exhibits.turns(voice, played, names, scene.start), "", ending)


def _ending(kit: Kit, scene: Scene, title: str) -> Showdown:
    voice, played, names = kit.voice, scene.replay, kit.seats(len(scene.replay.hands), scene.hero)
    shown = exhibits.showdown(voice, played, names, title, first=scene.hero, brief=False)
    if played.outcome and played.outcome.ending in ("tonk_out", "out"):
        (turn,) = exhibits.turns(voice, played, names, scene.start)
        held = " ".join(map(card_name, sorted(played.hands_before(scene.start)[scene.hero])))
        brief = exhibits.showdown(voice, played, names, title, first=scene.hero, brief=True)
        return Showdown(
            title, shown.score_heading, shown.seats, f"Holding {held}, {turn.name} {turn.text} {brief.text}"
        )
    return shown


def _barred(kit: Kit) -> Story | None:
    scene = kit.examples.scenes.barred_drop()
    if scene is None:
        return None
    played, names = scene.replay, kit.seats(len(scene.replay.hands), scene.hero)
    cause = exhibits.turns(kit.voice, played, names, scene.start)[0]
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
    opening = " ".join(filter(None, (script.note, _opening(voice, played, names))))
    title, turns = script.title or f"Example {number}", exhibits.turns(voice, played, names)
    refused = tell_refusal(voice, played, names)
    if played.outcome:
        return Story(
            title,
            opening,
            turns,
            refused,
            exhibits.showdown(voice, played, names, "The result", first=0, brief=False),
        )
    return Story(title, opening, waiting + turns, refused or what_happens(voice, played, names))


def _context(kit: Kit) -> dict[str, Any]:
    voice = kit.voice
    return {
        "aim": play_rules.aim(voice),
        "equipment": exhibits.prose(kit, "equipment"),
        "needs": advice.needs(voice),
        "starting": advice.STARTING,
        "read_aloud": advice.read_aloud(voice),
        "topics": list(_topics(kit)),
        "walk": _walk_through(kit),
        "endings": list(_endings(kit)),
        "own_examples": [_host_example(voice, ruling, number) for number, ruling in enumerate(kit.host_examples, 1)],
        "questions": advice.questions(voice),
        "tips": advice.tips(voice),
        "glossary": advice.glossary(voice),
        "other_games": advice.other_games(voice),
    }


class _Setting(NamedTuple):
    size: float
    comparisons: int


def _shortfall(length: float) -> float:
    """How far a length in pages is from four pages or fewer, the last of them well filled."""
    pages = ceil(length)
    return 0.3 * max(pages - _MOST_PAGES, 0) + max(_WELL_FILLED - (length - pages + 1), 0)


def _promise(setting: _Setting, last: _Setting, length: float) -> float:
    """The shortfall to expect from a setting, given the length that the last one came to."""
    guess = length * (setting.size / last.size) ** _GROWTH + _COMPARISON * (setting.comparisons - last.comparisons)
    taste = abs(setting.size - 10) / 100 - setting.comparisons / 20
    return (_shortfall(guess + _DOUBT) + _shortfall(guess - _DOUBT)) / 2 + taste


def compose(kit: Kit, press: Press) -> Proof:
    context = _context(kit)
    comparisons = [compare(kit, contrast) for contrast in kit.examples.contrasts]

    def proof(setting: _Setting) -> Proof:
        shown, tight = comparisons[: setting.comparisons], setting.size == _SIZES[-1]
        return press.proof("handout", setting.size, comparisons=shown, tight=tight, **context)

    if kit.large_print:
        return proof(_Setting(LARGE_PRINT, len(comparisons)))
    settings = [_Setting(size, len(comparisons)) for size in _SIZES]
    settings += [_Setting(_SIZES[-1], fewer) for fewer in range(1, len(comparisons))]
    extra = len(kit.differences) + len(comparisons)
    setting = _Setting(_FIRST_SIZES[kit.paper.css][(extra > 0) + (extra > 5)], len(comparisons))
    best, least = None, inf
    for _ in range(_MOST_LAYOUTS):
        attempt = proof(setting)
        if attempt.layout is None:
            return attempt
        length = attempt.layout.pages - 1 + attempt.layout.fills[-1]
        gaps = sum(max(_WELL_FILLED - fill, 0) for fill in attempt.layout.fills[:-1])
        if (shortfall := _shortfall(length) + gaps + 100 * bool(attempt.layout.lost_text)) < least:
            best, least = attempt, shortfall
        if least == 0 or length > 2 * _MOST_PAGES:
            break
        del attempt
        gc.collect()  # a layout is large and full of cycles
        settings.remove(setting)
        setting = min(settings, key=partial(_promise, last=setting, length=length))
    assert best and best.layout
    if best.layout.pages > _MOST_PAGES:
        return best._replace(remark=f"The handout runs to {counted(best.layout.pages, 'page')}, to hold everything.")
    return best
