"""The rules of a drop: its moment, its limit, the waits, and what follows it."""

from tonkprint.wording.grammar import bold, cap, counted
from tonkprint.wording.statement import Said, case
from tonkprint.wording.voice import Voice


def when_to_drop(voice: Voice) -> Said:
    drop, count = cap(str(voice.drop)), f"Your {bold('count')} is the cards in your hand, added up."
    match voice.rules.drop.when:
        case "before_draw":
            full = case(f"Think you’re lowest? {drop} before you {voice.draw}.", count)
            short = f"{bold(drop)} before you {voice.draw}"
        case "before_discard":
            kept = f"Your {bold('count')} is the cards you keep, added up."
            full = case(f"Think you’re lowest? {drop} as you discard.", kept)
            short = f"{bold(drop)} as you discard"
        case "after_discard":
            moment = "Do it before the next player starts."
            full = case(f"Think you’re lowest? {drop} right after you discard.", moment, count)
            short = f"{bold(drop)} right after you discard"
        case "any_time":
            moment = "It doesn’t have to be your turn: the first to call has it."
            full = case(f"Think you’re lowest? {drop} before any turn starts.", moment, count)
            short = f"{bold(drop)} before anyone’s turn starts"
    return Said(full, short)


def drop_limit(voice: Voice) -> Said:
    most, drop = voice.rules.drop.max_count, voice.drop
    if most is None or most >= max(voice.game.possible_counts):
        full = case(f"How low must you be to {drop}?", "Any count will do, if you dare.")
        return Said(full, f"{cap(str(drop))} with any count", quiet=True)
    limit = bold(f"{most} or less" if most else "0")
    return Said(f"You need a count of {limit} to {drop}.", f"{cap(str(drop))} only with {limit}")


def _barred(voice: Voice, turns: int, *, in_own_turn: bool) -> tuple[str, str]:
    """A wait as a sentence, and as a phrase. One that starts in your own turn bars the rest of that turn too."""
    drop, when = voice.drop, voice.rules.drop.when
    next_turns = bold("your next turn" if turns == 1 else f"your next {turns} turns")
    if when == "any_time":
        return f"You can’t {drop} until you’ve played {next_turns}.", f"no {drop.doing} till after {next_turns}"
    if in_own_turn and when != "before_draw":
        return f"You can’t {drop} that turn or on {next_turns}.", f"no {drop.doing} then or on {next_turns}"
    return f"You can’t {drop} on {next_turns}.", f"no {drop.doing} on {next_turns}"


def wait_after_hit(voice: Voice) -> Said | None:
    hit, turns = voice.hit, voice.rules.drop.wait_after_hit
    if not voice.rules.opponents_may_hit:
        return None
    question = f"Someone {hit.does}{hit.at} your {voice.spread.noun}?"
    if not turns:
        return Said(case(question, f"You don’t have to wait to {voice.drop}."), f"{question} No wait")
    full, short = _barred(voice, turns, in_own_turn=False)
    return Said(case(question, full), f"{question} {cap(short)}")


def wait_after_spread(voice: Voice) -> Said | None:
    if not voice.rules.play_goes_on_after_a_spread:
        return None
    question, turns = f"You lay {voice.spread.a}?", voice.rules.drop.wait_after_spread
    if not turns:
        return Said(case(question, f"You don’t have to wait to {voice.drop}."), f"{question} No wait", quiet=True)
    full, short = _barred(voice, turns, in_own_turn=True)
    return Said(case(question, full), f"{question} {cap(short)}")


def several_waits(voice: Voice) -> Said | None:
    rules, question = voice.rules, "More than one wait?"
    if not rules.has_waits:
        return None
    if not rules.drop.waits_stack:
        return Said(case(question, "They don’t add up. Only the one that ends last counts."), "Waits don’t add up")
    costs = []
    if rules.hits_cause_wait:
        costs.append(f"{counted(rules.drop.wait_after_hit, 'turn')} for each card that others add")
    if rules.spreads_cause_wait:
        costs.append(f"{counted(rules.drop.wait_after_spread, 'turn')} for each {voice.spread.noun} you lay")
    return Said(case(question, f"They add up: {', and '.join(costs)}."), f"Waits add up: {', '.join(costs)}")


def last_turn(voice: Voice) -> Said:
    drop = voice.drop
    if not voice.rules.drop.others_get_last_turn:
        return Said(f"When you {drop}, everyone shows.", "Then everyone shows, with no last turn")
    return Said(
        f"After you {drop}, everyone else gets {bold('one last turn')}, then all show. "
        f"In that turn nobody can {drop}, and an emptied hand just counts 0. "
        f"With no stock, they don’t have to {voice.draw}.",
        f"Then everyone else gets {bold('one last turn')}",
    )


def spreads_in_hand(voice: Voice) -> Said:
    question, held = f"Holding {voice.spread.a} at the end?", f"{cap(voice.spread.a)} in your hand"
    if voice.game.free_in_hand:
        return Said(case(question, "It counts nothing."), f"{held} counts nothing at the end")
    return Said(case(question, "It counts against you."), f"{held} counts against you")
