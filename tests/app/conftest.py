"""The built app, served under a path, in Chromium at a phone's width."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers import BROWSER, ROOT

expect.set_options(timeout=60_000)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def chromium():
    if not os.environ.get("TONKPRINT_BROWSER") and not (BROWSER and (ROOT / "build/app").exists()):
        pytest.skip("the app's tests need Chromium, and `python3 scripts/run.py app`")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def hosted(chromium, tmp_path):
    """The address of a copy of the app, which a test may change."""
    shutil.copytree(ROOT / "build/app", tmp_path / "site/tonk")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path / "site")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/tonk/"
        server.shutdown()


@pytest.fixture
def page(chromium):
    context = chromium.new_context(viewport={"width": 360, "height": 740})
    context.set_default_timeout(60_000)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    context.close()
    assert faults == []
