"""What the referee says, besides the rules themselves."""

from collections.abc import Sequence
from typing import assert_never

from tonkprint.cards import Cards
from tonkprint.engine.actions import Action, Refusal
from tonkprint.engine.deciding import Objection, is_tonk_out
from tonkprint.engine.endings import Counts, DealtTonk, Ending, OutBy
from tonkprint.engine.spreads import Spread
from tonkprint.wording.differences import HOUSE_NOTE
from tonkprint.wording.grammar import bold, cap, counted, isolated, listing, on_one_line
from tonkprint.wording.outcomes import count_sum
from tonkprint.wording.refusals import explain
from tonkprint.wording.statement import Statement
from tonkprint.wording.voice import Voice, card_name, card_names, spread_name

LEAVING_THAT_ASIDE = "Your words come first. Without them, the ruling would be:"
NOTES_PREVAIL = "If a note and this ruling disagree, the note wins."
NO_TONK = "No tonk: play on."
NOTHING_TO_SHUFFLE = "The lowest count wins only if there’s nothing to shuffle, as this answer assumes."
ON_THE_TABLE, TO_ADD, MAKES, TO_LAY, THE_POT = "On the table", "To add", "It makes", "To lay down", "The pot"
ALL_LEGAL = "Every move is legal."
AS_EXPECTED = "That’s what the script expects."
EXPECTED_ILLEGAL = "The script expects an illegal move, but every move is legal."


def rule(statements: Sequence[Statement]) -> str:
    return f"Rule: {' '.join(said.told for said in statements)}"


def notes(written: Sequence[str]) -> list[str]:
    """The engine cannot tell which of them bear on a ruling, so it shows them all."""
    told = [f"{bold(HOUSE_NOTE)}: “{isolated(on_one_line(note))}”" for note in written]
    return [*told, NOTES_PREVAIL] if told else []


def own_rule(text: str) -> str:
    return f"{bold('Your own rule, which the engine did not apply')}: “{isolated(text)}”"


def added_rule(said: Statement) -> str:
    return f"{bold('Your table adds this, which is for you to apply')}: “{isolated(said.added or said.full)}”"


def dealt_a_tonk(tonk: DealtTonk) -> str:
    if tonk.win.all_spread:
        return "Tonk! Every card fits, so it wins on the deal."
    return f"Tonk! {tonk.total} wins on the deal."


def objection(voice: Voice, objected: Objection, who: str, count: int) -> str:
    """`who` is said to have ended the hand, with this count."""
    match objected.reason:
        case "count_too_high":
            return f"{who} can’t {voice.drop}: {explain(voice, Refusal('count_too_high', number=count), who)}."
        case "no_way_out":
            return "Nobody can go out that way under these rules."
        case "play_goes_on":
            return "The hand doesn’t end when the stock runs out."
        case "no_deal_win":
            return "Nobody wins on the deal under these rules."
    assert_never(objected.reason)


def legal(reason: str) -> str:
    return bold(f"Legal: {reason}.")


def not_legal(reason: str) -> str:
    return f"{bold('Not legal')}: {reason}."


def no_spread(voice: Voice, reason: str) -> str:
    return f"{bold(f'Not {voice.spread.a}')}: {reason}."


def is_a_spread(voice: Voice, spread: Spread) -> str:
    return f"{spread_name(spread)} is {voice.kind(spread).a}"


def laid_by(voice: Voice, owner: str, spread: Spread) -> str:
    return f"{owner}’s {voice.kind(spread).noun}, on the table"


def nothing_to_hit(voice: Voice, cards: Cards, refusal: Refusal) -> str:
    return f"{card_names(cards)} isn’t {voice.spread.a}: {explain(voice, refusal)}"


def hit_makes(voice: Voice, grown: Spread) -> str:
    made = f"it makes the {voice.kind(grown).noun} {spread_name(grown)}"
    return f"{made}, if the {voice.spread.noun} is your own" if voice.rules.spreads.hit_on == "own" else made


def lay(voice: Voice, spread: Spread) -> str:
    return f"{cap(str(voice.spread))} {spread_name(spread)}."


def hit(voice: Voice, action: Action, spread: Spread) -> str:
    (card,) = action.cards
    play = f"{cap(str(voice.hit))} {card_name(card)}{voice.hit.on} {card_names(spread.cards)}"
    return f"{play}, at the {action.end}." if spread.kind == "run" and voice.game.is_wild[card] else f"{play}."


def nothing_to_lay(voice: Voice) -> str:
    return f"There’s nothing to {voice.tabling}."


def left_over(voice: Voice, left: Cards, by: OutBy) -> str:
    """`by` is the best last play that these cards alone allow."""
    kept = f"Left: {card_names(left)}, {count_sum(voice, left)}." if left else "Nothing is left."
    if len(left) > 1 or voice.game.concealed:
        return kept
    if left:
        return f"{kept} Discard it, and you’re out."
    if is_tonk_out(voice.game, by):
        return "Nothing is left: that’s a tonk out."
    if by == "spread":
        return f"Nothing is left, so you’re out. It’s a tonk out only if you’ve laid {voice.spread.a} before."
    return "Nothing is left, so you’re out."


def chosen_by_the_referee(move: str) -> str:
    return f"{move} (the script doesn’t name this card, so the referee chose it)"


def at_move(number: int, reason: str) -> str:
    return f"move {number}: {reason}"


def impossible(why: str) -> str:
    return f"This position is impossible: {why}."


def expected_ending(expected: str, ending: Ending | None) -> str:
    if ending is None:
        return f"The script expects the ending {expected}."
    return f"The script expects the ending {expected}, but it is {ending}."


def expected_winners(names: Sequence[str]) -> str:
    return f"The script expects {listing(names or ['nobody'])} to win."


def expected_counts(expected: Sequence[int | tuple[str, int]], counts: Counts, names: Sequence[str]) -> str:
    def listed(entries: Sequence[int | tuple[str, int]]) -> str:
        return listing(entry if isinstance(entry, int) else f"{entry[0]} {entry[1]}" for entry in entries)

    wanted = f"the counts {listed(expected)}" if expected else counted(0, "count")
    return f"The script expects {wanted}, but they are {listed(list(zip(names, counts, strict=True)))}."
