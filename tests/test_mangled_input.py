"""No file or card string, however mangled, gives a traceback."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import ROOT
from tonkprint import api
from tonkprint.events.tournament import has_a_score

HOUSE = (ROOT / "examples/barbershop.yaml").read_bytes()
SCRIPT = (ROOT / "examples/scripts/four-sevens.yaml").read_bytes()
NIGHT = (ROOT / "examples/nights/march-6.yaml").read_bytes()
DAY = (ROOT / "examples/tournaments/club-day.yaml").read_bytes().replace(b"../club.yaml", b"points")
BITS = [*"[]{}:,#-*&!?|>'\"\\%@` \t\n0", "null", "~", "joker", ": ", "- ", "\n  ", "99999", "²", "٣", "\u2028", "\0"]
VALUES = [
    "",
    "[]",
    "{}",
    "[[]]",
    "{a: b}",
    "[{a: b}]",
    "{a: [b]}",
    "[~]",
    "{a: }",
    "none",
    "-1",
    "0",
    "x",
    "[1, x]",
    '"\\0"',
]


@st.composite
def mangled(draw, original):
    lines = original.split(b"\n")
    for _ in range(draw(st.integers(1, 3))):
        index = draw(st.integers(0, len(lines) - 1))
        line, how = lines[index], draw(st.sampled_from(["value", "value", "splice", "delete", "repeat", "bytes"]))
        at = draw(st.integers(0, len(line)))
        if how == "value":
            lines[index] = line.partition(b":")[0] + b": " + draw(st.sampled_from(VALUES)).encode()
        elif how == "splice":
            lines[index] = line[:at] + draw(st.sampled_from(BITS)).encode() + line[at + draw(st.integers(0, 3)) :]
        elif how == "bytes":
            lines[index] = line[:at] + draw(st.binary(max_size=3)) + line[at:]
        else:
            lines[index] = b"" if how == "delete" else draw(st.sampled_from(lines))
    return b"\n".join(lines)


def answered(result):
    return result.exit_code in (0, 1, 2) and result.output.strip()


@settings(max_examples=250)
@given(content=mangled(HOUSE))
def test_rules_files(run, write, content):
    assert answered(run("validate", write(content)))


@settings(max_examples=400)
@given(content=mangled(SCRIPT))
def test_scripts(run, write, content):
    assert answered(run("check", "play", write(content)))


@settings(max_examples=200)
@given(content=mangled(NIGHT))
def test_night_files(run, write, content):
    assert answered(run("score", write(content)))


@settings(max_examples=300)
@given(content=mangled(DAY + b"  - - {Ray: , Gus: , Pat: }\n    - [Dee, Ruth, Otis]\n"))
def test_event_files(run, write, content):
    file = write(content)
    if (ranked := run("standings", file)).exit_code == 0:
        before = api.load_event(file)
        with suppress(api.TonkprintError):
            api.reseat(file, adding="Zed")
        kept = [slip for _, slip in api.load_event(file).slips()]
        assert all(slip in kept for _, slip in before.slips() if has_a_score(slip))
    assert answered(ranked)


CARDS = st.lists(
    st.sampled_from(["AS", "2S", "3S", "2H", "2♦️", "10c", "KS", "joker", "1", "12", ",", *BITS]), max_size=7
)


@settings(max_examples=400)
@given(
    command=st.sampled_from(["deal", "drop", "out", "stock-out", "spread", "hand", "hit"]),
    hands=st.lists(CARDS.map(" ".join) | st.text(max_size=6), min_size=1, max_size=3),
    name=st.sampled_from(["classic", "tunk", "jokers"]),
)
def test_card_strings(run, command, hands, name):
    on = ["--on", hands[-1]] if command == "hit" else []
    assert answered(run("check", command, "-r", name, *on, "--", *hands))
