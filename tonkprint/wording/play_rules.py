"""The rules of play: the turn, spreads, hits, drops and the end of the stock."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tonkprint.cards import ACE, JOKER, RANK_CODES
from tonkprint.engine.game import Game
from tonkprint.wording.grammar import bold, cap, counted
from tonkprint.wording.statement import Statement
from tonkprint.wording.voice import Voice, rank_plurals

DROP_MOMENT = "The moment to stop the hand"


class Step(NamedTuple):
    text: str
    is_drop: bool = False


def aim(voice: Voice) -> str:
    return f"Empty your hand first, or {voice.drop} when you think that your count is the lowest."


def turn_steps(voice: Voice) -> list[Step]:
    rules, drop = voice.rules, bold(voice.drop)
    table = bold(cap(str(voice.spread))) + f" and {bold(voice.hit)}" * (rules.spreads.hit_on != "none")
    unlimited = rules.spreads.hits_per_turn is None and not rules.spreads.compulsory
    steps = [
        Step(f"{bold(cap(str(voice.draw)))} from the stock, or take the top discard."),
        Step(f"{table} {'as much as you like' if unlimited else 'where allowed'}."),
        Step(f"{bold('Discard')} one card face up, if you have any left."),
    ]
    place, text = {
        "before_draw": (0, f"You may {drop} now, and only now."),
        "before_discard": (2, f"You may {drop} now, as you make your discard. Your count is what is left."),
        "after_discard": (3, f"You may {drop} now, before the next player starts."),
        "any_time": (0, f"{bold('Anyone')} may {drop} now, before the turn begins; the first to call has it."),
    }[rules.drop.when]
    steps.insert(place, Step(text, is_drop=True))
    return steps


def drop_moment(voice: Voice) -> str:
    drop = voice.drop
    return {
        "before_draw": f"you may {drop} only at the start of your own turn, before you {voice.draw}",
        "before_discard": f"you may {drop} only in your own turn, after you {voice.draw}, naming your discard",
        "after_discard": f"you may {drop} only just after your own discard",
        "any_time": f"anyone may {drop} between turns, but not during one",
    }[voice.rules.drop.when]


def turn(voice: Voice) -> Iterator[Statement]:
    yield Statement(DROP_MOMENT, cap(drop_moment(voice)) + ".", printed=False)  # the steps of the turn show it
    taken = {
        "free": "You may throw a taken discard straight back.",
        "keep": "You may not throw a taken discard back in the same turn, unless it is your last card.",
        "must_table": f"Take the discard only to {voice.tabling} with it, and make that play first.",
    }
    yield Statement("Taking the discard", taken[voice.rules.taken_discard])
    if voice.rules.spreads.compulsory:
        yield Statement("Holding cards back", f"You may not discard while you hold {voice.spread.a}: lay it first.")
    else:
        yield Statement("Holding cards back", f"You may keep {voice.spread.a} in your hand.", printed=False)


def ranks_in_a_row(*ranks: int) -> str:
    return "-".join(RANK_CODES[rank] for rank in ranks)


def wild_at_the_top(game: Game) -> bool:
    """Then Q-K-A is a run even with aces low, because the wild stands for another card."""
    return not {ACE, *game.ranks[-2:]}.isdisjoint(game.rules.wild.cards)


def _aces(game: Game) -> str:
    low, high = ranks_in_a_row(*game.ranks[:3]), ranks_in_a_row(*game.ranks[-2:], ACE)
    if game.ace_high:
        return f"Aces are high or low: {low} or {high}, but never mid-run."
    if wild_at_the_top(game):
        return f"Aces are low: {low}. No card stands for an ace at the top of a run."
    return f"Aces are low: {low}, never {high}."


def spreads(voice: Voice) -> Iterator[Statement]:
    game, rules, name = voice.game, voice.rules, cap(voice.spread.nouns)
    sizes = "3 or 4" if game.largest_set == 4 else f"3 to {game.largest_set}"
    kinds = f"{voice.set.a.replace(voice.set.noun, bold(voice.set.noun))} is {sizes} of a rank"
    yield Statement(name, f"Lay them face up: {kinds}; a {bold('run')} is 3 or more in a row in one suit.")
    if ACE in game.ranks:
        yield Statement("Aces", _aces(game))
    gaps = [f"{RANK_CODES[high]} follows {RANK_CODES[low]}" for low, high in pairwise(game.ranks) if high > low + 1]
    yield Statement("Gaps in runs", f"In a run, {', '.join(gaps)}." if gaps else "Runs skip no rank.", bool(gaps))
    if rules.wild.cards:
        yield Statement("Wild cards", _wilds(voice))
    elif JOKER not in game.deck:
        yield Statement("Wild cards", "No card is wild.", printed=False)
    if JOKER in game.deck and not game.is_wild[JOKER]:
        yield Statement("Jokers" if rules.wild.cards else "Wild cards", f"A joker joins no {voice.spread.noun}.")


def _wilds(voice: Voice) -> str:
    wild, least = voice.rules.wild.cards, voice.rules.wild.naturals
    if least.set == least.run:
        needs = f"Every {voice.spread.noun} needs at least {counted(least.set, 'natural card')}"
    else:
        needs = f"{cap(voice.set.a)} needs at least {counted(least.set, 'natural card')}, a run {least.run}"
    either = f" Cards that can be {voice.set.a} are one." * (least.set == 1)
    itself = "not a joker" if wild == (JOKER,) else "a card played as itself, even a wild one"
    return (
        f"{bold(cap(rank_plurals(wild)) + ' are wild')}. Say what one stands for as you lay it; "
        f"it is never moved or swapped out. {needs}. Natural means {itself}.{either}"
    )


def hits(voice: Voice) -> Iterator[Statement]:
    rules, hit, spread = voice.rules.spreads, voice.hit, voice.spread
    target = {
        "any": f"anyone’s {spread.noun}, where it fits",
        "runs": f"either end of anyone’s run, never to {voice.set.a}",
        "own": f"one of your own {spread.nouns}, never an opponent’s",
    }
    if rules.hit_on == "none":
        yield Statement(cap(hit.nouns), f"No card may be added to {spread.a} once it is laid.")
        return
    yield Statement(cap(hit.nouns), f"To {bold(hit)}, add a card to {target[rules.hit_on]}.")
    most = "any number of cards" if rules.hits_per_turn is None else f"at most {counted(rules.hits_per_turn, 'card')}"
    yield Statement(f"{cap(hit.nouns)} in a turn", f"You may {hit} {most} in a turn.", rules.hits_per_turn is not None)


def next_turns(turns: int) -> str:
    return "your next turn" if turns == 1 else f"your next {turns} turns"


def waits(voice: Voice) -> Iterator[Statement]:
    rules, drop, hit, spread = voice.rules.drop, voice.drop, voice.hit, voice.spread
    between_turns = rules.when == "any_time"

    def barred(turns: int, prefix: str = "on") -> str:
        if between_turns:
            return f"you may not {drop} until you have played {bold(next_turns(turns))}"
        return f"you may not {drop} {prefix} {bold(next_turns(turns))}"

    is_hit, by_hit = f"an opponent {hit.does}{hit.at} {spread.a} that you laid", voice.rules.hits_cause_wait
    topic = f"Waiting after {hit.a}"
    if by_hit:
        yield Statement(topic, f"When {is_hit}, {barred(rules.wait_after_hit)}.")
    else:
        yield Statement(topic, f"{cap(hit.a)} never makes anyone wait to {drop}.", printed=False)
    topic = f"Waiting after {spread.a}"
    if rules.wait_after_spread:
        prefix = "on" if rules.when == "before_draw" else "in that turn or on"
        yield Statement(topic, f"After you lay {spread.a}, {barred(rules.wait_after_spread, prefix)}.")
    else:
        yield Statement(topic, f"Laying {spread.a} never makes you wait to {drop}.", printed=False)
    causes = {
        "card that an opponent adds": rules.wait_after_hit * by_hit,
        f"{spread.noun} that you lay": rules.wait_after_spread,
    }
    if costs := [f"{counted(turns, 'turn')} for each {cause}" for cause, turns in causes.items() if turns]:
        adding = f"These waits add up: {' and '.join(costs)}" if rules.waits_stack else "Such waits never add up"
        yield Statement("Several waits", f"{adding}. You can still win by emptying your hand.")


def tie_is_caught(voice: Voice) -> str:
    return f"If you {voice.drop} and anyone ties or beats your count, you are {bold('caught')}."


def dropping(voice: Voice) -> Iterator[Statement]:
    rules, drop = voice.rules.drop, voice.drop
    yield Statement(
        cap(drop.doing),
        f"To {drop} is to claim the lowest {bold('count')}: the cards in your hand, added up. "
        f"You win only if you are {bold('strictly lowest')}; tied or beaten, you are {bold('caught')}.",
    )
    if rules.max_count is None:
        yield Statement("The highest count", f"You may {drop} with any count.", printed=False)
    else:
        most = f"{rules.max_count} or less" if rules.max_count else "0"
        yield Statement("The highest count", f"You may {drop} only with {bold(most)}.")
    if rules.others_get_last_turn:
        yield Statement(
            "A last turn",
            f"Your count is then fixed, and each opponent has {bold('one last turn')}, in which they may not {drop}. "
            "Only then are counts compared; an emptied hand is just a count of 0. "
            f"With no stock, they need not {voice.draw}.",
        )
    else:
        yield Statement("A last turn", "Everyone shows at once: nobody gets another turn.")
    held = f"{cap(voice.spread.a)} still in your hand"
    if voice.game.free_in_hand:
        yield Statement(
            f"{cap(voice.spread.nouns)} in hand", f"{held} {bold('counts nothing')}, however the hand ends."
        )
    else:
        yield Statement(f"{cap(voice.spread.nouns)} in hand", f"{held} counts against you.")


def stock_out(voice: Voice) -> Iterator[Statement]:
    rules, draw = voice.rules, voice.draw
    may_drop = "" if rules.drop.when == "before_draw" else f" (and may {voice.drop})"
    last_card = f"Whoever {draw.does} the last card finishes that turn{may_drop}"
    lowest = "the lowest count wins. Players tied for it all win, but if everyone ties, nobody does."
    text = {
        "lowest_wins": f"{last_card}. If that does not end the hand, {lowest}",
        "discards_only": f"Play goes on while players take the discard. When one would rather {draw}, {lowest}",
        "redeal": f"{last_card}. If that does not end the hand, it is thrown in, and nobody wins.",
        "reshuffle": "Shuffle all the discards but the top one into a new stock, and play on.",
        "play_on": f"Nobody {draw.does} or takes a discard any more. Play on from your hand, discarding each turn, "
        f"until someone {voice.drop.does} or goes out.",
    }
    yield Statement("When the stock runs out", text[rules.stock_out])
