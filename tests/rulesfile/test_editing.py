"""A change to a table touches only the lines that it must."""

from difflib import SequenceMatcher

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import ALTERNATIVES, BUNDLED, ROOT, playable_rules
from tonkprint import api
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.section import options_of
from tonkprint.rulesfile.changing import with_options
from tonkprint.rulesfile.editing import with_key
from tonkprint.rulesfile.loading import load_house


def read(text):
    return load_house(api.Text(text), thorough=False)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "drop:\n  max_count: 5\n"),
        ("# only this", "# only this\ndrop:\n  max_count: 5\n"),
        ("---\n", "---\ndrop:\n  max_count: 5\n"),
        (
            "drop:  # ours\n    tie: wins  # why\n\n# end",
            "drop:  # ours\n    tie: wins  # why\n    max_count: 5\n\n# end",
        ),
        ("Drop:\r\n Max Count: 9\t# nine", "Drop:\r\n Max Count: 5\t# nine"),
        ("title: A\t# a\rdeal:\r    cards: 5\r", "title: A\t# a\rdeal:\r    cards: 5\rdrop:\r    max_count: 5\r"),
        ("\ufeffdrop: {tie: wins}", "\ufeffdrop: {tie: wins, max_count: 5}"),
        ("drop:  # soon\n  # tie: wins\ntitle: A", "drop:  # soon\n  max_count: 5\n  # tie: wins\ntitle: A"),
        ("words:\n  # hit: hit\n", "words:\n  # hit: hit\ndrop:\n  max_count: 5\n"),
        ("notes: |\n  One\n  Two\n\n", "notes: |\n  One\n  Two\ndrop:\n  max_count: 5\n\n"),
        ("{title: A}", "{title: A, drop: {max_count: 5}}"),
        ("drop: ~", "drop: {max_count: 5}"),
    ],
)
def test_setting_a_key_leaves_the_rest_as_it_was_typed(before, after):
    assert with_key(before, "drop.max_count", 5) == after


@pytest.mark.parametrize(
    ("before", "options", "after"),
    [
        ("names: [Ruth, 'Dee']  # us", {"names": ["Ruth", "Di", "JR"]}, "names: [Ruth, 'Di', 'JR']  # us"),
        ("names: [Ruth, Dee, Al]", {"names": ["Ruth", "Al"]}, "names: [Ruth, Al]"),
        ("names: [Ruth, Dee]", {"names": ["Ruth", "JR"]}, 'names: [Ruth, "JR"]'),
        ("names: [Mary Ann Lee, Dee]", {"names": ["Mary Ann Lee"]}, 'names: ["Mary Ann Lee"]'),
        ("names: Ruth, Dee  # us", {"names": ["Ruth", "Dee", "Al"]}, "names: [Ruth, Dee, Al]  # us"),
        ("names:\n- A  # a\n- B  # b\n", {"names": ["B", "A"]}, "names:\n- B  # b\n- A  # a\n"),
        ("names:\n  # first\n  - A\n", {"names": []}, "names:\n  # first\n"),
        ("names: [\n  A,  # a\n  B  # b\n]", {"names": ["A", "B", "C"]}, "names: [\n  A,  # a\n  B,  # b\n  C\n]"),
        ("notes:\n  - One.\n", {"notes": ["One.", "Two, too."]}, "notes:\n  - One.\n  - Two, too.\n"),
        ("notes:\n  - One.\n  -\n", {"notes": ["Kids: no."]}, 'notes:\n  - "Kids: no."\n  -\n'),
        ("title: A", {"notes": ["One."]}, 'title: A\nnotes:\n  - "One."'),
        ("notes: >  # why\n  One\n", {"notes": ["One", "Two"]}, 'notes: ["One", "Two"]  # why\n'),
        ("values: {K: 13, Aces: 11}", {"values": {"ace": 15, "king": 13}}, "values: {K: 13, Aces: 15}"),
        ("wild: {cards: [Q, deuces]}", {"wild.cards": [2, 3, "queen"]}, "wild: {cards: [Q, deuces, 3]}"),
        ("deal:\n  tonk_on:\n    # why\n    - 50\n", {"deal.tonk_on": "none"}, "deal:\n  tonk_on: none\n    # why\n"),
        ("side_bet: {pays: 2, card: low_spade}", {"side_bet": "none"}, "side_bet: none"),
        ("scoring: {stake: 25¢}", {"scoring.stake": 2}, 'scoring: {stake: "$2"}'),
        ("scoring: {stake: 25¢, unit: $}", {"scoring.stake": 0.5}, "scoring: {stake: 0.5, unit: $}"),
        ("scoring: {stake: 25¢}", {"scoring.stake": 2, "scoring.unit": "chip"}, "scoring: {stake: 2}"),
        ("scoring: {stake: 2 beans}", {"scoring.stake": 3}, "scoring: {stake: 3, unit: beans}"),
        ("Title: 'A'\nColor: Navy", {"title": "Jo's", "color": "#000080"}, "Title: 'Jo''s'\nColor: Navy"),
        ("extends: kitchen-table", {"deal.values": {}}, "extends: kitchen-table\ndeal:\n  values: {ace: usual}"),
        (
            "extends: kitchen-table",
            {"deal.values": {"ace": 11, 2: 5}},
            "extends: kitchen-table\ndeal:\n  values: {2: 5}",
        ),
    ],
)
def test_a_change_keeps_the_style_of_the_file(before, options, after):
    assert with_options(before, options) == after


def test_what_is_inherited_is_not_copied_or_doubled():
    base = api.link(api.Text("notes: [One]\nvalues: {K: 13}\nown_rules: {misdeal: Redeal.}"), "https://example.org/")
    text = f"extends: {base}\n"
    wanted = {"notes": ["One", "Two"], "values": {"king": 13, "ace": 11}, "own_rules": {}}
    changed = with_options(text, wanted)
    assert changed == text + 'notes:\n  - "Two"\nvalues: {ace: 11}\nown_rules:\n  misdeal: ""\n'
    assert (read(changed).notes, read(changed).rules.own) == (("One", "Two"), {})
    with pytest.raises(BadValue, match="comes with the game"):
        with_options(changed, {"notes": ["Two"]})


def test_a_change_that_makes_no_game_is_refused_but_a_broken_file_can_be_mended():
    with pytest.raises(BadValue, match="Jokers are wild, but the deck has none"):
        with_options("", {"wild.cards": ["joker"]})
    with pytest.raises(BadValue, match="from 3 to 13"):
        with_options("", {"deal.cards": 14})
    assert api.validate(api.Text(with_options("wild: {cards: [joker]}", {"deck.jokers": 2}))) == ()


@pytest.mark.parametrize("seed", range(24))
def test_any_rules_can_be_reached_from_any_file(seed):
    starts = [*(f"extends: {name}\n" for name in BUNDLED), (ROOT / "examples/barbershop.yaml").read_text("utf-8")]
    text = starts[seed % len(starts)]
    for wanted in (playable_rules(seed), playable_rules(seed + 100)):
        text = with_options(text, wanted.written(ALTERNATIVES))
        assert read(text).rules == wanted


AWKWARD = ["Ruth", "JR", "Mom & Dad", "No", "007", "it's", 'say "hi"', "a: b", "# 1", "x, y", "[z]", "Zoë 🂡", "- -"]
TEXTS = st.sampled_from(AWKWARD)
RANKS, TOPICS = [2, 7, "ace", "king", "queen"], ["misdeal", "false_tonk", "caught", "deck", "stake"]
KINDS = {
    "names": (None, TEXTS),
    "notes": (None, TEXTS | st.just("Two\nlines")),
    "values": (RANKS, st.integers(0, 12)),
    "own_rules": (TOPICS, TEXTS),
}


@st.composite
def typed_blocks(draw):
    """A list or a table with an entry to a line, comments among them, and the line that each entry is on."""
    key = draw(st.sampled_from(list(KINDS)))
    names, cells = KINDS[key]
    values = draw(st.lists(cells, min_size=1, max_size=4, unique=True))
    entries = list(zip(draw(st.permutations(names)) if names else [None] * 4, values, strict=False))
    in_brackets, indent = draw(st.booleans()), " " * draw(st.integers(1, 4))
    lines, where = ["# top", f"{key}:{(' [' if names is None else ' {') * in_brackets}  # head"], []
    for name, value in entries:
        lines += draw(st.sampled_from([[], [""], [f"{indent}# above"], ["# margin"]]))
        spellings = [str(value)] if value in ("Ruth", "No", "007") or key == "values" else []
        if isinstance(value, str):
            spellings += ['"' + value.replace('"', '\\"').replace("\n", "\\n") + '"']
            spellings += [] if "\n" in value else ["'" + value.replace("'", "''") + "'"]
        lead = f"{name}: " if names else "" if in_brackets else "- "
        comment = draw(st.sampled_from(["", "  # why", "\t# tab"]))
        where.append(len(lines))
        lines.append(f"{indent}{lead}{draw(st.sampled_from(spellings))}{',' * in_brackets}{comment}")
    lines += [f"{indent}# below", *([indent + ("]" if names is None else "}")] * in_brackets), "title: 'End'  # end"]
    newline = draw(st.sampled_from(["\n", "\r\n"]))
    return key, entries, [line + newline for line in lines], where


@settings(max_examples=200)
@given(typed_blocks(), st.sampled_from(["change", "add", "remove"]), st.data())
def test_one_item_changes_only_its_own_line(block, action, data):
    key, entries, lines, where = block
    names, cells = KINDS[key]
    index = data.draw(st.integers(0, len(entries) - (action != "add")))
    value = data.draw(cells.filter(lambda cell: cell not in [value for _, value in entries]))
    if action == "add":
        entries.insert(index, (names and next(name for name in names if name not in dict(entries)), value))
    else:
        entries[index : index + 1] = [(entries[index][0], value)] * (action == "change")
    wanted = dict(entries) if names else [value for _, value in entries]
    edited = with_options("".join(lines), {key: wanted})
    house = read(edited)
    assert (house.rules.written([key])[key] if key in options_of(api.Rules) else list(getattr(house, key))) == wanted
    after = edited.splitlines(keepends=True)
    if action == "add":
        changes = [change for change in SequenceMatcher(None, lines, after).get_opcodes() if change[0] != "equal"]
        assert ([change[0] for change in changes], len(after)) == (["insert"], len(lines) + 1)
        assert edited.count("\r") in (0, len(after))
        return
    line = lines.pop(where[index])
    if action == "change":
        new = after.pop(where[index])
        assert new.endswith(next(end for end in ("  # why", "\t# tab", "") if end in line) + line[len(line.rstrip()) :])
        assert len(new) - len(new.lstrip()) == len(line) - len(line.lstrip())
    assert after == lines
