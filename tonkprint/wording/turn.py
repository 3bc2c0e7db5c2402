"""The rules of a turn: picking up, spreads, hits and the discard."""

from itertools import pairwise

from tonkprint.cards import ACE, JOKER, RANK_CODES, make_card
from tonkprint.engine import grounds
from tonkprint.engine.game import Game
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import article, bold, cap, counted, listing, spelled
from tonkprint.wording.statement import Said, case
from tonkprint.wording.voice import Voice, rank_plurals, ranks_in_a_row

_STAYS = "can’t go back that turn, unless it’s your last card"


def open_discards(voice: Voice) -> str:
    if not voice.holds(Topic.TAKING_THE_DISCARD):
        return "from the discards"
    return "the top discard" if voice.rules.open_discards == 1 else "one of the top two discards"


def drawing(voice: Voice) -> Said:
    short = f"{bold(cap(str(voice.draw)))} from the stock, or take {open_discards(voice)}"
    if not voice.holds(Topic.TAKING_THE_DISCARD):
        return Said("Take one card from the stock, or take from the discards.", short)
    which = "the top discard" if voice.rules.open_discards == 1 else "one discard"  # the next rule says which
    return Said(f"Take one card from the stock, or {which}.", short)


def taking_the_discard(voice: Voice) -> Said:
    use = f"{voice.tabling} with it right away"
    rule, of_either = {
        "free": ("You may discard what you took",) * 2,
        "keep": (f"A taken discard {_STAYS}", f"A discard you take {_STAYS}"),
        "must_table": (f"Take a discard only to {use}", f"You can’t take either just to keep it: you must {use}"),
    }[voice.rules.taken_discard]
    if voice.rules.open_discards == 1:
        return Said(f"{rule}.", rule)
    full = f"You may take either of the top two discards and leave the other. {of_either}."
    return Said(full, f"Top two discards open. {rule}")


def _when_claims_stop(voice: Voice) -> str:
    """Only where play goes on past that point."""
    rules, stops = voice.rules, []
    if rules.drop.others_get_last_turn or not voice.holds(Topic.LAST_TURN):
        stops.append(f"someone {voice.drop.does}")
    if rules.no_stock.plays_from_hand and voice.holds(Topic.STOCK_OUT):
        stops.append("the stock is gone")
    return f"once {listing(stops, 'or')}" if stops else ""


def _open_to_a_slap(voice: Voice) -> str:
    spread = voice.spread
    which = {"any": f"{spread.a} on the table", "runs": "a run on the table", "own": f"{spread.a} of yours"}
    vague = f"{spread.a} you could {voice.hit}{voice.hit.at}"
    return which.get(voice.rules.spreads.hit_on, vague) if voice.holds(Topic.HITS) else vague


def _slap_and_waits(voice: Voice) -> str:
    rules = voice.rules
    if not ((rules.hits_cause_wait or rules.hitting_causes_wait) and voice.holds(*grounds.WAITS)):
        return ""
    return f"For waits, a slap counts as {voice.hit.a}, but not as a turn."


def claiming_a_discard(voice: Voice) -> Said:
    spread, race, briefly = voice.spread, "If two want it, it goes to the one whose turn comes sooner.", ""
    if stops := _when_claims_stop(voice):
        race, briefly = f"{race} Nobody can {voice.rules.out_of_turn} {stops}.", f"; not {stops}"
    match voice.rules.out_of_turn:
        case "none":
            full = case("Can you grab a discard out of turn?", "No.")
            return Said(full, "No taking a discard out of turn", quiet=True)
        case "eat":
            full = case(
                f"The card just thrown completes {spread.a} in your hand?",
                f"You may {bold('eat')} it, even out of turn: say so before the next player starts, "
                f"and lay the {spread.noun}. That was your {voice.draw.noun}, so finish your turn.",
                "Anyone in between is skipped.",
                race,
            )
            return Said(full, f"{bold('Eat')} a fresh discard to lay {spread.a}: it becomes your turn{briefly}")
        case "slap":
            full = case(
                f"Someone throws a card that fits {_open_to_a_slap(voice)}?",
                f"You may {bold('slap')} it on, even out of turn, before the next player starts. "
                "Then discard a card of your own, which nobody can slap. Nobody is skipped.",
                _slap_and_waits(voice),
                race,
            )
            return Said(full, f"{bold('Slap')} a fresh discard on {spread.a}, then discard; nobody is skipped{briefly}")


def spreads(voice: Voice) -> Said:
    kinds = f"{article(voice.set.noun, bold)} of one rank, or a {bold('run')} in one suit"
    short = f"{SMALLEST_SPREAD} or more: one rank, or a run in one suit"
    if voice.game.concealed:
        full = f"Keep {spelled(SMALLEST_SPREAD)} or more in your hand as {voice.spread.a}: {kinds}."
        return Said(full, f"{bold(cap(voice.spread.a))} is {short}")
    return Said(f"Lay {spelled(SMALLEST_SPREAD)} or more: {kinds}.", f"{bold(cap(str(voice.spread)))} {short}")


def _drop_after_laying(voice: Voice) -> str:
    """Nothing where the waits bar it, since they say so themselves."""
    rules, spreading, hitting = voice.rules, voice.spread.doing, voice.hit.doing
    if not (rules.moment.before_own_draw and voice.holds(Topic.WHEN_TO_DROP, *grounds.WAITS)):
        return ""
    if not (rules.spreads_cause_wait or rules.hitting_causes_wait):
        return f", and then still {voice.drop}"
    if rules.spreads_cause_wait and (rules.hitting_causes_wait or not rules.has_hits):
        return ""
    free, barred = (hitting, spreading) if rules.spreads_cause_wait else (spreading, hitting)
    return f". Until you {voice.draw}, you may still {voice.drop} after {free}, but not after {barred}"


def when_to_spread(voice: Voice) -> Said:
    spread, drop, draw = voice.spread, voice.drop, voice.draw
    question = f"Can you {voice.tabling} before you {draw}?"
    match voice.game.lay:
        case "after_draw":
            return Said(case(question, "No."), f"Lay {spread.nouns} only after you {draw}", quiet=True)
        case "any_point":
            short = f"You may {voice.tabling} before you {draw} too"
            return Said(f"{short}{_drop_after_laying(voice)}.", short)
        case "at_showdown":
            short, then = f"Lay nothing until someone {drop.does}", f"Then that player lays their {spread.nouns}."
            has_full_turn = voice.rules.drop.others_get_last_turn and voice.rules.drop.last_turn == "full"
            if has_full_turn and voice.holds(Topic.LAST_TURN):
                then += " The others may lay theirs in the last turn."
            return Said(f"{bold(short)}. {then}", short)


def wild_at_the_top(game: Game) -> bool:
    """Then Q-K-A is a run even with aces low, because the wild stands for another card."""
    return not {ACE, *game.ranks[-2:]}.isdisjoint(game.rules.wild.cards)


def ace_counts_one(game: Game) -> bool:
    """Beside an ace that counts 11, "aces are low" would read as a slip."""
    return game.value[make_card(ACE, 0)] == game.deal_value[make_card(ACE, 0)] == 1


def aces(voice: Voice) -> Said | None:
    game = voice.game
    if ACE not in game.ranks:
        return None
    low, high = ranks_in_a_row(*game.ranks[:3]), ranks_in_a_row(*game.ranks[-2:], ACE)
    if game.ace_high:
        return Said(f"In a run, an ace is high or low: {low} or {high}, never in the middle.", "Ace high or low")
    short = "No high aces" if ace_counts_one(game) else "In a run, aces are low"
    if wild_at_the_top(game) or not voice.holds(Topic.WILD_CARDS):
        return Said(f"In a run, an ace is low, as in {low}. No card stands for an ace on top.", short)
    return Said(f"In a run, an ace is low: {low}, never {high}.", short)


def gaps_in_runs(voice: Voice) -> Said:
    steps = pairwise(voice.game.ladder if voice.game.ace_high else voice.game.ranks)
    gaps = [f"{RANK_CODES[high]} comes right after {RANK_CODES[low]}" for low, high in steps if high > low + 1]
    if not gaps:
        return Said(case("Can a run skip a rank?", "No."), "A run skips no rank", quiet=True)
    return Said(f"In a run, {listing(gaps)}.", f"In a run, {listing(gaps)}")


def wild_cards(voice: Voice) -> Said:
    game, wild = voice.game, voice.rules.wild.cards
    full, short = [], []
    if wild:
        ranks = cap(rank_plurals(wild))
        full.append(case(f"{ranks} are wild.", "Say what one stands for as you lay it. It’s never swapped out."))
        short.append(f"{bold(ranks)} are wild")
    if JOKER in game.deck and not game.is_wild[JOKER]:
        full.append(case("Jokers aren’t wild.", f"They fit no {voice.spread.noun}."))
        short.append(f"Jokers fit no {voice.spread.noun}")
    if not full:
        return Said(case("Is anything wild?", "No."), "Nothing is wild", quiet=True)
    return Said("\n".join(full), "\n".join(short))


def real_cards(voice: Voice) -> Said | None:
    wild, least, a_set = voice.rules.wild.cards, voice.rules.wild.naturals, voice.set.a
    if not wild:
        return None
    needs = f"still needs at least {spelled(least.set, 'real card')}"
    if least.set == least.run:
        full = [f"With wilds, {a_set} or a run {needs}."]
    else:
        full = [f"With wilds, {a_set} {needs}, and a run needs at least {spelled(least.run)}."]
    if wild != (JOKER,):
        full.append("A wild played as itself is real.")
    if voice.holds(Topic.DECK):
        full.append(f"{cap(a_set)} holds at most {spelled(voice.game.largest_set)} cards.")
    if least.set == 1:
        full.append(f"Cards that could be {a_set} or a run are {a_set}.")
    return Said(" ".join(full), f"Real cards needed: {least.set} in {a_set}, {least.run} in a run")


def holding_back(voice: Voice) -> Said | None:
    question, spread = f"Do you have to lay {voice.spread.a}?", voice.spread
    if voice.game.concealed:
        return None
    if voice.rules.spreads.compulsory:
        waits = voice.rules.hits_cause_wait and voice.rules.drop.wait_stops == "drop_and_spread"
        waits = waits or not voice.holds(Topic.WAIT_AFTER_HIT)
        full = f"You {bold('must')} lay every {spread.noun} you hold before you discard"
        full += ", unless a wait stops you." if waits else "."
        return Said(full, f"Lay every {spread.noun} before you discard")
    return Said(case(question, "No. You may hold it back."), f"You may hold {spread.a} back", quiet=True)


def hits(voice: Voice) -> Said | None:
    hit, spread, rule = f"{bold(cap(str(voice.hit)))}{voice.hit.at}", voice.spread, voice.rules.spreads.hit_on
    if rule == "none":
        return Said(f"You can’t add to {spread.a}, not even your own.", f"No adding to {spread.a}")
    if not voice.rules.has_hits:
        return None
    if voice.game.concealed:
        which = f"the {'runs' if rule == 'runs' else spread.nouns} of the player who {voice.drop.did}"
        full = f"Only in the last turn can you {bold(voice.hit)}: add cards that fit, and only to {which}."
        return Said(full, f"In the last turn, you may {bold(voice.hit)}{voice.hit.at} {which}")
    is_unlimited = voice.rules.spreads.hits_per_turn is None and voice.holds(Topic.HITS_PER_TURN)
    add = "Add any cards that fit" if is_unlimited else "Add cards that fit"
    return {
        "any": Said(f"{add} to anyone’s {spread.noun}.", f"{hit} anyone’s {spread.noun}"),
        "runs": Said(f"{add} to anyone’s run, never to {voice.set.a}.", f"{hit} runs only, anyone’s"),
        "own": Said(
            f"{add} to your own {spread.nouns}, never anyone else’s.",
            f"{hit} your own {spread.nouns} only",
        ),
    }[rule]


def hits_per_turn(voice: Voice) -> Said | None:
    most, hit = voice.rules.spreads.hits_per_turn, voice.hit
    if not voice.rules.has_hits:
        return None
    question = f"How many cards can you {hit}?"
    if most is None or most > max(voice.rules.hand_sizes):
        return Said(case(question, "As many as fit."), f"{cap(str(hit))} as many cards as fit", quiet=True)
    short = f"{cap(str(hit))} at most {bold(counted(most, 'card'))} a turn"
    return Said(f"{short}.", short)


def discarding(voice: Voice) -> Said:
    return Said("Finish by throwing one card.", f"{bold('Discard')} one card")
