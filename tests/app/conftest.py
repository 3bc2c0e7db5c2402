"""The built app, served under a path, in Chromium at a phone's width."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.app import build
from tests.app.hosting import hosting
from tests.helpers import BROWSER, ROOT

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def built():
    if not os.environ.get("TONKPRINT_BROWSER") and not (BROWSER and (ROOT / "build/app").exists()):
        pytest.skip("the app's tests need Chromium, and `python3 scripts/run.py app`")
    return ROOT / "build"


@pytest.fixture(scope="session")
def probe(built, tmp_path_factory):
    """A real build that has web/src/testing/probe.ts in place of the screens."""
    build(folder := tmp_path_factory.mktemp("probe"), ROOT / "web/src/testing/probe.ts")
    return folder


@pytest.fixture(scope="module")
def chromium(built):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def hosted(built, tmp_path):
    """The address of a copy of the app, which a test may change."""
    with hosting(shutil.copytree(built / "app", tmp_path / "site/tonk")) as address:
        yield address


@pytest.fixture
def page(chromium):
    context = chromium.new_context(viewport={"width": 360, "height": 740})
    context.set_default_timeout(60_000)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    context.close()
    assert faults == []
