"""What needs a real process: a terminal, signals, other encodings, a missing library."""

import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from tests.helpers import ROOT, rules, words_on
from tonkprint import api

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these tests need a Unix terminal")


def terminal(*arguments, **environment):
    env = {key: value for key, value in os.environ.items() if key != "NO_COLOR"} | environment
    return pexpect.spawn(
        sys.executable, ["-m", "tonkprint", *map(str, arguments)], env=env, encoding="utf-8", timeout=60
    )


def process(*arguments, **environment):
    command = [sys.executable, "-m", "tonkprint", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, errors="replace")


def answer(child, *exchanges):
    for question, reply in exchanges:
        child.expect_exact(question)
        child.expect_exact(">")
        child.sendline(reply)
    child.expect_exact("tonkprint build")
    child.expect(pexpect.EOF)


def test_from_the_questions_to_a_pdf(tmp_path):
    house = tmp_path / "house.yaml"
    answer(
        terminal("new", house),
        ("called?", "Table #2: Jo’s"),
        ("Who plays?", "No, Dee, dee"),
        ("there twice", "No, Dee, Al, Bea, Cal"),
        ("a) Seat up to 5", "a"),
        ("How many cards", "7"),
        ("is not one of", "b"),
        ("a) Let no high hand win on the deal", "a"),
        ("wild?", "c"),
        ("a) Add two jokers", "a"),
        ("win on the deal?", ""),
        ("When can you drop?", "C"),
        ("wait to drop?", "a"),
        ("keep score?", ""),
        ("stake?", "a lot"),
        ("not an amount", "25¢"),
        ("You pay each winner 50¢. Nobody else pays.", "c"),
        ("Anything else?", ""),
        ("paper?", "A4"),
    )
    assert api.validate(house) == ()
    assert api.load(house).rules == rules(
        "players: 2-5, deck: {jokers: 2}, wild: {cards: [joker]}, deal: {cards: 7, tonk_on: none}, "
        "drop: {when: after_discard, wait_after_hit: 0}, "
        "scoring: {stake: 25¢, caught_pays: lowest, lowest_collects: nobody}"
    )
    assert process("build", house, "-o", tmp_path, "--only", "sheet").returncode == 0
    pdf = PdfReader(tmp_path / "house-sheet.pdf")
    assert (pdf.metadata.title, round(pdf.pages[0].mediabox.width)) == ("Table #2: Jo’s", 595)


def test_enter_at_every_question_changes_nothing(tmp_path):
    answer(terminal("new", tmp_path / "h.yaml", "--from", "tunk"), *[("?", "")] * 11)
    lines = (tmp_path / "h.yaml").read_text("utf-8").splitlines()
    assert [line for line in lines if ": " in line and "#" not in line] == ["extends: tunk", 'title: "House Tonk"']


def test_color_only_on_a_terminal_that_wants_it():
    assert "\x1b[31m7♥" in terminal("check", "spread", "7H 8H 9H").read()
    assert "\x1b" not in terminal("check", "spread", "7H 8H 9H", NO_COLOR="1").read()
    assert "\x1b" not in process("check", "spread", "7H 8H 9H").stdout


def test_an_output_that_cannot_show_suits():
    result = process("check", "spread", "7♥ 8♥ 9♥", PYTHONIOENCODING="cp1252")
    assert (result.returncode, "7H 8H 9H is a run" in result.stdout) == (0, True)


def test_watch_follows_saves_breakages_and_the_base(write, tmp_path):
    base, house = write("notes: [Alpha]", "other/base.yaml"), write("extends: other/base.yaml")
    child = terminal("build", house, "-o", tmp_path, "--only", "sheet", "--format", "html", "--watch")

    def page():
        child.expect_exact("Watching")
        return (tmp_path / "house-sheet.html").read_text("utf-8")

    assert "Alpha" in words_on(page())
    write("extends: other/base.yaml\ntitle: Renamed", "draft").replace(house)
    assert ">Renamed</h1>" in page()
    house.write_text("extends: other/base.yaml\ntitel: Broken")
    assert ">Renamed</h1>" in page() and "did you mean `title`" in child.before
    house.write_text("extends: other/base.yaml\ntitle: Mended")
    assert ">Mended</h1>" in page()
    base.unlink()
    assert "Alpha" in words_on(page()) and "there is no file" in child.before
    base.write_text("notes: [Beta]")
    assert "Beta" in words_on(page())
    child.sendintr()
    assert ("Traceback" in child.read(), child.wait()) == (False, 0)


def test_odds_show_progress_and_stop_cleanly():
    child = terminal("odds", "--hands", 5_000_000, "--cores", 2)
    child.expect(r"Playing.*\d\d:\d\d")
    child.sendintr()
    assert ("Traceback" in child.read(), child.wait()) == (False, 1)


def test_a_long_build_shows_progress_and_stops_cleanly(tmp_path):
    child = terminal("build", "-o", tmp_path, "--only", "all", "--hands", 5_000_000)
    child.expect("Building.*0%")
    child.sendintr()
    assert ("Traceback" in child.read(), child.wait(), list(tmp_path.iterdir())) == (False, 1, [])


def test_a_build_is_the_same_on_one_core_and_where_processes_are_spawned(tmp_path):
    code = (
        "import multiprocessing, sys; from tonkprint import api; multiprocessing.set_start_method('spawn'); "
        "api.build('examples/barbershop.yaml', sys.argv[1], cores=int(sys.argv[2]))"
    )
    for cores in "12":
        subprocess.run([sys.executable, "-c", code, tmp_path / cores, cores], check=True, cwd=ROOT)
    one, two = ({file.name: file.read_bytes() for file in (tmp_path / cores).iterdir()} for cores in "12")
    assert (len(one), one == two) == (6, True)


def test_a_build_leaves_no_temporary_files(tmp_path):
    (tmp_path / "temp").mkdir()
    assert process("build", "-o", tmp_path, "--only", "starter,pad", TMPDIR=str(tmp_path / "temp")).returncode == 0
    assert list((tmp_path / "temp").iterdir()) == []


def test_without_pango(write, tmp_path):
    write("print('a banner')\nraise OSError('cannot load library libpango')", "broken/weasyprint.py")
    broken = {"PYTHONPATH": str(tmp_path / "broken")}
    result = process("build", "-o", tmp_path / "out", **broken)
    assert (result.returncode, "Pango" in result.stderr, "cannot load library libpango" in result.stderr) == (
        1,
        True,
        True,
    )
    assert "banner" not in result.stdout + result.stderr
    assert sorted(file.suffix for file in (tmp_path / "out").iterdir()) == [".html"] * 3
    assert process("check", "drop", 1, 2, **broken).returncode == 0


def test_separate_runs_give_the_same_bytes(tmp_path):
    for seed in "12":
        process("build", "jokers", "-o", tmp_path / seed, PYTHONHASHSEED=seed)
    first, second = ({file.name: file.read_bytes() for file in (tmp_path / seed).iterdir()} for seed in "12")
    assert (len(first), first == second) == (6, True)


def test_something_else_and_the_menu_reach_every_rule(tmp_path):
    child = terminal("new", tmp_path / "h.yaml")

    def reply(question, typed):
        child.expect_exact(question)
        child.expect_exact(">")
        child.sendline(typed)

    def pick(pattern, asked):
        child.expect(rf"(\w+)\) +{pattern}")
        reply(asked, child.match[1])

    reply("called?", "")
    reply("Who plays?", "")
    pick("Something else", "")
    reply("Cards dealt to each", "14")
    reply("from 3 to 13", "6")
    reply("of 6-card hands win on the deal", "")
    reply("own words", "")
    for question in ("wild?", "on the deal?", "When can you", "wait to drop?", "keep score?", "stake?", "caught?"):
        reply(question, "")
    pick("Tonk out", "Anything else?")
    pick("Last cards laid as your second", "")
    pick("False tonk", "Anything else?")
    reply("own words", "Pay everyone: $1 # each")
    answer(child, ("Anything else?", ""), ("paper?", ""))
    own = "own_rules: {false_tonk: 'Pay everyone: $1 # each'}"
    assert api.load(tmp_path / "h.yaml").rules == rules(f"deal: {{cards: 6}}, tonk_out: two_spreads, {own}")


def test_a_clash_is_explained_and_enter_changes_nothing(tmp_path):
    answer(
        terminal("new", tmp_path / "h.yaml"),
        ("called?", ""),
        ("Who plays?", "A, B, C, D, E, F, G, H"),
        ("That’s 8 people, and these rules seat 4.", "a"),
        ("How many cards", "c"),
        ("A deck of 52 isn’t enough to deal 9 cards each to 8 players", ""),
        *[("?", "")] * 9,
    )
    assert api.load(tmp_path / "h.yaml").rules == rules("players: 2-8")


def test_a_ruling_imports_no_other_command():
    code = (
        "import sys; from tonkprint.cli import main; "
        "main(['check', 'drop', '9', '5'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout.split()
    assert "tonkprint.cli.check" in loaded
    assert not {"tonkprint.cli.build", "tonkprint.nights", "tonkprint.events", "tonkprint.render"} & set(loaded)


def test_every_public_name_is_there_when_asked_for():
    assert [name for name in api.__all__ if not hasattr(api, name)] == []
    assert not hasattr(api, "Nigth")
