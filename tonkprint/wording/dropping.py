"""The rules of a drop: its moment, its limit, the waits, and what follows it."""

from tonkprint.engine import grounds
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import bold, cap
from tonkprint.wording.statement import Said, case
from tonkprint.wording.voice import Voice


def your_count(voice: Voice) -> str:
    is_kept = voice.rules.moment.with_discard and voice.holds(Topic.WHEN_TO_DROP)
    free = (
        f", leaving out {voice.spread.nouns}" if voice.game.free_in_hand and voice.holds(Topic.SPREADS_IN_HAND) else ""
    )
    return f"Your {bold('count')} is {'the cards you keep' if is_kept else 'your hand'}, added up{free}."


def when_to_drop(voice: Voice) -> Said:
    drop, count = cap(str(voice.drop)), your_count(voice)
    match voice.rules.drop.when:
        case "before_draw":
            full = case(f"Think you’re lowest? {drop} on your turn, before {voice.draw.doing}.", count)
            short = f"{bold(drop)} before you {voice.draw}"
        case "before_discard":
            full = case(f"Think you’re lowest? {drop} as you discard.", "Once the card is down, it’s too late.", count)
            short = f"{bold(drop)} as you discard"
        case "after_discard":
            moment = "Do it before the next player starts."
            full = case(f"Think you’re lowest? {drop} right after you discard.", moment, count)
            short = f"{bold(drop)} right after you discard"
        case "any_time":
            moment = "Right after your own discard is fine. If two want to, the first to say so goes ahead."
            full = case(
                f"Think you’re lowest? {drop} at the start of anyone’s turn, yours too, before they {voice.draw}.",
                moment,
                count,
            )
            short = f"{bold(drop)} at the start of anyone’s turn"
    return Said(full, short)


def drop_limit(voice: Voice) -> Said:
    most, drop = voice.rules.drop.max_count, voice.drop
    if most is None or most >= max(voice.game.possible_counts):
        full = case(f"How low must you be to {drop}?", "Any count will do, if you dare.")
        return Said(full, f"{cap(str(drop))} with any count", quiet=True)
    limit = bold(f"{most} or less" if most else "0")
    return Said(f"You need a count of {limit} to {drop}.", f"{cap(str(drop))} only with {limit}")


def spread_before_drop(voice: Voice) -> Said | None:
    drop, spread = voice.drop, voice.spread
    if not voice.rules.play_goes_on_after_a_spread:
        return None
    if voice.rules.drop.needs_spread:
        rules, full = voice.rules, f"You can’t {drop} until you’ve {bold(f'laid {spread.a}')}."
        lays_first = voice.game.lay == "any_point" and rules.moment.before_own_draw and not rules.spreads_cause_wait
        if lays_first and voice.holds(Topic.WHEN_TO_SPREAD, Topic.WHEN_TO_DROP, Topic.WAIT_AFTER_SPREAD):
            full += f" One laid just now, before you {voice.draw}, counts."
        return Said(full, f"Lay {spread.a} before you {drop}")
    full = case(f"Do you need {spread.a} down to {drop}?", "No.")
    return Said(full, f"No {spread.noun} needed to {drop}", quiet=True)


def _barred(voice: Voice, turns: int, *, in_own_turn: bool) -> tuple[str, str]:
    """A wait as a sentence, and as a phrase. One that starts in your own turn bars the rest of that turn too."""
    drop, moment = voice.drop, voice.rules.moment
    next_turns = bold("your next turn" if turns == 1 else f"your next {turns} turns")
    if moment.out_of_turn:
        return f"You can’t {drop} until you’ve played {next_turns}.", f"no {drop.doing} till after {next_turns}"
    if in_own_turn and (not moment.before_own_draw or voice.game.lay == "any_point"):
        return f"You can’t {drop} that turn or on {next_turns}.", f"no {drop.doing} then or on {next_turns}"
    return f"You can’t {drop} on {next_turns}.", f"no {drop.doing} on {next_turns}"


def _doubled_waits(voice: Voice) -> dict[Topic, str]:
    """Where waits add up, what two of each cause come to."""
    rules, hit = voice.rules, voice.hit
    hits_on_you = f"cards {hit.did}{hit.on} your {voice.spread.nouns}, even by two players,"
    causes = {
        Topic.WAIT_AFTER_HIT: (rules.hits_cause_wait, hits_on_you, rules.drop.wait_after_hit),
        Topic.WAIT_AFTER_SPREAD: (rules.spreads_cause_wait, voice.spread.nouns, rules.drop.wait_after_spread),
        Topic.WAIT_AFTER_HITTING: (rules.hitting_causes_wait, f"cards you {hit}", rules.drop.wait_after_hitting),
    }
    return {
        topic: f"for two {cause} it’s your next {2 * turns} turns, and so on."
        for topic, (applies, cause, turns) in causes.items()
        if applies and rules.drop.waits_stack and voice.holds(Topic.SEVERAL_WAITS)
    }


def _only_doubled_wait(voice: Voice) -> str:
    """With one cause, this is all that there is to say of waits that add up."""
    doubled = list(_doubled_waits(voice).values())
    return doubled[0] if len(doubled) == 1 and voice.holds(*grounds.WAITS) else ""


def _for_two(voice: Voice, topic: Topic) -> str:
    return "" if _only_doubled_wait(voice) else cap(_doubled_waits(voice).get(topic, ""))


def _no_wait(voice: Voice) -> str:
    return f"That doesn’t make you wait to {voice.drop}."


def wait_at_start(voice: Voice) -> Said:
    drop, turns = voice.drop, voice.rules.drop.wait_at_start
    if not turns:
        return Said(case(f"Can you {drop} on your first turn?", "Yes."), "No wait at the start", quiet=True)
    first = bold("your first turn" if turns == 1 else f"your first {turns} turns")
    if voice.rules.moment.out_of_turn:
        return Said(f"You can’t {drop} until you’ve played {first}.", f"No {drop.doing} till after {first}")
    return Said(f"You can’t {drop} on {first}.", f"No {drop.doing} on {first}")


def wait_after_hit(voice: Voice) -> Said | None:
    hit, turns = voice.hit, voice.rules.drop.wait_after_hit
    if not voice.rules.opponents_may_hit:
        return None
    question = f"Someone else {hit.does}{hit.at} your {voice.spread.noun}?"
    if not turns:
        return Said(case(question, _no_wait(voice)), f"{question} No wait")
    full, short = _barred(voice, turns, in_own_turn=False)
    full = f"{full} {_for_two(voice, Topic.WAIT_AFTER_HIT)}".strip()
    if voice.rules.drop.wait_stops == "drop_and_spread":
        full += f" You can’t lay a new {voice.spread.noun} during that wait, but you may {hit}."
        short += f", and no new {voice.spread.nouns}"
    return Said(case(question, full), f"{question} {cap(short)}")


def wait_after_spread(voice: Voice) -> Said | None:
    if not voice.rules.play_goes_on_after_a_spread:
        return None
    question, turns = f"You lay {voice.spread.a}?", voice.rules.drop.wait_after_spread
    if not turns:
        return Said(case(question, _no_wait(voice)), f"{question} No wait", quiet=True)
    full, short = _barred(voice, turns, in_own_turn=True)
    return Said(case(question, full, _for_two(voice, Topic.WAIT_AFTER_SPREAD)), f"{question} {cap(short)}")


def wait_after_hitting(voice: Voice) -> Said | None:
    rules, hit = voice.rules, voice.hit
    if not any(rules.hittable) or not rules.play_goes_on_after_a_spread:
        return None
    if not rules.drop.wait_after_hitting:
        full = case(f"You {hit}{hit.at} {voice.spread.a}?", _no_wait(voice))
        return Said(full, f"You {hit}? No wait", quiet=True)
    full, short = _barred(voice, rules.drop.wait_after_hitting, in_own_turn=True)
    which = f"any {voice.spread.noun}, even your own" if rules.hittable.of_others else f"your own {voice.spread.noun}"
    return Said(
        case(f"You {hit}{hit.at} {which}?", full, _for_two(voice, Topic.WAIT_AFTER_HITTING)),
        f"You {hit}? {cap(short)}",
    )


def several_waits(voice: Voice) -> Said | None:
    rules = voice.rules
    if not rules.play_causes_waits:
        return None
    if rules.drop.waits_stack:
        return Said(
            case("Waits add up:", _only_doubled_wait(voice) or "they run one after another."),
            "Waits add up, card by card",
        )
    if rules.spreads_cause_wait or rules.hitting_causes_wait or not voice.holds(*grounds.WAITS):
        return Said(case("Waits don’t add up:", "they overlap."), "Waits don’t add up")
    answer = (
        "Still just one turn." if rules.drop.wait_after_hit == 1 else "They don’t add up: start over at the second."
    )
    return Said(case(f"Two {voice.hit.nouns}?", answer), "Waits don’t add up")


def last_turn(voice: Voice) -> Said:
    drop = voice.drop
    if not voice.rules.drop.others_get_last_turn:
        return Said(f"When you {drop}, all show.", "Then everyone shows, with no last turn")
    rules, hit = voice.rules, voice.hit
    if rules.drop.last_turn == "hits_only":
        full = (
            f"After you {drop}, the others may {bold(hit)} in turn, but not {voice.draw}, {voice.spread} or discard. "
            "Then all show. An emptied hand just counts 0."
        )
        short = f"Then the others may only {hit}"
    else:
        full = (
            f"After you {drop}, everyone else gets {bold('one last turn')}, then all show. "
            f"In that turn nobody can {drop}, and an emptied hand doesn’t win at once: it just counts 0."
        )
        if not (rules.no_stock.reshuffles and voice.holds(Topic.STOCK_OUT)):
            full += f" If the stock is gone, nobody has to {voice.draw}."
        short = f"Then everyone else gets {bold('one last turn')}"
    if rules.drop.zero_is_safe and (rules.hittable.of_others or not voice.holds(Topic.HITS)):
        full += f" If you {drop} with 0, nobody can {hit}{hit.at} your {voice.spread.nouns}."
        short += f"; no {hit.doing}{hit.at} a count of 0"
    return Said(full, short)


def spreads_in_hand(voice: Voice) -> Said:
    question, held = f"Still holding {voice.spread.a}?", f"{cap(voice.spread.a)} in your hand"
    if voice.game.free_in_hand:
        return Said(case(question, "It counts nothing."), f"{held} counts nothing at the end")
    return Said(case(question, "It counts against you."), f"{held} counts against you")
