"""Run tonkprint, or its tests, from a fresh clone. The first run installs what it needs into .venv.

python3 scripts/run.py build      any tonkprint command
python3 scripts/run.py app        the browser app; add --serve to see it
python3 scripts/run.py test       the tests, with any pytest arguments
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{extras}".encode()).hexdigest()
    done = VENV / f"installed-{wanted[:12]}"
    if done.exists():
        return
    print("Setting up .venv; this is done once.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The set-up failed; see the messages above.")
    done.touch()


def main(arguments: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("tonkprint needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "--numprocesses=auto", *arguments[1:]], cwd=ROOT)
    install("")
    if arguments[:1] == ["app"]:
        return subprocess.call([PYTHON, ROOT / "scripts/app.py", *arguments[1:]])
    return subprocess.call([PYTHON, "-m", "tonkprint", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(1)
