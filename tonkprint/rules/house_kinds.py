"""The kinds of value for a side bet, a low drop, and the host's own rules."""

from difflib import get_close_matches
from typing import Any, Literal, NamedTuple, get_args

from tonkprint.rules import kinds
from tonkprint.rules.card_kinds import MULTIPLE, TOP_COUNT, Pairs
from tonkprint.rules.kinds import BadValue, Kind, entry, normalize, quoted, read_table, read_text, read_whole
from tonkprint.rules.topics import Topic

LONGEST_OWN_RULE = 500
OWN_TOPICS = tuple(topic for topic in Topic if topic != Topic.WORDS)

BetCard = Literal["high_spade", "low_spade"]
AceRank = Literal["high", "low"]
OwnRules = tuple[tuple[Topic, str], ...]


class SideBet(NamedTuple):
    card: BetCard
    pays: int = 1
    ace: AceRank = "high"

    def written(self) -> dict[str, Any]:
        """A high ace goes without saying."""
        return {key: value for key, value in self._asdict().items() if (key, value) != ("ace", "high")}

    def __repr__(self) -> str:
        """Fingerprints are made from this, and those already on paper must stay true."""
        return f"SideBet({', '.join(f'{key}={value!r}' for key, value in self.written().items())})"


_BET_CARD = kinds.choice(get_args(BetCard), high="high_spade", low="low_spade")
_ACE_RANK = kinds.choice(get_args(AceRank))


def _read_side_bet(value: Any) -> SideBet | None:
    if kinds.is_nothing(value):
        return None
    if not isinstance(value, dict):
        return SideBet(_BET_CARD.read(value))
    typed = read_table(value, kinds.choice(SideBet._fields).read, lambda cell: cell, "")
    if "card" not in typed:
        raise BadValue("names no card; add `card: high_spade` or `card: low_spade`")
    with entry("card"):
        card = _BET_CARD.read(typed["card"])
    with entry("pays"):
        pays = MULTIPLE.read(typed.get("pays", 1))
        if not pays:
            raise BadValue("a bet that pays nothing is no bet; write `side_bet: none`")
    with entry("ace"):
        return SideBet(card, pays, _ACE_RANK.read(typed.get("ace", "high")))


SIDE_BET = Kind(
    _read_side_bet,
    {
        "anyOf": [
            *kinds.NOTHING_SCHEMAS,
            _BET_CARD.schema,
            {
                "type": "object",
                "properties": {"card": _BET_CARD.schema, "pays": MULTIPLE.schema, "ace": _ACE_RANK.schema},
                "required": ["card"],
                "additionalProperties": False,
            },
        ]
    },
    "`none`, or `{card: high_spade, pays: 1, ace: high}`, or the same with `low_spade` or `ace: low`",
    lambda bet: bet.written() if bet else "none",
)


def _read_low_drop(value: Any) -> Pairs:
    if kinds.is_nothing(value):
        return ()
    table = read_table(value, lambda count: read_whole(count, 0, TOP_COUNT), MULTIPLE.read, "{11: 3}")
    return tuple(sorted(table.items()))


LOW_DROP = Kind(
    _read_low_drop,
    {
        "anyOf": [
            *kinds.NOTHING_SCHEMAS,
            {"type": "object", "propertyNames": {"pattern": "^[0-9]+$"}, "additionalProperties": MULTIPLE.schema},
        ]
    },
    "`none`, or count: multiple, such as `{11: 3}`",
    lambda tiers: dict(tiers) or "none",
)


def _read_topic(typed: Any) -> Topic:
    name = normalize(str(typed))
    if name in OWN_TOPICS:
        return Topic(name)
    close = [topic for topic in OWN_TOPICS if name in topic] + get_close_matches(name[:40], OWN_TOPICS, 2, 0.5)
    if close:
        meant = " or ".join(f"`{topic}`" for topic in list(dict.fromkeys(close))[:3])
        raise BadValue(f"{quoted(str(typed))} is not a topic; did you mean {meant}? Anything else goes in `notes`")
    raise BadValue(f"{quoted(str(typed))} is not a topic; put it in `notes`, or choose from {', '.join(OWN_TOPICS)}")


def _read_own_rules(value: Any) -> OwnRules:
    table = read_table(value, _read_topic, lambda text: read_text(text, LONGEST_OWN_RULE), "misdeal: Deal again.")
    return tuple((topic, table[topic]) for topic in Topic if topic in table)


OWN_RULES = Kind(
    _read_own_rules,
    {
        "type": ["object", "null"],
        "properties": {topic.value: kinds.text_schema(LONGEST_OWN_RULE) for topic in OWN_TOPICS},
        "additionalProperties": False,
    },
    f"topic: text, up to {LONGEST_OWN_RULE} characters each",
    lambda rules: {topic.value: text for topic, text in rules},
    free_text=True,
    merges=True,
)
