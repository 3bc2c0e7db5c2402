"""The program's entry. It imports nothing until it is guarded, so that no failure at all ends in a traceback."""

import atexit
import gc
import os
import sys


def _fail(message: str) -> None:
    try:
        print(message, file=sys.stderr, flush=True)
        sys.stdout.flush()
    finally:
        os._exit(1)  # an orderly exit would try a broken output again, and print its failure


def run() -> None:
    gc.set_threshold(100_000)  # imports and layouts make many objects and little garbage; looking less saves a tenth
    atexit.register(gc.freeze)  # searching a finished layout for garbage on the way out takes a tenth of a second
    try:
        from tonkprint.cli import main

        main(prog_name="tonkprint")
    except KeyboardInterrupt:
        _fail("Aborted!")
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _fail(f"tonkprint could not read or write: {where}{error.strerror or error}; check the disk and the output")
    except Exception as error:
        if os.environ.get("TONKPRINT_DEBUG"):
            raise
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        _fail(f"tonkprint failed ({cause}); please report this, with what it prints when TONKPRINT_DEBUG=1 is set")


if __name__ == "__main__":
    run()
