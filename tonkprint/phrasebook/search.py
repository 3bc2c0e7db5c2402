"""From a few words or a question to the topics that it asks about."""

import re
from collections.abc import Sequence
from functools import cache

from tonkprint.phrasebook.groups import grouped
from tonkprint.phrasebook.lexicon import concepts
from tonkprint.phrasebook.notation import Concept, Slot, lines, named, slot
from tonkprint.rules.model import Words
from tonkprint.rules.topics import Topic

_LONGEST_QUERY = 500
_LATER_WAY = 0.01  # a topic's first way of being asked about is its most telling


@cache
def _ways() -> dict[Topic, list[list[Slot]]]:
    parts = (line.split(": ") for line in lines("topics.txt"))
    return {Topic(topic): [list(map(slot, way.split())) for way in ways.split(", ")] for topic, ways in parts}


def _score(ways: Sequence[Sequence[Slot]], found: Sequence[Concept]) -> float:
    def weight(place: Slot) -> float:
        fitting = [concept.name for concept in found if concept.name in place.names and place.admits(concept.value)]
        is_slight = named("LIGHT|if|after|before|pay|win").issuperset(fitting)
        return 0 if not fitting else 0.4 if is_slight else 1.1 if place.within else 1

    weights = ([weight(place) for place in way] for way in ways)
    return max((sum(way) - _LATER_WAY * index for index, way in enumerate(weights) if all(way)), default=0)


def topics_asked(query: str, words: Words | None = None) -> list[Topic]:
    """Best first. `words` are the table's own, which the phrasebook may not know."""
    query = query[:_LONGEST_QUERY]
    for usual, word in words or ():
        verb, _, rest = word.partition(" ")
        query = re.sub(rf"(?i)\b{re.escape(verb)}(?:\w?(?:s|ed|ing))?{re.escape(f' {rest}'.rstrip())}\b", usual, query)
    plain = concepts(query)
    found = grouped(plain)
    # A word that has gone into a larger concept still counts, for less.
    scores = {topic: max(_score(ways, found), _score(ways, plain) * 0.6) for topic, ways in _ways().items()}
    return sorted((topic for topic in scores if scores[topic]), key=lambda topic: -scores[topic])
