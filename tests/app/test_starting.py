"""Loading Python, and each way in which that fails."""

import gzip
import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.app import screen_steps
from tests.app.browsers import soon
from tests.app.hosting import hosting
from tests.helpers import BROWSER

ASK = f"probe.call(...{json.dumps(screen_steps.CALL_GIVING_A_TITLE)})"


def reaches(page, **state):
    soon(lambda: page.evaluate("probe.python.value") == state)


def test_the_download_is_at_most_9_mb(built):
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in (built / "app").iterdir()) <= 9_000_000


def test_the_welcome_shows_before_any_of_the_runtime_has_come(page, hosted):
    page.route("**/*.bin", lambda route: None)
    page.goto(hosted)
    expect(page.get_by_text(screen_steps.WELCOME).first).to_be_visible()


def test_progress_counts_the_bytes(page, probe):
    with hosting(probe / "app") as address:
        page.goto(address)
        reaches(page, **{"is": "ready"})
    *downloading, starting, _ = page.evaluate("probe.states")
    loaded, total = (
        [state["loaded"] for state in downloading],
        sum(file.stat().st_size for file in probe.glob("app/*.bin")),
    )
    assert loaded == sorted(loaded) and len(set(loaded)) > 5
    assert (downloading[-1], starting) == ({"is": "downloading", "loaded": total, "total": total}, {"is": "starting"})


@pytest.mark.parametrize("served", [None, lambda whole: whole[:100_000], lambda _: b"<h1>Log in to the Wi-Fi</h1>"])
def test_a_failed_download_is_tried_again_with_nothing_lost(page, probe, tmp_path, served):
    site = shutil.copytree(probe / "app", tmp_path / "tonk")
    (file,) = site.glob("stdlib-*")
    whole = file.read_bytes()
    file.write_bytes(served(whole)) if served else file.unlink()
    with hosting(site) as address:
        page.goto(f"{address}#r1.link")
        page.evaluate(f"void (window.asked = {ASK})")
        reaches(page, cause="download", **{"is": "failed"})
        file.write_bytes(whole)
        page.evaluate("probe.retry()")
        assert page.evaluate("asked")["title"] == "Ours"
    assert page.evaluate("probe.route.value") == {"screen": "link", "fragment": "r1.link"}


def test_webassembly_that_cannot_start_is_told_apart(chromium, probe):
    small = chromium.browser_type.launch(executable_path=BROWSER, args=["--js-flags=--wasm-max-mem-pages=200"])
    page = small.new_page()
    page.goto((probe / "tonkprint.html").as_uri())
    reaches(page, cause="webassembly", **{"is": "failed"})
    small.close()


def test_the_licenses_are_in_the_folder_and_in_the_single_file(page, probe):
    page.goto((probe / "tonkprint.html").as_uri())
    text = page.evaluate("probe.readLicenses()")
    with hosting(probe / "app") as address:
        page.goto(address)
        assert page.evaluate("probe.readLicenses()") == text
    for part in (
        "Mozilla Public License",
        "PSF LICENSE",
        "SIL OPEN FONT",
        "libffi",
        "musl",
        "pyo3 ",
        "UNICODE LICENSE",
    ):
        assert part in text
