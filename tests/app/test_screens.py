"""The app as it is used. Each test starts Python afresh, which is slow, so each does a good deal."""

import json
import os
import zlib
from base64 import urlsafe_b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.helpers import ROOT
from tonkprint import api

FRIDAY = ROOT / "examples/friday.yaml"
SMALL_TARGETS = """() => [...document.querySelectorAll('a, button, select, summary, textarea, .field input, .check')]
  .filter(target => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map(target => target.outerHTML)"""


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def fill(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Tab")


def saved(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.path()


def is_accessible(page, name):
    expect(page.get_by_text("One moment")).to_have_count(0)
    page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate("axe.run({exclude: ['iframe']}, {iframes: false})")["violations"]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []
        if folder := os.environ.get("TONKPRINT_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-{scheme}.png")
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def open_rules(page, address, file):
    page.goto(f"{address}#games")
    page.get_by_label("Open a rules file").set_input_files(file)
    sees(page, "Tap anything that you play differently")


def start_night(page, *names):
    tap(page, "Score", "link")
    for seat, name in enumerate(names, 1):
        fill(page, f"Player {seat}", name)
    tap(page, "Start the night")
    sees(page, "Tap whoever ended the hand")


def hand(page, who, how, story):
    tap(page, who)
    tap(page, how)
    sees(page, story)


def test_rules(page, hosted, write, tmp_path):
    page.goto(hosted)
    sees(page, "Bicycle Tunk")
    is_accessible(page, "games")
    open_rules(page, hosted, write("# Ask Grandma\ntitle: Ours  # since 1971\ndeal:\n  low_tonk: 13\n"))
    sheet = page.frame_locator("iframe.preview")
    page.get_by_text("When to drop", exact=True).click()
    tap(page, "Drop as you discard")
    expect(sheet.get_by_text("Drop as you discard")).to_be_visible()
    is_accessible(page, "rules")

    page.get_by_text("Title, names and notes").click()
    fill(page, "Color", "plaid")
    expect(page.get_by_label("Color", exact=True)).to_have_attribute("aria-invalid", "true")
    fill(page, "Notes", "Loser pays the # of cards\n<img src=x onerror=alert(1)>")
    expect(sheet.get_by_text("<img src=x onerror=alert(1)>")).to_be_visible()
    Image.new("RGB", (9, 9), "red").save(tmp_path / "logo.png")
    page.get_by_label("Choose a logo").set_input_files(tmp_path / "logo.png")
    expect(sheet.get_by_alt_text("Logo")).to_be_visible()

    text = saved(page, "Save the file").read_text("utf-8")
    house = api.load(write(text))
    assert "# Ask Grandma" in text and "# since 1971" in text
    assert (house.rules.drop.when, house.notes[0]) == ("before_discard", "Loser pays the # of cards")
    page.get_by_text("The rules file", exact=True).click()
    fill(page, "Its text", "title: Ours\ndrop: {when: never}")
    sees(page, "Line 2 of the file (drop.when)")


def test_an_evening(page, hosted, write):
    open_rules(page, hosted, write("scoring: {stake: 25¢}"))
    start_night(page, "Ray", "Dee", "No")
    hand(page, "Ray", "Good drop", "Dee and No each pay Ray 25¢.")
    tap(page, "Dee")
    is_accessible(page, "ending")
    tap(page, "Caught")
    for name, count in (("Ray", "12"), ("Dee", "9"), ("No", "99")):
        fill(page, f"{name}’s count", count)
    tap(page, "Score it")
    sees(page, "No hand counts 99")
    is_accessible(page, "counts")
    fill(page, "No’s count", "9")
    tap(page, "Score it")
    sees(page, "Dee drops and is caught. No wins.")
    hand(page, "Join, leave or owe", "Ray leaves", "Ray leaves.")
    tap(page, "Join, leave or owe")
    fill(page, "Name", "Mom & Dad")
    is_accessible(page, "between")
    tap(page, "Join the table")
    hand(page, "Mom & Dad", "Tonk out", "Mom & Dad tonks out.")
    hand(page, "Nobody won, or a tie", "Wash", "4. Nobody wins.")
    tap(page, "Undo")
    expect(page.get_by_text("4. Nobody wins.")).to_have_count(0)
    tap(page, "1. Ray drops and wins.", "link")
    hand(page, "Dee", "Good drop", "1. Dee drops and wins.")
    tap(page, "3. Mom & Dad tonks out.", "link")
    sees(page, "The pad has: Mom & Dad tonks out.")
    tap(page, "Delete this entry")
    sees(page, "An entry was deleted.")
    tap(page, "Undo")
    sees(page, "3. Mom & Dad tonks out.")
    tap(page, "Join, leave or owe")
    page.get_by_label("From", exact=True).select_option("Ray")
    page.get_by_label("To", exact=True).select_option("Mom & Dad")
    fill(page, "How much", "50¢")
    tap(page, "Has paid it in cash")
    expect(page.get_by_role("button", name="Ray −0.50 has left")).to_be_visible()
    is_accessible(page, "score")

    other = page.context.new_page()
    other.goto(page.url)
    hand(other, "Dee", "Good drop", "4. Dee drops and wins.")
    sees(page, "4. Dee drops and wins.")
    other.close()
    file = saved(page, "Save the night")
    totals = {"Ray": -0.5, "Dee": -0.25, "No": 0, "Mom & Dad": 0.75}
    assert api.score(file).data["totals"] == totals
    tap(page, "Other nights", "link")
    is_accessible(page, "nights")
    page.get_by_label("Open a night file").set_input_files(ROOT / "examples/nights/march-6.yaml")
    sees(page, "Dee pays Pat $9.")
    page.go_back()
    sees(page, "Your nights")


def test_counts_are_asked_for_where_the_rules_need_them(page, hosted, write):
    open_rules(page, hosted, write("extends: points"))
    start_night(page, "Ray", "Dee")
    hand(page, "Ray", "Tonk out", "Dee’s count")
    fill(page, "Dee’s count", "17")
    tap(page, "Score it")
    expect(page.get_by_role("button", name="Dee 17")).to_be_visible()


def link_with(content):
    return "#r1." + urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def test_links_and_the_referee(page, hosted, write):
    open_rules(page, hosted, write("title: Mine"))
    good = api.link(FRIDAY, hosted)
    for address, cause in (
        (good[:-9], "damaged or cut short"),
        (hosted + link_with(b"#" * 10_000_000), "holds more than 256 KB"),
        (hosted + "#r3.abc", "newer tonkprint"),
        (hosted + link_with(b"extends: /etc/passwd"), "no file is read here"),
    ):
        page.goto(address)
        sees(page, cause)
    page.goto(hosted + link_with(b'title: "<img src=x onerror=alert(1)>"'))
    sees(page, "<img src=x onerror=alert(1)>")
    page.goto(good)
    sees(page, "Friday Night Tonk")
    for key in ("Q", "spades", "K", "spades", "A", "spades", "Ask the referee"):
        page.get_by_role("button", name=key, exact=True).click()
    expect(page.get_by_alt_text("queen of spades, king of spades, ace of spades")).to_be_visible()
    expect(page.locator(".refused")).to_be_visible()
    is_accessible(page, "referee")
    page.get_by_label("The argument").select_option("drop")
    fill(page, "Hand 1, which made the drop", "18")
    fill(page, "Hand 2", "5H 7C")
    tap(page, "Ask the referee")
    sees(page, "Net: Ruth −75¢, Dee +75¢.")
    page.goto(f"{hosted}#games")
    sees(page, "Mine")


def made(page, document):
    page.get_by_label("What to print").select_option(document)
    tap(page, "Make the pages")
    file = saved(page, "Save as a web page")
    return file.read_text("utf-8"), int(page.locator("button.main").inner_text().split()[1])


@pytest.mark.parametrize("rules", [FRIDAY, ROOT / "examples/barbershop.yaml"], ids=lambda file: file.stem)
def test_pages_print_as_on_the_command_line(page, hosted, rules, tmp_path):
    open_rules(page, hosted, rules)
    preview = page.locator("iframe.preview").get_attribute("srcdoc")
    assert preview == api.html(api.Text(rules.read_bytes()), "sheet")
    tap(page, "Print", "link")
    paper = page.context.new_page()
    for document in ("sheet", "handout", "pad", "starter", "cards", "checklist"):
        html, pages = made(page, document)
        link = hosted if document in ("sheet", "cards") else ""
        (pdf,) = api.build(rules, tmp_path, documents=[document], formats=["pdf"], link=link).files
        paper.set_content(html)
        printed = PdfReader(BytesIO(paper.pdf(prefer_css_page_size=True)))
        assert pages == len(printed.pages) == len(PdfReader(pdf).pages), document
    is_accessible(page, "print")


def test_long_work_can_be_stopped_and_an_event_printed(page, hosted):
    open_rules(page, hosted, ROOT / "examples/club.yaml")
    tap(page, "Print", "link")
    page.get_by_label("What to print").select_option("odds")
    tap(page, "Make the pages")
    expect(page.locator("progress[value]")).to_be_visible()
    tap(page, "Stop")
    sees(page, "Stopped.")
    html, _ = made(page, "event")
    assert "16 players, 3 rounds, 4 tables of 4" in html


def test_from_disk_with_storage_that_is_full(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url.partition(":")[0]))
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }")
    page.goto((ROOT / "build/tonkprint.html").as_uri())
    start_night(page, "Ray", "Dee")
    hand(page, "Ray", "Good drop", "This browser isn’t keeping your work.")
    sees(page, "1. Ray drops and wins.")
    assert api.score(saved(page, "Save the score")).data["totals"] == {"Ray": 1, "Dee": -1}
    assert set(requests) <= {"file", "data", "blob"}


def test_saved_data_of_version_1_opens(page, hosted):
    night = {"rules": "title: Old\n", "date": "May 1", "players": ["Ray", "Dee"], "log": [{"out": "Dee"}, "wash"]}
    record = json.dumps({"version": 1, "title": "Old", "changed": 1, "value": night})
    page.add_init_script(f"try {{ localStorage['tonkprint.night.a'] = {json.dumps(record)} }} catch {{}}")
    page.goto(f"{hosted}#night/a")
    sees(page, "Ray pays Dee 1 chip.")


def test_an_old_browser_is_told_so(page, hosted):
    page.add_init_script("delete globalThis.DecompressionStream")
    page.goto(hosted)
    sees(page, "too old to run tonkprint")
