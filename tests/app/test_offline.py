"""Working offline, and updating from one real build to another."""

import json
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import Error

from scripts.app import build
from tests.app.browsers import soon
from tests.app.hosting import hosting
from tests.helpers import ROOT

RESUME = "document.dispatchEvent(new Event('visibilitychange'))"
# Gives the state in which the next version's installation ends.
INSTALLING = f"""navigator.serviceWorker.ready.then(registration => new Promise(ended => {{
  registration.addEventListener("updatefound", () => registration.installing.addEventListener("statechange",
    ({{ target }}) => ended(target.state)));
  {RESUME};
}}))"""


@pytest.fixture(scope="module")
def newer(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("newer")
    entry = folder / "newer.ts"
    entry.write_text(f"import {json.dumps(str(ROOT / 'web/src/testing/probe'))}; globalThis.isNewer = true;")
    build(folder, entry)
    return folder / "app"


@pytest.fixture
def site(probe, tmp_path):
    return shutil.copytree(probe / "app", tmp_path / "tonk")


def until(page, condition):
    def holds():
        try:
            return page.evaluate(f"Boolean({condition})")
        except Error:  # it is reloading
            return False

    soon(holds)


@contextmanager
def visited(page, site, asked=None):
    with hosting(site, asked) as address:
        page.goto(address)
        until(page, "probe.isReadyOffline.value")
        yield address


def starts(page):
    page.reload()
    until(page, "probe.python.value.is === 'ready'")


def test_it_is_ready_offline_only_once_it_is(page, site):
    page.add_init_script("""const register = ServiceWorkerContainer.prototype.register;
      ServiceWorkerContainer.prototype.register = function (script) {
        window.atFirst ??= [probe.python.value.is, probe.isReadyOffline.value];
        return register.call(this, script);
      }""")
    with visited(page, site):
        assert page.evaluate("atFirst") == ["ready", False]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    starts(page)
    until(page, "probe.isReadyOffline.value")
    assert "PSF LICENSE" in page.evaluate("probe.readLicenses()")

    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.evaluate(RESUME)
    until(page, "!probe.isReadyOffline.value")


def test_an_update_waits_to_be_asked_for_and_fetches_only_what_changed(page, site, newer):
    with visited(page, site, asked := []) as address:
        page.evaluate("probe.addTable('Ours', {text: '', logo: ''})")
        other = page.context.new_page()
        other.goto(address)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        shutil.rmtree(site)
        shutil.copytree(newer, site)
        asked.clear()
        page.evaluate(RESUME)
        until(page, "probe.updateIsWaiting.value")
        assert not any(path.endswith(".bin") for path in asked)
        starts(page)
        assert page.evaluate("'isNewer' in window") is False
        until(page, "probe.updateIsWaiting.value")
        page.evaluate("probe.applyUpdate()")
        for tab in (page, other):
            until(tab, "window.isNewer && probe.isReadyOffline.value")
    starts(page)
    assert page.evaluate("[isNewer, probe.tables.all.value[0].title]") == [True, "Ours"]
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_half_finished_upload_is_refused_until_it_is_whole(page, site, newer):
    with visited(page, site):
        for late in ("main-*.js", "index.html"):
            shutil.rmtree(site)
            shutil.copytree(newer, site)
            (file,) = site.glob(late)
            if late == "index.html":
                file.write_text(page.evaluate("fetch('./').then(response => response.text())"), "utf-8")
            else:
                file.write_bytes(file.read_bytes()[:1000])
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            assert page.evaluate(INSTALLING) == "redundant"
        assert page.evaluate("probe.updateIsWaiting.value") is False
        assert len(page.evaluate("caches.keys()")) == 1
        shutil.copytree(newer, site, dirs_exist_ok=True)
        assert page.evaluate(INSTALLING) == "installed"
        until(page, "probe.updateIsWaiting.value")
        page.evaluate("probe.applyUpdate()")
        until(page, "window.isNewer && probe.python.value.is === 'ready'")
