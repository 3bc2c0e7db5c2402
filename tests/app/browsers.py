"""Three browsers, as far as the tests need them: open a page, run a script in it, and print it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path

import pypdfium2
import pytest

SYSTEM_PYTHON = "/usr/bin/python3"  # Debian's bindings to WebKitGTK are for Debian's Python
HAS_FIREFOX = bool(shutil.which("firefox-esr"))
HAS_WEBKIT = bool(shutil.which("xvfb-run") and list(Path("/usr/lib").glob("*/girepository-1.0/WebKit2-4.1.typelib")))
LETTER, A4 = (612, 792), (595.28, 841.89)
BROWSERS = ("chromium", "firefox", "webkit")


def soon(attempt, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < deadline, "the browser did not get there"
        time.sleep(0.1)
    return result


@contextmanager
def _running(command, **options):
    process = subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Firefox:
    """Driven through Marionette, which is built into it."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self._send("NewSession")

    @classmethod
    @contextmanager
    def launched(cls):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            Path(profile, "user.js").write_text('user_pref("marionette.port", 0);\n')
            port = Path(profile, "MarionetteActivePort")
            command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]
            with _running(command, stdout=subprocess.DEVNULL):
                number = int(soon(lambda: port.exists() and port.read_text()))
                with socket.create_connection(("127.0.0.1", number), timeout=120) as connection:
                    yield cls(connection.makefile("rwb"))

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def _send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")

    def goto(self, address):
        self._send("Navigate", url=address)

    def evaluate(self, expression):
        return self._send("ExecuteScript", script=f"return {expression}", args=[], sandbox=None)

    def printed(self, paper=LETTER):
        size = {"width": paper[0] / 72 * 2.54, "height": paper[1] / 72 * 2.54}
        return b64decode(self._send("Print", page=size))


class WebKit:
    """Driven through webkit_window.py, since its WebDriver cannot print."""

    def __init__(self, process, folder):
        self._process, self._pdf = process, Path(folder, "printed.pdf")

    @classmethod
    @contextmanager
    def launched(cls):
        command = ["xvfb-run", "-a", SYSTEM_PYTHON, Path(__file__).with_name("webkit_window.py")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with tempfile.TemporaryDirectory() as folder, _running(command, **pipes) as process:
            yield cls(process, folder)

    def _send(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        answer = json.loads(next(line for line in self._process.stdout if line.startswith("{")))
        assert "error" not in answer, answer
        return answer["value"]

    def goto(self, address):
        self._send("goto", address)

    def evaluate(self, expression):
        return self._send("evaluate", expression)

    def printed(self, paper=LETTER, margins=(36, 36, 36, 36)):
        """`margins` are the print dialog's own, in points, clockwise from the top."""
        self._send("print", str(self._pdf), paper, margins)
        return self._pdf.read_bytes()


class Chromium:
    def __init__(self, page):
        self.goto, self.evaluate, self._page = page.goto, page.evaluate, page

    def printed(self, paper=LETTER):
        return self._page.pdf(prefer_css_page_size=True)


@contextmanager
def launched(name, chromium):
    if name == "chromium":
        with chromium.new_context() as context:
            yield Chromium(context.new_page())
        return
    kind, is_here = {"firefox": (Firefox, HAS_FIREFOX), "webkit": (WebKit, HAS_WEBKIT)}[name]
    if not is_here:
        pytest.skip(f"needs {name}; .ci/run lists Debian's packages for it")
    with kind.launched() as browser:
        yield browser


def awaited(browser, promise):
    """The value of a promise, given as an expression."""
    settle = "value => window.settled = { value }, error => window.settled = { error: String(error.message) }"
    browser.evaluate(f"void (window.settled = null, Promise.resolve({promise}).then({settle})) || true")
    settled = soon(lambda: browser.evaluate("window.settled && { isSettled: true, ...window.settled }"))
    assert "error" not in settled, settled
    return settled.get("value")


def texts_of(pdf):
    """The text that lies on each page, without its spaces, which every browser writes differently."""
    return ["".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)]
