"""The data files agree with each other, and with the options."""

from tonkprint.phrasebook.frames import frames
from tonkprint.phrasebook.groups import groupings
from tonkprint.phrasebook.lexicon import entries
from tonkprint.phrasebook.notation import lines
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic

MADE = {name for senses, _ in entries() for name, _ in senses} | {name for g in groupings() for name, _ in g.made}
MADE |= {"number", "unknown", "comma", "amended"}
ENDINGS = ("deal_win", "tonk_out", "out", "drop", "stock_out", "caught")


def test_every_concept_that_is_asked_for_can_be_made():
    asked = {name for frame in frames() for name in frame.allowed}
    asked |= {name for grouping in groupings() for place in grouping.slots for name in place.names}
    assert {name for name in asked - MADE if name.removeprefix("on_") not in set(Topic)} == set()


def test_no_phrase_has_two_meanings():
    meanings = {}
    for senses, words in entries():
        meanings.setdefault(" ".join(words), set()).add(senses)
    assert {phrase: senses for phrase, senses in meanings.items() if len(senses) > 1} == {}


def test_every_option_can_be_said_and_nothing_else_is_claimed():
    claimed = {claim.key for frame in frames() for claims in frame.readings for claim in claims}
    priced = {f"scoring.{table}.{ending}" for table in ("pays", "wins") for ending in ENDINGS}
    assert (claimed - {f"worth.{ending}" for ending in ENDINGS}) | priced == {
        key for key, option in options_of(Rules).items() if not option.kind.free_text
    }


def test_every_topic_can_be_searched_for():
    assert {line.split(":")[0] for line in lines("topics.txt")} == set(Topic)
