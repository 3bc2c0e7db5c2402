"""The HTML pages in a real browser. Skipped without Chromium, unless TONKPRINT_BROWSER names one."""

import re
from io import BytesIO

import pytest
import yaml
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

from tests.app.browsers import launched, soon, texts_of
from tests.helpers import BROWSER, ROOT, UNRULY
from tonkprint import api

pytestmark = pytest.mark.skipif(not BROWSER, reason="the browser tests need Chromium, which is not installed")

MEASURE = """() => ({
  width: document.documentElement.scrollWidth,
  cards: [...document.querySelectorAll('svg.cards')].map(svg => svg.getBoundingClientRect().height).filter(Boolean),
  font: [...document.fonts].some(font => font.family == 'Text' && font.status == 'loaded'),
})"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.mark.parametrize("name", ["classic", "kitchen-table", "tunk", "ante", "barbershop", "unruly"])
def test_pages_read_on_a_phone_and_a_desktop(browser, name, write):
    source = {"barbershop": ROOT / "examples/barbershop.yaml", "unruly": write(yaml.safe_dump(UNRULY))}.get(name, name)
    house = api.load(source)
    for document in api.DOCUMENTS:
        file = write(api.html(house, document, hands=100), f"{document}.html")
        for width in (360, 1280):
            page, requests = browser.new_page(viewport={"width": width, "height": 800}), []
            page.on("request", lambda request, requests=requests: requests.append(request.url))
            page.goto(file.as_uri())
            page.evaluate("document.fonts.ready")
            seen = page.evaluate(MEASURE)
            page.close()
            assert seen["width"] <= width, f"{file.name} scrolls sideways at {width} px"
            assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]
            assert min(seen["cards"], default=99) >= 26, f"{file.name} has tiny cards at {width} px"
            assert seen["font"]


@pytest.mark.parametrize("name", ["classic", "kitchen-table", "tunk"])
def test_a_browser_prints_the_same_pages_as_the_pdf(browser, name, tmp_path):
    for file in api.build(name, tmp_path, documents=["sheet", "handout", "pad", "checklist", "cards"]).files[1::2]:
        page = browser.new_page()
        page.goto(file.as_uri())
        printed = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
        page.close()
        assert len(printed) == len(PdfReader(file.with_suffix(".pdf")).pages), file.name
        if "handout" in file.name:
            assert "HOW WE PLAY" in printed[0].extract_text()
            assert all(f"· {number}" in sheet.extract_text() for number, sheet in enumerate(printed, 1))


@pytest.mark.parametrize("other", ["firefox", "webkit"])
def test_a_browser_without_margin_boxes_prints_the_same_pages_and_the_footer(browser, other, tmp_path):
    files = api.build("kitchen-table", tmp_path, documents=["sheet", "pad", "checklist", "cards"]).files
    with launched(other, browser) as printing:
        for file in files[1::2]:
            printing.goto(file.as_uri())
            soon(lambda: printing.evaluate("document.fonts.status === 'loaded'"))
            pages, wanted = texts_of(printing.printed()), texts_of(file.with_suffix(".pdf").read_bytes())
            assert len(pages) == len(wanted), file.name
            assert all(re.search("·rules[0-9a-f]{6}", page) for page in pages), file.name


def test_a_page_keeps_its_colors_in_a_dark_theme_and_in_print(browser, write):
    page = browser.new_page(color_scheme="dark")
    page.goto(write(api.html("classic"), "sheet.html").as_uri())
    style = page.evaluate(
        "(({colorScheme, printColorAdjust}) => [colorScheme, printColorAdjust])(getComputedStyle(document.body))"
    )
    assert (sorted(style[0].split()), style[1]) == (["light", "only"], "exact")
