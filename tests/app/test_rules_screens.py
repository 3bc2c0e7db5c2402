"""Opening, reading, changing and printing a table. Each test starts Python afresh, so each does a good deal."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.app.using import (
    fill,
    follow,
    hand,
    has_totals,
    is_fit_for_a_phone,
    open_rules,
    pick,
    saved,
    sees,
    start_night,
    tap,
)
from tests.helpers import ROOT
from tonkprint import api

FRIDAY = ROOT / "examples/friday.yaml"
INJECTED = "<img src=x onerror=alert(1)>"


def test_a_first_visit_can_be_used_before_python_is_there(page, hosted):
    page.route("**/*.bin", lambda request: request.abort())
    page.goto(hosted)
    expect(page.get_by_alt_text("A printed rules sheet")).to_be_visible()
    expect(page.locator("button.list-row .detail")).to_have_count(4)
    is_fit_for_a_phone(page, "welcome")
    tap(page, "answer a few questions")
    fill(page, "What you call your game", "Sunday Tonk")
    fill(page, "Name 1", "Ruth, Dee, Marcus, Sam")
    page.unroute("**/*.bin")
    page.reload()
    expect(page.locator("header")).to_contain_text("Sunday Tonk")
    expect(page.get_by_label("Name 4", exact=True)).to_have_value("Sam")
    is_fit_for_a_phone(page, "begin")
    for prompt in ("How do you keep score?", "What’s the stake?"):
        tap(page, "Next")
        sees(page, prompt)
    is_fit_for_a_phone(page, "ask")


def change(page, rule):
    follow(page, "Rules")
    follow(page, "Change")
    follow(page, rule)


def test_changing_a_table(page, hosted, write, tmp_path):
    open_rules(page, hosted, write("# Ask Grandma\ntitle: Ours  # since 1971\nscoring: {stake: $0.25}\n"))
    change(page, "Low tonk")
    tap(page, "Add one")
    tap(page, "More: Pays")
    sees(page, "Everyone pays you 75¢.")
    is_fit_for_a_phone(page, "totals")
    change(page, "Stake")
    fill(page, "The stake", "50")
    sees(page, "The stake is 50¢.")

    change(page, re.compile(r"^Tie\b"))
    page.get_by_label("in your own words").fill("We cut for it")
    pick(page, "You win")
    sees(page, "“We cut for it”")
    is_fit_for_a_phone(page, "own-words")
    tap(page, "Leave it as it was")
    change(page, "Cards dealt")
    fill(page, "Cards for each player", "13")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    is_fit_for_a_phone(page, "clash")
    tap(page, "Leave it as it was")

    change(page, "Title, names and notes")
    Image.new("RGB", (9, 9), "red").save(tmp_path / "logo.png")
    page.get_by_label("Choose a picture").set_input_files(tmp_path / "logo.png")
    expect(page.get_by_alt_text("Your logo")).to_be_visible()
    fill(page, "Note 1", INJECTED)
    tap(page, f"Remove {INJECTED}")
    tap(page, "Undo")
    expect(page.get_by_label("Note 1", exact=True)).to_have_value(INJECTED)
    is_fit_for_a_phone(page, "details")
    fill(page, "Note 2", "Loser pays the # of cards")
    page.goto(f"{hosted}#share")  # with the cursor still in the box
    text = saved(page, "Save them as a file").read_text("utf-8")
    is_fit_for_a_phone(page, "share")
    house = api.load(write(text))
    assert "# Ask Grandma" in text and "# since 1971" in text
    assert house.notes == (INJECTED, "Loser pays the # of cards")
    assert (
        house.rules
        == api.load(
            api.Text("scoring: {stake: 50¢}\ndeal: {low_tonk: {11: 3}}\nown_rules: {tied_drop: We cut for it}")
        ).rules
    )

    follow(page, "Rules")
    sees(page, INJECTED)
    page.get_by_label("Search the rules").fill("can I drop after a hit?")
    expect(page.locator(".found .rule").first).to_contain_text("You can’t drop on your next turn")
    is_fit_for_a_phone(page, "search")
    tap(page, "Back to all the rules")
    is_fit_for_a_phone(page, "rules")
    page.goto(f"{hosted}#file")
    fill(page, "The rules file", "title: Ours\ndrop: {when: never}")
    sees(page, "Line 2, drop.when")
    follow(page, "Rules")
    sees(page, "This table’s file has a mistake in it.")
    is_fit_for_a_phone(page, "mistake")


def link_with(content):
    return "#r1." + urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def test_links_and_the_list_of_tables(page, hosted, write):
    open_rules(page, hosted, write("title: Mine"))
    good = api.link(FRIDAY, hosted)
    for address, cause in (
        (good[:-9], "damaged or cut short"),
        (hosted + link_with(b"#" * 10_000_000), "holds more than 256 KB"),
        (hosted + "#r3.abc", "newer tonkprint"),
        (hosted + link_with(b"extends: /etc/passwd"), "make no game"),
    ):
        page.goto(address)
        sees(page, cause)
    page.goto(hosted + link_with(f'title: "{INJECTED}"'.encode()))
    expect(page.locator("header")).to_contain_text(INJECTED)
    page.goto(good)
    sees(page, "Different at this table")
    page.goto(f"{hosted}#open")
    fill(page, "Paste a link", f"Here are our rules: {good}. See you Friday")
    is_fit_for_a_phone(page, "open")
    tap(page, "Open the link")
    sees(page, "Different at this table")
    open_rules(page, hosted, FRIDAY)

    follow(page, "switch tables")
    expect(page.locator(".removable")).to_have_count(3)
    tap(page, "Delete Mine")
    is_fit_for_a_phone(page, "tables")
    tap(page, "Undo")
    sees(page, "Undone: Mine is deleted.")
    tap(page.locator(".removable"), "Mine Classic Tonk")
    expect(page.locator("header")).to_contain_text("Mine")


def test_a_backup_brings_everything_back_after_storage_is_cleared(page, hosted, write):
    open_rules(page, hosted, write("title: Mine\nscoring: {stake: $1}"))
    start_night(page, "Ray", "Dee")
    hand(page, "Ray", "went out")
    follow(page, "More")
    is_fit_for_a_phone(page, "more")
    backup = saved(page, "Save a backup").read_bytes()
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(hosted)
    follow(page, "Open a link, a file or a backup")
    page.get_by_label("Choose a file").set_input_files({"name": "b.json", "mimeType": "text/plain", "buffer": backup})
    sees(page, "Restored 1 table and 1 night.")
    follow(page, "Score")
    follow(page, "Go back to the last game")
    has_totals(page, Ray="+$1", Dee="−$1")


def test_a_share_that_is_refused_is_copied(page, hosted):
    page.add_init_script("""
        navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
        navigator.clipboard.writeText = async (text) => { globalThis.copied = text };""")
    open_rules(page, hosted, FRIDAY)
    follow(page, "Share")
    tap(page, "Send a link")
    sees(page, "Copied.")
    assert page.evaluate("copied") == f"The rules of Friday Night Tonk, for our next game: {api.link(FRIDAY, hosted)}"


def made(page, label, *, is_slow=False):
    pick(page, label)
    if is_slow:
        tap(page, "Make the pages")
    pages = int(page.get_by_role("button", name="Print ").inner_text().split()[1])
    return saved(page, "Save as a web page").read_text("utf-8"), pages


@pytest.mark.parametrize("rules", [FRIDAY, ROOT / "examples/barbershop.yaml"], ids=lambda file: file.stem)
def test_pages_print_as_on_the_command_line(page, hosted, rules, tmp_path):
    page.add_init_script("window.print = () => { globalThis.printed = true }")
    open_rules(page, hosted, rules)
    follow(page, "Print")
    paper = page.context.new_page()
    labels = {"handout": "Handout", "pad": "Score pad", "starter": "First hand", "cards": "Player cards"}
    for document, label in (labels | {"checklist": "Checklist", "sheet": "Rules sheet"}).items():
        html, pages = made(page, label, is_slow=document == "handout")
        link = hosted if document in ("sheet", "cards") else ""
        (pdf,) = api.build(rules, tmp_path, documents=[document], formats=["pdf"], link=link).files
        paper.set_content(html)
        printed = PdfReader(BytesIO(paper.pdf(prefer_css_page_size=True)))
        assert pages == len(printed.pages) <= len(PdfReader(pdf).pages), document
    is_fit_for_a_phone(page, "print")
    tap(page, "Print ")
    assert page.evaluate("printed")
    pick(page, "A4")
    page.reload()
    expect(page.get_by_role("radio", name="A4")).to_be_checked()


def test_the_browsers_own_print_menu_prints_the_sheet_beside_the_rules(page, hosted):
    page.set_viewport_size({"width": 1280, "height": 800})
    open_rules(page, hosted, FRIDAY)
    expect(page.frame_locator(".paper iframe").get_by_text("Friday Night Tonk").first).to_be_visible()
    page.locator("tonkprint-paper").wait_for(state="attached")
    [side] = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert "Friday Night Tonk" in side.extract_text() and "Referee" not in side.extract_text()


def test_long_work_can_be_stopped(page, hosted):
    open_rules(page, hosted, FRIDAY)
    follow(page, "Print")
    pick(page, "The odds")
    tap(page, "Make the pages")
    expect(page.locator(".actions progress[value]")).to_be_visible()
    tap(page, "Stop")
    assert made(page, "Score pad")[1] == 1


def test_saved_data_of_version_1_opens(page, hosted):
    night = {"rules": "title: Old\n", "date": "May 1", "players": ["Ray", "Dee"], "log": [{"out": "Dee"}, "wash"]}
    record = json.dumps({"version": 1, "title": "Old", "changed": 1, "value": night})
    page.add_init_script(f"try {{ localStorage['tonkprint.night.a'] ??= {json.dumps(record)} }} catch {{}}")
    page.goto(f"{hosted}#night/a")
    follow(page, "Settle up")
    sees(page, "Ray pays Dee 1 chip")
