"""Make the README's pictures from the real pages and the built app. Needs Poppler's pdftoppm, and Chromium."""

import subprocess
import tempfile
from pathlib import Path

from tonkprint import api

ROOT = Path(__file__).resolve().parent.parent
PICTURES = {"sheet": ROOT / "examples/friday.yaml", "handout": "kitchen-table", "pad": ROOT / "examples/friday.yaml"}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for document, rules in PICTURES.items():
            (pdf,) = api.build(rules, folder, documents=[document], formats=["pdf"]).files
            picture = ROOT / "docs/pictures" / document
            subprocess.run(["pdftoppm", "-png", "-r", "100", "-singlefile", pdf, picture], check=True)
