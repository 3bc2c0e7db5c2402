"""The handout: this table's game taught to a guest, in the order of play."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tonkprint.examples.played_hands import Scene
from tonkprint.odds import report
from tonkprint.referee.judging import Ruling
from tonkprint.render import art, example_blocks, turn_blocks
from tonkprint.render.columns import halves
from tonkprint.render.comparison import compare
from tonkprint.render.example_blocks import Showdown, TurnRow, is_priced
from tonkprint.render.fitting import Proof, well_filled
from tonkprint.render.html import Typesetter
from tonkprint.render.job import LARGE_PRINT, Job, Rule
from tonkprint.rules.topics import MANNERS, Topic
from tonkprint.wording import advice, narration, odds, outcomes, rulings
from tonkprint.wording.differences import HOUSE_NOTE, NO_SUCH_NOTE, Departure
from tonkprint.wording.grammar import isolated
from tonkprint.wording.scoring import scoring_words

# Besides the pictured turn and the table of endings.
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
    "in_a_turn": (
        Topic.TAKING_THE_DISCARD,
        Topic.CLAIMING_A_DISCARD,
        Topic.WHEN_TO_SPREAD,
        Topic.ACES,
        Topic.GAPS_IN_RUNS,
        Topic.WILD_CARDS,
        Topic.REAL_CARDS,
        Topic.HOLDING_BACK,
        Topic.HITS,
        Topic.HITS_PER_TURN,
        Topic.WAIT_AFTER_HIT,
        Topic.WAIT_AFTER_SPREAD,
        Topic.WAIT_AFTER_HITTING,
        Topic.SEVERAL_WAITS,
    ),
    "at_the_end": (
        Topic.TONK,
        Topic.LOW_TONK,
        Topic.ALL_SPREADS,
        Topic.COUNTING_THE_DEAL,
        Topic.TWO_TONKS,
        Topic.SPREADS_IN_HAND,
        Topic.STOCK_OUT,
        Topic.TIED_DROP,
        Topic.TIE_FOR_LOWEST,
    ),
    "scoring": (Topic.STAKE, Topic.SCORING, Topic.SIDE_BET, Topic.NEXT_DEALER, Topic.MATCH),
    "manners": MANNERS,
}
# Where these go without saying on the sheet, a guest still asks.
_OFTEN_ASKED = (Topic.HOLDING_BACK, Topic.HITS_PER_TURN, Topic.DROP_LIMIT, Topic.MISDEAL, Topic.EXPOSED_CARD)
_IN_THE_PICTURE = (Topic.CARDS_DEALT, Topic.FIRST_DISCARD, Topic.ORDER_OF_PLAY)
_MOST_PAGES = 4
_SIZE, _SMALLEST = 11.2, 9.3
_ON_THREE_PAGES = 10  # with no differences to tell, a larger size would leave the fourth page bare
_CROWDED = 18  # differences; with more, fewer examples are shown from the start
_USUAL_TURNS = 9  # told in all the examples together
_BIG_HAND = 10  # cards; with more, every example takes the page’s whole width


class Story(NamedTuple):
    """An example that is told in turns."""

    title: str
    opening: str
    moves: Sequence[TurnRow]
    ending: str = ""
    showdown: Showdown | None = None


def _table_picture(job: Job, scene: Scene | None) -> art.Picture:
    words, players = job.words, min(job.examples.players, 3)
    names, cards = job.seats(players), job.rules.hand_size(job.examples.players)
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
    scene = None if shown else job.examples.scenes.barred_drop()
    if scene is None:
        return None
    played, names = scene.replay, job.seats(len(scene.replay.hands), scene.hero)
    cause = example_blocks.moves(job, played, names, scene.start)[:1]
    wish = TurnRow(names[scene.hero], art.hand(sorted(played.hands[scene.hero])), job.words.would_drop)
    return Story(job.words.must_wait, "", [*cause, wish], narration.tell_refusal(job.voice, played, names))


def _showdowns(job: Job) -> list[Showdown]:
    """The most needed first."""
    words, heading = job.words, job.book.heading
    found = [
        example_blocks.ending(job, "caught_by_lower", words.caught_by_lower),
        example_blocks.ending(job, "caught_by_tie", words.tie),
        example_blocks.ending(job, "tonk_out", heading(Topic.TONK_OUT)),
        example_blocks.ending(job, "stock_out", heading(Topic.STOCK_OUT))
        or example_blocks.ending(job, "out", heading(Topic.OUT)),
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


def _differences(job: Job) -> list[tuple[str, str, str, bool]]:
    """Each with whether it is in the host's words."""
    rules = [(here.heading, *Departure(usual, here).phrases, here.own) for usual, here in job.differences.values()]
    theirs = job.base_notes or ()
    rules += [(HOUSE_NOTE, note, NO_SUCH_NOTE, False) for note in theirs if note not in job.notes]
    return rules + [(HOUSE_NOTE, note if note in theirs else NO_SUCH_NOTE, note, True) for note in job.notes]


def _context(job: Job) -> dict[str, Any]:
    voice, examples, turn = job.voice, job.examples, turn_blocks.turn(job)
    table = job.drop_table() if advice.simulations_hold(voice) else None
    lesson = examples.scenes.lesson(table.limits if table else None)
    pictured = turn_blocks.topics_of(turn)
    parts = {
        part: [rule for rule in job.rules_on(*topics) if not rule.said.is_ending and rule.said.topic not in pictured]
        for part, topics in _PARTS.items()
    }
    parts["scoring"] += (
        []
        if Topic.SCORING in job.in_force
        else [Rule(said, False, False) for said in job.book.statements(Topic.SCORING)]
    )
    laid = [laid for laid in examples.spreads if laid.point not in ("plain", "high_ace")] + examples.hits[1:]
    asked = [said.full for said in job.book.statements(*_OFTEN_ASKED) if said.topic not in job.in_force]

    return {
        "fan": art.fan(examples.showpiece),
        "read_aloud": " ".join(voice.told(advice.read_aloud(voice))),
        "differences": _differences(job),
        "bring": " ".join(voice.told([scoring_words(voice).bring()])),
        "table_picture": _table_picture(job, lesson) if voice.holds(*_IN_THE_PICTURE) else None,
        "deals": [turn_blocks.dealt_figure(job, dealt) for dealt in examples.deals],
        "turn": turn,
        "figures": [turn_blocks.laid_figure(job, group) for group in laid],
        "parts": parts,
        "lesson": _lesson(job, lesson),
        "barred": _barred(job, lesson),
        "drop_rows": report.drop_rows(voice, table) if table else [],
        "odds_words": odds,
        "own_examples": [_host_example(job, ruling, number) for number, ruling in enumerate(job.host_examples, 1)],
        "questions": halves(voice.told(advice.questions(voice)) + asked, str),
        "tips": halves(voice.told(advice.tips(voice)), str),
        "glossary": voice.told(advice.glossary(voice)),
        "other_games": voice.told(advice.other_games(voice)),
    }


def _likely_size(job: Job, context: dict[str, Any]) -> float:
    """Where to start, so that one layout is usually enough."""
    if max(job.rules.hand_sizes) > _BIG_HAND:
        return _SMALLEST
    if not job.differences:
        return _ON_THREE_PAGES
    stories = filter(None, (context["lesson"], context["barred"], *context["comparisons"]))
    more_turns = max(sum(len(story.moves) for story in stories) - _USUAL_TURNS, 0)
    return round(_SIZE - min((len(job.differences) + more_turns) / 10, 1), 1)


def compose(job: Job, typesetter: Typesetter) -> Proof:
    context, showdowns = _context(job), _showdowns(job)
    crowded = len(job.differences) + 3 * len(job.host_examples) > _CROWDED and not job.large_print

    context["comparisons"] = [compare(job, contrast) for contrast in job.examples.contrasts(1 if crowded else 2)]
    context["showdowns"] = showdowns[:2] if crowded else showdowns

    def proof(size: float) -> Proof:
        return typesetter.proof("handout", size, **context)

    if job.large_print:
        return well_filled(proof, LARGE_PRINT, LARGE_PRINT)
    made = well_filled(proof, _SMALLEST if crowded else _likely_size(job, context), _SMALLEST, _MOST_PAGES)
    return made._replace(remark=job.words.pages("handout", made.pages)) if made.pages > _MOST_PAGES else made
