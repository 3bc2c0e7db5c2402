"""Make the README's pictures from the real pages and the built app. Needs Poppler's pdftoppm, and Chromium."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tonkprint import api

ROOT = Path(__file__).resolve().parent.parent
FRIDAY, PICTURES = ROOT / "examples/friday.yaml", ROOT / "docs/pictures"
PAGES = {"sheet": FRIDAY, "handout": "kitchen-table", "pad": FRIDAY}
HANDS = (("Dee", "Good drop"), ("Marcus", "Out"), ("Ruth", "Tonk out"))


def paper() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for document, rules in PAGES.items():
            (pdf,) = api.build(rules, folder, documents=[document], formats=["pdf"]).files
            subprocess.run(["pdftoppm", "-png", "-r", "100", "-singlefile", pdf, PICTURES / document], check=True)


def phone() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 740}, device_scale_factor=1.5)
        page.goto(f"{(ROOT / 'build/tonkprint.html').as_uri()}#games")
        page.get_by_label("Open a rules file").set_input_files(FRIDAY)
        page.get_by_text("Tap anything that you play differently").wait_for()
        page.get_by_role("link", name="Score").click()
        page.get_by_role("button", name="Start the night").click()
        for hands, (who, how) in enumerate(HANDS, 1):
            page.get_by_role("button", name=who).click()
            page.get_by_role("button", name=how, exact=True).click()
            page.get_by_role("link", name=f"{hands}. {who}").wait_for()
        page.screenshot(path=PICTURES / "app.png")


if __name__ == "__main__":
    paper()
    phone()
