"""A link is the whole table, opens for ever, and is taken wherever rules are."""

import json
import re
import shutil
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random

import pypdfium2
import pytest
import zxingcpp
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.helpers import BUNDLED, HOUSES, ROOT, playable_rules, rules
from tonkprint import api, resources
from tonkprint.render.qr_code import fits
from tonkprint.rulesfile.layers import bundled_layers, written_over
from tonkprint.rulesfile.link import fullest_link, link_to, open_link, standing_alone, table_key
from tonkprint.rulesfile.link_dictionary import DICTIONARY
from tonkprint.rulesfile.link_format import pack
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.writing import as_yaml

APP = "https://example.org/tonk/"
BARBERSHOP = ROOT / "examples/barbershop.yaml"
FIVE_NOTES = """
extends: seven-card
title: Sunday at Aunt Vi’s
names: [Vi, Ruth, "JR", Marcus]
notes:
  - Whoever loses the last hand of the night washes the glasses and takes out the trash.
  - A card that falls on the floor is dead, and goes face up on the bottom of the pile.
  - Children under ten may ask one question a hand, and it has to be answered honestly.
  - Nobody leaves the table while they are ahead without giving two hands’ warning.
  - Q-K-A is a run here, but K-A-2 never is, whatever Uncle Lonnie tries to tell you.
"""
RELEASED = json.loads((Path(__file__).parent / "released_links.json").read_text("utf-8"))


def read(source):
    return load_house(source, thorough=False)


def table(house):
    """All that a link must carry."""
    return replace(house, logo="", examples=(), files=(), warnings=())


def long_notes(*lengths):
    rng = Random(0)
    return ["".join(rng.choices("abcdefghijklmnopqrstuvwxyz  ", k=length - 2)).join("N.") for length in lengths]


AWKWARD = ["JR", "and", "or", "II", "No", "null", "~", "007", "Mom & Dad", "a, b", "# 1", "x: y", "so", "If", "'\"\\"]
LETTERS = st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from("\n\t\u00a0\ufeff\u2028#:,")
TEXT = st.sampled_from(AWKWARD) | st.text(LETTERS, max_size=12)


@settings(max_examples=80)
@given(
    st.fixed_dictionaries(
        {"extends": st.sampled_from(BUNDLED), "title": TEXT, "subtitle": TEXT, "date": TEXT},
        optional={
            "names": st.lists(TEXT.filter(str.strip), max_size=4, unique_by=lambda name: name.strip().casefold()),
            "notes": st.lists(TEXT, max_size=4),
            "own_rules": st.dictionaries(st.sampled_from(["misdeal", "caught"]), TEXT),
            "color": st.sampled_from(["navy", "red", "#123456"]),
            "paper": st.just("a4"),
        },
    ),
    st.integers(0, 40),
)
def test_any_house_goes_through_unchanged(front, seed):
    typed = as_yaml(written_over(read(front["extends"]).rules, playable_rules(seed)))
    for key, value in front.items():
        typed += f"{key}: " + re.sub("[^ -~]", lambda c: f"\\U{ord(c[0]):08x}", json.dumps(value, ensure_ascii=False))
        typed += "\n"
    try:
        house = read(api.Text(typed))
    except api.FileError as error:
        assume("twice" not in str(error))  # two spellings of one name
        raise
    link = link_to(house, APP)
    assert re.fullmatch(rf"{APP}#r2\.[A-Z2-7]+[A-Z]", link)
    for copy in (read(link), read(api.Text(standing_alone(house)))):
        assert (table(copy), table_key(copy)) == (table(house), table_key(house))


@pytest.mark.parametrize("source", [*BUNDLED, *HOUSES, api.Text(FIVE_NOTES)], ids=lambda source: str(source)[-20:])
def test_a_link_draws_the_same_sheet_with_no_new_warning(source):
    house = api.load(source)
    assert api.validate(api.link(house, APP)) == ()
    assert api.html(api.link(house, APP)) == api.html(house)


@pytest.mark.parametrize("base", BUNDLED)
def test_spelling_a_base_out_brings_no_warning(base):
    assert read(api.Text(standing_alone(read(api.Text(f"extends: {base}"))))).warnings == ()


@pytest.mark.parametrize("released", RELEASED["links"], ids=lambda released: released["link"][:12])
def test_released_links_open(released):
    assert table(read(released["link"])) == table(read(api.Text(released["table"])))


def test_what_released_links_lean_on_is_frozen():
    """A new option may be added. To change one of these, links need a new version, or a migration."""
    assert sha256(DICTIONARY).hexdigest() == RELEASED["dictionary"]
    assert api.Rules().written(RELEASED["defaults"]) == RELEASED["defaults"]


def test_correcting_a_ruleset_changes_no_link_and_no_night(tmp_path, monkeypatch):
    house = read(api.Text("extends: kitchen-table"))
    link, kept = link_to(house, APP), standing_alone(house)
    corrected = shutil.copytree(ROOT / "rulesets", tmp_path / "rulesets")
    (corrected / "kitchen-table.yaml").write_text(
        "title: Kitchen\nopen_discards: 2\nscoring: {first_to: 5}\nvalues: {king: 13}\ndeal: {values: {ace: 1, 2: 20}}"
    )
    monkeypatch.setattr(resources, "folder", lambda name: corrected)
    bundled_layers.cache_clear()
    try:
        assert read("kitchen-table").rules.open_discards == 2
        assert read(link).rules == read(api.Text(kept)).rules == house.rules
    finally:
        bundled_layers.cache_clear()


@pytest.mark.parametrize("base", BUNDLED)
def test_no_ruleset_has_own_words_for_a_saved_night_to_inherit(base):
    assert not read(base).rules.own_rules


def test_a_link_of_version_1_opens_without_its_last_sign():
    texts = (f"title: Table {number}\n" for number in range(5000))
    links = (
        (text, urlsafe_b64encode(zlib.compress(text.encode() + b"#" * pad)).decode())
        for text in texts
        for pad in (0, 1, 2)
    )
    text, link = next((text, link) for text, link in links if link[-1] in "-_")
    assert open_link(f"#r1.{link[:-1]}").text.startswith(text)


@pytest.mark.parametrize("around", ["{}.", "({})", "Our rules: {}, see you at 8!", "<{}>\n", "_{}_"])
def test_a_link_is_found_in_a_message(around):
    link = api.link(BARBERSHOP, APP)
    fragment = link.partition("#")[2]
    assert open_link(around.format(link)) == open_link(fragment) == open_link(f"#{fragment.lower()}")


def test_a_damaged_link_is_never_taken_for_another_table():
    link = api.link("tunk", APP)
    start = link.index("#") + 4
    for index in range(start, len(link) - 2):  # the last digit has spare bits
        other = "A" if link[index] != "A" else "B"
        for damaged in (link[:index], link[:index] + link[index + 1 :], link[:index] + other + link[index + 1 :]):
            with pytest.raises(api.TonkprintError, match="damaged or cut short"):
                open_link(damaged)


@pytest.mark.parametrize(
    "contents",
    [{"drop.future": 1}, {"drop.when": "never"}, {"extends": "future"}, {"extends": "./x.yaml"}, {"logo": "x.png"}],
)
def test_a_link_from_a_later_version_is_not_half_read(contents):
    for fragment in (pack(contents), "#r3.ABC"):
        with pytest.raises(api.TonkprintError, match="newer tonkprint"):
            open_link(fragment)


def test_tables_have_one_key_however_they_are_typed():
    def key(text):
        return table_key(read(api.Text(text)))

    assert key("names: A, B\nscoring: {stake: 25¢}") == key(
        "# ours\nscoring: {stake: $0.25}\nnames: [A, B]\nlogo: x.png"
    )
    differing = ["", "title: A", "names: [A]", "notes: [A]", "paper: a4", "extends: ante", "scoring: {mode: pot}"]
    assert len(set(map(key, differing))) == len(differing)


def scanned(source, document, folder, **options):
    built = api.build(source, folder, documents=[document], formats=["pdf"], link=APP, **options)
    pictures = [page.render(150 / 72).to_pil() for page in pypdfium2.PdfDocument(built.files[0])]
    (link,) = {code.text for picture in pictures for code in zxingcpp.read_barcodes(picture)}
    return link, [remark for remark in built.remarks if "QR" in remark]


@pytest.mark.parametrize("document", ["sheet", "cards"])
@pytest.mark.parametrize(
    "source", ["classic", BARBERSHOP, api.Text(FIVE_NOTES)], ids=["classic", "barbershop", "notes"]
)
def test_the_whole_table_scans_at_150_dpi(source, document, tmp_path):
    link, remarks = scanned(source, document, tmp_path)
    assert (link, remarks, table(read(link))) == (api.link(source, APP), [], table(read(source)))


@pytest.mark.parametrize("document", ["sheet", "cards"])
def test_the_densest_code_scans_and_says_what_it_leaves_out(document, tmp_path):
    notes = long_notes(500, 1000, 40, 990, 500, 480)  # all but the two longest just fit
    link, (remark,) = scanned(api.Text(f"names: [A, B]\nnotes: {notes}"), document, tmp_path)
    house = read(link)
    assert (house.names, list(house.notes)) == (("A", "B"), [note for note in notes if len(note) < 990])
    assert (open_link(link).notes_left_out, "2 of the 6 notes" in remark) == (2, True)
    assert "2 house notes didn’t fit" in house.warnings[0].clash.explanation


def test_a_roster_that_cannot_fit_is_left_out_in_place_of_the_notes():
    house = replace(read("classic"), names=tuple(long_notes(*[40] * 100)), notes=("No phones.",))
    link, notes_left_out, names_left_out = fullest_link(house, APP, fits)
    assert (read(link).notes, read(link).names, notes_left_out, names_left_out) == (house.notes, (), 0, True)


def test_rules_that_cannot_fit_are_refused():
    own = dict(zip(["deck", "caught", "misdeal", "stake", "match"], long_notes(*[500] * 5), strict=True))
    with pytest.raises(api.TonkprintError, match="too long for a QR code"):
        api.html(api.Text(f"own_rules: {own}"), link=APP)


def test_a_link_must_be_to_an_address(run):
    result = run("build", "--link", "javascript:alert(1)")
    assert (result.exit_code, "whole address" in result.stderr) == (1, True)


def test_every_command_takes_a_link(run, ask, tmp_path):
    link = api.link(BARBERSHOP, APP)
    assert run("validate", link).stdout == "link: ok\n"
    assert run("diff", BARBERSHOP, link).stdout.endswith("and second link play the same game.\n")
    assert ask("check", "drop", 4, 9, 12, "-r", link) == ask("check", "drop", 4, 9, 12, "-r", BARBERSHOP)
    assert ask("event", link, "--rounds", 1) == ask("event", BARBERSHOP, "--rounds", 1)
    assert run("odds", link, "--players", 3, "--hands", 5, "--cores", 1).exit_code == 0
    built = run("build", link, "--against", link, "-o", tmp_path, "--only", "pad", "--format", "html")
    assert built.stdout == f"{tmp_path / 'barbershop-tonk-pad.html'}\n"
    assert run("new", tmp_path / "copy.yaml", "--from", link).exit_code == 0
    assert table(read(tmp_path / "copy.yaml")) == table(read(BARBERSHOP))


def test_files_take_a_link(write):
    link = api.link(api.Text(f"extends: seven-card\nscoring: {{stake: 5}}\nnotes: {long_notes(900, 900)}"), APP)
    house = api.load(write(f"extends: {link}\nnotes: [Ours]\nopen_discards: 2"))
    assert house.rules == read(link).rules.changed({"open_discards": 2})
    assert (len(house.notes), house.base_title) == (3, "Seven-Card Tonk")
    short = api.link(api.Text("title: Ours\nscoring: {stake: 5}"), APP)
    assert api.load_night(write(f"rules: {short}\nplayers: [A, B]")).house.rules == rules("scoring: {stake: 5}")
    assert api.check_play(write(f"rules: {short}\nhands: {{A: 2S, B: 3S}}")).title == "Ours"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (f"extends: #{pack({})}", "put it in quotes"),
        (f"extends: {APP}#r2.ABCDEF", "damaged"),
        (f"extends: {APP}", "nothing is fetched"),
    ],
)
def test_a_link_in_a_file_that_will_not_do(write, typed, said):
    (problem,) = api.validate(write(typed))
    assert (problem.key, said in problem.message) == ("extends", True)


def test_a_title_makes_no_path_and_a_file_is_no_link(write, tmp_path):
    link = api.link(api.Text("title: '../../Jo’s: Table #2'"), APP)
    assert api.build(link, tmp_path, documents=["pad"], formats=["html"]).files == (tmp_path / "jos-table-2-pad.html",)
    assert api.load(str(write("title: Mine", "table#r2.yaml"))).title == "Mine"
    assert "damaged" in api.validate(link[:-5])[0].message
