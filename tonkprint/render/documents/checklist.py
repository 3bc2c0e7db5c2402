"""The checklist: one page to agree on before dealing."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from tonkprint.render.columns import in_columns
from tonkprint.render.fitting import Proof, first_on_one_page, well_filled
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, Job
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording.differences import differences
from tonkprint.wording.grammar import plain, without_lead
from tonkprint.wording.questions import Choice, Question, catch_questions, house_questions

_SIZES = (10, 9.3, 8.6, 8)
_AGREEMENT_SIZES: tuple[float, ...] = (11, 10, 9)
_TWO_SIDES = 11


def _amount(question: Question) -> int:
    return len(question.prompt) + 40 + sum(max(len(choice.label), 30) + 10 for choice in question.choices)


def _numbers_in(choice: Choice) -> list[float]:
    found = re.findall(r"\b(\d[\d,]*(?:\.\d+)?)(¢|p)?(?!\w)", choice.label)
    return [float(digits.replace(",", "")) / (100 if small_coin else 1) for digits, small_coin in found]


def _tidied(asked: Question) -> Question:
    """The prompt has given the case already, and a table's own number goes among the usual ones."""
    labels = without_lead([choice.label for choice in asked.choices])
    choices = [choice._replace(label=label) for choice, label in zip(asked.choices, labels, strict=True)]
    return asked._replace(choices=sorted(choices, key=_numbers_in))


def _questions(job: Job) -> Iterator[Question]:
    """The common ones in full. Of the rest, only where this table is unusual, and then just the two answers."""
    unusual = {*job.differences, *differences(Rules(), job.rules)}
    for asked in house_questions(job.rules, other=Rules()):
        marked = [choice for choice in asked.choices if choice.chosen or choice.chosen_there]
        if asked.topic == Topic.CAUGHT and job.rules.scoring.mode == "stakes" and job.voice.holds(Topic.CAUGHT):
            yield from catch_questions(job.rules)
        elif asked.topic == Topic.CAUGHT:  # the classic price is in chips, which this table doesn't play for
            yield _tidied(asked._replace(choices=[one for one in asked.choices if one.options or one.chosen]))
        elif asked.common:
            yield _tidied(asked)
        elif asked.topic in unusual:
            yield _tidied(asked._replace(choices=marked if len(marked) > 1 else asked.choices))


def _added(job: Job, questions: Sequence[Question]) -> dict[str, str]:
    """The host's added words, by the prompt of the last question on their topic."""
    prompts = {asked.topic: asked.prompt for asked in questions}
    return {prompts[topic]: words for topic, words in job.rules.added_to(prompts).items()}


def compose(job: Job, typesetter: Typesetter) -> Proof:
    """Beside another table, it holds only what the two must settle."""
    if job.base_notes is not None:
        rows = [row._replace(ours=plain(row.ours)) for row in job.disagreements]
        proof = on_two_sides = partial(typesetter.proof, "agreement", rows=rows)
        sizes = _AGREEMENT_SIZES
    else:
        questions = list(_questions(job))
        across = 2 if job.large_print else 3
        page = partial(typesetter.proof, "checklist", across=across, added=_added(job, questions))
        proof, on_two_sides = (
            partial(page, columns=in_columns(questions, across * sides, _amount)) for sides in (1, 2)
        )
        sizes = _SIZES
    if job.large_print:
        return well_filled(proof, LARGE_PRINT)
    if (made := first_on_one_page(map(proof, sizes))).pages == 1:
        return made
    made = on_two_sides(_TWO_SIDES)
    return made._replace(remark=job.words.pages("checklist", made.pages))
