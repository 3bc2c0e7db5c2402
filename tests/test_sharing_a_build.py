"""A build on several cores."""

import os
from contextlib import ExitStack
from functools import partial

import pytest

from tonkprint import api, jobs
from tonkprint.workers import Worker


@pytest.mark.parametrize("processes", [1, 2, 3, 60])
@pytest.mark.parametrize("documents", [api.DOCUMENTS, api.DEFAULT_DOCUMENTS, ("odds",)])
def test_each_document_is_given_out_once(documents, processes):
    given = jobs.shares(documents, processes, with_table="handout" in documents)
    assert sorted(name for share in given for name in share) == sorted(documents)
    assert given[0]


def test_a_worker_that_fails_gives_nothing_and_says_nothing(capfd):
    with ExitStack() as stack:
        assert [Worker(partial(int, typed), stack).result for typed in ("12", "x")] == [12, None]
    assert capfd.readouterr().err == ""


def dies(*_, **__):
    os._exit(1)


def test_what_a_dead_worker_left_undone_is_still_made(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "_share_of_a_worker", dies)
    built = api.build("classic", tmp_path, documents=["pad", "handout", "starter"], formats=["html"], cores=2)
    assert [file.stem for file in built.files] == ["classic-pad", "classic-handout", "classic-starter"]


def test_one_process_unless_asked_and_progress_that_adds_up(tmp_path, monkeypatch):
    monkeypatch.setattr("multiprocessing.Process", None)
    monkeypatch.setattr("multiprocessing.Pool", None)
    shares = []
    api.build(api.Text("players: 2"), tmp_path, documents=["odds", "starter"], hands=500, progress=shares.append)
    assert len(shares) > 2 and sum(shares) == pytest.approx(1)
