"""The questions that tables differ on, with their usual answers. The checklist prints them; `new` asks some."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from tonkprint.cards import ACE, JOKER, RANK_NAMES
from tonkprint.engine.endings import showdown
from tonkprint.engine.settlement import settle
from tonkprint.rules.model import Rules
from tonkprint.wording import setup_rules
from tonkprint.wording.grammar import cap, counted, listing
from tonkprint.wording.voice import Voice, rank_plurals

Options = Mapping[str, Any]


class Choice(NamedTuple):
    label: str
    options: Options
    chosen: bool


class Question(NamedTuple):
    name: str
    prompt: str
    choices: list[Choice]


def _ask(rules: Rules, name: str, prompt: str, label: Callable[[Voice], str], usual: list[Options]) -> Question:
    """Each answer is worded from the rules that it would give. The table's own is added if it is not a usual one."""
    current = label(Voice(rules))
    answers = {label(Voice(rules.changed(options))): options for options in usual}
    answers[current] = {}
    return Question(name, prompt, [Choice(cap(text), options, text == current) for text, options in answers.items()])


def _pick(
    rules: Rules, key: str, prompt: str, labels: Mapping[Any, str], other: Callable[[Any], str] = str
) -> Question:
    def label(voice: Voice) -> str:
        value = voice.rules.options()[key]
        return labels.get(value) or other(value)

    return _ask(rules, key, prompt, label, [{key: value} for value in labels])


def _cards(voice: Voice) -> str:
    sizes = voice.rules.hand_sizes
    return f"{sizes[0]} each" if len(sizes) == 1 else setup_rules.sizes_by_table(voice.rules)


def _wilds(voice: Voice) -> str:
    return rank_plurals(voice.rules.wild.cards) if voice.rules.wild.cards else "none"


def _deal_wins(voice: Voice) -> str:
    odd = [f"{RANK_NAMES[rank]}s {value}" for rank, value in setup_rules.deal_values(voice.game).items()]
    counting = f", counting {listing(odd)}" if odd else ""
    return setup_rules.totals_phrase(voice.game.deal_wins) + counting if voice.game.deal_wins else "none"


def _caught(voice: Voice) -> str:
    scoring = voice.rules.scoring
    whom = {
        "at_or_below": "each who ties or beats you",
        "lowest": "the lowest",
        "everyone": "everyone",
        "lowest_for_table": "the lowest, for each opponent",
    }[scoring.caught_pays]
    collects = {
        "everyone": "all",
        "all_but_dropper": "the others",
        "higher_hands": "higher hands",
        "nobody": "",
    }[scoring.lowest_collects]
    also = f"; the lowest also gets {voice.money(1)} from {collects}" if collects else ""
    return f"{voice.money(scoring.pays.caught)} to {whom}{also}"


def cost_of_a_catch(rules: Rules, counts: tuple[int, ...]) -> str:
    """What a dropper with the first of these counts would lose."""
    voice = Voice(rules)
    return voice.money(-settle(rules.scoring, showdown(voice.game, counts, 0)).scores[0])


def _before_play(rules: Rules) -> Iterator[Question]:
    jokers = rules.deck.jokers or 2
    wilds: list[Options] = [
        {"wild.cards": cards, "deck.jokers": jokers * (JOKER in cards)}
        for cards in ((), (2,), (JOKER,), (JOKER, 2))
        if not set(cards) & set(rules.deck.without)
    ]
    fifty = ((49, None), (50, None))
    wins: list[Options] = [
        {"deal.tonk_on": exact, "deal.low_tonk": low, "deal.values": values}
        for exact, low, values in (
            (fifty, (), ()),
            (fifty, ((13, None),), ()),
            (fifty[1:], (), ((ACE, 11),)),
            ((), (), ()),
        )
    ]
    yield _ask(rules, "deal.cards", "How many cards are dealt?", _cards, [{"deal.cards": size} for size in (5, 7, 9)])
    yield _ask(rules, "wild.cards", "Which cards are wild?", _wilds, wilds)
    yield _ask(rules, "deal.tonk_on", "Which totals win on the deal?", _deal_wins, wins)
    if rules.has_deal_win:
        ties = {"wash": "nobody", "first_to_show": "the first to show", "all_win": "both"}
        yield _pick(rules, "deal.tie", "Who wins if two are dealt one?", ties)
    yield _pick(rules, "deal.next_dealer", "Who deals next?", {"left": "the next on the left", "winner": "the winner"})


def _in_play(rules: Rules) -> Iterator[Question]:
    voice = Voice(rules)
    drop, hit, spread = voice.drop, voice.hit, voice.spread
    taken = {"free": "anything", "keep": "anything but throw it back", "must_table": f"{voice.tabling} with it at once"}
    targets = {"any": "anyone’s", "runs": "runs only", "own": "only your own", "none": "none"}
    moments = {
        "before_draw": f"before you {voice.draw}",
        "before_discard": "just before your discard",
        "after_discard": "after your discard",
        "any_time": "between any two turns",
    }
    stock = {
        "lowest_wins": "the lowest count wins",
        "discards_only": "play on from the discards",
        "redeal": "throw the hand in",
        "reshuffle": "shuffle the discards",
        "play_on": "play on from the hand",
    }

    def waits(*usual: int) -> dict[int, str]:
        return {turns: counted(turns, "turn") if turns else "no wait" for turns in usual}

    yield _pick(rules, "taken_discard", "What may you do with a taken discard?", taken)
    yield _pick(
        rules, "spreads.ace", "Where does an ace go in a run?", {"low": "low only", "high_or_low": "high or low"}
    )
    yield _pick(rules, "spreads.hit_on", f"Which {spread.nouns} may you {hit}{hit.at}?", targets)
    held = {"count": "it counts against you", "free": "it counts nothing"}
    yield _pick(rules, "spreads.in_hand", f"What of {spread.a} still in your hand?", held)
    yield _pick(rules, "drop.when", f"When may you {drop}?", moments)
    limits = {None: "any count", 5: "5 or less", 10: "10 or less"}
    yield _pick(rules, "drop.max_count", f"With what count may you {drop}?", limits, "{} or less".format)
    if rules.opponents_may_hit:
        prompt = f"Someone {hit.does}{hit.at} your {spread.noun}. How long until you may {drop}?"
        yield _pick(rules, "drop.wait_after_hit", prompt, waits(0, 1, 2, 3), "{} turns".format)
    yield _pick(rules, "drop.wait_after_spread", f"How long after you lay {spread.a}?", waits(0, 1), "{} turns".format)
    last = {False: "no, all show at once", True: "yes, one each"}
    yield _pick(rules, "drop.others_get_last_turn", f"Do the others get a turn after {drop.a}?", last)
    yield _pick(rules, "stock_out", "What if the stock runs out?", stock)


def _scoring(rules: Rules) -> Iterator[Question]:
    voice, scoring = Voice(rules), rules.scoring
    stake = f" ({voice.money(1)})" if scoring.for_money else ""
    modes = {
        "stakes": f"losers pay the winner{stake * (scoring.mode == 'stakes')}",
        "pot": f"everyone antes into a pot{stake * (scoring.mode == 'pot')}",
        "points": f"points, to {scoring.points.limit:,}",
        "hands_won": f"first to win {counted(scoring.first_to, 'hand')}",
    }
    yield _pick(rules, "scoring.mode", "How do you keep score?", modes)
    if scoring.mode == "stakes":
        prices = {times: f"{voice.money(times)} from each" for times in (1, 2, scoring.pays.tonk_out)}
        yield _pick(rules, "scoring.pays.tonk_out", "What does tonking out pay?", prices)
        usual: list[Options] = [
            {"scoring.caught_pays": pays, "scoring.lowest_collects": collects}
            for pays, collects in (
                ("at_or_below", "everyone"),
                ("at_or_below", "nobody"),
                ("lowest", "nobody"),
                ("everyone", "nobody"),
            )
        ]
        yield _ask(rules, "scoring.caught_pays", "What do you pay if you are caught?", _caught, usual)


def house_questions(rules: Rules) -> list[Question]:
    return [*_before_play(rules), *_in_play(rules), *_scoring(rules)]
