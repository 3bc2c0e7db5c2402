"""The built app's size and speed, in Chromium: python -m benchmarks.app"""

import gzip
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tests.app import screen_steps
from tests.app.hosting import hosting

APP = Path(__file__).resolve().parent.parent / "build/app"
RUNS, HANDS = 5, 40
# Notes when the worker is handed its files and when it has imported the package, and what the page shows when, so
# that the times have none of the driver's own delays in reading them.
CLOCK = """
globalThis.marks = { shown: [] };
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.runtime) {
    marks.handed = performance.now();
    this.addEventListener("message", ({ data }) => { if (data.ready) marks.ready = performance.now(); });
  }
  post.call(this, message, ...rest);
};
const frames = () => [...document.querySelectorAll("iframe")].map(frame => frame.srcdoc);
const texts = () => [document.body?.textContent, ...frames()];
new MutationObserver(() => marks.shown.push([performance.now(), texts()]))
  .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""
WHEN = "wanted => marks.shown.find(([, texts]) => texts.some(text => text?.includes(wanted)))?.[0]"
TAP = "target => { marks.shown = []; const now = performance.now(); target.click(); return now; }"
MEASURES = {
    "welcome": "start",
    "first ruling": "start",
    "rules on return": "start",
    "score on return": "start",
    "redraw": "build",
    "hand": "build",
}


def shown(page: Page, text: str) -> float:
    """Seconds from the start of the visit."""
    while not (when := page.evaluate(WHEN, text)):
        page.wait_for_timeout(100)
    return when / 1000


def tapped(page: Page, target: Locator, text: str) -> float:
    start = target.first.evaluate(TAP) / 1000
    return shown(page, text) - start


def on_return(page: Page, address: str, text: str) -> float:
    page.goto("about:blank")
    page.goto(address)
    return shown(page, text)


def first_ruling(page: Page, address: str) -> float:
    """From the start of a first visit, less any time that the app spends waiting for the driver to tap."""
    form, target, verdict = screen_steps.all_but_the_last_tap_of_a_ruling(page, address)
    formed, asked = shown(page, form), target.first.evaluate(TAP) / 1000
    answered = shown(page, verdict)
    return answered - max(0, asked - max(formed, page.evaluate("marks.ready / 1000")))


def new_page(browser: Browser) -> Page:
    page = browser.new_page()
    page.add_init_script(CLOCK)
    return page


def one_run(browser: Browser, address: str) -> dict[str, float]:
    page = new_page(browser)
    times = {"first ruling": first_ruling(page, address)}
    times["start"] = page.evaluate("(marks.ready - marks.handed) / 1000")
    page.close()

    page = new_page(browser)
    times["welcome"] = on_return(page, address, screen_steps.WELCOME)
    rules, heading = screen_steps.choose_a_table(page, address)
    shown(page, heading)
    times["rules on return"] = on_return(page, rules, heading)
    times["redraw"] = tapped(page, *screen_steps.all_but_the_last_tap_of_a_change(page))
    screen_steps.begin_a_night(page, address)
    for number in range(1, HANDS + 1):
        target, story = screen_steps.all_but_the_last_tap_of_a_hand(page, number)
        times["hand"] = tapped(page, target, story)
    times["score on return"] = on_return(page, page.url, story)
    page.close()
    return times


def command_line_build() -> float:
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        command = [sys.executable, "-m", "tonkprint", "build", "--only", "sheet", "-o", folder]
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - start


def main() -> None:
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in APP.iterdir())
    print(f"over the wire: {size / 1e6:.2f} MB")
    with hosting(APP) as address, sync_playwright() as playwright:
        run = partial(one_run, playwright.chromium.launch(executable_path=shutil.which("chromium")), address)
        runs = [run() | {"build": command_line_build()} for _ in range(RUNS)]
    median = {name: statistics.median(times[name] for times in runs) for name in runs[0]}
    for name, against in MEASURES.items():
        print(f"{name}: {median[name]:.3f} s; {against} {median[against]:.2f} s; {median[name] / median[against]:.2f}×")


if __name__ == "__main__":
    main()
