"""The speed targets, each as a ratio to something measured in the same run. Prints a Markdown table."""

import random
import statistics
import tempfile
import time
from pathlib import Path

import pyspiel
from measure import cost, side_by_side

from tonkprint import api
from tonkprint.engine.game import game_of
from tonkprint.players.playing import play_hands
from tonkprint.players.strategies import Sensible

ROUNDS = 7


def tonk_actions_a_second(name: str) -> float:
    """Three sensible players, with the shuffling, dealing and choosing all on the clock."""
    game, start = game_of(api.load(name).rules), time.perf_counter()
    hands = play_hands(game, [Sensible(game)] * 3, random.Random(), 10**9, 100_000)
    return sum(len(hand.log) for hand in hands) / (time.perf_counter() - start)


def gin_actions_a_second() -> tuple[float, float]:
    """Players' actions alone, and with each card dealt or drawn counted as an action too."""
    game, start, moves, chances = pyspiel.load_game("gin_rummy"), time.perf_counter(), 0, 0
    for _ in range(300):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                chances += 1
            else:
                moves += 1
            state.apply_action(random.choice(state.legal_actions()))  # its chance outcomes are equally likely
    seconds = time.perf_counter() - start
    return moves / seconds, (moves + chances) / seconds


def row(work: str, measured: str, ratio: float, target: str = "", met: bool = True) -> None:
    print(f"| {work} | {measured} | {ratio:.2f}× | {target}{'' if met else ' (**missed**)'} |")


def commands(folder: Path, name: str) -> None:
    cost("tonkprint", "build", name, "-o", folder)
    costs = side_by_side(
        {
            "bare": ("weasyprint", folder / f"{name}-sheet.html", folder / "bare.pdf"),
            "sheet": ("tonkprint", "build", name, "-o", folder / "timed", "--only", "sheet", "--format", "pdf"),
            "build": ("tonkprint", "build", name, "-o", folder / "timed"),
            "check": ("tonkprint", "check", "drop", 18, 18, 12),
        },
        ROUNDS,
    )
    bare = costs["bare"].seconds
    works = {
        "sheet": (f"`build {name} --only sheet --format pdf`", 1.6),
        "build": (f"`build {name}`", 3.5),
        **({"check": ("`check drop 18 18 12`", 0.4)} if name == "classic" else {}),
    }
    for key, (work, most) in works.items():
        seconds, megabytes, _ = costs[key]
        weight, cap = (f", {megabytes:.0f} MB", ", under 250 MB") if key == "build" else ("", "")
        met = seconds <= most * bare and megabytes < 250
        row(work, f"{seconds:.2f} s{weight}; `weasyprint` {bare:.2f} s", seconds / bare, f"at most {most}×{cap}", met)


def simulation() -> None:
    rounds = [
        (tonk_actions_a_second("classic"), tonk_actions_a_second("tunk"), *gin_actions_a_second())
        for _ in range(ROUNDS)
    ]
    classic, tunk, gin, gin_with_chance = map(statistics.median, zip(*rounds, strict=True))
    for work, ours, theirs in (
        ("players' actions a second, `classic`", classic, gin),
        ("the same, with gin rummy's dealt and drawn cards as actions", classic, gin_with_chance),
        ("players' actions a second, `tunk`", tunk, gin),
    ):
        row(work, f"{ours:,.0f}; gin rummy {theirs:,.0f}", ours / theirs, "at least 3×", ours >= 3 * theirs)


def scaling() -> None:
    runs = {str(hands): ("tonkprint", "odds", "--players", 3, "--hands", hands) for hands in (20_000, 200_000)}
    few, many = side_by_side(runs, 3).values()
    measured = f"{many.seconds:.1f} s, {many.megabytes:.0f} MB; a tenth {few.seconds:.1f} s, {few.megabytes:.0f} MB"
    met = many.seconds <= 11 * few.seconds and many.megabytes <= 1.05 * few.megabytes
    row("`odds --players 3 --hands 200000`", measured, many.seconds / few.seconds, "at most 11×, the same memory", met)


if __name__ == "__main__":
    print("| Work | Measured | Ratio | Target |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        commands(Path(scratch), "classic")
        commands(Path(scratch), "tunk")
    simulation()
    scaling()
