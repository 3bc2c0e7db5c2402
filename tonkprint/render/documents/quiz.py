"""The quiz: pictured questions on the front, and the engine's answers on the back."""

from typing import NamedTuple

from tonkprint.practice.asking import posed
from tonkprint.practice.drills import QUESTIONS, Drill, quiz_drills
from tonkprint.render import art
from tonkprint.render.fitting import Proof
from tonkprint.render.html import Typesetter
from tonkprint.render.job import Job, Rule
from tonkprint.render.turn_blocks import Figure
from tonkprint.wording import quiz as words
from tonkprint.wording.grammar import BOLD
from tonkprint.wording.second_person import YOU

_SIZES = (12.5, 11.5, 10.5, 9.5, 8.5)
_SIDES = 2
_WHEN_LONG = 10.5  # where no size fits two sides, as with many notes
_ROW = 185  # the width of pictures that fit side by side at full size


class QuizItem(NamedTuple):
    number: int
    question: str
    figures: list[Figure]
    scale: float
    answer: str
    rule: Rule


def _item(job: Job, number: int, drill: Drill) -> QuizItem:
    names = job.seats(len(drill.hand.hands), drill.seat)
    asked = posed(job.voice, drill, [YOU if seat == drill.seat else name for seat, name in enumerate(names)])
    figures = [Figure(art.laid(cards), label) for label, cards in asked.exhibits]
    scale = min(max(_ROW / sum(figure.picture.width + 6 for figure in figures), 0.75), 1.15)
    said = job.book.on(drill.topic)
    assert said
    rule = Rule.beside(said, job.differences.get(drill.topic))
    question = f"{asked.story} {asked.question}".strip().replace(f" {BOLD}", f"\n{BOLD}")
    return QuizItem(number, question, figures, round(scale, 2), asked.answer, rule)


def compose(job: Job, typesetter: Typesetter) -> Proof:
    drills = quiz_drills(job.rules, job.base, job.examples.seed)
    items = [_item(job, number, drill) for number, drill in enumerate(drills, 1)]

    def proof(size: float, *, is_one_sheet: bool = True) -> Proof:
        return typesetter.proof("quiz", typesetter.text_size(size), quiz=words, items=items, is_one_sheet=is_one_sheet)

    fitting = (made for made in map(proof, () if job.large_print else _SIZES) if made.pages <= _SIDES)
    made = next(fitting, None) or proof(_WHEN_LONG, is_one_sheet=False)
    remarks = [words.too_few(len(items))] if len(items) < QUESTIONS else []
    remarks += [job.words.pages("quiz", made.pages)] if made.pages > _SIDES and not job.large_print else []
    return made._replace(remark="\n".join(remarks))
