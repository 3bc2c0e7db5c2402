"""The built app's size and speed, in Chromium: python -m benchmarks.app"""

import gzip
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

APP = Path(__file__).resolve().parent.parent / "build/app"
RUNS = 5
# Notes when the worker is handed its files and when it is ready.
CLOCK = """
globalThis.marks = {};
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.runtime) {
    marks.handed = performance.now();
    this.addEventListener("message", ({ data }) => { if (data.ready) marks.ready = performance.now(); });
  }
  post.call(this, message, ...rest);
};
"""
# Taps, and gives the time until the page shows something, with none of the driver's own delays.
TAP = """([target, wanted]) => new Promise(done => {
  const start = performance.now();
  new MutationObserver(() => shows(wanted) && done(performance.now() - start))
    .observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  function shows([selector, text]) {
    return [...document.querySelectorAll(selector)].some(shown => (shown.srcdoc ?? shown.textContent).includes(text));
  }
  target.click();
})"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments: object) -> None:
        pass


def tap(page: Page, button: str, selector: str, text: str) -> float:
    target = page.get_by_role("button", name=button).first.element_handle()
    return page.evaluate(TAP, [target, [selector, text]]) / 1000


def one_visit(page: Page, address: str) -> dict[str, float]:
    page.add_init_script(CLOCK)
    page.goto(f"{address}#referee")
    page.get_by_label("The cards").fill("QS KS AS")
    tap(page, "Ask the referee", ".verdict", "Not a")
    times = page.evaluate("({start: (marks.ready - marks.handed) / 1000, first: performance.now() / 1000})")
    page.get_by_label("The cards").fill("AS 2S 3S")
    times["ruling"] = tap(page, "Ask the referee", ".verdict", "Legal")
    page.goto(f"{address}#nights")
    for seat, name in enumerate(("Ray", "Dee", "Pat"), 1):
        page.get_by_label(f"Player {seat}").fill(name)
    page.get_by_role("button", name="Start the night").click()
    for _ in range(40):
        page.get_by_role("button", name="Ray").click()
        times["hand"] = tap(page, "Good drop", ".verdict", "Ray drops")
    page.goto(f"{address}#games")
    tap(page, "Classic Tonk", "iframe", "Drop before you draw")
    page.get_by_text("When to drop", exact=True).click()
    times["redraw"] = tap(page, "Drop as you discard", "iframe", "Drop as you discard")
    return times


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    size = sum(len(gzip.compress(file.read_bytes())) for file in APP.iterdir() if file.name != "licenses.txt")
    print(f"over the wire: {size / 1e6:.1f} MB")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=APP))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    visits = []
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        build = [sys.executable, "-m", "tonkprint", "build", "--only", "sheet", "-o", folder]
        for _ in range(RUNS):
            with browser.new_context() as context:
                visit = one_visit(context.new_page(), f"http://127.0.0.1:{server.server_port}/")
            visits.append(visit | {"build": timed(partial(subprocess.run, build, check=True, capture_output=True))})
    median = {name: statistics.median(visit[name] for visit in visits) for name in visits[0]}
    for name, against in (("first", "start"), ("redraw", "build"), ("hand", "build"), ("ruling", "build")):
        print(f"{name}: {median[name]:.3f} s; {against} {median[against]:.2f} s; {median[name] / median[against]:.2f}×")


if __name__ == "__main__":
    main()
