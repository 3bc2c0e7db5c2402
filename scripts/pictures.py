"""Make the README's pictures from the real pages and the built app. Needs Poppler's pdftoppm, and Chromium."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tonkprint import api

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs/pictures"
MESSAGE = (ROOT / "examples/message.txt").read_text("utf-8").partition(" Loser")[0]


def told_rules() -> api.Text:
    """With its one question answered."""
    (question,) = api.read(MESSAGE).questions
    return api.Text(api.read(MESSAGE, api.Decisions({question.id: question.choices[0].id})).rules)


def paper() -> None:
    friday = ROOT / "examples/friday.yaml"
    pages = {"sheet": told_rules(), "handout": friday, "pad": friday}
    with tempfile.TemporaryDirectory() as folder:
        for document, rules in pages.items():
            (pdf,) = api.build(rules, folder, documents=[document], formats=["pdf"]).files
            subprocess.run(["pdftoppm", "-png", "-r", "100", "-singlefile", pdf, PICTURES / document], check=True)


def phone() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 740}, device_scale_factor=1.5)
        page.goto((ROOT / "build/tonkprint.html").as_uri())
        page.get_by_label("Your rules, in your own words").fill(MESSAGE)
        page.get_by_role("button", name="Read my rules").click()
        page.get_by_role("heading", name="Understood").wait_for()
        page.screenshot(path=PICTURES / "app.png")


if __name__ == "__main__":
    paper()
    phone()
