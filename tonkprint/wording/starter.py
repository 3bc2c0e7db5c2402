"""The few words that a child or a first-timer needs for one hand. They say less than the rules, never other."""

from collections.abc import Iterable, Iterator

from tonkprint.rules.topics import Topic
from tonkprint.wording.deal_wins import other_values, totals_phrase
from tonkprint.wording.grammar import bold, cap, listing, plain
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.statement import Sentence, stating
from tonkprint.wording.voice import Voice, rank_plurals

KICKER, HOW_TO_WIN, POINTS = "Your first hand", "How to win", "What cards count"
THE_REST = "Ask about the rest as it comes up."


def told(voice: Voice, sentences: Iterable[Sentence], under: Topic | None = None) -> str:
    """With the host's own words in place of any that do not hold, and those that they added at the end.

    `under` has its heading on the page already.
    """
    book, parts, added = rulebook(voice.rules), list[str](), list[str]()
    for sentence in sentences:
        own = filter(None, map(book.on, voice.rules.reworded(sentence.rests_on)))
        parts += [said.full if said.topic == under else said.told for said in own] or [sentence.told]
        added += voice.rules.added_to(sentence.rests_on).values()
    text = " ".join(filter(None, dict.fromkeys(parts)))
    return " ".join(filter(None, (text, *(words for words in dict.fromkeys(added) if words not in text))))


def steps(voice: Voice) -> dict[Topic, list[Sentence]]:
    hittable, spread = voice.game.hittable, voice.spread
    take = (
        "Take a discard only to play it now." if voice.rules.taken_discard == "must_table" else "Either pile will do."
    )
    fits = f"any {spread.noun}" if hittable.of_others else f"your own {spread.noun}"
    lay = "Collect" if voice.game.concealed else "Lay down"
    return {
        Topic.DRAWING: [
            stating("Take one card.", Topic.DRAWING),
            stating(take, Topic.DRAWING, Topic.TAKING_THE_DISCARD),
        ],
        Topic.SPREADS: [stating(f"{lay} three or more that match.", Topic.SPREADS, Topic.WHEN_TO_SPREAD)],
        Topic.HITS: [stating(f"Add a card that fits {fits if hittable.sets else 'a run'}.", Topic.HITS)],
        Topic.DISCARDING: [stating("Throw one card away.", Topic.DISCARDING)],
    }


def spread_caption(kind: str) -> str:
    return "all alike" if kind == "set" else "in order, one suit"


def wilds(voice: Voice) -> Iterator[Sentence]:
    ranks = voice.rules.wild.cards
    yield stating(f"{bold(cap(rank_plurals(ranks)))} can stand for any card." if ranks else "", Topic.WILD_CARDS)


def going_out(voice: Voice) -> Iterator[Sentence]:
    yield stating("" if voice.game.concealed else f"{bold('No cards left?')} You win!", Topic.OUT)


def tonk(voice: Voice) -> Iterator[Sentence]:
    """What the game is named for: a win on the deal or, where there is none, a tonk out."""
    if wins := voice.deal_wins:
        values = f" For this, {listing(map(plain, other))}." if (other := other_values(voice.game)) else ""
        topics = (*dict.fromkeys(win.topic for win in wins), Topic.COUNTING_THE_DEAL)
        yield Sentence(f"Dealt {totals_phrase(wins)} in all?", f"That’s a tonk: you win at once!{values}", topics)
    elif said := rulebook(voice.rules).on(Topic.TONK_OUT):
        yield stating(f"{said.short}: that’s a {bold('tonk out')}.", Topic.TONK_OUT)
    yield stating("", Topic.TONK, Topic.LOW_TONK)  # for the host's own words


def dropping(voice: Voice) -> Iterator[Sentence]:
    book, drop = rulebook(voice.rules), voice.rules.drop
    held = "the cards that don’t match" if voice.game.free_in_hand else "your hand"
    yield Sentence("Think you’re lowest?", f"Add up {held}.", (Topic.WHEN_TO_DROP, Topic.SPREADS_IN_HAND))
    yield from (stating(f"{said.short}.", said.topic) for said in book.statements(Topic.WHEN_TO_DROP))
    for said in book.statements(Topic.DROP_LIMIT, Topic.SPREAD_BEFORE_DROP, Topic.WAIT_AT_START):
        yield stating("" if said.quiet else said.told, said.topic)
    yield stating("The others get a last chance." if drop.others_get_last_turn else "Everyone shows.", Topic.LAST_TURN)
    yield stating("The lowest wins.", Topic.GOOD_DROP)
    beats = "ties or beats" if drop.tie == "caught" else "beats"
    yield stating(f"If anyone {beats} you, you lose.", Topic.CAUGHT, Topic.TIED_DROP)


def result(count: int, won: bool) -> str:
    return f"{count} is lowest" if won else str(count)
