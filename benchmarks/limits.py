"""Cost near the limits of a rules file, and past them. Prints a Markdown table. Needs Linux."""

import resource
import tempfile
from pathlib import Path

import yaml

from benchmarks.measure import cost, heading

EXAMPLE = yaml.safe_load((Path(__file__).parent.parent / "examples/scripts/blocked-drop.yaml").read_text("utf-8"))
NOTE = "Whoever is caught three times in one evening fetches the drinks, and nobody argues about it. " * 2
HEAVIEST = """
players: 2-8
deck: {packs: 2, jokers: 4}
wild: {cards: [2, 3, joker], naturals: {set: 3, run: 3}}
deal: {cards: 13, tonk_on: none}
spreads: {in_hand: free, compulsory: true, ace: high_or_low}
"""
REFUSED = {
    "a 10 MB file": "notes:\n" + "  - a note\n" * 900_000,
    "100,000 open brackets": "notes: " + "[" * 100_000,
    "aliases that would expand to 10⁹ items": "a0: &a0 [x]\n"
    + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 10}]\n" for n in range(1, 10)),
    "25,000 unknown keys": "".join(f"k{n}: 1\n" for n in range(25_000)),
    "80,000 notes": "notes: [" + "n, " * 80_000 + "]",
}


def capped() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (400_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def report(case: str, *arguments: object, status: int = 0, **options: object) -> None:
    result = cost("tonkprint", *arguments, **options)
    verdict = "" if result.status == status else f" (**exit {result.status}**)"
    print(f"| {case}{verdict} | {result.seconds:.1f} s | {result.megabytes:.0f} MB |")


if __name__ == "__main__":
    heading("Case", "Time", "Memory")
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "house.yaml")
        for notes, examples in ((5, 2), (50, 20), (100, 50)):
            file.write_text(
                f"notes: [{f'{NOTE!r}, ' * notes}]\n"
                + "examples:\n"
                + yaml.safe_dump([EXAMPLE], sort_keys=False) * examples
            )
            report(f"`build` with {notes} notes and {examples} examples", "build", file, "-o", scratch)
        file.write_text(HEAVIEST)
        report("`validate` with 13 cards, 20 wilds and 2 to 8 players", "validate", file)
        hand = "joker joker 2S 2H 3S 3H 4S 5S 6S 7S 7H 7D 9C KD"
        report("`check hand` on 14 of those cards", "check", "hand", hand, "--table", "9S 10S JS", "-r", file)
        for case, text in REFUSED.items():
            file.write_text(text)
            report(f"refusing {case}", "validate", file, status=1, preexec_fn=capped)
