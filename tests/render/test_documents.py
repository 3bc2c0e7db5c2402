"""What each document holds."""

import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.helpers import BUNDLED, ROOT, words_on
from tests.render.pdfs import build, runs_of, text_of
from tonkprint import api

ONE_LINE_NOTES = [
    "A card laid is a card played, even if you notice right away.",
    "No talking about your hand, true or false.",
    "Whoever dealt answers the phone and the door.",
    "Settle up before you leave, in cash or in pie.",
    "Grandma may take back one discard a night.",
]


def words_in(html):
    """The words to be read: not a picture's description, a number or a sign."""
    return len([word for word in re.sub(r"\[.*?\]", "", words_on(html)).split() if re.search("[A-Za-z]", word)])


def test_the_classic_sheet_is_short():
    assert words_in(api.html("classic", "sheet")) <= 350


@pytest.mark.parametrize("name", BUNDLED)
def test_the_starter_is_short(name):
    assert words_in(api.html(name, "starter")) <= 150


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("hands", [6, 30])
def test_the_pad_has_a_row_for_each_hand(hands, large_print, write, tmp_path):
    pad = build(write(f"scoring: {{hands: {hands}}}"), tmp_path, "pad", large_print=large_print)[0]["pad"]
    assert {str(hand) for hand in range(1, hands + 1)} <= set(text_of(pad).split())


def test_the_pad_has_a_side_bet_column_only_if_there_is_one():
    assert "Side bet" in words_on(api.html(api.Text("side_bet: {card: high_spade}"), "pad"))
    assert "Side bet" not in words_on(api.html("classic", "pad"))


@pytest.mark.parametrize("large_print", [False, True])
def test_every_seat_gets_a_card(large_print, write, tmp_path):
    cards = build(write("title: Octet\nplayers: 2-8"), tmp_path, "cards", large_print=large_print)[0]["cards"]
    assert text_of(cards).count("How hands end") >= 8


def test_against_compares_with_the_other_table():
    ours = api.Text("title: Smiths\ndrop: {wait_after_hit: 3}\ndeal: {low_tonk: 13}")
    theirs = api.Text("title: Joneses\ndeal: {low_tonk: 13}\nnotes: [No phones.]")
    handout = words_on(api.html(ours, "handout", against=theirs))
    assert "Joneses" in handout and "No phones." in handout

    def starred(**options):
        return [line for line in words_on(api.html(ours, "sheet", **options)).splitlines() if "★" in line]

    assert any("13 or less" in line for line in starred())
    assert not any("13 or less" in line for line in starred(against=theirs))
    assert "Joneses" in words_on(api.html(ours, "checklist", against=theirs))


def test_a_blank_checklist_has_the_same_choices_and_no_marks():
    marked, blank = (words_on(api.html("tunk", "checklist", blank=blank)) for blank in (False, True))
    assert "✓" in marked and "✓" not in blank
    assert all(line.strip("✓ ") in blank for line in marked.splitlines() if line.startswith("✓"))


def test_a_ruling_as_a_picture(run, write, tmp_path):
    house, picture = write("title: A <b> & B\nnames: [Ray, Dee]"), tmp_path / "ruling.svg"
    assert run("check", "drop", "KS 8D", "5H 7C", "-r", house, "--svg", picture).exit_code == 0
    text = " ".join(" ".join(ElementTree.parse(picture).getroot().itertext()).split())
    assert "A <b> & B" in text and "Ray drops with 18" in text and "10 + 8 = 18" in text


def between(text, start, end):
    return text.partition(start)[2].partition(end)[0]


def test_a_rule_sits_where_it_is_used():
    house = """
    taken_discard: must_table
    spreads: {hits_per_turn: 1}
    deal: {values: {ace: 11}}
    drop: {wait_after_spread: 1, tie: wash}
    stock_out: reshuffle
    """
    sheet = words_on(api.html(api.Text(house), "sheet"))
    assert "You lay a spread? You can’t drop" in between(sheet, "Think you’re lowest?", "1Draw")
    assert "Take a discard only to" in between(sheet, "1Draw", "2Spread")
    assert "Hit at most 1 card" in between(sheet, "3Hit", "4Discard")
    assert "an ace counts 11" in between(sheet, "\nTonk |", "\n")
    assert "\nTie | ★ You drop and tie for lowest. Nobody wins." in sheet and "\nNo stock | ★ The stock" in sheet
    assert len(between(sheet, "What if…\n", "★ differs").splitlines()) == 3


@pytest.mark.parametrize(
    ("house", "is_pictured"),
    [("", False), ("drop: {tie: wins}", True), ("scoring: {pays: {tied: 1}}", True)],
)
def test_the_sheet_pictures_a_tie_that_is_treated_unlike_a_lower_hand(house, is_pictured):
    assert bool(re.search(r"\w ties \|", words_on(api.html(api.Text(house), "sheet")))) == is_pictured


def test_a_classic_sheet_with_five_notes_and_a_code_is_one_side_with_its_examples(write, tmp_path):
    notes = "".join(f"\n  - {text}" for text in ONE_LINE_NOTES)
    house = write(f"title: Friday Night Tonk\nnames: [Ruth, Dee, Marcus]\nnotes:{notes}")
    sheet = build(house, tmp_path, "sheet", link="https://example.org/tonk/")[0]["sheet"]
    assert len(sheet.pages) == 1 and "laid count" in text_of(sheet)


def test_a_crowded_sheet_gives_up_its_examples_before_its_one_side(tmp_path):
    pdfs, built = build(ROOT / "examples/barbershop.yaml", tmp_path, "sheet")
    assert (len(pdfs["sheet"].pages), built.remarks) == (1, ())


@pytest.mark.parametrize("name", BUNDLED)
def test_a_sheet_in_large_print_has_two_sides(name, tmp_path):
    assert len(build(name, tmp_path, "sheet", large_print=True)[0]["sheet"].pages) <= 2


def test_the_handouts_first_page_has_all_that_is_different(write, tmp_path):
    house = write("extends: kitchen-table\ndrop: {max_count: 9}\nnotes: [No phones.]")
    first = " ".join(build(house, tmp_path, "handout")[0]["handout"].pages[0].extract_text().split())
    for different in ("9 or less", "No phones.", "an ace counts 11", "First to 3 wins"):
        assert different in first.replace("\xa0", " ")


def test_the_drop_table_is_for_those_named_and_says_why_to_play_on(real_drop_tables):
    handout = words_on(api.html(api.Text("names: [Ray, Dee]"), "handout"))
    assert (
        "When to drop, with two players" in handout
        and "“Play on”: a player with so few cards may well be lower." in handout
    )
    assert "with four players" in words_on(api.html(api.Text("names: [Ray, Dee, Pat, Gus]"), "handout"))


def test_no_entrant_is_in_an_example():
    house = api.Text("names: [Ann, Bo Jackson, Ray, Dee, Pat, Gus]")
    for document in ("sheet", "handout"):
        page = words_on(api.html(house, document))
        assert not re.findall(r"\b(?:Ann|Bo|Ray|Dee|Pat|Gus)\b", page) and "Cy drops" in page


def test_a_full_hand_under_the_low_tonk_is_said_not_to_have_been_dealt():
    sheet = words_on(api.html(api.Text("deal: {low_tonk: 15}"), "sheet"))
    assert "dealt those cards, so it’s no tonk." in sheet
    assert "no tonk" not in words_on(api.html("classic", "sheet"))


def test_a_cards_type_is_as_large_as_fits(tmp_path):
    for side in build("classic", tmp_path, "cards")[0]["cards"].pages:
        runs = [run for run in runs_of(side) if run[2] > 792 - 36 - 40 - 250 and len(run[0]) > 20]  # the top row
        assert min(size for *_, size in runs) > 8
        assert min(y for _, _, y, _ in runs) < 792 - 36 - 40 - 0.8 * 250


def test_the_checklist_asks_about_a_catch_in_two_short_questions_with_numbers_in_order():
    checklist = words_on(api.html(api.Text("deal: {cards: 6, low_tonk: 13, tonk_on: none}"), "checklist"))
    assert "5 cards each\n✓6 cards each\n7 cards each" in checklist
    assert "Dealt 11 or less\n✓Dealt 13 or less\nDealt 15 or less" in checklist
    assert "Who do you pay 2 chips?\n✓Each who ties or beats you\nEach who beats you" in checklist
    assert "who pays the winner 1 chip?\n✓Every loser, you too" in checklist


def test_a_checklist_for_two_tables_has_only_their_differences_each_in_its_own_money():
    ours = api.Text("title: Smiths\nscoring: {stake: 25¢}\nnotes: [No pets.]")
    theirs = api.Text("title: Joneses\nscoring: {stake: $1, pays: {out: 2}}\nnotes: [No phones.]")
    rows = between(words_on(api.html(ours, "checklist", against=theirs)), "\nRule | ", "\nAgreed by")
    assert [row for row in rows.splitlines() if row not in ("Out", "Stake", "House note")] == [
        "Smiths | Joneses | We agree on",
        *("Everyone pays you 25¢.", "Everyone pays you $2."),
        *("Stake 25¢", "Stake $1"),
        *("No such note", "No phones."),
        *("No pets.", "No such note"),
    ]
    assert "Out | Everyone pays you $2. | Everyone pays you 25¢." in words_on(api.html(ours, "handout", against=theirs))


def test_the_odds_have_one_chart_whose_bars_turn_at_the_limit(real_drop_tables):
    page = api.html("classic", "odds", hands=5)
    (bars,) = re.findall(r'(?s)<svg class="chart".*?<title>(.*?)</title>', page)
    limit = int(re.search(r"3 players \| 4 cards or more \| \d+ \| (\d+)", words_on(page))[1])
    for counts, gain in (bar.split(": ") for bar in bars.split("; ")):
        assert gain.startswith("−") == (int(counts.split("–")[0]) > limit)


def picture_text(svg):
    return [" ".join("".join(text.itertext()).split()) for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_a_picture_has_one_arrow_for_all_that_one_player_pays_another():
    text = picture_text(api.svg(api.check().drop("Ray=18", "Dee=12", "Pat=20")))
    start = text.index("3 chips") - 1
    assert text[start:] == ["Ray", "3 chips", "Dee", "Pat", "1 chip", "Dee"]


def test_a_picture_of_a_script_has_its_spreads_and_no_place_in_a_file():
    svg = api.svg(api.check_play(ROOT / "examples/scripts/blocked-drop.yaml"))
    assert "Bo’s run, on the table" in picture_text(svg) and ".yaml" not in svg


def test_a_bare_picture_has_the_cards_and_the_verdict_and_what_overrules_it():
    house = api.Text("title: Ours\nnotes: [No phones.]")
    text = " ".join(picture_text(api.svg(api.check(house).drop("KS 8D", "5H 7C"), house, bare=True)))
    assert text == "Ann 10 + 8 = 18 Bo 5 + 7 = 12 Ann drops with 18, but 12 beats that. Caught! Bo wins."
    house = api.Text("own_rules: {caught: Forgiven.}")
    assert "Forgiven." in api.svg(api.check(house).drop(9, 5), house, bare=True)


def test_a_ruling_as_a_png(run, tmp_path):
    assert run("check", "spread", "5H 6H 7H", "--bare", "--png", tmp_path / "run.png").exit_code == 0
    picture = Image.open(tmp_path / "run.png")
    assert picture.format == "PNG" and (192, 31, 42) in {color for _, color in picture.getcolors(10**6)}, "red hearts"
    assert "does not end in .png" in run("check", "drop", 4, 9, "--png", tmp_path / "house.yaml").stderr
    assert "add --svg FILE or --png FILE" in run("check", "drop", 4, 9, "--bare").stderr
