"""Making the documents, and writing what could be made of them."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from tonkprint.errors import OutputError
from tonkprint.files import check_name, save
from tonkprint.render.fitting import Measure, Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job
from tonkprint.render.pdf import Layout, Printer

_MODULES = {"cards": "player_cards"}  # where it is not the document's own name
_WITH_A_CODE = ("sheet", "cards")


def compose(job: Job, document: str, measure: Measure | None) -> Proof:
    module = import_module(f"tonkprint.render.documents.{_MODULES.get(document, document)}")  # only when wanted
    proof: Proof = module.compose(job, Typesetter(job, measure))
    if job.qr_code and document in _WITH_A_CODE:
        return proof._replace(remark="\n".join(filter(None, (proof.remark, job.qr_code.remark))))
    return proof


class Built(NamedTuple):
    files: tuple[Path, ...]
    remarks: tuple[str, ...]  # such as a sheet that needed a second page


class Printed(NamedTuple):
    """A document that is ready to be written."""

    contents: dict[str, bytes]  # by format
    remarks: list[str]
    failure: str  # why it has no PDF


class Press:
    """Makes documents in one process. WeasyPrint is loaded for the first, even for HTML: it measures the pages."""

    @cached_property
    def _printer(self) -> Printer | OutputError:
        try:
            return Printer()
        except OutputError as error:
            return error

    def run(self, make: Callable[[Measure | None], Proof], files: Mapping[str, Path]) -> Printed:
        """`files` is by format."""
        printer, contents, remarks, failure = self._printer, {}, [], ""
        proof = make(None if isinstance(printer, OutputError) else printer.measure)
        if "pdf" in files and isinstance(printer, OutputError):
            failure = str(printer)
        elif "pdf" in files and isinstance(proof.layout, Layout):
            try:
                contents["pdf"] = proof.layout.pdf(proof.spacing)
                remarks += proof.layout.warnings
            except OutputError as error:
                failure = f"{files['pdf']} was not written: {error}"
        if "html" in files:
            contents["html"] = proof.html.encode()
        return Printed(contents, remarks + proof.remark.splitlines(), failure)


Targets = dict[str, dict[str, Path]]  # a path for each document and format


def publish(printed: Callable[[str], Printed], targets: Targets, inputs: Sequence[Path]) -> Built:
    """A PDF that cannot be made does not stop the rest."""
    for formats in targets.values():
        for kind, file in formats.items():
            check_name(file, kind)
    failures, remarks, written = list[str](), list[str](), list[Path]()
    try:
        for document, formats in targets.items():
            made = printed(document)
            remarks += made.remarks
            if made.failure and made.failure not in failures:
                failures.append(made.failure)
            for kind, content in made.contents.items():
                save(formats[kind], content, inputs)
                written.append(formats[kind])
    except OutputError as error:
        failures.append(str(error))
    if failures:
        left = [file for formats in targets.values() for file in formats.values() if file not in written]
        if stale := [str(file) for file in left if os.path.isfile(file) and file not in inputs]:  # noqa: PTH113
            failures[-1] += f". Left from an earlier build, and out of date: {', '.join(stale)}"
        raise OutputError("\n".join(failures), written)
    return Built(tuple(written), tuple(dict.fromkeys(remarks)))
