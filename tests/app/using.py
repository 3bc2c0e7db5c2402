"""Using the screens as a player does."""

import os
import re

from playwright.sync_api import expect

from tests.helpers import ROOT

FILE_TALK = re.compile(r"[{}`_]|--\w|\b[Ll]ine \d|in quotes|\.yaml")
SMALL_TARGETS = """() => [...document.querySelectorAll(
    'a, button, summary, textarea, :not(.tile) > input[type=text], .choice, .check, .tile')]
  .filter(target => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map(target => target.outerHTML)"""


def tap(page, name, role="button", **matching):
    """Sent as a key press would send it: two real clicks so close together would be taken for a double tap."""
    target = page.get_by_role(role, name=name, **matching).first
    target.click(trial=True)
    target.dispatch_event("click")


def follow(page, name):
    tap(page, name, "link")


def pick(page, name):
    tap(page, name, "radio", exact=True)


def sees(page, text):
    """Whatever marks keep a name's direction apart."""
    pattern = "[\u2066-\u2069]*".join(map(re.escape, text))
    expect(page.get_by_text(re.compile(pattern)).first).to_be_visible()


def fill(page, label, text):
    page.get_by_label(label, exact=True).fill(text)


def type_counts(page, *counts):
    for place, count in enumerate(counts, 1):
        for key in (*str(count), "Next" if place < len(counts) else "Done"):
            tap(page.locator(".number-pad"), key, exact=True)


def saved(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.path()


def is_fit_for_a_phone(page, name):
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
    assert not FILE_TALK.search(page.evaluate("document.body.innerText"))


def open_rules(page, address, file):
    page.goto(f"{address}#open")
    page.get_by_label("Choose a file").set_input_files(file)
    sees(page, "Your turn")


def start_night(page, *names):
    follow(page, "Score")
    for seat, name in enumerate(names, 1):
        fill(page, f"Name {seat}", name)
    tap(page, "Start the game")
    sees(page, "Who ended the hand?")


def hand(page, who, how):
    """One that needs no counts."""
    tap(page.locator(".tiles"), who)
    tap(page, how)
    sees(page, "Who ended the hand?")


def has_totals(page, **totals):
    for name, total in totals.items():
        expect(page.locator(".tiles .tile", has_text=name).locator("b")).to_have_text(total)
