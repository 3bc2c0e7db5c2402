"""Work done in other processes. `multiprocessing` is imported late: a browser has none."""

import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

_MOST_PROCESSES = 60  # Windows can wait on no more

Result = TypeVar("Result")


def usable(cores: int | None) -> int:
    return min(cores or os.cpu_count() or 1, _MOST_PROCESSES)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def mapping(cores: int | None) -> Iterator[Callable[..., Iterator[Any]]]:
    """Gives a `map` that uses this many cores."""
    if usable(cores) == 1:
        yield map
        return
    from multiprocessing import Pool

    with Pool(usable(cores), _leave_interrupts_to_the_parent) as pool:
        yield pool.imap


def _serve(work: Callable[[], Any], parents_end: Any, own_end: Any, scratch: str) -> None:
    _leave_interrupts_to_the_parent()
    parents_end.close()  # so that a parent which dies is noticed
    tempfile.tempdir = scratch  # a worker is killed, and cannot tidy up
    with suppress(Exception):  # the parent will meet the same failure, and report it
        own_end.recv()
        own_end.send(work())


class Worker(Generic[Result]):
    """Another process, with one piece of work to do. Closing the stack ends it."""

    def __init__(self, work: Callable[[], Result], stack: ExitStack) -> None:
        from multiprocessing import Pipe, Process

        self._pipe, its_end = Pipe()
        stack.callback(self._pipe.close)
        with its_end, suppress(OSError):  # its end is closed here, so that a worker which dies is noticed
            scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            process = Process(target=_serve, args=(work, self._pipe, its_end, scratch), daemon=True)
            process.start()
            stack.callback(process.join)
            stack.callback(process.kill)
        self._has_begun = False

    def begin(self) -> None:
        if not self._has_begun:
            self._has_begun = True
            with suppress(OSError):
                self._pipe.send(None)

    @cached_property
    def result(self) -> Result | None:
        """Waits for it. None if the worker failed, which leaves the work to the caller."""
        self.begin()
        try:
            return cast(Result, self._pipe.recv())
        except (EOFError, OSError):
            return None
