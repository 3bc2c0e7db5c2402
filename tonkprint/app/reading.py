"""A table's rules, set for reading on a phone. Texts have their emphasis marked."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypedDict

from tonkprint.app.calls import call
from tonkprint.app.tables import house_of
from tonkprint.engine import grounds
from tonkprint.jobs import Options, job_for
from tonkprint.render import ending_blocks, turn_blocks
from tonkprint.render.job import Job
from tonkprint.render.turn_blocks import Figure
from tonkprint.rules.topics import Topic
from tonkprint.wording import advice
from tonkprint.wording import app as words
from tonkprint.wording.differences import HOUSE_NOTE
from tonkprint.wording.search import best_matches
from tonkprint.wording.statement import Statement

_MOST_TOPICS, _MOST_FOUND = 3, 5


class ReadRule(TypedDict):
    topic: Topic | None
    heading: str  # empty where the text says what it is about
    text: str
    aside: str
    pay: str
    is_starred: bool


class Chapter(TypedDict):
    title: str
    rules: list[ReadRule]


class RulesToRead(TypedDict):
    subtitle: str
    aim: str
    search_hint: str
    different: Chapter
    nothing_different: str
    turn: Chapter
    chapters: list[Chapter]
    footer: str


class Illustration(TypedDict):
    svg: str
    width: float
    description: str
    caption: str
    is_good: bool | None


@lru_cache(maxsize=2)
def _job(text: str) -> Job:
    return job_for(house_of(text), Options())


def _read(job: Job, said: Statement, *, headed: bool = False, aside: str = "") -> ReadRule:
    return ReadRule(
        topic=said.topic,
        heading=said.heading if headed or said.is_ending or said.own else "",
        text=" ".join(filter(None, (said.full, said.meaning, said.added))),
        aside=aside,
        pay=said.pay,
        is_starred=said.topic in job.differences,
    )


def _remark(heading: str, text: str, aside: str = "") -> ReadRule:
    return ReadRule(topic=None, heading=heading, text=text, aside=aside, pay="", is_starred=False)


def _notes(job: Job) -> list[ReadRule]:
    last = len(job.notes) - 1
    return [
        _remark(HOUSE_NOTE, note, job.words.notes_prevail * (index == last)) for index, note in enumerate(job.notes)
    ]


def _different(job: Job) -> list[ReadRule]:
    return [
        _read(job, found.here, aside=words.usually(found.phrases[0]) if found.usual and topic != Topic.STAKE else "")
        | {"is_starred": False}
        for topic, found in job.differences.items()
    ] + _notes(job)


def _questions(job: Job) -> list[ReadRule]:
    return [_remark("", told) for told in job.voice.told(advice.questions(job.voice))]


@call
def rules(text: str) -> RulesToRead:
    job = _job(text)
    steps = {said.topic: said for said, _ in turn_blocks.steps_in_force(job)}
    optional = {said.topic for said, is_optional in turn_blocks.steps_in_force(job) if is_optional}
    rest = {rule.said.topic: rule.said for rule in job.rules_besides(*steps)}

    def chapter(title: str, statements: Iterable[Statement]) -> Chapter:
        return Chapter(title=title, rules=[_read(job, said) for said in statements])

    staged = [chapter(title, filter(None, map(rest.get, topics))) for title, topics in words.stages(job.voice).items()]
    setting_up, on_the_deal, in_a_turn, dropping, *later = staged
    endings = chapter(job.words.endings, (row.rule.said for row in ending_blocks.rows(job) if row.rule.said.is_ending))
    chapters = [
        dropping,
        endings,
        in_a_turn,
        setting_up,
        on_the_deal,
        *later,
        Chapter(title=words.ASKED, rules=_questions(job)),
    ]
    turn = [
        _read(job, said, headed=True, aside=job.words.optional * (topic in optional)) for topic, said in steps.items()
    ]
    return RulesToRead(
        subtitle=" · ".join(filter(None, (job.subtitle, job.date))),
        aim=" ".join(job.voice.told([advice.aim(job.voice)])),
        search_hint=words.search_hint(job.voice),
        different=Chapter(title=words.DIFFERENT, rules=_different(job)),
        nothing_different=words.same_as(job.base_title),
        turn=Chapter(title=job.words.your_turn, rules=turn),
        chapters=[found for found in chapters if found["rules"]],
        footer=job.words.stamp(job.fingerprint),
    )


def _illustration(figure: Figure) -> Illustration:
    drawn = figure.picture
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawn.width} {drawn.height}">{drawn.shapes}</svg>'
    return Illustration(
        svg=svg, width=drawn.width, description=drawn.description, caption=figure.caption, is_good=figure.good
    )


@call
def pictures(text: str) -> dict[str, list[Illustration]]:
    """By topic. They come from simulated hands, so the words do not wait for them."""
    job = _job(text)
    figures = {step.rule.said.topic: list(step.figures) for step in turn_blocks.turn(job, simple=True).steps}
    figures[Topic.WILD_CARDS] = turn_blocks.wild_figures(job)
    for dealt in job.examples.deals:
        if dealt.win and dealt.win.topic in grounds.DEALING:
            figures[dealt.win.topic] = [turn_blocks.dealt_figure(job, dealt)]
    return {topic.value: list(map(_illustration, shown)) for topic, shown in figures.items()}


@call
def search(text: str, query: str) -> Chapter:
    """Among every rule, those that go without saying too, and the notes."""
    from tonkprint.phrasebook.search import topics_asked  # here, so that the rules show without waiting for it

    job = _job(text)
    found = [*_notes(job), *(_read(job, said, headed=True) for said in job.book.statements()), *_questions(job)]
    texts = [(rule["heading"], f"{rule['text']} {rule['pay']}") for rule in found]
    by_words = [found[index] for index in best_matches(job.voice, query, texts)]
    by_topic = {rule["topic"]: rule for rule in found}
    asked = [by_topic[topic] for topic in topics_asked(query, job.rules.words) if topic in by_topic][:_MOST_TOPICS]
    best = [*asked, *(rule for rule in by_words if rule not in asked)][:_MOST_FOUND]
    return Chapter(title="" if best else words.NOTHING_FOUND, rules=best)
