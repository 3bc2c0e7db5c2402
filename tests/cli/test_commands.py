import re
import shlex
from pathlib import Path

import click
import pytest

from tests.helpers import ROOT
from tonkprint import __version__, api
from tonkprint.cli import main

QUICK = ("--only", "cards", "--format", "html")


def commands(group=main, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield (*path, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


@pytest.mark.parametrize("path", list(commands()), ids=" ".join)
def test_help_has_examples_that_run(run, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    if path != ("new",):
        Path("house.yaml").touch()
    Path("night.yaml").write_text("players: [Ray, Dee]")
    Path("club.yaml").write_text("names: [Ray, Dee, Pat, Gus, Flo]")
    Path("club-event.yaml").write_text("rounds: [[{Ray: , Dee: , Ida: , Jo: }]]")
    examples = re.findall(r"^ +tonkprint ([^>\n]+)", run(*path, "--help").stdout, re.M)
    assert examples
    assert all(run(*shlex.split(example)).exit_code == 0 for example in examples)


def test_version(run):
    assert __version__ in run("--version").stdout


@pytest.mark.parametrize(
    "arguments", [["bulid"], ["build", "--only", "poster"], ["build", "--format", ""], ["check", "drop"]]
)
def test_wrong_usage_exits_2(run, arguments):
    assert run(*arguments).exit_code == 2


@pytest.mark.parametrize(
    "command", [["build"], ["validate"], ["odds"], ["diff", "classic"], ["check", "drop", 1, 2, "-r"]]
)
def test_a_mistyped_ruleset(run, command):
    result = run(*command, "kitchen-tabel")
    assert (result.exit_code, "did you mean kitchen-table?" in result.stderr) == (1, True)


def test_a_plain_build_lists_six_files(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    listed = run("build").stdout.split()
    assert listed == [
        f"build/classic-{name}.{kind}" for name in ("sheet", "handout", "pad") for kind in ("pdf", "html")
    ]
    assert sorted(map(Path, listed)) == sorted(Path("build").iterdir())


def test_diff_tells_each_table_in_its_own_terms(run, ask, write):
    assert "play the same game" in run("diff", "classic", write("title: Ours")).stdout
    other = write("scoring: {stake: $5, pays: {out: 3}}\nnotes: [Be nice]")
    assert [(row["a"], row["b"]) for row in ask("diff", "classic", other)["differences"]] == [
        ("You discard your last card. Everyone pays you 1 chip.", "You discard your last card. Everyone pays you $15."),
        ("The stake is 1 chip.", "The stake is $5."),
        ("No such note", "Be nice"),
    ]


def test_output_stays_in_its_folder(run, write, tmp_path):
    house = write("title: ../a/b", "my rules/our game.yaml")
    assert run("build", house, "-o", tmp_path / "out", *QUICK).exit_code == 0
    files = sorted(file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*.*"))
    assert files == ["my rules/our game.yaml", "out/our game-cards.html"]


def test_no_input_is_overwritten(run, write, tmp_path):
    base = write("title: Base", "house-cards.html")
    result = run("build", write("extends: house-cards.html"), "-o", tmp_path, *QUICK)
    assert (result.exit_code, base.read_text()) == (1, "title: Base")
    assert (run("new", base).exit_code, base.read_text()) == (1, "title: Base")


@pytest.mark.parametrize(("blocker", "cause"), [("out/classic-cards.html/x", "is a folder"), ("out", "is a file")])
def test_an_output_path_that_cannot_be_written(run, write, tmp_path, blocker, cause):
    write("", blocker)
    result = run("build", "-o", tmp_path / "out", *QUICK)
    assert (result.exit_code, "classic-cards.html" in result.stderr, cause in result.stderr) == (1, True, True)
    assert not list(tmp_path.rglob("*.part"))


def test_an_interrupted_build_leaves_the_old_file(run, write, tmp_path, monkeypatch):
    old = write("old", "classic-cards.html")

    def half_written(path, content):
        path.write_text("half")
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_bytes", half_written)
    assert run("build", "-o", tmp_path, *QUICK).exit_code == 1
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "old")


def test_new_without_a_terminal_writes_the_starter(run, write, tmp_path):
    base, file = write("scoring: {stake: 5}", "base.yaml"), tmp_path / "our rules/new.yaml"
    result = run("new", file, "--from", base)
    assert f'tonkprint build "{file}"' in result.stdout
    assert api.load(file).rules.scoring.stake == 5


def test_a_file_cannot_drive_the_terminal(run, write):
    assert "\x1b" not in run("validate", write('"\\e]0;title\\a": 1')).stderr


def test_a_repeated_option_is_not_dropped(run, tmp_path):
    built = run("build", "-o", tmp_path, "--only", "pad", "--only", "cards", "--format", "html").stdout
    assert ("pad.html" in built, "cards.html" in built) == (True, True)
    assert run("check", "hit", "4S", "--on", "AS 2S 3S", "--on", "5S 6S 7S").exit_code == 2
