"""The checklist: one page to agree on before dealing."""

from tonkprint.render.columns import in_columns
from tonkprint.render.fitting import Proof, first_on_one_page, well_filled
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, Job
from tonkprint.wording.questions import Question, house_questions

_SIZES = (9.5, 8.8, 8)


def _amount(question: Question) -> int:
    return len(question.prompt) + 40 + sum(max(len(choice.label), 30) + 10 for choice in question.choices)


def compose(job: Job, typesetter: Typesetter) -> Proof:
    questions = [asked for asked in house_questions(job.rules) if asked.common or asked.topic in job.differences]

    columns = in_columns(questions, 2 if job.large_print else 3, _amount)

    def proof(size: float) -> Proof:
        return typesetter.proof("checklist", size, columns=columns)

    if job.large_print:
        return well_filled(proof, LARGE_PRINT, LARGE_PRINT)
    return first_on_one_page(map(proof, _SIZES))
