"""A host with only a phone runs a day, from the list of players to a winner."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.app.using import fill, follow, is_fit_for_a_phone, pick, saved, sees, tap
from tonkprint import api

NAMES = ["Ada", "Ben", "Cal", "Dot", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo"]
PRINT = re.compile(r"Print \d+ page")


def open_slip(page, table):
    """Gives its players."""
    follow(page, re.compile(f"^{table}"))
    sees(page, "Each player’s score")
    return page.locator(".amount > bdi").all_inner_texts()


def type_slip(page, table, totals):
    """The first seat wins 1 from the second, 2 from the third, and so on."""
    winner, *losers = open_slip(page, table)
    for loss, name in enumerate(losers, 1):
        tap(page.get_by_role("group", name=f"{name}: which way"), "Lost", "radio")
        fill(page, f"{name}’s amount", str(loss))
        totals[name] -= loss
        totals[winner] += loss
    fill(page, f"{winner}’s amount", str(sum(range(len(losers) + 1))))
    tap(page, "Save the slip")
    sees(page, f"{table} is in.")
    return winner


def test_a_day_with_no_shows_and_a_latecomer_is_run_to_a_winner(page, hosted, tmp_path):
    page.add_init_script("window.print = () => { window.printed = true }")
    page.goto(f"{hosted}#score")
    follow(page, "Run a tournament")
    fill(page, "Name 1", ", ".join(NAMES))
    tap(page, "Less: Rounds")
    is_fit_for_a_phone(page, "day-plan")
    tap(page, "Draw the seating")
    for name in NAMES[:8]:
        tap(page, name, exact=True)
    is_fit_for_a_phone(page, "day-check-in")
    follow(page, "Someone comes or goes")
    for name in NAMES[8:10]:
        tap(page, name, exact=True)
    sees(page, "Ida isn’t playing.")
    is_fit_for_a_phone(page, "day-no-shows")
    tap(page, "Change the seating")
    expect(page.locator(".day-table")).to_have_count(2)
    is_fit_for_a_phone(page, "day-moves")
    tap(page, "They know")
    sees(page, "Only the papers that must")
    follow(page, "Print what changed")
    tap(page, re.compile(r"Print \d+ pages"))
    assert page.evaluate("window.printed")
    expect(page.frame_locator(".paper iframe").get_by_text("What has changed")).to_be_visible()
    is_fit_for_a_phone(page, "day-papers")
    tap(page, "Back")
    sees(page, "Print the papers")
    expect(page.get_by_text("Print what changed")).to_have_count(0)

    totals = dict.fromkeys([*NAMES[:8], "Zed"], 0)
    first, second = page.locator(".day-table .title").all_inner_texts()
    players = open_slip(page, first)
    for name in players:
        fill(page, f"{name}’s amount", "0")
    fill(page, f"{players[0]}’s amount", "4")
    tap(page, "Save the slip")
    sees(page, "Nobody on this slip is marked “Lost”")
    is_fit_for_a_phone(page, "day-slip")
    tap(page, "Back")
    sees(page, "Not saved yet")
    open_slip(page, first)
    expect(page.get_by_label(f"{players[0]}’s amount")).to_have_value("4")
    fill(page, f"{players[1]}’s amount", "-4")
    tap(page, "Save the slip")
    sees(page, "1 of 4 slips in")
    open_slip(page, first)
    tap(page, "Take this slip’s scores out")
    sees(page, "0 of 4 slips in")
    tap(page, "Undo")
    sees(page, "1 of 4 slips in")
    open_slip(page, first)
    fill(page, f"{players[0]}’s amount", "9")
    fill(page, f"{players[1]}’s amount", "9")
    tap(page, "Save the slip")
    sees(page, "is corrected.")
    totals |= {players[0]: 9, players[1]: -9}
    is_fit_for_a_phone(page, "day-tables")
    type_slip(page, second, totals)

    tap(page, "Players")
    follow(page, "Someone comes or goes")
    fill(page, "Latecomer 1", "Zed")
    tap(page, "Someone can’t move")
    tap(page.get_by_role("group", name="Stays at one table"), "Ada")
    sees(page, "Ada stays at one table.")
    tap(page.get_by_role("group", name="Stays at one table"), "Ada")
    sees(page, "2 people move:")
    is_fit_for_a_phone(page, "day-latecomer")
    tap(page, "Change the seating")
    expect(page.locator(".day-table")).to_have_count(3)
    for table in (1, 2, 3):
        type_slip(page, f"Table {table}", totals)
    follow(page, "Play a final table")
    is_fit_for_a_phone(page, "day-final")
    for name in totals:  # whoever was suggested
        chip = page.get_by_role("button", name=name, exact=True)
        if (chip.get_attribute("aria-pressed") == "true") != (name in (players[0], players[1], "Zed")):
            chip.dispatch_event("click")
    tap(page, "Seat the final table")
    winner = type_slip(page, "Final table", dict(totals))
    file = saved(page, "Save a file").rename(tmp_path / "day.yaml")
    tap(page, "See who won")
    sees(page, f"{winner} wins.")
    shown = [row.split("\t") for row in page.locator(".day-ranks tbody tr").all_inner_texts()]
    assert {name: int(total.replace("−", "-")) for _, name, total, _ in shown} == totals
    assert [(one["name"], one["place"]) for one in api.standings(file).data["standings"]] == [
        (name, int(place)) for place, name, *_ in shown
    ]
    sees(page, "Who pays whom")
    is_fit_for_a_phone(page, "day-standings")
    follow(page, "Show the room")
    is_fit_for_a_phone(page, "day-room")
    tap(page, "Close")
    follow(page, "Print")
    expect(page.get_by_role("button", name="Print 1 page")).to_be_visible()

    page.goto(f"{hosted}#tournaments")
    is_fit_for_a_phone(page, "day-list")
    tap(page, re.compile("^Delete"))
    page.goto(f"{hosted}#open")
    page.get_by_label("Choose a file").set_input_files(file)
    sees(page, f"{winner} wins.")


@pytest.mark.parametrize("way", ["the browser's menu", "a saved page"])
def test_papers_that_went_out_another_way_keep_everyone_in_their_seats(page, hosted, way):
    page.goto(f"{hosted}#plan")
    fill(page, "Name 1", ", ".join(NAMES[:7]))
    tap(page, "Draw the seating")
    tap(page, "Tables")
    follow(page, "Print the papers")
    expect(page.get_by_role("button", name=re.compile(r"Print \d+ pages"))).to_be_visible()
    if way == "a saved page":
        saved(page, "Save as a web page")
    else:
        page.wait_for_timeout(200)  # as a hand takes, to reach the menu
        page.pdf()
    tap(page, "Back")
    tap(page, "Players")
    for name in NAMES[:6]:
        tap(page, name, exact=True)
    tap(page, "Play without the other one")
    sees(page, "Who comes or goes?")  # and not a fresh draw


def test_a_part_of_the_packet_is_printed_and_a_corrected_name_offers_its_papers(page, hosted):
    page.add_init_script("window.print = () => {}")
    page.goto(f"{hosted}#plan")
    fill(page, "Name 1", ", ".join(NAMES[:8]))
    tap(page, "Draw the seating")
    tap(page, "Tables")
    follow(page, "Print the papers")
    paper = page.frame_locator(".paper iframe")
    for part, words in (("Rules sheet", "Your turn"), ("Blank slips", "Spare slip"), ("Seating", "Who sits where")):
        pick(page, part)
        expect(paper.get_by_text(words).first).to_be_visible()
        page.wait_for_timeout(200)  # as a hand takes, to reach the browser's menu
        promised = re.search(r"\d+", page.get_by_role("button", name=PRINT).inner_text())[0]
        sheets = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
        assert len(sheets) == int(promised) and all(words in sheet.extract_text() for sheet in sheets)
    is_fit_for_a_phone(page, "day-part")
    tap(page, "Back")
    tap(page, "Players")
    follow(page, "Correct a name")
    fill(page, "Ada’s name", "Adah")
    tap(page, "Rename")
    sees(page, "Print what changed")
    is_fit_for_a_phone(page, "day-renamed")
    follow(page, "Print what changed")
    expect(paper.get_by_text("Ada is now")).to_be_visible()
    pick(page, "Table signs")
    tap(page, PRINT)
    tap(page, "Back")
    sees(page, "Print what changed")  # her slips and her card are still wrong


def test_cents_stay_chosen_from_slip_to_slip(page, hosted, write):
    page.goto(f"{hosted}#open")
    file = write("rules: {scoring: {stake: 25¢}}\nrounds: [[{Ada, Ben}, {Cal, Dot}]]", "day.yaml")
    page.get_by_label("Choose a file").set_input_files(file)
    for table in ("Table 1", "Table 2"):
        winner, loser = open_slip(page, table)
        if table == "Table 1":
            pick(page, "Cents")
        fill(page, f"{winner}’s amount", "75")
        fill(page, f"{loser}’s amount", "-75")
        tap(page, "Save the slip")
        sees(page, f"{table} is in.")
    expect(page.locator(".seat b")).to_have_text(["+$0.75", "−$0.75"] * 2)
    is_fit_for_a_phone(page, "day-in-dollars")
    open_slip(page, "Table 1")
    expect(page.get_by_label("Ada’s amount")).to_have_value("75")
    is_fit_for_a_phone(page, "day-in-cents")
    pick(page, "Dollars")
    expect(page.get_by_label("Ada’s amount")).to_have_value("0.75")
