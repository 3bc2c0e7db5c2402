"""The handout: this table's game taught to a guest, in the order of play."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from math import ceil
from typing import Any, NamedTuple

from tonkprint.examples.played_hands import Scene
from tonkprint.odds import report
from tonkprint.referee.judging import Ruling
from tonkprint.render import art, ending_blocks, example_blocks, turn_blocks
from tonkprint.render.columns import halves
from tonkprint.render.comparison import compare
from tonkprint.render.example_blocks import Showdown, TurnRow, is_priced
from tonkprint.render.fitting import Proof, on_full_pages, well_filled
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, MARGIN, Job, Rule
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import MANNERS, Topic
from tonkprint.wording import advice, narration, odds, outcomes, rulings
from tonkprint.wording.advice import simulations_hold
from tonkprint.wording.differences import SideBySide, differences, from_the_usual
from tonkprint.wording.grammar import isolated
from tonkprint.wording.scoring import scoring_words

# Besides the pictured turn and the table of endings. Whatever is in none of these follows the endings.
_PARTS = {
    "set_up": (
        Topic.PLAYERS,
        Topic.DECK,
        Topic.FIRST_DEALER,
        Topic.CARDS_DEALT,
        Topic.FIRST_DISCARD,
        Topic.CARD_VALUES,
    ),
    "order": (Topic.ORDER_OF_PLAY,),
    "scoring": (Topic.STAKE, Topic.SCORING, Topic.NEXT_DEALER, Topic.MATCH),
    "manners": MANNERS,
}
# Where these go without saying on the sheet, a guest still asks.
_OFTEN_ASKED = (Topic.HOLDING_BACK, Topic.HITS_PER_TURN, Topic.DROP_LIMIT, Topic.MISDEAL, Topic.EXPOSED_CARD)
_IN_THE_PICTURE = (Topic.CARDS_DEALT, Topic.FIRST_DISCARD, Topic.ORDER_OF_PLAY)
_MOST_PAGES = 4
_SMALLEST, _BEST, _LARGEST = 9.3, 10.6, 11.2
_CROWDED = 18  # differences; with more, fewer examples are shown from the start


class Story(NamedTuple):
    """An example that is told in turns."""

    title: str
    opening: str
    moves: Sequence[TurnRow]
    ending: str = ""
    showdown: Showdown | None = None


def _table_picture(job: Job, scene: Scene | None) -> art.Picture:
    words, players = job.words, min(job.examples.players, 3)
    names = job.seats(players)
    cards = job.rules.hand_size(players if players in job.rules.table_sizes else job.examples.players)
    remarks = [words.plays_first, *[""] * (players - 2), words.dealer]
    turned = scene.replay.position.pile if scene and scene.replay.position.pile else job.examples.loose_cards
    return art.table(
        [art.Chair(*place) for place in zip(names, remarks, strict=True)],
        cards,
        turned[-1] if job.rules.deal.upcard else None,
        (words.stock, words.discard),
        job.palette,
        words.table_picture(names, cards),
    )


def _lesson(job: Job, scene: Scene | None) -> Story | None:
    if scene is None:
        return None
    played, names, words = scene.replay, job.seats(len(scene.replay.hands)), job.words
    assert played.outcome and played.settlement
    opening = words.joined_late if scene.start else words.opening(names[-1], next(iter(played.position.pile), None))
    scoring = scoring_words(job.voice)
    paid = scoring.payments(played.settlement, names) or [scoring.scores(played.settlement, names)]
    ending = " ".join((outcomes.verdict(job.voice, played.outcome, names), *(paid if is_priced(job, played) else ())))
    return Story(words.watch, opening, example_blocks.moves(job, played, names, scene.start, explained=True), ending)


def _barred(job: Job, lesson: Scene | None) -> Story | None:
    """Left out where the lesson has shown a wait already."""
    steps = range(lesson.start, len(lesson.replay.steps)) if lesson else ()
    shown = job.rules.hits_cause_wait and lesson and any(map(lesson.replay.starts_a_wait, steps))
    scene = None if shown else job.examples.advised.barred_drop()
    if scene is None:
        return None
    played, names = scene.replay, job.seats(len(scene.replay.hands), scene.hero)
    cause = example_blocks.moves(job, played, names, scene.start)[:1]
    wish = TurnRow(names[scene.hero], art.hand(sorted(played.hands[scene.hero])), job.words.would_drop)
    return Story(job.words.must_wait, "", [*cause, wish], narration.tell_refusal(job.voice, played, names))


def _showdowns(job: Job) -> list[Showdown]:
    """The most needed first."""
    words, heading, ending = job.words, job.book.heading, partial(example_blocks.ending, job, job.examples.advised)
    found = [
        ending("caught_by_lower", heading(Topic.CAUGHT)),
        ending("caught_by_tie", words.tie),
        ending("tonk_out", heading(Topic.TONK_OUT)),
        (job.rules.can_stock_out and ending("stock_out", heading(Topic.STOCK_OUT)))
        or ending("out", heading(Topic.OUT)),
    ]
    return list(filter(None, found))


def _host_example(job: Job, ruling: Ruling, number: int) -> Story:
    played, script, names = ruling.replay, ruling.script, [isolated(name) for name in ruling.script.names]
    assert played
    title, moves = script.title or job.words.example(number), example_blocks.moves(job, played, names)
    refused = narration.tell_refusal(job.voice, played, names)
    refused = " ".join((refused, *(rulings.own_rule(said.full) for said in ruling.answer.own_rules))).strip()
    if played.outcome:
        verdict = outcomes.verdict(job.voice, played.outcome, names)
        return Story(title, script.note, moves, refused, example_blocks.showdown(job, played, names, "", lead=verdict))
    moved = {step.move.seat for step in played.steps}
    table = example_blocks.tabled(job, played.position.table, names)
    waiting = [
        TurnRow(name, art.hand(played.hands[seat]), job.words.holds_these, table=[] if moves else table)
        for seat, name in enumerate(names)
        if seat not in moved
    ]
    return Story(title, script.note, moves + waiting, refused or narration.what_happens(job.voice, played, names))


def _inherited(job: Job) -> list[SideBySide]:
    """What a guest who knows only the classic game would still not know, where the base is another."""
    unusual = differences(Rules(), job.rules) if job.base_notes is None and job.base != Rules() else {}
    return from_the_usual(found for topic, found in unusual.items() if topic not in job.differences)


def _context(job: Job) -> dict[str, Any]:
    voice, examples, turn, endings = job.voice, job.examples, turn_blocks.turn(job), ending_blocks.rows(job)
    table, lesson = job.drop_table() if simulations_hold(voice) else None, examples.lesson
    placed = turn.topics + ending_blocks.topics_of(endings)
    parts = {part: job.rules_on(*(topic for topic in topics if topic not in placed)) for part, topics in _PARTS.items()}
    parts["at_the_end"] = job.rules_besides(*placed, *chain(*_PARTS.values()))
    parts["scoring"] += (
        []
        if Topic.SCORING in job.in_force
        else [Rule(said, False, False) for said in job.book.statements(Topic.SCORING)]
    )
    laid = [laid for laid in examples.spreads if laid.point in ("over_gap", "mistake")] + examples.hits[1:]
    asked = [said.full for said in job.book.statements(*_OFTEN_ASKED) if said.topic not in job.in_force]

    return {
        "fan": art.fan(examples.showpiece),
        "read_aloud": " ".join(voice.told(advice.read_aloud(voice))),
        "differences": job.disagreements,
        "inherited": _inherited(job),
        "endings": endings,
        "wild_figures": turn_blocks.wild_figures(job),
        "bring": " ".join(voice.told([scoring_words(voice).bring()])),
        "table_picture": _table_picture(job, lesson) if voice.holds(*_IN_THE_PICTURE) else None,
        "deals": [turn_blocks.dealt_figure(job, dealt) for dealt in examples.deals],
        "turn": turn,
        "figures": [turn_blocks.laid_figure(job, group) for group in laid],
        "parts": parts,
        "columns": {part: halves(rules, turn_blocks.text_of) for part, rules in parts.items() if rules},
        "lesson": _lesson(job, lesson),
        "barred": _barred(job, lesson),
        "drop_table": table,
        "play_on": report.why_play_on(voice, [table] if table else []),
        "drop_rows": report.drop_rows(voice, table) if table else [],
        "fit_showdowns": example_blocks.fit_showdowns,
        "odds_words": odds,
        "own_examples": [_host_example(job, ruling, number) for number, ruling in enumerate(job.host_examples, 1)],
        "questions": halves(voice.told(advice.questions(voice)) + asked, str),
        "tips": halves(voice.told(advice.tips(voice)), str),
        "glossary": voice.told(advice.glossary(voice)),
        "other_games": voice.told(advice.other_games(voice)),
    }


def _likely_length(job: Job, context: dict[str, Any]) -> float:
    """In pages, at the best size, so that one layout is usually enough. The weights were fitted to real ones."""
    stories = list(
        filter(None, (context["lesson"], context["barred"], *context["comparisons"], *context["own_examples"]))
    )
    showdowns, across = example_blocks.fit_showdowns(context["showdowns"], job.paper.width - 2 * MARGIN, _BEST, 1)
    points = 820 + 0.058 * job.letters_in_force + 58 * bool(context["deals"]) + 27 * bool(context["wild_figures"])
    points += sum(52 + 35 * len(story.moves) for story in stories) + 140 * ceil(len(showdowns) / across)
    points += sum(
        21 + 0.32 * max(len(row.theirs), len(row.ours)) for row in (*context["differences"], *context["inherited"])
    )
    points += sum(8 + 0.22 * len(note) for note in job.notes)
    points += 0.53 * sum(len(text) for half in (*context["questions"], *context["tips"]) for text in half)
    return float(points / job.room)


def compose(job: Job, typesetter: Typesetter) -> Proof:
    context, showdowns = _context(job), _showdowns(job)
    crowded = len(job.differences) + 3 * len(job.host_examples) > _CROWDED and not job.large_print

    context["comparisons"] = [compare(job, contrast) for contrast in job.examples.contrasts(1 if crowded else 2)]
    context["showdowns"] = showdowns[:2] if crowded else showdowns
    context["figures"] = [] if crowded else context["figures"]

    proof = partial(typesetter.proof, "handout", **context)
    if job.large_print:
        return well_filled(proof, LARGE_PRINT)
    made = on_full_pages(proof, _likely_length(job, context), (_SMALLEST, _BEST, _LARGEST), _MOST_PAGES)
    # The closing sections have a gap over each heading, and over each entry of the longer column.
    gaps = 3 + len(context["glossary"]) + sum(max(map(len, context[part])) for part in ("questions", "tips"))
    made = made.spaced_out(round(made.room_left / gaps, 1))
    return made._replace(remark=job.words.pages("handout", made.pages)) if made.pages > _MOST_PAGES else made
