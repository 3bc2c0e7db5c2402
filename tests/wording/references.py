"""Holding what is said to the texts in reference/."""

from pathlib import Path

REFERENCE = Path(__file__).parent / "reference"


def compare(text, name, pytestconfig):
    file = REFERENCE / name
    if pytestconfig.getoption("renew"):
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, "utf-8")
    assert text == file.read_text("utf-8"), "if the change is meant, run the tests with --renew and read the diff"


def titled(parts):
    return "\n".join(f"==== {title}\n" + "\n".join(lines) + "\n" for title, lines in parts.items() if lines)
