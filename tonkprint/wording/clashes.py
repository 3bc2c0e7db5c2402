"""Rules that do not go together, in a card player's words, each with its ways out. The likeliest comes first."""

from collections.abc import Iterable, Sequence

from tonkprint.cards import JOKER
from tonkprint.engine.game import DealWin
from tonkprint.errors import Clash, Fix
from tonkprint.rules.card_kinds import FEWEST_CARDS
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.wording.deal_wins import totals_phrase
from tonkprint.wording.grammar import Term, cap, counted, listing, plain
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.voice import Voice, rank_plurals

LEAVE_IT, KEEP_IT = "Leave it as it was", "Keep it that way"
LEFT_AS_IT_WAS = "That rule stays as it was."
NOTE_IS_INHERITED = "that note comes with the game that this table is built on, so it can’t be changed here"
CANNOT_EDIT = "this change can’t be fitted into the table’s file as it is typed; make it in the file itself"

_NO_LOGO = Fix("Do without a logo", {"logo": ""})
LOGO_IS_MISSING = Clash("The logo didn’t come with these rules, so the pages have none.", (_NO_LOGO,))
LOGO_IS_UNREADABLE = Clash("The logo can’t be read. Choose a PNG or JPEG picture.", (_NO_LOGO,))
_CLASSIC = Rules()
_TOTALS = {"deal.tonk_on": "high", "deal.low_tonk": "low"}


def _clash(explanation: str, *fixes: Fix | None) -> Clash:
    return Clash(explanation, tuple(fix for fix in fixes if fix))


def _usual(label: str, *keys: str) -> Fix:
    return Fix(label, _CLASSIC.written(keys))


def both(first: str, second: str) -> str:
    """The label of one fix that is made of two."""
    return f"{first}, and {second[:1].lower()}{second[1:]}"


def base_is_missing(name: str) -> Clash:
    return _clash(f"These rules build on “{name}”, which didn’t come with them. Ask for the table’s link instead.")


def too_many_notes(most: int) -> Clash:
    return _clash(f"There’s room for {most} house notes. Remove some.")


def unit_without_stake(unit: str) -> Clash:
    return _clash(f"You play for “{unit}”, but the stake was set in other money. Set the stake again.")


def example_fails(title: str) -> Clash:
    which = f"Your example “{title}”" if title else "One of your examples"
    return _clash(f"{which} doesn’t play out that way under these rules. Change the example, or the rule.")


def no_effect(rules: Rules, base: Rules, key: str) -> Clash:
    topic = options_of(Rules)[key].topic
    assert topic
    heading = plain(rulebook(rules).heading(topic))
    is_idle = bool(options_of(Rules)[key].why_no_effect(rules))  # or else only one entry of its table is
    return _clash(
        f"Something that you set under “{heading}” never comes up with your other rules.",
        Fix("Take it out", base.written([key])) if is_idle else None,
    )


def in_own_words(rules: Rules, topic: Topic) -> Clash:
    own = rules.written(["own_rules"])["own_rules"]
    return _clash(
        f"You have this rule in your own words, and they’re printed in place of any answer: “{own[topic]}”",
        Fix("Use this answer, and remove my words", {"own_rules": {on: own[on] for on in own if on != topic}}),
        Fix("Use this answer, but still print my words", {"own_rules": own}),
    )


def more_names_than_seats(rules: Rules, names: int) -> Clash:
    fewest, most = rules.players
    return _clash(
        f"That’s {names} people, and these rules seat {most}.", Fix(f"Seat up to {names}", {"players": [fewest, names]})
    )


def word_means_two_things(word: str, first: str, second: str) -> Clash:
    return _clash(
        f"“{cap(word)}” would mean both {first} and {second}, so nobody could follow the pages.",
        *(_usual(f"Say “{name}” for {name}", f"words.{name}") for name in (second, first) if name != word),
    )


def word_is_taken(word: str, name: str) -> Clash:
    return _clash(
        f"“{cap(word)}” already means something else on the pages.",
        Fix("Say “call tonk”", {"words.drop": "call tonk"}) if (name, word) == ("drop", "tonk") else None,
        _usual(f"Say “{name}”", f"words.{name}"),
    )


def _needing(voice: Voice, key: str) -> tuple[str, Fix]:
    """A rule that leans on another, and how to do without it."""
    spread, drop = voice.spread, voice.drop
    rule, without = {
        "spreads.compulsory": (f"You have to lay every {spread.noun}", f"Let players hold {spread.nouns} back"),
        "taken_discard": ("A discard that you take has to go on the table", "Let players keep a discard they take"),
        "drop.needs_spread": (f"You need {spread.a} down to {drop}", f"Let players {drop} with nothing down"),
        "out_of_turn": ("You can grab a discard out of turn to play it", "Let nobody grab a discard out of turn"),
        "spreads.hit_on": (
            f"You can {voice.hit}{voice.hit.at} only your own {spread.nouns}",
            f"Let players {voice.hit}{voice.hit.at} any {spread.noun}",
        ),
        "drop.last_turn": (f"The last turn is only for {voice.hit.doing}", "Make the last turn a whole turn"),
    }[key]
    return rule, _usual(without, key)


def needs_open_spreads(voice: Voice, key: str) -> Clash:
    rule, without = _needing(voice, key)
    return _clash(
        f"{rule}, but no {voice.spread.noun} goes down until someone {voice.drop.does}.",
        without,
        _usual(f"Lay {voice.spread.nouns} during play", "spreads.lay"),
    )


def needs_hits(voice: Voice, key: str) -> Clash:
    rule, without = _needing(voice, key)
    allow = _usual(f"Allow {voice.hit.doing}", "spreads.hit_on")
    return _clash(f"{rule}, but nobody may {voice.hit}.", without, allow)


def _deal(cards: int) -> Fix:
    return Fix(f"Deal {cards} cards", {"deal.cards": cards})


def needs_more_than_three_cards(voice: Voice, key: str) -> Clash:
    rule, without = _needing(voice, key)
    explanation = f"{rule}, but with three cards, laying {voice.spread.a} ends the hand."
    return _clash(explanation, without, _usual(f"Deal {_CLASSIC.deal.cards} cards", "deal.cards"))


def too_few_for_two_spreads(voice: Voice, cards: int, enough: int) -> Clash:
    return _clash(
        f"A tonk out takes two {voice.spread.nouns}, and {cards} cards and one more can’t make two.",
        _usual("Count any way out with no discard as a tonk out", "tonk_out"),
        _deal(enough),
    )


def points_never_end() -> Clash:
    return _clash(
        "With no limit on points and no number of hands, the game would never end.",
        _usual(f"Play to {_CLASSIC.scoring.points.limit} points", "scoring.points.limit"),
        Fix("Play 10 hands", {"scoring.hands": 10}),
    )


def nothing_wins() -> Clash:
    every = (f"scoring.wins.{ending}" for ending, _ in _CLASSIC.scoring.wins)
    return _clash("No hand is worth a win, so the game would never end.", _usual("Count every hand as a win", *every))


def low_drop_adds_nothing(voice: Voice, count: int) -> Clash:
    rest = {most: times for most, times in voice.rules.scoring.pays.low_drop if most != count}
    return _clash(
        f"{cap(voice.drop.doing)} with {count} or less pays no more than it would anyway.",
        Fix(f"Take out the bonus for {count} or less", {"scoring.pays.low_drop": rest or "none"}),
    )


def wild_is_not_in_the_deck(rules: Rules, rank: int) -> Clash:
    ranks, written = rank_plurals([rank]), rules.written(["wild.cards", "deck.without"])

    def less(key: str, values: Iterable[int]) -> dict[str, list[object]]:
        return {key: [typed for typed, value in zip(written[key], values, strict=True) if value != rank]}

    add = Fix("Add two jokers to the deck", {"deck.jokers": 2})
    return _clash(
        f"{cap(ranks)} are wild, but the deck has none.",
        add if rank == JOKER else Fix(f"Put the {ranks} in the deck", less("deck.without", rules.deck.without)),
        Fix(f"Play without wild {ranks}", less("wild.cards", rules.wild.cards)),
    )


def jokers_are_not_wild(voice: Voice) -> Clash:
    wild = voice.rules.written(["wild.cards"])["wild.cards"]
    return _clash(
        f"The deck has jokers, but they aren’t wild, so they fit no {voice.spread.noun}.",
        Fix("Take the jokers out", {"deck.jokers": 0}),
        Fix("Make the jokers wild", {"wild.cards": [*wild, "joker"]}),
    )


def no_hand_size(rules: Rules, missing: Sequence[int]) -> Clash:
    sizes = {} if isinstance(rules.deal.cards, int) else dict(rules.deal.cards)
    cards, when = min(sizes.values(), default=FEWEST_CARDS), listing(missing, "or")
    return _clash(
        f"The rules don’t say how many cards to deal when {when} play.",
        Fix(f"Deal {cards} cards when {when} play", {"deal.cards": sizes | dict.fromkeys(missing, cards)}),
    )


def _more_room(rules: Rules, cards: int, players: int) -> Iterable[Fix]:
    """`cards` and `players` are the most that leave everyone a draw."""
    if rules.deck.packs == 1:
        yield Fix("Add a second deck", {"deck.packs": 2})
    if cards >= FEWEST_CARDS:
        yield _deal(cards)
    if players >= rules.players[0]:
        yield Fix(f"Seat no more than {players}", {"players": [rules.players[0], players]})


def deck_is_too_small(rules: Rules, players: int, deck: int, room: tuple[int, int]) -> Clash:
    cards = rules.hand_size(players)
    explanation = f"A deck of {deck} isn’t enough to deal {cards} cards each to {players} players and still play."
    return _clash(explanation, *_more_room(rules, *room))


def stock_is_thin(rules: Rules, players: int, stock: int, room: tuple[int, int]) -> Clash:
    explanation = f"When {players} play, the stock is just {counted(stock, 'card')}, so not everyone gets one."
    return _clash(explanation, *_more_room(rules, *room))


def _without_total(rules: Rules, win: DealWin, key: str) -> Fix:
    tiers = tuple(tier for tier in rules.options()[key] if tier[0] != win.total)
    return Fix(f"Take out the win on {totals_phrase([win])}", {key: options_of(Rules)[key].kind.write(tiers)})


def total_is_never_dealt(rules: Rules, win: DealWin, key: str, tables: Sequence[int]) -> Clash:
    when = f" when {listing(tables, 'or')} play" if len(tables) < len(rules.table_sizes) else ""
    explanation = f"Nobody can be dealt {totals_phrase([win])}{when}, so nobody will win with it."
    return _clash(explanation, _without_total(rules, win, key))


def total_adds_nothing(rules: Rules, win: DealWin, key: str, cover: DealWin) -> Clash:
    explanation = f"A win on {totals_phrase([win])} adds nothing, because {totals_phrase([cover])} wins as much."
    return _clash(explanation, _without_total(rules, win, key))


def deal_wins_are_common(size: int, share: float, keys: Sequence[str], highest: Sequence[int]) -> Clash:
    """`keys` are the options whose totals are too common. `highest` are rare totals to offer for the high ones."""
    explanation = f"{share:.0%} of {size}-card hands win on the deal, so many hands will end before anyone plays."
    if share == 1:
        explanation = f"Every {size}-card hand wins on the deal, so nobody would ever play."
    fixes = [Fix(f"Let no {listing(map(_TOTALS.get, keys), 'or')} hand win on the deal", dict.fromkeys(keys, "none"))]
    if highest and list(keys) == ["deal.tonk_on"]:
        fixes.append(Fix(f"Win on the deal with {listing(highest, 'or')}", {"deal.tonk_on": list(highest)}))
    return _clash(explanation, *fixes)


def _any_count(drop: Term) -> Fix:
    return _usual(f"Let players {drop} with any count", "drop.max_count")


def nobody_can_drop(voice: Voice, most: int, lowest: int) -> Clash:
    return _clash(
        f"No hand can count {most} or less, so nobody could ever {voice.drop}.",
        Fix(f"Let players {voice.drop} with {lowest} or less", {"drop.max_count": lowest}),
        _any_count(voice.drop),
    )


def _lowest_wins(rules: Rules) -> Fix | None:
    fix = _usual("Let the lowest count win when the stock runs out", "stock_out")
    return fix if rules.stock_out != _CLASSIC.stock_out else None


def player_is_stuck(voice: Voice, players: int) -> Clash:
    set_here = voice.rules.departures(_CLASSIC)
    return _clash(
        f"In a trial hand with {players} players, someone had no play that these rules allow.",
        *(_needing(voice, key)[1] for key in ("taken_discard", "spreads.compulsory") if key in set_here),
        _lowest_wins(voice.rules),
    )


def hands_are_undecided(voice: Voice, players: int, undecided: int, hands: int, fate: str) -> Clash:
    rules = voice.rules
    return _clash(
        f"With {players} players, {undecided} of {hands} trial hands {fate}.",
        _lowest_wins(rules),
        _any_count(voice.drop) if rules.drop.max_count is not None else None,
        Fix("Add a second deck", {"deck.packs": 2}) if rules.deck.packs == 1 and not rules.can_stock_out else None,
    )
