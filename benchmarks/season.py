"""A season's speed, as a ratio to bare `weasyprint` on the classic sheet. Prints a Markdown table."""

import compileall
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

import tonkprint
from benchmarks.measure import cost, heading, side_by_side

ROUNDS, HANDS = 3, 60
MOST_RATIO, MOST_MEGABYTES = 5, 250
NAMES = ("Ray", "Dee", "Pat", "Marcus", "Gus", "Ruth", "Lonnie", "Flo")


def a_hand(rng: Random, players: list[str]) -> str:
    """Half are drops with every count written down."""
    who = rng.choice(players)
    if rng.random() < 0.5:
        counts = ", ".join(f"{name}: {rng.randint(3, 15 if name == who else 40)}" for name in players)
        return f"{{drop: {who}, counts: {{{counts}}}}}"
    return f"{{{rng.choice(('drop', 'drop', 'out', 'tonk_out'))}: {who}}}"


def write_nights(folder: Path, nights: int) -> list[Path]:
    """Each carries its rules, as one that the app has saved does."""
    rng, files = Random(0), [folder / f"night-{week:03}.yaml" for week in range(nights)]
    for week, file in enumerate(files):
        players, day = rng.sample(NAMES, 4), date(2016, 1, 1) + timedelta(weeks=week)
        rules = f"{{title: Friday Night Tonk, scoring: {{stake: {rng.choice(('25¢', '50¢', '$1'))}}}}}"
        log = "".join(f"  - {a_hand(rng, players)}\n" for _ in range(HANDS))
        file.write_text(f"rules: {rules}\ndate: {day}\nplayers: [{', '.join(players)}]\nlog:\n{log}", "utf-8")
    return files


def seasons(folder: Path) -> None:
    files = write_nights(folder, 500)
    cost("tonkprint", "build", "classic", "-o", folder, "--only", "sheet")
    commands = {"bare": ("weasyprint", folder / "classic-sheet.html", folder / "bare.pdf")}
    commands |= {count: ("tonkprint", "season", *files[:count], "--pdf", folder / "season.pdf") for count in (100, 500)}
    bare, hundred, most = side_by_side(commands, ROUNDS).values()
    rows = (
        (f"`season` over 100 nights of {HANDS} hands, with its PDF", hundred, bare, "`weasyprint`"),
        ("the same over 500 nights", most, hundred, "100 nights"),
    )
    for work, measured, other, its_name in rows:
        ratio = measured.seconds / other.seconds
        miss = "" if ratio <= MOST_RATIO and measured.megabytes < MOST_MEGABYTES else " (**missed**)"
        cells = (
            f"{measured.seconds:.1f} s, {measured.megabytes:.0f} MB; {its_name} {other.seconds:.2f} s",
            f"{ratio:.2f}×{miss}",
            f"{measured.processor_seconds / other.processor_seconds:.2f}×",
            f"at most {MOST_RATIO}×, under {MOST_MEGABYTES} MB",
        )
        print(f"| {work} | {' | '.join(cells)} |")


if __name__ == "__main__":
    compileall.compile_dir(Path(tonkprint.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as scratch:
        heading("Work", "Measured", "Ratio", "In processor time", "Target")
        seasons(Path(scratch))
