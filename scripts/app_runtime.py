"""Gathers the Python that the browser app runs: tonkprint, its data, and the packages that it imports."""

import io
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata, util
from pathlib import Path

from tonkprint.render import fonts

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
# pydantic-core is compiled, so it must match the Pyodide that web/package.json pins.
WASM = ["pydantic==2.14.4", "--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"]
# These run without their compiled parts, so the command line's own copies are used.
PURE = {"jinja2": "jinja2", "markupsafe": "markupsafe", "yaml": "pyyaml", "segno": "segno"}
FONTS = ("font_source_sans_pro", "font_source_serif_pro")
_LEFT_OUT = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "*.ttf")


def _folder_of(module: str) -> Path:
    spec = util.find_spec(module)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _pydantic() -> Path:
    """Kept between builds, so that only the first needs the network."""
    kept = WEB / "node_modules" / ".cache" / "-".join(WASM[::2])
    if not kept.exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
        subprocess.run([*pip, "--only-binary", ":all:", "--target", kept, *WASM], check=True)
    return kept


def _gather(packages: Path) -> None:
    shutil.copytree(_pydantic(), packages, ignore=shutil.ignore_patterns("v1", "*.pyi"))
    for module in (*PURE, *FONTS):
        shutil.copytree(_folder_of(module), packages / module, ignore=_LEFT_OUT)
    used = {face.file.name for face in fonts.faces()}
    for font in list(packages.glob("font_*/files/*.otf")):
        if font.name not in used:
            font.unlink()
    shutil.copytree(ROOT / "tonkprint", packages / "tonkprint", ignore=shutil.ignore_patterns("__pycache__", "cli"))
    for data in ("assets", "rulesets", "templates"):
        shutil.copytree(ROOT / data, packages / "tonkprint/data" / data)


def _licenses(packages: Path) -> str:
    files = {str(file.relative_to(packages)): file for file in sorted(packages.rglob("LICENSE*")) if file.is_file()}
    for name in PURE.values():
        files[name] = next(Path(file.locate()) for file in metadata.files(name) or () if "LICENSE" in file.name)
    files |= {"tonkprint": ROOT / "LICENSE", "preact": WEB / "node_modules/preact/LICENSE"}
    texts = (f"{name}\n\n{file.read_text('utf-8')}" for name, file in files.items())
    return f"\n\n{'=' * 80}\n".join([(WEB / "static/runtime-notice.txt").read_text("utf-8"), *texts])


def _zipped(folder: Path) -> bytes:
    """Not compressed: the whole is gzipped, which does better."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for file in sorted(folder.rglob("*")):
            if file.is_file() and file.suffix != ".py":
                archive.writestr(zipfile.ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes())
    return content.getvalue()


def runtime(scratch: Path) -> tuple[dict[str, bytes], str]:
    """The files that the worker is handed, and their licenses."""
    _gather(scratch / "packages")
    subprocess.run(["node", "compile.mjs", scratch], cwd=WEB, check=True)
    files = {name: _zipped(scratch / name) for name in ("stdlib", "packages")}
    return files | {"wasm": (WEB / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()}, _licenses(
        scratch / "packages"
    )
