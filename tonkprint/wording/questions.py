"""The questions that tables differ on, with the usual answers. Each answer is worded by its topic's own statement."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, get_args

from tonkprint.cards import JOKER
from tonkprint.rules import model, traits
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.wording.differences import PAY_FOLLOWS, Departure, differences
from tonkprint.wording.grammar import on_one_line, plain
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.statement import Statement
from tonkprint.wording.voice import Voice

Typed = Mapping[str, Any]  # options by dotted key, as they are written in a file


class Choice(NamedTuple):
    label: str
    options: Typed
    chosen: bool
    chosen_there: bool = False  # by the other table, where there is one


class Question(NamedTuple):
    topic: Topic
    prompt: str
    choices: list[Choice]
    common: bool  # many tables differ on it


class _Asked(NamedTuple):
    topic: Topic
    prompt: str
    answers: list[Typed]
    common: bool = True


def _each(key: str, *values: object) -> list[Typed]:
    return [{key: value} for value in values]


def _before_play(voice: Voice) -> Iterator[_Asked]:
    wilds = _each("wild.cards", [], [2], ["joker"], [2, "joker"])
    wilds = [typed for typed in wilds if 2 not in set(typed["wild.cards"]) & set(voice.rules.deck.without)]
    decks: list[Typed] = [
        {"deck.packs": packs, "deck.without": ranks} for packs, ranks in ((1, []), (2, []), (1, [8, 9, 10]))
    ]
    real: list[Typed] = [
        {"wild.naturals.set": in_set, "wild.naturals.run": in_run} for in_set, in_run in ((2, 1), (2, 2), (1, 1))
    ]
    values = _each("values", {}, {"ace": 11}, {"jack": 11, "queen": 12, "king": 13})
    yield _Asked(Topic.PLAYERS, "How many can play?", _each("players", "2-4", "2-6"), common=False)
    yield _Asked(Topic.DECK, "What’s in the deck?", decks, common=False)
    yield _Asked(Topic.CARD_VALUES, "What do the cards count?", values, common=False)
    yield _Asked(Topic.CARDS_DEALT, "How many cards do you deal?", _each("deal.cards", 5, 7, 9))
    yield _Asked(Topic.FIRST_DISCARD, "Do you turn a card up?", _each("deal.upcard", True, False), common=False)
    first = _each("deal.first_dealer", *get_args(model.FirstDealer))
    yield _Asked(Topic.FIRST_DEALER, "Who deals first?", first, common=False)
    yield _Asked(Topic.NEXT_DEALER, "Who deals next?", _each("deal.next_dealer", *get_args(model.NextDealer)))
    yield _Asked(Topic.WILD_CARDS, "What’s wild?", wilds)
    yield _Asked(Topic.REAL_CARDS, f"How many real cards does {voice.spread.a} need?", real, common=False)
    yield _Asked(Topic.TONK, "Does a high hand win on the deal?", _each("deal.tonk_on", [49, 50], [50], "none"))
    yield _Asked(Topic.LOW_TONK, "Does a low hand win on the deal?", _each("deal.low_tonk", "none", 11, 15))
    prompt = f"Does a deal of all {voice.spread.nouns} win?"
    yield _Asked(Topic.ALL_SPREADS, prompt, _each("deal.all_spread", "none", 2), common=False)
    bets = _each("side_bet", "none", {"card": "high_spade"}, {"card": "low_spade"}, {"card": "low_spade", "ace": "low"})
    yield _Asked(Topic.SIDE_BET, "Is there a side bet?", bets, common=False)
    prompt = "Do cards count differently on the deal?"
    yield _Asked(Topic.COUNTING_THE_DEAL, prompt, _each("deal.values", {}, {"ace": 11}), common=False)
    yield _Asked(Topic.TWO_TONKS, "What if two players are dealt a tonk?", _each("deal.tie", *get_args(model.DealTie)))


def _in_play(voice: Voice) -> Iterator[_Asked]:
    drop, hit, spread = voice.drop, voice.hit, voice.spread
    taken = _each("taken_discard", *get_args(model.TakenDiscard)) + _each("open_discards", 1, 2)
    yield _Asked(Topic.TAKING_THE_DISCARD, "What if you take the discard?", taken)
    claims = _each("out_of_turn", *get_args(model.OutOfTurn))
    yield _Asked(Topic.CLAIMING_A_DISCARD, "Can you grab a discard out of turn?", claims, common=False)
    moments = _each("spreads.lay", *get_args(model.Lay))
    yield _Asked(Topic.WHEN_TO_SPREAD, f"When do {spread.nouns} go down?", moments, common=False)
    yield _Asked(Topic.ACES, "Where does an ace go in a run?", _each("spreads.ace", *get_args(model.AcePlace)))
    prompt = f"Do you have to lay {spread.a}?"
    yield _Asked(Topic.HOLDING_BACK, prompt, _each("spreads.compulsory", False, True), common=False)
    yield _Asked(Topic.HITS, f"Where can you {hit}?", _each("spreads.hit_on", *get_args(traits.HitOn)))
    most = _each("spreads.hits_per_turn", "unlimited", 1, 2)
    yield _Asked(Topic.HITS_PER_TURN, f"How many cards can you {hit}?", most, common=False)
    yield _Asked(Topic.WHEN_TO_DROP, f"When can you {drop}?", _each("drop.when", *get_args(traits.DropMoment)))
    yield _Asked(Topic.DROP_LIMIT, f"How low must you be to {drop}?", _each("drop.max_count", "unlimited", 5, 10))
    prompt = f"Do you need {spread.a} down to {drop}?"
    yield _Asked(Topic.SPREAD_BEFORE_DROP, prompt, _each("drop.needs_spread", False, True), common=False)
    yield _Asked(Topic.TIED_DROP, f"What if you {drop} and tie?", _each("drop.tie", *get_args(model.DropTie)))
    prompt = f"Can you {drop} the first time around?"
    yield _Asked(Topic.WAIT_AT_START, prompt, _each("drop.wait_at_start", 0, 1, 2), common=False)
    waits = _each("drop.wait_after_hit", 0, 1, 3) + _each("drop.wait_stops", *get_args(model.WaitStops))
    yield _Asked(Topic.WAIT_AFTER_HIT, f"Does {hit.a} make you wait to {drop}?", waits)
    prompt = f"Does {hit.doing} make you wait too?"
    yield _Asked(Topic.WAIT_AFTER_HITTING, prompt, _each("drop.wait_after_hitting", 0, 1), common=False)
    prompt = f"Does laying {spread.a} make you wait?"
    yield _Asked(Topic.WAIT_AFTER_SPREAD, prompt, _each("drop.wait_after_spread", 0, 1))
    yield _Asked(Topic.SEVERAL_WAITS, "Do waits add up?", _each("drop.waits_stack", False, True), common=False)
    last = _each("drop.others_get_last_turn", False)
    last += [{"drop.others_get_last_turn": True, "drop.last_turn": turn} for turn in get_args(model.LastTurn)]
    yield _Asked(Topic.LAST_TURN, "Is there a last turn?", last + _each("drop.zero_is_safe", False, True))
    prompt = f"What if you’re holding {spread.a} at the end?"
    yield _Asked(Topic.SPREADS_IN_HAND, prompt, _each("spreads.in_hand", *get_args(model.InHand)))
    yield _Asked(Topic.STOCK_OUT, "What if the stock runs out?", _each("stock_out", *get_args(traits.StockOut)))


def _scoring(voice: Voice) -> Iterator[_Asked]:
    """Answers for every mode are listed. Those with no effect under this one drop out."""
    catches: list[Typed] = [
        {"scoring.caught_pays": pays, "scoring.lowest_collects": collects}
        for pays, collects in (
            ("at_or_below", "everyone"),
            ("at_or_below", "nobody"),
            ("lowest", "nobody"),
            ("below", "nobody"),
            ("at_or_below", "all_but_dropper"),
            ("at_or_below", "higher_hands"),
            ("everyone", "nobody"),
            ("lowest_for_table", "nobody"),
        )
    ]
    catches += _each("scoring.pot_penalty", 0, 1, 2) + _each("scoring.wins.caught", 1, 2)
    catches += [
        {"scoring.points.caught_multiplier": times, "scoring.points.caught_penalty": penalty}
        for times, penalty in ((1, 0), (2, 0), (1, 10), (1, 25))
    ]
    tonk_outs = _each("scoring.pays.tonk_out", 1, 2) + _each("scoring.points.tonk_bonus", 0, 10)
    tonk_outs += _each("scoring.wins.tonk_out", 1, 2) + _each("tonk_out", *get_args(model.TonkOut))
    drops = _each("scoring.pays.low_drop", "none", {11: 3}) + _each(
        "scoring.points.winner_scores", *get_args(model.WinnerScores)
    )
    lengths = _each("scoring.hands", "unlimited", 10) + _each("scoring.points.limit", 50, 100)
    lengths += _each("scoring.points.at_limit", *get_args(model.AtLimit)) + _each("scoring.target", "none", 20)
    modes: list[Typed] = [{"scoring.mode": mode, "scoring.by": "hand"} for mode in get_args(model.ScoringMode)]
    modes += [{"scoring.mode": mode, "scoring.by": "difference"} for mode in ("stakes", "points")]
    ties = _each("scoring.tie_for_lowest", *get_args(model.TieForLowest))
    yield _Asked(Topic.SCORING, "How do you keep score?", modes)
    yield _Asked(Topic.TIE_FOR_LOWEST, "What if two winners tie?", ties, common=False)
    yield _Asked(Topic.STAKE, "What’s the stake?", _each("scoring.stake", "25¢", "$1"), common=False)
    yield _Asked(Topic.TONK_OUT, "What’s a tonk out, and what’s it worth?", tonk_outs)
    yield _Asked(Topic.OUT, "What’s going out worth?", _each("scoring.pays.out", 1, 2), common=False)
    yield _Asked(Topic.GOOD_DROP, f"What if you {voice.drop} and win?", drops, common=False)
    yield _Asked(Topic.CAUGHT, "What if you’re caught?", catches)
    yield _Asked(Topic.MATCH, "When does the game end?", lengths + _each("scoring.first_to", 1, 3, 5), common=False)
    yield _Asked(Topic.WORDS, "What do you call things?", _each("words.drop", "drop", "knock"), common=False)


def _labels(said: list[Statement]) -> list[str]:
    """By the rule, by its pay, or by both: whatever tells these answers apart."""
    pay_follows = said[0].topic in PAY_FOLLOWS
    if pay_follows and len({rule.short for rule in said}) == len({(rule.short, rule.pay) for rule in said}):
        return [plain(rule.short) for rule in said]
    if len({rule.pay for rule in said if rule.pay}) <= 1:
        return [plain(rule.short) for rule in said]
    if len({rule.short for rule in said}) == 1:
        return [plain(rule.pay) for rule in said]
    return [plain(f"{rule.short}. {rule.pay}".strip()) for rule in said]


def _question(rules: Rules, asked: _Asked, other: Rules | None) -> Question | None:
    """The answers of this table and the `other` are added if they are not usual ones."""
    if rulebook(rules).on(asked.topic) is None:
        return None
    declared = options_of(Rules)

    def as_told(typed: Typed) -> Statement | None:
        """An answer is worded as if the host had no words of their own on it, and the deck no idle jokers."""
        if typed and asked.topic in rules.own:
            typed = {**typed, "own_rules": rules.own | {asked.topic: ""}}
        changed = rules.changed(typed)
        if asked.topic == Topic.WILD_CARDS and JOKER not in changed.wild.cards:
            changed = changed.changed({"deck.jokers": 0})
        return rulebook(changed).on(asked.topic)

    def has_effect(typed: Typed) -> bool:
        changed = rules.changed(typed)
        return not all(declared[key].why_no_effect(changed) for key in typed)

    answers = [typed for typed in asked.answers if has_effect(typed)]
    told = [(said, typed) for typed in (*answers, {}) if (said := as_told(typed))]
    ours, theirs = told[-1][0], None
    if other:
        theirs = differences(other, rules).get(asked.topic, Departure(ours, ours)).usual
        told.insert(-1, (theirs or ours, {}))
    labels = list(map(on_one_line, _labels([said for said, _ in told])))
    by_label = dict(zip(labels, (typed for _, typed in told), strict=True))
    there = labels[-2] if theirs else None
    choices = [Choice(label, typed, label == labels[-1], label == there) for label, typed in by_label.items()]
    return Question(asked.topic, asked.prompt, choices, asked.common) if len(choices) > 1 else None


def catch_questions(rules: Rules) -> list[Question]:
    """A catch for stakes, as two short questions. Together their answers make too many paragraphs to check off."""
    voice, scoring = rulebook(rules).voice, rules.scoring
    whom = {
        "at_or_below": "Each who ties or beats you",
        "below": "Each who beats you",
        "lowest": "The winner",
        "everyone": "Everyone",
        "lowest_for_table": "The winner, once for each opponent",
    }
    who = {
        "everyone": "Every loser, you too",
        "all_but_dropper": "Every loser but you",
        "higher_hands": "Anyone higher than you",
        "nobody": "Nobody",
    }
    each = " a point" if scoring.by == "difference" else ""
    penalty = f"{voice.money(scoring.pays.caught)}{each}" if scoring.pays.caught else "a penalty, if there is one"
    asked = (
        (f"You’re caught. Who do you pay {penalty}?", "scoring.caught_pays", whom),
        (f"On top of that, who pays the winner {voice.money(1)}{each}?", "scoring.lowest_collects", who),
    )
    now = rules.options()
    return [
        Question(
            Topic.CAUGHT, prompt, [Choice(said, {key: one}, one == now[key]) for one, said in labels.items()], True
        )
        for prompt, key, labels in asked
    ]


def _every(voice: Voice) -> tuple[_Asked, ...]:
    return (*_before_play(voice), *_in_play(voice), *_scoring(voice))


def prompt_on(rules: Rules, topic: Topic) -> str:
    """The topic's question, or else its heading."""
    book = rulebook(rules)
    return next((asked.prompt for asked in _every(book.voice) if asked.topic == topic), book.heading(topic))


def house_questions(rules: Rules, *topics: Topic, other: Rules | None = None) -> list[Question]:
    """On these topics, or on all that come up under these rules."""
    wanted = (asked for asked in _every(Voice(rules)) if not topics or asked.topic in topics)
    return [question for asked in wanted if (question := _question(rules, asked, other))]
