"""Builds the browser app: build/app/ for any static host, and build/tonkprint.html to open from disk."""

import argparse
import io
import json
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template

from PIL import Image, ImageDraw, ImageFont

from scripts.app_cache import ROOT, WEB, cached, digest, files_in
from scripts.app_fonts import screen_fonts
from scripts.app_licenses import licenses
from scripts.app_runtime import packed, runtime
from scripts.app_welcome import welcome
from tonkprint.errors import TonkprintError

LINKS = """<link rel="manifest" href="manifest.json">
<link rel="icon" href="icon.png">
<link rel="apple-touch-icon" href="icon.png">"""

Files = dict[str, bytes]
Page = Callable[..., str]  # index.html, with its blanks to be filled


def hashed(name: str, content: bytes, ending: str) -> str:
    return f"{name}-{sha256(content).hexdigest()[:12]}.{ending}"


def install() -> None:
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        sys.exit("Building the app needs Node 20 or later; get it from https://nodejs.org.")
    done = WEB / "node_modules" / hashed(".installed", (WEB / "package-lock.json").read_bytes(), "mark")
    if not done.exists():
        subprocess.run([npm, "ci", "--silent", "--no-audit", "--no-fund", "--ignore-scripts"], cwd=WEB, check=True)
        done.touch()


def bundle(entry: Path | str, scratch: Path, **constants: object) -> bytes:
    output = scratch / f"{Path(entry).stem}.js"
    command = ["node", "bundle.mjs", WEB / "src" / entry, output]
    subprocess.run(command, input=json.dumps(constants).encode(), cwd=WEB, check=True)
    return output.read_bytes()


def worker() -> bytes:
    def make(folder: Path) -> None:
        (folder / "worker.bin").write_bytes(packed(bundle("python/worker.ts", folder)))

    sources = files_in(WEB / "src/python/worker.ts", WEB / "bundle.mjs", WEB / "package-lock.json")
    return (cached("worker", sources, make) / "worker.bin").read_bytes()


def icon() -> bytes:
    picture = Image.new("RGB", (512, 512), "#14573a")
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((146, 106, 366, 406), 26, "white")
    draw.text((256, 256), "♠", "#16181d", ImageFont.truetype(ROOT / "assets/symbols.otf", 210), "mm")
    picture.save(content := io.BytesIO(), "png")
    return content.getvalue()


def hosted(page: Page, script: bytes, carried: Files, scratch: Path) -> Files:
    main = hashed("main", script, "js")
    index = page(scripts="'self'", workers="'self' blob:", links=LINKS, script=f'<script src="{main}"></script>')
    files = carried | {
        main: script,
        "index.html": index.encode(),
        "icon.png": icon(),
        "manifest.json": (WEB / "static/manifest.json").read_bytes(),
    }
    hashes = {"./" if name == "index.html" else name: sha256(content).hexdigest() for name, content in files.items()}
    offline = bundle("offline/service-worker.ts", scratch, CACHED={"version": digest(hashes.values()), "files": hashes})
    return files | {"offline.js": offline}


def single_file(page: Page, script: bytes, carried: Files) -> bytes:
    inside = [
        f'<script type="text/plain" data-file="{name}">{b64encode(content).decode()}</script>'
        for name, content in carried.items()
    ]
    inside.append(f"<script>{script.decode()}</script>")
    allowed = f"'sha256-{b64encode(sha256(script).digest()).decode()}'"
    links = '<link rel="icon" href="data:,">'
    return page(scripts=allowed, workers="data: blob:", links=links, script="\n".join(inside)).encode()


def build(folder: Path, entry: Path = WEB / "src/main.tsx") -> None:
    with ThreadPoolExecutor() as pool:
        gathering = pool.submit(runtime)
        ahead = welcome()
        parts = gathering.result() | {"worker": worker()}
    # Not named .gz, which some hosts would unpack on the way.
    names = {part: hashed(part, content, "bin") for part, content in parts.items()}
    carried = {names[part]: content for part, content in parts.items()}
    carried["licenses.txt"] = licenses().encode("utf-8-sig")  # so marked, since a host may not name the encoding
    listed = {part: {"name": names[part], "size": len(content)} for part, content in parts.items()}
    with tempfile.TemporaryDirectory() as scratch:
        script = bundle(entry, Path(scratch), BUILD={"version": digest(names.values()), "runtime": listed, **ahead})
        style = screen_fonts() + "".join(file.read_text("utf-8") for file in Path(scratch).glob("*.css"))
        page = partial(Template((WEB / "static/index.html").read_text("utf-8")).substitute, style=style)
        files = hosted(page, script, carried, Path(scratch))
    shutil.rmtree(folder / "app", ignore_errors=True)
    (folder / "app").mkdir(parents=True)
    for name, content in files.items():
        (folder / "app" / name).write_bytes(content)
    (folder / "tonkprint.html").write_bytes(single_file(page, script, carried))


def main() -> None:
    parser = argparse.ArgumentParser("run.py app", description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then show it, on this computer only")
    parser.add_argument("--port", type=int, default=8000, help="for --serve")
    options, folder = parser.parse_args(), ROOT / "build"
    try:
        install()
        build(folder)
    except subprocess.CalledProcessError:
        sys.exit("The app was not built; see the messages above.")
    except TonkprintError as error:
        sys.exit(f"The app was not built, since its welcome shows a printed sheet. {error}")
    print(folder / "app", folder / "tonkprint.html", sep="\n")
    if options.serve:
        try:
            server = ThreadingHTTPServer(
                ("127.0.0.1", options.port), partial(SimpleHTTPRequestHandler, directory=folder / "app")
            )
        except OSError as error:
            sys.exit(f"Port {options.port} cannot be used ({error.strerror}); choose another with --port.")
        print(f"Open http://127.0.0.1:{server.server_port}/ and press Ctrl-C here to stop.", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
