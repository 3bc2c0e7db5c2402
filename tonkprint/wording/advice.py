"""What helps a newcomer: an opening speech, questions, tips and a glossary, each only where it holds."""

from collections.abc import Iterator

from tonkprint.cards import rank_of
from tonkprint.engine import grounds
from tonkprint.rules.topics import MANNERS, Topic
from tonkprint.wording import trying
from tonkprint.wording.deal_wins import other_values, totals_phrase
from tonkprint.wording.grammar import cap, listing, plain, spelled
from tonkprint.wording.statement import Sentence, stating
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
BEARING_ON_PLAY = tuple(topic for topic in Topic if topic not in _NO_BEARING_ON_A_DROP)


_DROPPING = (Topic.WHEN_TO_DROP, Topic.GOOD_DROP)


def simulations_hold(voice: Voice) -> bool:
    """The simulated players know nothing of the host's own rules."""
    return voice.holds(*BEARING_ON_PLAY)


def aim(voice: Voice) -> Sentence:
    """With whichever of the two ways to win still holds."""
    drop = f"{voice.drop} when you’re lowest"
    goal, rests_on = (
        ("Empty your hand", Topic.OUT) if voice.rules.can_go_out else ("Match up your cards", Topic.SPREADS)
    )
    if not voice.holds(rests_on):
        return stating(f"{cap(drop)}.", *_DROPPING)
    if not voice.holds(*_DROPPING):
        return stating(f"{goal}.", rests_on)
    return stating(f"{goal}, {'or' if voice.rules.can_go_out else 'and'} {drop}.", rests_on, *_DROPPING)


def read_aloud(voice: Voice) -> Iterator[Sentence]:
    rules, turn = voice.rules, (Topic.DRAWING, Topic.WHEN_TO_SPREAD, Topic.DISCARDING)
    if voice.game.concealed:
        yield stating("You want cards that go together, and low ones for the rest.", Topic.GOOD_DROP, Topic.SPREADS)
        yield stating("Each turn you pick up a card and throw one away. Keep your hand hidden.", *turn)
    else:
        yield stating("You want low cards, and few of them.", Topic.CARD_VALUES, Topic.GOOD_DROP)
        steps = "Each turn you pick up a card, lay down cards that go together, and throw one away."
        yield stating(steps, *turn, Topic.SPREADS)
        yield stating("Get rid of all your cards and you win.", Topic.OUT)
    yield stating(f"When you think you’re lowest, you can stop the hand: that’s called {voice.drop.doing}.", *_DROPPING)
    beats = "ties or beats" if rules.drop.tie == "caught" else "beats"
    yield stating(f"If anyone {beats} you, you’re caught.", *_DROPPING, Topic.CAUGHT, Topic.TIED_DROP)
    if rules.wild.cards:
        yield stating(f"{cap(rank_plurals(rules.wild.cards))} are wild.", Topic.WILD_CARDS)
    if wins := voice.deal_wins:
        values = f" For this total only, {listing(map(plain, other))}." if (other := other_values(voice.game)) else ""
        check = f"Now add up your hand.{values} If it makes {totals_phrase(wins)}, say “Tonk!”"
        yield stating(check, *dict.fromkeys(win.topic for win in wins), Topic.COUNTING_THE_DEAL)


def questions(voice: Voice) -> Iterator[Sentence]:
    """What the rules leave a newcomer wondering. None repeats a rule."""
    rules, game, hit, spread = voice.rules, voice.game, voice.hit, voice.spread
    if wins := voice.deal_wins:
        question = f"Your hand makes {wins[0].total} later on. Is that a tonk?"
        yield Sentence(question, "No. Only the hand you’re dealt can win that way.", (wins[0].topic,))
    under = "the top discard" if rules.open_discards == 1 else "the top two discards"
    yield Sentence(f"Can you take a card from under {under}?", "No.", (Topic.TAKING_THE_DISCARD, Topic.DRAWING))
    if rules.play_goes_on_after_a_spread:
        question = f"Do you fill your hand back up after {spread.a}?"
        yield Sentence(question, "No. A short hand is what you want.", (Topic.DRAWING, Topic.SPREADS))
    if trying.corner_is_refused(game):
        question = f"Is {ranks_in_a_row(game.ranks[-1], *game.ranks[:2])} a run?"
        yield Sentence(question, "No. A run never turns the corner.", (Topic.ACES, Topic.SPREADS, Topic.DECK))
    if (wild := trying.a_wild(game)) is not None:
        answer = f"Its own value. {cap(rank_plurals([rank_of(wild)]))} count {game.value[wild]}."
        yield Sentence("What does a leftover wild count?", answer, (Topic.WILD_CARDS, Topic.CARD_VALUES))
    if rules.hits_cause_wait and trying.waits_after_a_hit(game, owner=0) == (0, 0):
        question = f"You {hit}{hit.at} your own {spread.noun}. Do you have to wait?"
        yield Sentence(question, "No.", (Topic.HITS, *grounds.WAITS))
    if rules.has_waits and not (rules.hits_cause_wait and rules.drop.wait_stops == "drop_and_spread"):
        answer = "Yes. A wait never stops you from emptying your hand."
        yield Sentence("Can you go out during a wait?", answer, (Topic.WAIT_AT_START, *grounds.WAITS))


def tips(voice: Voice) -> Iterator[Sentence]:
    rules, game, drop, spread = voice.rules, voice.game, voice.drop, voice.spread
    if len({game.value[card] for card in game.deck}) > 1:
        yield Sentence(
            "Shed what counts most.", f"Keep a costly card only if it’s close to {spread.a}.", (Topic.CARD_VALUES,)
        )
    if rules.play_goes_on_after_a_spread:
        reason = f"Think twice before you {drop} against someone who has only a card or two."
        yield Sentence("Watch the short hands.", reason, _DROPPING)
    if (waits := trying.waits_after_a_hit(game, owner=1)) and waits[1]:
        reason = f"One card on a low player’s {spread.noun} buys you {spelled(waits[1], 'turn')}."
        yield Sentence(
            f"{cap(str(voice.hit))} to block.", reason, (Topic.HITS, Topic.WAIT_AFTER_HIT, Topic.SEVERAL_WAITS)
        )
    if trying.tonk_out_is_worth_more(voice):
        reason = "It’s worth more than going out with a discard."
        yield Sentence("Look for a tonk out.", reason, (Topic.TONK_OUT, Topic.OUT, Topic.SCORING))
    if trying.a_wild_completes_a_pair(game):
        reason = f"One turns a high pair into {spread.a}."
        yield Sentence("Hang on to wilds.", reason, (Topic.WILD_CARDS, Topic.REAL_CARDS, Topic.SPREADS))
    reason = "Don’t throw them a card that goes with it."
    yield Sentence("Watch what the next player takes.", reason, (Topic.DRAWING, Topic.TAKING_THE_DISCARD))


def glossary(voice: Voice) -> list[Sentence]:
    rules, spread = voice.rules, voice.spread
    free = f", leaving out {spread.nouns}" if voice.game.free_in_hand else ""
    entries = [
        Sentence("count", f"what the cards in your hand add up to{free}", (Topic.SPREADS_IN_HAND,)),
        Sentence(str(voice.drop), "stop the hand and claim the lowest count", (Topic.GOOD_DROP,)),
        Sentence("rank", "a card’s number or letter", ()),
        Sentence("run", "cards in order in one suit", (Topic.SPREADS,)),
        Sentence(voice.set.noun, "cards of one rank", (Topic.SPREADS,)),
        Sentence(spread.noun, f"{voice.set.a} or a run", (Topic.SPREADS,)),
        Sentence("stock", "the face-down pile", ()),
    ]
    if rules.has_hits:
        entries.append(Sentence(str(voice.hit), f"add a card to {spread.a} on the table", (Topic.HITS,)))
    if rules.wild.cards:
        entries.append(Sentence("wild", "a card that can stand for any other", (Topic.WILD_CARDS,)))
    return sorted(entries)


def other_games(voice: Voice) -> Iterator[Sentence]:
    spreads = voice.spread.nouns
    if not voice.game.concealed:
        yield Sentence(
            "Gin rummy",
            f"keeps your cards hidden to the end. Here you lay {spreads} as you go.",
            (Topic.SPREADS, Topic.WHEN_TO_SPREAD),
        )
    yield Sentence(
        "31", "is about a high total in one suit. Here you want a low one, in any suits.", (Topic.GOOD_DROP,)
    )
    yield Sentence("Rummy 500", f"scores what you lay down. Here {spreads} score nothing.", (Topic.SCORING,))
