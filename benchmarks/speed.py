"""The speed targets, each as a ratio to something measured in the same run. Prints Markdown tables.

So that it ends in under four minutes, rules with no target of their own, and the long `odds`, are timed only once.
Those rules are held to a looser limit. The other figures are medians of several rounds.
"""

import compileall
import gc
import random
import statistics
import tempfile
import time
from pathlib import Path

import pyspiel

import tonkprint
from benchmarks.measure import Cost, cost, heading, side_by_side
from tonkprint import api
from tonkprint.engine.game import game_of
from tonkprint.players.playing import play_hands
from tonkprint.players.strategies import Sensible

ROUNDS, FEWER_ROUNDS = 5, 3
SHEET, CHECK, BUILD_ALL = 0.98, 0.19, 5  # times bare WeasyPrint
MOST_MEGABYTES = 250
BARBERSHOP = Path(__file__).parent.parent / "examples/barbershop.yaml"
HEAVY = """
deck: {packs: 2}
wild: {cards: [2, 3, 4]}
deal: {cards: 13, tonk_on: none}
taken_discard: must_table
spreads: {compulsory: true}
"""


def tonk_actions_a_second(name: str) -> float:
    """Three plain players, with the shuffling, dealing and choosing all on the clock."""
    game, start = game_of(api.load(name).rules), time.perf_counter()
    hands = play_hands(game, [Sensible(game)] * 3, random.Random(), 10**9, 100_000)
    return sum(len(hand.log) for hand in hands) / (time.perf_counter() - start)


def gin_actions_a_second() -> float:
    """Players' actions alone, as for Tonk: dealing a card is none."""
    game, start, moves = pyspiel.load_game("gin_rummy"), time.perf_counter(), 0
    for _ in range(300):
        state = game.new_initial_state()
        while not state.is_terminal():
            moves += not state.is_chance_node()
            state.apply_action(random.choice(state.legal_actions()))  # its chance outcomes are equally likely
    return moves / (time.perf_counter() - start)


def marked(figure: str, met: bool) -> str:
    return figure if met else f"{figure} (**missed**)"


def against(measured: Cost, bare: Cost, most: float) -> str:
    ratio = measured.seconds / bare.seconds
    return marked(f"{ratio:.2f}×", round(ratio, 2) <= most)


def builds(folder: Path, label: str, rules: str | Path, most: float, rounds: int = 1, sheet_most: float = 1.3) -> None:
    cost("tonkprint", "build", rules, "-o", folder, "--only", "sheet")
    commands = {
        "bare": ("weasyprint", folder / f"{Path(rules).stem}-sheet.html", folder / "bare.pdf"),
        "sheet": ("tonkprint", "build", rules, "-o", folder / "timed", "--only", "sheet", "--format", "pdf"),
        "build": ("tonkprint", "build", rules, "-o", folder / "timed"),
    }
    bare, sheet, build = side_by_side(commands, rounds).values()
    cells = (
        f"{bare.seconds:.2f} s",
        against(sheet, bare, sheet_most),
        f"{build.seconds:.1f} s",
        against(build, bare, most),
        f"{build.processor_seconds / bare.seconds:.1f}×",
        marked(f"{build.megabytes:.0f} MB", build.megabytes < MOST_MEGABYTES),
    )
    print(f"| {label} | {' | '.join(cells)} |", flush=True)


def simulation() -> None:
    for name in api.rulesets():
        times = ROUNDS if name == "classic" else 1
        rounds = [(tonk_actions_a_second(name), gin_actions_a_second()) for _ in range(times)]
        ours, gin = map(statistics.median, zip(*rounds, strict=True))
        print(f"| `{name}` | {ours:,.0f} | {gin:,.0f} | {marked(f'{ours / gin:.2f}×', ours >= 3 * gin)} |")


def others(folder: Path) -> None:
    commands = {
        "bare": ("weasyprint", folder / "classic-sheet.html", folder / "bare.pdf"),
        "check": ("tonkprint", "check", "drop", 18, 18, 12),
    }
    bare, check = side_by_side(commands, ROUNDS).values()
    measured = f"{check.seconds:.2f} s; `weasyprint` {bare.seconds:.2f} s"
    print(f"| `check drop 18 18 12` | {measured} | {against(check, bare, CHECK)} | at most {CHECK}× |")
    commands = {"bare": commands["bare"], "all": ("tonkprint", "build", "-o", folder / "timed", "--only", "all")}
    bare, everything = side_by_side(commands, FEWER_ROUNDS).values()
    measured = f"{everything.seconds:.1f} s, {everything.megabytes:.0f} MB; `weasyprint` {bare.seconds:.2f} s"
    print(f"| `build --only all` | {measured} | {against(everything, bare, BUILD_ALL)} | at most {BUILD_ALL}× |")
    runs = {str(hands): ("tonkprint", "odds", "--players", 3, "--hands", hands) for hands in (20_000, 200_000)}
    few, many = side_by_side(runs, 1).values()
    measured = f"{many.seconds:.1f} s, {many.megabytes:.0f} MB; a tenth {few.seconds:.1f} s, {few.megabytes:.0f} MB"
    ratio = marked(against(many, few, 11), many.megabytes <= 1.05 * few.megabytes)
    print(f"| `odds --players 3 --hands 200000` | {measured} | {ratio} | at most 11×, the same memory |")


if __name__ == "__main__":
    compileall.compile_dir(Path(tonkprint.__file__).parent, quiet=1)  # as an install does
    gc.set_threshold(100_000)  # as the command line does
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        heading("Rules", "`weasyprint`", "Sheet", "`build`", "Ratio", "Processor time", "Memory")
        builds(folder, "`classic`", "classic", 2, ROUNDS, SHEET)
        for name in api.rulesets():
            if name != "classic":
                builds(folder, f"`{name}`", name, 3)
        builds(folder, "examples/barbershop.yaml", BARBERSHOP, 2.5, ROUNDS)
        (folder / "heavy.yaml").write_text(HEAVY)
        builds(folder, "the heavy rules", folder / "heavy.yaml", 4)
        heading("Ruleset", "Actions a second", "Gin rummy", "Ratio")
        simulation()
        heading("Work", "Measured", "Ratio", "Target")
        others(folder)
