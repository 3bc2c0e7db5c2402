"""Gathers the Python that the browser app runs: tonkprint, its data, and the packages that it imports."""

import gzip
import io
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from scripts.app_cache import ROOT, WEB, cached, files_in

PYODIDE = WEB / "node_modules/pyodide"
PINS = WEB / "python-packages.txt"
LEFT_OUT = WEB / "python-left-out.txt"
DATA = ("assets", "rulesets", "templates")
RECIPE = [Path(__file__), WEB / "compile.mjs", PYODIDE / "package.json"]
# The Linux wheels serve for the packages that run without their compiled parts.
_PLATFORMS = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux2014_x86_64"]


def pip_install(folder: Path, *arguments: object) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    subprocess.run([*pip, "--no-deps", "--only-binary=:all:", "--target", folder, *arguments], check=True)


def wheels() -> Path:
    return cached("wheels", [PINS, *_PLATFORMS], lambda folder: pip_install(folder, *_PLATFORMS, "--requirement", PINS))


def own_sources() -> list[Path]:
    return files_in(ROOT / "tonkprint", *(ROOT / data for data in DATA))


def packed(content: bytes) -> bytes:
    return gzip.compress(content, 9, mtime=0)


def _pack(folder: Path) -> None:
    """Puts one file in the folder's place. The zip is not compressed: gzipping the whole does better."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for file in files_in(folder):
            if file.suffix != ".py":
                archive.writestr(zipfile.ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes())
    shutil.rmtree(folder)
    folder.with_suffix(".bin").write_bytes(packed(content.getvalue()))


def _compile(folder: Path) -> None:
    subprocess.run(["node", "compile.mjs", folder], cwd=WEB, check=True)
    for part in list(folder.iterdir()):
        _pack(part)


def _trim(folder: Path) -> None:
    for pattern in re.sub("#.*", "", LEFT_OUT.read_text("utf-8")).split():
        for path in list(folder.glob(f"*/**/{pattern}" if pattern.startswith("*") else f"*/{pattern}")):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def _make_others(folder: Path) -> None:
    from tonkprint.render import fonts

    shutil.copytree(wheels(), folder / "packages")
    used = {face.file.name for face in fonts.faces()}
    for font in list(folder.glob("packages/font_*/files/*.otf")):
        if font.name not in used:
            font.unlink()
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        library.extractall(folder / "stdlib")
    _trim(folder)
    _compile(folder)
    (folder / "wasm.bin").write_bytes(packed((PYODIDE / "pyodide.asm.wasm").read_bytes()))


def _make_own(folder: Path) -> None:
    package = folder / "tonkprint/tonkprint"
    shutil.copytree(ROOT / "tonkprint", package, ignore=shutil.ignore_patterns("__pycache__", "cli"))
    for data in DATA:
        shutil.copytree(ROOT / data, package / "data" / data)
    _compile(folder)


def runtime() -> dict[str, bytes]:
    """The files that the worker is handed, gzipped."""
    others = cached("runtime", [*RECIPE, PINS, LEFT_OUT, ROOT / "tonkprint/render/fonts.py"], _make_others)
    own = cached("tonkprint", [*RECIPE, *own_sources()], _make_own)
    return {file.stem: file.read_bytes() for file in files_in(others, own)}
