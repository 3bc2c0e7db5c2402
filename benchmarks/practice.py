"""How quickly practice answers, in Chromium, against `build --only sheet`: python -m benchmarks.practice"""

import shutil
import statistics

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.app import APP, RUNS, command_line_build
from benchmarks.measure import heading
from tests.app.hosting import hosting
from tests.app.test_practice import PLAY_THE_HAND, sit_down
from tests.app.using import sees, tap
from tonkprint import api

TABLES = {
    "classic": "extends: classic",
    "13 cards, two decks, wilds": "deck: {packs: 2}\nwild: {cards: [2]}\ndeal: {cards: 13, tonk_on: none}\n"
    "drop: {max_count: 15}",
}
HANDS, TARGET = 6, 0.1
# Notes each call to Python with the time that it took, and each move from its tap to the first change on the screen.
CLOCK = """
globalThis.calls = [];
globalThis.taps = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.name) {
    const call = { name: message.name, asked: performance.now() };
    calls.push(call);
    const note = ({ data }) => { if (data.id === message.id && data.json) call.answered = performance.now(); };
    this.addEventListener("message", note);
  }
  post.call(this, message, ...rest);
};
const cards = () => [...document.querySelectorAll(".own-cards, .laid, .ruling")].map(part => part.textContent).join();
let tapped;
addEventListener("click", ({ target }) => {
  if (target.matches(".is-allowed, .ways button") || target.textContent === "Deal me in")
    tapped = { at: performance.now(), cards: cards(), isDeal: target.textContent === "Deal me in" };
}, true);
new MutationObserver(() => {
  if (!tapped || tapped.cards === cards()) return;
  taps.push({ ...tapped, took: performance.now() - tapped.at });
  tapped = undefined;
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


def measured(page: Page, address: str, text: str) -> dict[str, float]:
    """In seconds."""
    page.add_init_script(CLOCK)
    sit_down(page, address, api.Text(text), 1)
    for number in range(2, HANDS + 2):
        page.evaluate(PLAY_THE_HAND)
        page.wait_for_timeout(500)  # or it would be taken for a double tap
        tap(page, "Next hand")
        sees(page, f"Practice · hand {number}")
    calls, (deal, *taps) = page.evaluate("calls"), page.evaluate("taps")
    slices = [call for call in calls if call["name"] == "practice.drop_limits" and "answered" in call]
    assert deal["isDeal"]
    took = sorted(one["took"] / 1000 for one in taps)
    return {
        "a tap, median": statistics.median(took),
        "a tap, 19 in 20": took[len(took) * 19 // 20],
        "the first deal": deal["took"] / 1000,
        "the drop table, once": (slices[-1]["answered"] - slices[0]["asked"]) / 1000,
        "its longest slice": max(call["answered"] - call["asked"] for call in slices) / 1000,
    }


def main() -> None:
    expect.set_options(timeout=120_000)
    build = statistics.median(command_line_build() for _ in range(RUNS))
    print(f"build --only sheet: {build:.2f} s; the target for a tap is {TARGET}× that")
    with hosting(APP) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, text in TABLES.items():
            page = browser.new_page()
            page.set_default_timeout(120_000)
            times = measured(page, address, text)
            page.close()
            heading(name, "Seconds", "Against the build")
            for measure, seconds in times.items():
                print(f"| {measure} | {seconds:.3f} | {seconds / build:.3f}× |")


if __name__ == "__main__":
    main()
