"""Printing the top page, as a phone and a browser's own menu do, in three browsers."""

import json
import re

import pypdfium2
import pytest

from tests.app import screen_steps
from tests.app.browsers import A4, BROWSERS, LETTER, awaited, launched, soon, texts_of
from tests.app.hosting import hosting
from tests.helpers import ROOT
from tonkprint import api

FRIDAY, BARBERSHOP = ((ROOT / f"examples/{name}.yaml").read_text("utf-8") for name in ("friday", "barbershop"))
SIDEWAYS = "title: Eight\nplayers: 2-8\n"
KEY_TO_STARS = "★differsfrom"
IOS_MARGINS = (54, 36, 72, 36)  # generous, with its own footer in the bottom one


@pytest.fixture(scope="module", params=BROWSERS)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def browser(name, chromium, probe):
    with hosting(probe / "app") as address, launched(name, chromium) as browser:
        browser.goto(address)
        soon(lambda: browser.evaluate("window.probe?.python.value.is === 'ready'"))
        yield browser


def fitted(browser, *order):
    call = json.dumps(screen_steps.document_call(*order))
    return awaited(browser, f"probe.fitted(measurements => probe.call(...{call}, measurements))")


def printed(browser, html, *settings):
    awaited(browser, f"probe.makeReady({json.dumps(html)})")
    return browser.printed(*settings)


def stamp_of(html):
    return "rules" + re.search(r"rules ([0-9a-f]{6})</span></footer>", html)[1]


@pytest.mark.parametrize(
    ("rules", "document", "paper"),
    [
        *((FRIDAY, document, "letter") for document in ("sheet", "pad", "checklist", "starter", "cards", "handout")),
        (FRIDAY, "sheet", "a4"),
        (FRIDAY, "pad", "a4"),
        (BARBERSHOP, "sheet", "letter"),
    ],
    ids=lambda value: {FRIDAY: "friday", BARBERSHOP: "barbershop"}.get(value, value),
)
def test_it_prints_the_pages_that_were_counted_with_their_footer(browser, name, rules, document, paper, tmp_path):
    made = fitted(browser, rules, document, paper)
    (tmp_path / "printed.pdf").write_bytes(pdf := printed(browser, made["html"], A4 if paper == "a4" else LETTER))
    pages = texts_of(pdf)
    (wanted,) = api.build(api.Text(rules), tmp_path, documents=[document], formats=["pdf"], paper=paper).files
    assert len(pages) == made["pages"]
    # A handout's type is sized to fill its pages, up to four, so another engine may settle on another number.
    assert len(pages) <= 4 if document == "handout" else len(pages) == len(pypdfium2.PdfDocument(wanted))
    assert not any("Taptoprint" in page or "Ascreen" in page for page in pages)
    # In WebKit, a page that ends of its own accord has no footer.
    for page in pages[-1:] if name == "webkit" and document == "handout" else pages:
        assert page.count(stamp_of(made["html"])) == 1
        assert (KEY_TO_STARS in page) == (document in ("sheet", "cards", "handout"))


@pytest.mark.parametrize(("rules", "document"), [(FRIDAY, "event"), (SIDEWAYS, "pad")], ids=["event", "sideways"])
def test_long_and_wide_documents_print_the_pages_that_were_counted(browser, name, rules, document, tmp_path):
    made = fitted(browser, rules, document)
    paper = LETTER[::-1] if rules == SIDEWAYS and name == "webkit" else LETTER  # there, the user turns the paper
    (tmp_path / "printed.pdf").write_bytes(pdf := printed(browser, made["html"], paper))
    assert len(texts_of(pdf)) == made["pages"]
    assert stamp_of(made["html"]) in texts_of(pdf)[-1]


@pytest.mark.parametrize("name", ["webkit"], indirect=True)
@pytest.mark.parametrize(
    ("rules", "document"), [(FRIDAY, "sheet"), (FRIDAY, "pad"), (FRIDAY, "checklist"), (SIDEWAYS, "pad")], ids=range(4)
)
def test_there_is_room_for_the_margins_of_ios(browser, rules, document, tmp_path):
    html = fitted(browser, rules, document)["html"]
    as_on_ios = html.replace("(-webkit-touch-callout: none)", "(color: red)").replace("@page", "@ignored")
    assert "(color: red)" in as_on_ios
    (tmp_path / "printed.pdf").write_bytes(pdf := printed(browser, as_on_ios, LETTER, IOS_MARGINS))
    (page,) = texts_of(pdf)
    assert stamp_of(html) in page


def test_the_rules_between_players_are_black(browser):
    page = pypdfium2.PdfDocument(printed(browser, fitted(browser, FRIDAY, "pad")["html"]))[0]
    picture = page.render(5).to_pil().convert("L")
    columns = picture.crop((0, picture.height // 3, picture.width, picture.height // 2)).resize((picture.width, 1))
    line = "".join("#" if shade < 80 else " " for shade in columns.tobytes())
    assert len(line.split()) == 6  # the two edges, and the left of each of four players


def test_the_hosts_text_stays_text(browser):
    attack = "</style><img src=x onerror=window.broke=1>"
    html = fitted(browser, f"title: {json.dumps(attack)}\nnotes: [{json.dumps(attack)}]\n", "sheet")["html"]
    assert attack.replace(" ", "") in texts_of(printed(browser, html))[0]
    printed(browser, "<script>window.broke = 1</script><img src='data:,' onerror='window.broke = 1'>")
    assert browser.evaluate("'broke' in window") is False


def test_a_document_leaves_the_screen_alone_and_goes_with_it(browser):
    look = "[document.body.innerText, document.documentElement.scrollHeight, getComputedStyle(document.body).font]"
    browser.evaluate("void probe.go({screen: 'link', fragment: 'r1.a'})")
    before = browser.evaluate(look)
    printed(browser, fitted(browser, FRIDAY, "pad")["html"])
    assert browser.evaluate(look) == before
    browser.evaluate("void probe.go({screen: 'home'})")
    assert texts_of(browser.printed()) == ["Ascreen"]


def test_the_top_page_is_printed_within_the_tap(page, probe):
    page.goto((probe / "tonkprint.html").as_uri())
    page.evaluate("() => { window.print = () => window.printedDuring = window.event?.type }")
    page.get_by_role("button").click()
    assert page.evaluate("printedDuring") == "click"
