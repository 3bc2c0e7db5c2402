"""What helps a newcomer: an opening speech, questions, tips and a glossary, each only where it holds."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tonkprint.cards import rank_of
from tonkprint.engine import grounds
from tonkprint.rules.topics import MANNERS, Topic
from tonkprint.wording import trying
from tonkprint.wording.deal_wins import other_values, totals_phrase
from tonkprint.wording.grammar import cap, listing, plain, spelled
from tonkprint.wording.statement import case
from tonkprint.wording.voice import Voice, rank_plurals, ranks_in_a_row

_NO_BEARING_ON_A_DROP = {
    Topic.PLAYERS,
    Topic.FIRST_DEALER,
    Topic.NEXT_DEALER,
    Topic.ORDER_OF_PLAY,
    Topic.SIDE_BET,
    Topic.STAKE,
    Topic.MATCH,
    Topic.WORDS,
    *MANNERS,
}


class Advice(NamedTuple):
    lead: str
    text: str
    rests_on: tuple[Topic, ...] = ()

    @property
    def told(self) -> str:
        return case(self.lead, self.text)


def that_holds(voice: Voice, entries: Iterable[Advice]) -> list[Advice]:
    """Less whatever rests on a rule that the host has replaced."""
    return [entry for entry in entries if voice.own.keys().isdisjoint(entry.rests_on)]


def drop_table_holds(voice: Voice) -> bool:
    """The simulated players know nothing of the host's own rules."""
    return voice.own.keys() <= _NO_BEARING_ON_A_DROP


def aim(voice: Voice) -> str:
    if not voice.rules.can_go_out:
        return f"Match up your cards, and {voice.drop} when you think you hold the least."
    return f"Get rid of your cards, or {voice.drop} when you think you hold the least."


def read_aloud(voice: Voice) -> Iterator[Advice]:
    rules, wins = voice.rules, voice.game.live_deal_wins
    if voice.game.concealed:
        yield Advice("", "You want cards that go together, and low ones for the rest.", (Topic.CARD_VALUES,))
        turn = "Each turn you pick up a card and throw one away. Keep your hand hidden."
        yield Advice("", turn, (Topic.DRAWING, Topic.WHEN_TO_SPREAD, Topic.DISCARDING))
    else:
        yield Advice("", "You want low cards, and few of them.", (Topic.CARD_VALUES,))
        turn = "Each turn you pick up a card, lay down cards that go together, and throw one away."
        yield Advice("", turn, (Topic.DRAWING, Topic.SPREADS, Topic.WHEN_TO_SPREAD, Topic.DISCARDING))
        yield Advice("", "Get rid of them all and you win.", (Topic.OUT,))
    drop = f"When you think you’re lowest, you can stop the hand: that’s called {voice.drop.doing}."
    yield Advice("", drop, (Topic.GOOD_DROP,))
    beats = "ties or beats" if rules.drop.tie == "caught" else "beats"
    yield Advice("", f"If anyone {beats} you, you’re caught.", (Topic.CAUGHT, Topic.TIED_DROP))
    if rules.wild.cards:
        yield Advice("", f"{cap(rank_plurals(rules.wild.cards))} are wild.", (Topic.WILD_CARDS,))
    if wins:
        values = f" For this total only, {listing(map(plain, other))}." if (other := other_values(voice.game)) else ""
        check = f"Now add up your hand.{values} If it makes {totals_phrase(wins)}, say “Tonk!”"
        yield Advice("", check, (Topic.TONK, Topic.LOW_TONK, Topic.COUNTING_THE_DEAL))


def questions(voice: Voice) -> Iterator[Advice]:
    """What the rules leave a newcomer wondering. None repeats a rule."""
    rules, game, hit, spread = voice.rules, voice.game, voice.hit, voice.spread
    if wins := game.live_deal_wins:
        question = f"Your hand makes {wins[0].total} later on. Is that a tonk?"
        yield Advice(question, "No. Only the hand you’re dealt can win that way.", (Topic.TONK, Topic.LOW_TONK))
    under = "the top discard" if rules.open_discards == 1 else "the top two discards"
    yield Advice(f"Can you take a card from under {under}?", "No.", (Topic.TAKING_THE_DISCARD, Topic.DRAWING))
    if rules.play_goes_on_after_a_spread:
        question = f"Do you fill your hand back up after {spread.a}?"
        yield Advice(question, "No. A short hand is what you want.", (Topic.DRAWING, Topic.SPREADS))
    if trying.corner_is_refused(game):
        question = f"Is {ranks_in_a_row(game.ranks[-1], *game.ranks[:2])} a run?"
        yield Advice(question, "No. A run never turns the corner.", (Topic.ACES, Topic.SPREADS))
    if (wild := trying.a_wild(game)) is not None:
        answer = f"Its own value. {cap(rank_plurals([rank_of(wild)]))} count {game.value[wild]}."
        yield Advice("What does a leftover wild count?", answer, (Topic.WILD_CARDS, Topic.CARD_VALUES))
    if rules.hits_cause_wait and trying.waits_after_a_hit(game, owner=0) == (0, 0):
        question = f"You {hit}{hit.at} your own {spread.noun}. Do you have to wait?"
        yield Advice(question, "No.", (Topic.HITS, *grounds.WAITS))
    if rules.has_waits and not (rules.hits_cause_wait and rules.drop.wait_stops == "drop_and_spread"):
        answer = "Yes. A wait never stops you from emptying your hand."
        yield Advice("Can you go out during a wait?", answer, grounds.WAITS)


def tips(voice: Voice) -> Iterator[Advice]:
    rules, game, drop, spread = voice.rules, voice.game, voice.drop, voice.spread
    if len({game.value[card] for card in game.deck}) > 1:
        yield Advice(
            "Shed what counts most.", f"Keep a costly card only if it’s close to {spread.a}.", (Topic.CARD_VALUES,)
        )
    if rules.play_goes_on_after_a_spread:
        reason = f"Think twice before you {drop} against someone who has only a card or two."
        yield Advice("Watch the short hands.", reason, (Topic.GOOD_DROP,))
    if (waits := trying.waits_after_a_hit(game, owner=1)) and waits[1]:
        reason = f"One card on a low player’s {spread.noun} buys you {spelled(waits[1], 'turn')}."
        yield Advice(f"{cap(str(voice.hit))} to block.", reason, (Topic.HITS, Topic.WAIT_AFTER_HIT))
    if trying.tonk_out_is_worth_more(voice):
        reason = "It’s worth more than going out with a discard."
        yield Advice("Look for a tonk out.", reason, (Topic.TONK_OUT, Topic.OUT, Topic.SCORING))
    if trying.a_wild_completes_a_pair(game):
        reason = f"One turns a high pair into {spread.a}."
        yield Advice("Hang on to wilds.", reason, (Topic.WILD_CARDS, Topic.REAL_CARDS, Topic.SPREADS))
    reason = "Don’t throw them a card that goes with it."
    yield Advice("Watch what the next player takes.", reason, (Topic.TAKING_THE_DISCARD,))


def glossary(voice: Voice) -> list[Advice]:
    rules, spread = voice.rules, voice.spread
    entries = [
        Advice("count", "what the cards in your hand add up to", (Topic.CARD_VALUES,)),
        Advice(str(voice.drop), "stop the hand and claim the lowest count"),
        Advice("rank", "a card’s number or letter"),
        Advice("run", "cards in order in one suit", (Topic.SPREADS,)),
        Advice(voice.set.noun, "cards of one rank", (Topic.SPREADS,)),
        Advice(spread.noun, f"{voice.set.a} or a run", (Topic.SPREADS,)),
        Advice("stock", "the face-down pile"),
    ]
    if rules.has_hits:
        entries.append(Advice(str(voice.hit), f"add a card to {spread.a} on the table", (Topic.HITS,)))
    if rules.wild.cards:
        entries.append(Advice("wild", "a card that can stand for any other", (Topic.WILD_CARDS,)))
    return sorted(entries)


def other_games(voice: Voice) -> Iterator[Advice]:
    spreads = voice.spread.nouns
    if not voice.game.concealed:
        yield Advice(
            "Gin rummy",
            f"keeps your cards hidden to the end. Here you lay {spreads} as you go.",
            (Topic.SPREADS, Topic.WHEN_TO_SPREAD),
        )
    yield Advice("31", "is about a high total in one suit. Here you want a low one, in any suits.")
    yield Advice("Rummy 500", f"scores what you lay down. Here {spreads} score nothing.", (Topic.SCORING,))
