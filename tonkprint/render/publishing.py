"""Making the documents, and writing what could be made of them."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from tonkprint.errors import OutputError
from tonkprint.files import check_name, save
from tonkprint.render.documents import checklist, handout, odds, pad, player_cards, quiz, sheet, starter
from tonkprint.render.fitting import Measure, Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job
from tonkprint.render.pdf import Layout, Printer

_COMPOSERS: dict[str, Callable[[Job, Typesetter], Proof]] = {
    "sheet": sheet.compose,
    "handout": handout.compose,
    "pad": pad.compose,
    "starter": starter.compose,
    "checklist": checklist.compose,
    "cards": player_cards.compose,
    "quiz": quiz.compose,
    "odds": odds.compose,
}
_WITH_A_CODE = ("sheet", "cards")


def compose(job: Job, document: str, measure: Measure | None) -> Proof:
    proof = _COMPOSERS[document](job, Typesetter(job, measure))
    if job.qr_code and document in _WITH_A_CODE:
        return proof._replace(remark="\n".join(filter(None, (proof.remark, job.qr_code.remark))))
    return proof


class Built(NamedTuple):
    files: tuple[Path, ...]
    remarks: tuple[str, ...]  # such as a sheet that needed a second page


def publish(
    make: Callable[[str, Measure | None], Proof], targets: dict[str, dict[str, Path]], inputs: Sequence[Path]
) -> Built:
    """`targets` has a path for each document and format. A PDF that cannot be made does not stop the rest."""
    for formats in targets.values():
        for kind, file in formats.items():
            check_name(file, kind)
    printer, failures, remarks, written = None, [], [], list[Path]()
    try:
        printer = Printer()  # for HTML alone too: it measures the pages
    except OutputError as error:
        if any("pdf" in formats for formats in targets.values()):
            failures.append(str(error))
    try:
        for document, formats in targets.items():
            proof, contents = make(document, printer.measure if printer else None), {}
            if "pdf" in formats and isinstance(proof.layout, Layout):
                try:
                    contents[formats["pdf"]] = proof.layout.pdf(proof.spacing)
                    remarks += proof.layout.warnings
                except OutputError as error:
                    failures.append(f"{formats['pdf']} was not written: {error}")
            if "html" in formats:
                contents[formats["html"]] = proof.html.encode()
            remarks += proof.remark.splitlines()
            for file, content in contents.items():
                save(file, content, inputs)
                written.append(file)
            del proof  # a laid-out document is large
    except OutputError as error:
        failures.append(str(error))
    if failures:
        left = [file for formats in targets.values() for file in formats.values() if file not in written]
        if stale := [str(file) for file in left if os.path.isfile(file) and file not in inputs]:  # noqa: PTH113
            failures[-1] += f". Left from an earlier build, and out of date: {', '.join(stale)}"
        raise OutputError("\n".join(failures), written)
    return Built(tuple(written), tuple(dict.fromkeys(remarks)))
