"""The app's headings and labels, wherever they hold a rule or one of the table's own words."""

from collections.abc import Sequence

from tonkprint.rules.topics import MANNERS, Topic
from tonkprint.wording.grammar import cap, counted, listing, plain
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.setup import player_range
from tonkprint.wording.voice import Voice

DIFFERENT = "Different at this table"
ASKED = "Questions people ask"
NOTHING_FOUND = "No rule here speaks of that. Try other words."
DOES_NOT_COME_UP = "This doesn’t come up under your other rules."
TAP_THE_CARDS = "Tap each card’s number or letter."
TAP_THE_SUITS = "Suits matter here. Tap the suit of the marked card."
TOO_MANY_OF_A_CARD = "The deck doesn’t have that many of one card."
LINK_HAS_NO_GAME = "the rules in this link make no game; ask for another"
NOT_SET = "Nothing said"
_PLAYED_FOR = {"points": "Points", "hands_won": "Hands won"}


def _from(first: Topic, last: Topic) -> tuple[Topic, ...]:
    every = tuple(Topic)
    return every[every.index(first) : every.index(last) + 1]


def stages(voice: Voice) -> dict[str, tuple[Topic, ...]]:
    """Every topic, in the order of play."""
    return {
        "Setting up": _from(Topic.PLAYERS, Topic.ORDER_OF_PLAY),
        "On the deal": _from(Topic.TONK, Topic.SIDE_BET),
        "In a turn": _from(Topic.DRAWING, Topic.DISCARDING),
        cap(voice.drop.doing): _from(Topic.WHEN_TO_DROP, Topic.SPREADS_IN_HAND),
        "At the end of a hand": _from(Topic.TONK_OUT, Topic.TIE_FOR_LOWEST),
        "Keeping score": _from(Topic.STAKE, Topic.MATCH),
        "Words and manners": (Topic.WORDS, *MANNERS),
    }


def in_brief(voice: Voice) -> str:
    """Under a table's name."""
    scoring = voice.rules.scoring
    stake = f"{voice.money(1)} ante" if scoring.mode == "pot" else voice.money(1)
    played_for = _PLAYED_FOR.get(scoring.mode, stake) if voice.holds(Topic.SCORING, Topic.STAKE) else ""
    players = f"{player_range(voice.rules, '–')} players" if voice.holds(Topic.PLAYERS) else ""
    return " · ".join(filter(None, (played_for, players)))


def built_on(base_title: str, changes: int, notes: Sequence[str]) -> str:
    """What tells two tables of one name apart."""
    parts = [counted(number, noun) for number, noun in ((changes, "change"), (len(notes), "note")) if number]
    return f"{base_title}, with {' and '.join(parts)}" if parts else base_title


def invitation(title: str, link: str) -> str:
    return f"The rules of {title}, for our next game: {link}"


def usually(phrase: str) -> str:
    return f"Usually: {phrase.rstrip('.')}."


def same_as(base_title: str) -> str:
    return f"This table plays {base_title}, with no changes."


def search_hint(voice: Voice) -> str:
    return f"Ask: “can I {voice.drop} after {voice.hit.a}?”"


def as_played(voice: Voice, topic: Topic) -> str:
    said = rulebook(voice.rules).on(topic)
    return said.in_brief if said else NOT_SET


def too_many_dealt(voice: Voice) -> str:
    said = rulebook(voice.rules).on(Topic.MISDEAL)
    return f"That’s more cards than are dealt. {plain(said.told) if said else ''}".strip()


def tap_a_whole_hand(sizes: Sequence[int]) -> str:
    return f"Tap all {listing(sizes, 'or')} cards." if len(sizes) < 4 else "Tap the whole hand."


def as_a_sentence(message: str) -> str:
    return f"{cap(message.partition(';')[0])}."


def not_a_text_file(name: str) -> str:
    return f"{name} isn’t a table’s rules or a night’s score; choose a file that tonkprint saved"


def mistake_in(name: str, line: int, message: str) -> str:
    return f"{name} has a mistake on line {line}, to mend in a text editor: {message.replace('`', '')}"


def question(number: int, of: int) -> str:
    return f"Question {number} of {of}"


def seat(number: int) -> str:
    return f"Hand\N{NO-BREAK SPACE}{number}"


def referee_questions(voice: Voice) -> dict[str, str]:
    return {
        "ending": "Who pays?" if voice.rules.scoring.for_money else "Who wins?",
        "may_drop": f"Can I {voice.drop}?",
        "spread": f"{cap(voice.spread.a)}?",
        "hit": f"{cap(voice.hit.a)}?",
        "deal": "A tonk?",
        "hand": "My count?",
    }


def card_boxes(voice: Voice) -> dict[str, tuple[str, ...]]:
    return {
        "spread": ("The cards",),
        "hit": (f"The {voice.spread.noun} on the table", "The cards to add"),
        "deal": ("The hand, as it was dealt",),
        "hand": ("Your hand", f"{cap(voice.spread.a)} on the table, if any", "Another, if any"),
    }
