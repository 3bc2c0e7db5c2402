"""A failure of the computer is one line, and what it leaves behind is whole."""

import logging
import os
import subprocess
import sys

import pytest

from tests.helpers import ROOT
from tonkprint import api

resource = pytest.importorskip("resource")
NO_GLYPH = "names: [A\U0010fffd, B]"


def process(*arguments, largest_file=None, **options):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

    command = [sys.executable, "-B", "-m", "tonkprint", *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "preexec_fn": limit if largest_file else None} | options
    result = subprocess.run(command, stderr=subprocess.PIPE, text=True, **options)
    return result.returncode, result.stderr.strip().splitlines()


@pytest.mark.parametrize("largest_file", [100_000, 500_000])  # too small for a font, and for a page
def test_a_full_disk_during_a_build(tmp_path, largest_file):
    status, said = process("build", "-o", tmp_path, "--only", "pad", largest_file=largest_file)
    assert (status, len(said), "File too large" in said[0]) == (1, 1, True), said
    assert not [file for file in tmp_path.iterdir() if file.suffix != ".pdf"]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
def test_an_output_that_cannot_be_written():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        status, said = process("check", "drop", 4, 9, stdout=full)
    assert (status, len(said), "No space left" in said[0]) == (1, 1, True), said


@pytest.mark.parametrize(("failure", "said"), [("KeyboardInterrupt", "Aborted!"), ("MemoryError", "tonkprint failed")])
def test_a_failure_while_the_program_is_still_loading(write, tmp_path, failure, said):
    write(f"raise {failure}", "click.py")
    status, lines = process("rulesets", env=os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"})
    assert (status, len(lines), said in lines[0]) == (1, 1, True), lines


def test_new_leaves_no_file_when_the_write_fails(tmp_path):
    status, said = process("new", tmp_path / "house.yaml", largest_file=1000)
    assert (status, len(said), list(tmp_path.iterdir())) == (1, 1, [])


def test_new_names_no_path_of_this_computer(run, tmp_path):
    run("new", tmp_path / "house.yaml")
    first = (tmp_path / "house.yaml").read_text("utf-8").splitlines()[0]
    assert first == "# yaml-language-server: $schema=tonkprint.schema.json"
    assert (tmp_path / "tonkprint.schema.json").read_bytes() == (ROOT / "assets/rules.schema.json").read_bytes()


def test_new_from_a_file_on_another_drive(run, write, tmp_path, monkeypatch):
    def on_another_drive(*paths):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    monkeypatch.setattr("tonkprint.rulesfile.named_rules.relpath", on_another_drive)
    assert run("new", tmp_path / "new.yaml", "--from", write("scoring: {stake: 5}")).exit_code == 0
    assert api.load(tmp_path / "new.yaml").rules.scoring.stake == 5


def test_an_old_pdf_is_said_to_be_out_of_date(run, write, tmp_path):
    old = write("old", "house-pad.pdf")
    assert f"out of date: {old}" in run("build", write(NO_GLYPH), "-o", tmp_path, "--only", "pad").stderr


def test_the_glyph_guard_needs_no_logging_and_leaves_the_environment_alone(tmp_path, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    logging.disable(logging.CRITICAL)
    try:
        with pytest.raises(api.OutputError, match=r"U\+10FFFD"):
            api.build(api.Text(NO_GLYPH), tmp_path, documents=["pad"])
    finally:
        logging.disable(logging.NOTSET)
    assert "SOURCE_DATE_EPOCH" not in os.environ


@pytest.mark.parametrize(
    ("platform", "hint"),
    [("darwin", "DYLD_FALLBACK_LIBRARY_PATH"), ("win32", "ucrt-x86_64-pango.*WEASYPRINT_DLL_DIRECTORIES")],
)
def test_a_library_that_will_not_load_is_named(tmp_path, monkeypatch, platform, hint):
    from tonkprint.render import pdf

    monkeypatch.setitem(sys.modules, "weasyprint", None)
    monkeypatch.setattr(pdf, "platform", platform)
    with pytest.raises(api.OutputError, match=f"import of weasyprint halted.*{hint}"):
        pdf.Printer()


def test_the_api_starts_no_process_unless_asked_and_never_too_many(monkeypatch):
    asked = []

    def pool(processes, *_):
        asked.append(processes)
        raise InterruptedError

    monkeypatch.setattr("multiprocessing.Pool", pool)
    assert api.odds(players=2, hands=4000).tables[0].hands == 4000
    with pytest.raises(InterruptedError):
        api.odds(hands=10, cores=200)
    assert asked == [60]
