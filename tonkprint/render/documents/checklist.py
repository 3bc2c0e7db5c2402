"""The checklist: one page to agree on before dealing."""

from collections.abc import Iterator

from tonkprint.render.columns import in_columns
from tonkprint.render.fitting import Proof, first_on_one_page, well_filled
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, Job
from tonkprint.rules.model import Rules
from tonkprint.wording.differences import differences
from tonkprint.wording.questions import Question, house_questions

_SIZES = (9.3, 8.6, 8)
_TWO_SIDES = 11


def _amount(question: Question) -> int:
    return len(question.prompt) + 40 + sum(max(len(choice.label), 30) + 10 for choice in question.choices)


def _questions(job: Job) -> Iterator[Question]:
    """The common ones in full. Of the rest, only where this table is unusual, and then just the two answers."""
    paired = job.base_notes is not None
    unusual = {*job.differences, *differences(Rules(), job.rules)}
    for asked in house_questions(job.rules, other=job.base if paired else Rules()):
        marked = [choice for choice in asked.choices if choice.chosen or choice.chosen_there]
        if asked.common or job.rules.added_to([asked.topic]):
            yield asked
        elif asked.topic in unusual:
            yield asked._replace(choices=marked if len(marked) > 1 else asked.choices)


def compose(job: Job, typesetter: Typesetter) -> Proof:
    columns = in_columns(list(_questions(job)), 2 if job.large_print else 3, _amount)

    def proof(size: float) -> Proof:
        return typesetter.proof("checklist", size, columns=columns)

    if job.large_print:
        return well_filled(proof, LARGE_PRINT, LARGE_PRINT)
    made = first_on_one_page(map(proof, _SIZES))
    return made if made.pages == 1 else proof(_TWO_SIDES)._replace(remark=job.words.pages("checklist", 2))
