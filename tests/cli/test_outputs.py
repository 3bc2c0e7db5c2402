"""An output replaces only a file of its own kind, and only when it was asked for."""

import json
import stat
import sys

import pytest

from tonkprint import api

NIGHT = "players: [Ray, Dee]"
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's modes and links")


@pytest.mark.parametrize("option", ["--pdf", "--html"])
def test_a_pattern_after_the_option_overwrites_no_night(run, write, option):
    first, second = write(NIGHT, "march-1.yaml"), write(NIGHT, "march-2.yaml")
    result = run("score", option, first, second)
    assert (result.exit_code, result.stdout, first.read_text()) == (1, "", NIGHT)
    assert f"does not end in .{option[2:]}" in result.stderr


def test_a_picture_overwrites_no_rules(run, write):
    house = write("title: Ours")
    result = run("check", "drop", 4, 9, "--svg", house)
    assert (result.exit_code, result.stdout, house.read_text()) == (1, "", "title: Ours")


def test_one_wrong_name_stops_every_output_of_the_api(write, tmp_path):
    night = write(NIGHT, "night.yaml")
    with pytest.raises(api.OutputError, match=r"does not end in \.html"):
        api.score_pad(night, pdf=tmp_path / "pad.pdf", html=tmp_path / "pad.txt")
    assert list(tmp_path.iterdir()) == [night]


@pytest.mark.parametrize("folder", [".", "..", "/", ""])
def test_a_folder_is_no_output(run, write, folder):
    result = run("score", write(NIGHT, "night.yaml"), "--html", folder)
    assert (result.exit_code, result.stdout, "is a folder" in result.stderr) == (1, "", True)


@pytest.mark.parametrize("name", ["PAD.HTML", "pad.htm"])
def test_an_ending_may_be_spelled_either_way(run, write, tmp_path, name):
    assert run("score", write(NIGHT, "night.yaml"), "--html", tmp_path / name).exit_code == 0
    assert "Ray" in (tmp_path / name).read_text("utf-8")


def test_a_pdf_that_fails_brings_no_web_page(run, write, tmp_path):
    night, page = write("players: [A\U0010fffd, B]", "night.yaml"), write("mine", "night.html")  # no font has it
    result = run("score", night, "--pdf", tmp_path / "night.pdf")
    assert (result.exit_code, page.read_text(), sorted(tmp_path.iterdir())) == (1, "mine", [page, night])


@unix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_the_mode_and_the_link_are_kept(run, write, tmp_path, mode):
    target, link = write("old", "site/ruling.svg"), tmp_path / "ruling.svg"
    target.chmod(mode)
    link.symlink_to(target)
    assert run("check", "drop", 4, 9, "--svg", link).exit_code == 0
    assert (link.is_symlink(), "<svg" in target.read_text("utf-8")) == (True, True)
    assert stat.S_IMODE(target.stat().st_mode) == mode


@unix
def test_a_link_to_an_input_is_not_followed(run, write, tmp_path):
    night, link = write(NIGHT, "night.yaml"), tmp_path / "night.html"
    link.symlink_to(night)
    assert (run("score", night, "--html", link).exit_code, night.read_text()) == (1, NIGHT)


@unix
def test_new_in_a_linked_folder_still_finds_its_base(run, write, tmp_path):
    base, link = write("scoring: {stake: 5}", "base.yaml"), tmp_path / "link"
    link.symlink_to(write("", "far/away/keep").parent)
    run("new", link / "ours.yaml", "--from", base)
    assert api.load(link / "ours.yaml").rules.scoring.stake == 5


def test_a_mistyped_page_option_is_refused():
    with pytest.raises(TypeError, match="large_type"):
        api.html("classic", large_type=True)


@pytest.mark.parametrize(
    ("command", "content", "kinds"),
    [("score", NIGHT, ["html"]), ("season", NIGHT, ["html", "csv"]), ("standings", "rounds: [[{A, B}]]", ["html"])],
)
def test_each_file_that_is_written_is_named_and_json_stays_pure(run, write, tmp_path, command, content, kinds):
    arguments = [command, write(content), *(part for kind in kinds for part in (f"--{kind}", tmp_path / f"a.{kind}"))]
    told = "".join(f"Wrote {tmp_path / f'a.{kind}'}\n" for kind in kinds)
    assert run(*arguments).stdout.endswith(told)
    result = run(*arguments, "--json")
    assert json.loads(result.stdout) and result.stderr == told
