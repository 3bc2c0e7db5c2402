"""A season in the app, as a host would go through it. Python starts once."""

import csv
import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.app.using import is_fit_for_a_phone
from tests.seasons.weeks import DOLLAR, text

RULES = f"title: Friday Tonk, {DOLLAR}"
NIGHTS = [  # not in the order that they were played
    text("{tonk_out: Markus}", players="Ray, Markus", rules=RULES, on="May 8, 2020"),
    text("{out: Ray}", "{out: Ray}", players="Ray, Dee, Marcus", rules=RULES, on="May 1, 2020"),
    text("{out: Dee}", players="Dee, Marcus", rules=RULES, on="May 15, 2020"),
]


def tap(page, name, role="button", times=1):
    page.wait_for_timeout(500)  # or it could be taken for half of a double tap
    page.get_by_role(role, name=name).first.click(click_count=times)


def expect_standings(page, *figures):
    lines = page.get_by_role("list", name="The standings").get_by_role("listitem")
    expect(lines.locator("bdi, b")).to_have_text([part for line in figures for part in line.split()])


def lowest_line(printed, said):
    """How far up the paper it stands, as a share of its height."""
    heights = []

    def note(text, page_matrix, text_matrix, *_):
        if said in text:
            heights.append(text_matrix[5] * page_matrix[3] + page_matrix[5])

    printed.extract_text(visitor_text=note)
    return min(heights) / float(printed.mediabox.height)


def test_a_season_from_files_to_the_fridge(page, hosted):
    screen = page.locator(".app")  # and not the page that waits to be printed
    for night in NIGHTS:
        page.goto(f"{hosted}#open")
        page.get_by_label("Choose a file").set_input_files(
            {"name": "night.yaml", "mimeType": "text/plain", "buffer": night.encode()}
        )
        expect(page.get_by_role("heading", name="Who ended the hand?")).to_be_visible()

    tap(page, "Settle up", "link")
    tap(page, "Everyone has paid", times=2)
    expect(screen.get_by_text("Everyone is paid up.")).to_be_visible()
    tap(page, "Back")
    expect(page.locator(".pad").get_by_text("Everyone has paid for this night.")).to_have_count(1)

    tap(page, "Season", "link")
    expect(screen.get_by_text("May 1, 2020 to May 15, 2020 · 3 nights · 4 hands")).to_be_visible()
    expect_standings(page, "Markus +$2", "Ray +$2", "Dee −$1", "Marcus −$3")
    expect(page.get_by_text("Are Markus and Marcus the same person?")).to_be_visible()
    tap(page, "Yes, one person")
    expect_standings(page, "Ray +$2", "Dee −$1", "Marcus −$1")
    expect(screen.locator(".debt")).to_have_text(["Dee pays Ray $2."])

    tap(page, "Print", "link")
    expect(page.get_by_role("button", name="Print 1 page")).to_be_enabled()
    expect(page.frame_locator(".paper iframe").get_by_text("Still owed")).to_be_visible()
    is_fit_for_a_phone(page, "season-page")
    (printed,) = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert all(said in printed.extract_text() for said in ("Friday Tonk", "May 15", "Dee pays Ray $2."))
    assert lowest_line(printed, "Dee pays Ray") < 0.25  # the page is filled
    tap(page, "Back")
    expect_standings(page, "Ray +$2", "Dee −$1", "Marcus −$1")
    with page.expect_download() as download:
        tap(page, "Save for a spreadsheet")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert [row["total"] for row in rows if row["name"] == "Marcus"] == ["-2", "2", "-1"]

    tap(page, "Mark all as square", times=2)
    expect(screen.get_by_text("All is square.")).to_be_visible()
    tap(page, "Undo")
    expect(screen.locator(".debt")).to_have_text(["Dee pays Ray $2."])

    tap(page, "Choose the nights", "link")
    tap(page, "May 1, 2020", "checkbox")
    tap(page, "Done")
    expect_standings(page, "Dee +$1", "Marcus +$1", "Ray −$2")
    tap(page, "Count them apart")
    expect_standings(page, "Markus +$2", "Dee +$1", "Marcus −$1", "Ray −$2")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    tap(page, "Your nights", "link")
    expect(page.get_by_role("heading", name="Your nights")).to_be_visible()
