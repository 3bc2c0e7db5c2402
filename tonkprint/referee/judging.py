"""The referee's ruling on a scripted hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tonkprint.engine import grounds
from tonkprint.engine.replay import Move, Replay, replay
from tonkprint.errors import Place
from tonkprint.referee.answer import Answer, Held
from tonkprint.referee.position import Impossible, Locate, lay_out, read_script
from tonkprint.referee.results import grounded, result
from tonkprint.referee.script import Script
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import outcomes, rulings
from tonkprint.wording.grammar import bold, isolated, plain
from tonkprint.wording.narration import tell_refusal, tell_step, what_happens
from tonkprint.wording.voice import Voice


@dataclass(frozen=True)
class Ruling:
    script: Script
    replay: Replay | None  # none for an impossible position
    answer: Answer
    fault: tuple[Place, str] | None  # where and why the script is not what it says it is


def _joined(rules: Rules, moves: Sequence[tuple[int, Move]]) -> list[tuple[int, Move]]:
    """Where a drop names its discard, that discard may also follow it, or come just before it on the same line."""
    joined: list[tuple[int, Move]] = []
    for number, move in moves:
        if joined and rules.moment.with_discard:
            line, last = joined[-1]
            drop, discard = (move, last) if move.verb == "drop" and line == number else (last, move)
            if drop == Move(discard.seat, "drop") and discard.verb == "discard":
                joined[-1] = (line, discard._replace(verb="drop"))
                continue
        joined.append((number, move))
    return joined


def _unmet(script: Script, played: Replay) -> str:
    """The first part of `expect` that does not come true."""
    expect, names, outcome = script.expect, [name.casefold() for name in script.names], played.outcome
    ending = outcome.ending if outcome else None
    if not expect.legal and not played.refused:
        return rulings.EXPECTED_ILLEGAL
    if expect.ending is not None and expect.ending != (ending or "none"):
        return rulings.expected_ending(expect.ending, ending)
    winners = {names[seat] for seat in outcome.winners} if outcome else set()
    if expect.winners is not None and {name.casefold() for name in expect.winners} != winners:
        return rulings.expected_winners(expect.winners)
    if expect.counts is not None and expect.counts != played.counts:
        by_name = dict(zip(names, played.counts, strict=True))
        if not all(isinstance(pair, tuple) and by_name.get(pair[0].casefold()) == pair[1] for pair in expect.counts):
            return rulings.expected_counts(expect.counts, played.counts, script.names)
    return ""


def _story(
    voice: Voice, script: Script, played: Replay, numbers: Sequence[int], chosen: Sequence[bool]
) -> tuple[str, ...]:
    names = [isolated(name) for name in script.names]
    lines = [bold(script.title)] if script.title else []
    for number, step, is_chosen in zip(numbers, played.steps, chosen, strict=False):
        told = f"{number:>2}. {names[step.move.seat]} {tell_step(voice, step, names)}"
        lines.append(rulings.chosen_by_the_referee(told) if is_chosen else told)
    return tuple(lines)


def _last_hands(voice: Voice, played: Replay, names: Sequence[str]) -> tuple[Held, ...]:
    total = outcomes.deal_sum if played.outcome and played.outcome.on_deal else outcomes.count_sum
    return tuple(Held(name, cards, total(voice, cards)) for name, cards in zip(names, played.hands, strict=True))


def _grounds(played: Replay | None) -> set[Topic]:
    if played is None:
        return {Topic.PLAYERS, Topic.CARDS_DEALT, Topic.SPREADS}
    return grounds.of_replay(played) | (
        grounds.of_price(played.game.rules, played.outcome) if played.outcome else set()
    )


def judge(rules: Rules, script: Script, locate: Locate, *, notes: Sequence[str] = ()) -> Ruling:
    """Raises `FileError` if the script cannot be read. An impossible position or a wrong move is a ruling."""
    ruling = _judge(rules, script, locate)
    answer, played, voice, names = ruling.answer, ruling.replay, Voice(rules), list(map(isolated, script.names))
    if played:
        table = played.table_before(len(played.steps))
        spreads = tuple((rulings.laid_by(voice, names[owner], spread), spread) for owner, spread in table)
        answer = replace(answer, hands=_last_hands(voice, played, names), spreads=spreads)
    return replace(ruling, answer=grounded(answer, rules, notes, _grounds(played)))


def _judge(rules: Rules, script: Script, locate: Locate) -> Ruling:
    voice, names = Voice(rules), [isolated(name) for name in script.names]
    written = read_script(voice.game, script, locate)
    try:
        position, unnamed = lay_out(voice, script, written)
    except Impossible as impossible:
        place, reason = locate(impossible.path), rulings.impossible(str(impossible))
        data = {"legal": False, "move": None, "line": place.line, "reason": reason}
        return Ruling(script, None, Answer(data, bold(reason), place=place), (place, reason))

    numbered = _joined(rules, written.moves)
    numbers = [number for number, _ in numbered]
    played = replay(voice.game, position, (move for _, move in numbered), unnamed.arrange)
    story = _story(voice, script, played, numbers, unnamed.chosen)
    if played.refused:
        number, reason = numbers[len(played.steps)], plain(tell_refusal(voice, played, names))
        if played.outcome:
            reason += " " + what_happens(voice, played, names)
        unmet = "" if script.expect.legal else _unmet(script, played)
        reason, expected = f"{reason} {unmet}".strip(), not script.expect.legal and not unmet
        place = locate(("moves", number - 1))
        data = {"legal": False, "move": number, "line": place.line, "reason": reason, "as_expected": expected}
        answer = Answer(data, rulings.at_move(number, bold(reason)), story, place=place)
        if expected:
            return Ruling(script, played, replace(answer, remarks=(rulings.AS_EXPECTED,)), None)
        return Ruling(script, played, answer, (place, rulings.at_move(number, reason)))

    unfinished = {"ending": None, "counts": list(played.counts), "winners": [], "scores": [0] * len(names)}
    ended = result(voice, played.outcome, names) if played.outcome else None
    if unmet := _unmet(script, played):
        place, reason = locate(("expect",)), f"{unmet} {what_happens(voice, played, names)}"
        data = {"legal": False, "move": len(script.moves) or None, "line": place.line, "reason": reason}
        answer = Answer(data | (ended.data if ended else unfinished), bold(reason), story, place=place)
        return Ruling(script, played, answer, (place, reason))
    ended = ended or Answer(unfinished, bold(rulings.ALL_LEGAL), remarks=(what_happens(voice, played, names),))
    return Ruling(script, played, replace(ended, data={"legal": True, **ended.data}, story=story), None)
