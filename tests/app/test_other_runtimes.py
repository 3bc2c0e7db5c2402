"""The built app's Python against the command line's, and the app in WebKit."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from hashlib import sha256
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.helpers import ROOT
from tonkprint import api

PAGES = [(name, page) for name in ("classic", "bicycle", "ante") for page in api.DOCUMENTS if page != "odds"]
IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
for (const file of process.argv.slice(2))
  python.unpackArchive(new Uint8Array(gunzipSync(readFileSync(file))), "zip", { extractDir: "/app" });
python.runPython(process.argv[1]);
"""


def test_pages_have_the_same_bytes_in_pyodide(chromium, real_drop_tables):
    code = (
        "import hashlib, sys; sys.path.insert(0, '/app'); from tonkprint import api\n"
        f"for page in {PAGES}: print(hashlib.sha256(api.html(*page).encode()).hexdigest())"
    )
    parts = [*(ROOT / "build/app").glob("packages-*"), *(ROOT / "build/app").glob("tonkprint-*")]
    command = ["node", "--input-type=module", "--eval", IN_PYODIDE, code, *parts]
    printed = subprocess.run(command, cwd=ROOT / "web", capture_output=True, text=True, check=True).stdout
    assert printed.split() == [sha256(api.html(*page).encode()).hexdigest() for page in PAGES]


def soon(attempt):
    for _ in range(600):
        try:
            if result := attempt():
                return result
        except OSError:
            pass
        time.sleep(0.2)
    raise AssertionError("WebKit did not get there")


@pytest.mark.skipif(not shutil.which("WebKitWebDriver"), reason="needs Debian's webkit2gtk-driver and xvfb")
def test_it_starts_in_webkit(hosted):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def send(path, data=None, method="POST"):
        request = Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(data or {}).encode(), method=method)
        return json.load(build_opener(ProxyHandler({})).open(request, timeout=90))["value"]

    driver = subprocess.Popen(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], start_new_session=True)
    try:
        session = soon(lambda: send("", {"capabilities": {}}))["sessionId"]
        send(f"/{session}/url", {"url": hosted})
        read = {"script": "return document.body.innerText", "args": []}
        assert soon(lambda: "Bicycle Tunk" in send(f"/{session}/execute/sync", read))
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
