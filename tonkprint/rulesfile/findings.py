"""What the engine has to say about a set of rules: what would go wrong at the table, and the fix."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from tonkprint.cards import JOKER, RANK_NAMES
from tonkprint.engine.game import DealWin, Game, game_of
from tonkprint.engine.spreads import SMALLEST_SPREAD
from tonkprint.errors import Clash
from tonkprint.odds.deals import deal_odds, totals
from tonkprint.players.trials import trial
from tonkprint.rules.model import Rules
from tonkprint.wording import clashes
from tonkprint.wording.deal_wins import totals_phrase
from tonkprint.wording.grammar import Term, counted, listing
from tonkprint.wording.voice import Voice

_COMMON_DEAL_WIN = 0.03
_TOO_MANY_UNDECIDED = 0.15
_FIXED_TERMS = ("run", "discard", "take", "stock", "count", "tonk", "caught", "deal")
_DECK = ("deck.without", "deck.packs", "deck.jokers")
_DEALT = ("deal.cards", "deal.values", "values", *_DECK)


class Finding(NamedTuple):
    keys: tuple[str, ...]  # the options that share the blame, the likeliest first
    message: str  # for whoever types the file
    severity: Literal["error", "warning"] = "error"
    clash: Clash | None = None  # the same for a card player


def examine(rules: Rules) -> Iterator[Finding]:
    """Everything that can be told without playing."""
    game = game_of(rules)
    yield from _words(rules)
    yield from _wilds(game)
    yield from _clashes(rules)
    if faults := list(_hand_sizes(game)):
        yield from faults
        if any(fault.severity == "error" for fault in faults):
            return
    yield from _short_hands(rules)
    yield from _undealt_totals(game)
    for size in rules.hand_sizes:
        yield from _common_deal_wins(game, size)
    yield from _shadowed(game)
    yield from _drop_limit(game)


def _words(rules: Rules) -> Iterator[Finding]:
    for (first, word), (second, other) in combinations(rules.words, 2):
        if Term(word).noun == Term(other).noun or Term(word).does == other or word == Term(other).does:
            message = f"“{word}” would mean both {first} and {second}, so the pages could not be followed; change one"
            yield Finding(
                (f"words.{second}", f"words.{first}"), message, clash=clashes.word_means_two_things(word, first, second)
            )
    for name, word in rules.words:
        if word in _FIXED_TERMS or word == rules.out_of_turn != "none":
            fix = "write `call tonk`, or " if (name, word) == ("drop", "tonk") else ""
            message = f"“{word}” already means something else on the pages; {fix}choose another word for {name}"
            yield Finding((f"words.{name}",), message, clash=clashes.word_is_taken(word, name))


def _clashes(rules: Rules) -> Iterator[Finding]:
    """Options that make no sense together."""
    spreads, drop, scoring, voice = rules.spreads, rules.drop, rules.scoring, Voice(rules)
    needing_open_spreads = {
        "spreads.compulsory": spreads.compulsory,
        "taken_discard": rules.taken_discard == "must_table",
        "drop.needs_spread": drop.needs_spread,
        "out_of_turn": rules.out_of_turn != "none",
        "spreads.hit_on": spreads.hit_on == "own",
    }
    for key, is_set in needing_open_spreads.items():
        if is_set and spreads.lay == "at_showdown":
            cause = f"{key} needs spreads to be laid during play, but spreads.lay is at_showdown"
            yield Finding(
                (key, "spreads.lay"), f"{cause}; change one of them", clash=clashes.needs_open_spreads(voice, key)
            )
    needing_hits = {
        "out_of_turn": rules.out_of_turn == "slap",
        "drop.last_turn": drop.others_get_last_turn and drop.last_turn == "hits_only",
    }
    for key, is_set in needing_hits.items():
        if is_set and spreads.hit_on == "none":
            message = f"{key} needs hits, but spreads.hit_on is none; change one of them"
            yield Finding((key, "spreads.hit_on"), message, clash=clashes.needs_hits(voice, key))
    if scoring.mode == "points" and scoring.points.limit is None and scoring.hands is None:
        message = "with no limit and no number of hands, the match would never end; set scoring.hands, or a limit"
        yield Finding(("scoring.points.limit", "scoring.hands"), message, clash=clashes.points_never_end())
    if scoring.mode == "hands_won" and not any(wins for _, wins in scoring.wins):
        message = "no ending is worth a win, so the match would never end; raise one"
        yield Finding(("scoring.wins.drop",), message, clash=clashes.nothing_wins())
    for count, multiple in scoring.pays.low_drop:
        covering = [scoring.pays.drop, *(times for most, times in scoring.pays.low_drop if most > count)]
        if scoring.for_money and multiple <= max(covering):
            message = f"{count} or less pays no more than it would anyway; remove it, or give it a higher multiple"
            clash = clashes.low_drop_adds_nothing(voice, count)
            yield Finding(("scoring.pays.low_drop", "scoring.pays.drop"), message, "warning", clash)


def _short_hands(rules: Rules) -> Iterator[Finding]:
    most, enough, voice = max(rules.hand_sizes), 2 * SMALLEST_SPREAD - 1, Voice(rules)
    if rules.tonk_out == "two_spreads" and most < enough and rules.spreads.lay != "at_showdown":
        message = f"two spreads cannot be made from {most} cards and a draw; deal 5 or more, or change tonk_out"
        yield Finding(("tonk_out", "deal.cards"), message, clash=clashes.too_few_for_two_spreads(voice, most, enough))
    if most == SMALLEST_SPREAD:
        for key, is_set in (
            ("drop.needs_spread", rules.drop.needs_spread),
            ("out_of_turn", rules.out_of_turn == "slap"),
        ):
            if is_set:
                message = f"with three cards a spread goes out, so {key} could never come into play; change one of them"
                yield Finding((key, "deal.cards"), message, clash=clashes.needs_more_than_three_cards(voice, key))


def _wilds(game: Game) -> Iterator[Finding]:
    rules = game.rules
    for rank in rules.wild.cards:
        if rank == JOKER and not rules.deck.jokers:
            message = "jokers are wild, but the deck has none; set deck.jokers to 2, or take joker out of wild.cards"
            yield Finding(("wild.cards", "deck.jokers"), message, clash=clashes.wild_is_not_in_the_deck(rules, rank))
        elif rank in rules.deck.without:
            message = f"{RANK_NAMES[rank]}s are wild, but deck.without takes them out; remove them from one list"
            yield Finding(("wild.cards", "deck.without"), message, clash=clashes.wild_is_not_in_the_deck(rules, rank))
    if rules.deck.jokers and JOKER not in rules.wild.cards:
        message = f"the jokers are not wild, so they can join no {rules.words.spread}; add joker to wild.cards"
        yield Finding(("deck.jokers", "wild.cards"), message, "warning", clashes.jokers_are_not_wild(Voice(rules)))


def _hand_sizes(game: Game) -> Iterator[Finding]:
    rules, keys = game.rules, ("deal.cards", "players", *_DECK)
    if not isinstance(rules.deal.cards, int):
        missing = [players for players in rules.table_sizes if players not in dict(rules.deal.cards)]
        if missing:
            message = f"no hand size is given for {listing(missing, 'or')} players; add it, or narrow `players`"
            yield Finding(keys[:2], message, clash=clashes.no_hand_size(rules, missing))
            return
    fix = "add a second deck (deck.packs: 2), deal" if rules.deck.packs == 1 else "deal"
    fix += " fewer cards, or seat fewer players"
    undealt = {players: len(game.deck) - players * rules.hand_size(players) for players in rules.table_sizes}
    to_deal = len(game.deck) - rules.deal.upcard
    roomy = [players for players, left in undealt.items() if left - rules.deal.upcard >= players]
    room = to_deal // rules.players[1] - 1, max(roomy, default=0)
    if crowded := [players for players, left in undealt.items() if left < 2]:
        players = crowded[-1]
        need = (
            f"{players} players with {rules.hand_size(players)} cards each need {len(game.deck) - undealt[players] + 2}"
        )
        message = f"{need} cards, counting two left to play with, but the deck has {len(game.deck)}; {fix}"
        yield Finding(keys, message, clash=clashes.deck_is_too_small(rules, players, len(game.deck), room))
    elif thin := [players for players, left in undealt.items() if left - rules.deal.upcard < players]:
        stock = undealt[thin[-1]] - rules.deal.upcard
        message = f"with {thin[-1]} players the stock is {counted(stock, 'card')}, not enough for one draw each; {fix}"
        yield Finding(keys, message, "warning", clashes.stock_is_thin(rules, thin[-1], stock, room))


def _key(win: DealWin) -> str:
    return "deal.low_tonk" if win.or_less else "deal.tonk_on"


def _undealt_totals(game: Game) -> Iterator[Finding]:
    rules = game.rules
    for win in game.deal_wins:
        tables = [seats for seats in rules.table_sizes if not any(map(win.takes, totals(game, rules.hand_size(seats))))]
        if not tables:
            continue
        sizes = sorted(set(map(rules.hand_size, tables)))
        cause = f"{totals_phrase([win])} cannot be dealt in {listing(sizes, 'or')} cards from this deck"
        if len(tables) < len(rules.table_sizes):
            message = (
                f"{cause}, so nobody will win with it when {listing(tables, 'or')} play; "
                f"if that is not meant, deal them more cards, or add a total that they can make to {_key(win)}"
            )
        else:
            nearest = min(totals(game, sizes[-1]), key=lambda total: abs(total - win.total))
            message = (
                f"{cause}, so nobody will ever win with it, and it is not printed; "
                f"take it out of {_key(win)} (the nearest total that can be dealt is {nearest})"
            )
        clash = clashes.total_is_never_dealt(rules, win, _key(win), tables)
        yield Finding((_key(win), *_DEALT), message, "warning", clash)


def _common_deal_wins(game: Game, size: int) -> Iterator[Finding]:
    if not game.deal_wins:
        return
    odds = deal_odds(game, size)
    keys = (*map(_key, sorted(odds.by_win, key=odds.by_win.__getitem__, reverse=True)), *_DEALT)
    if odds.wins <= _COMMON_DEAL_WIN * odds.deals:
        return
    highest = sorted(totals(game, size))[-2:] if len(game.rules.hand_sizes) == 1 else []
    others = [wins for win, wins in odds.by_win.items() if _key(win) != keys[0]]
    winning = ("deal.tonk_on", "deal.low_tonk") if sum(others) > _COMMON_DEAL_WIN * odds.deals else keys[:1]
    clash = clashes.deal_wins_are_common(size, odds.wins / odds.deals, winning, highest)
    if odds.wins == odds.deals:
        message = f"every hand of {size} cards wins on the deal, so nobody would ever play; use rarer totals"
        yield Finding(keys, message, clash=clash)
    else:
        message = (
            f"{odds.wins / odds.deals:.1%} of {size}-card hands win on the deal, so many hands will end unplayed; "
            f"use rarer totals, or set {keys[0]} to none"
        )
        yield Finding(keys, message, "warning", clash)


def _shadowed(game: Game) -> Iterator[Finding]:
    for win in game.deal_wins:
        covers = [low for low in game.deal_wins if low is not win and low.or_less and low.takes(win.total)]
        if cover := next((low for low in covers if low.multiple >= win.multiple), None):
            message = (
                f"{totals_phrase([win])} adds nothing, because {totals_phrase([cover])} already wins as much; "
                "remove it, or give it a higher multiple"
            )
            clash = clashes.total_adds_nothing(game.rules, win, _key(win), cover)
            yield Finding((_key(win), _key(cover)), message, "warning", clash)


def lowest_count(game: Game, size: int) -> int:
    """The lowest count that can be held. A hand of three cannot shrink, because any spread from it goes out."""
    if game.free_in_hand:
        return 0
    shrinks = size > SMALLEST_SPREAD or game.no_stock.plays_from_hand
    return sum(sorted(game.value[card] for card in game.deck)[: 1 if shrinks else size])


def _drop_limit(game: Game) -> Iterator[Finding]:
    most, lowest = game.max_count, max(lowest_count(game, size) for size in game.rules.hand_sizes)
    if most is not None and most < lowest:
        message = (
            f"no hand can count {most} or less, so nobody could ever {game.rules.words.drop}; "
            f"raise drop.max_count to at least {lowest}"
        )
        clash = clashes.nobody_can_drop(Voice(game.rules), most, lowest)
        yield Finding(("drop.max_count", "values", "deal.cards", "deck.without"), message, clash=clash)


def play_trials(rules: Rules) -> Iterator[Finding]:
    """Trial hands at each table size."""
    trials = {players: trial(game_of(rules), players) for players in rules.table_sizes}
    for players, result in trials.items():
        if result.stuck:
            message = f"in a trial hand with {players} players, someone had no legal move; relax this rule"
            clash = clashes.player_is_stuck(Voice(rules), players)
            yield Finding(("taken_discard", "spreads.compulsory", "stock_out"), message, clash=clash)
            return
    players, worst = max(trials.items(), key=lambda pair: (pair[1].washed + pair[1].capped) / pair[1].hands)
    if worst.washed + worst.capped > _TOO_MANY_UNDECIDED * worst.hands:
        if worst.capped > worst.washed:
            fate, fix = "never ended", "raise drop.max_count, or let the lowest count win at stock_out"
        else:
            fate, fix = "ended with no winner", "use a larger deck or smaller hands, or change stock_out or deal.tie"
        message = f"with {players} players, {worst.washed + worst.capped} of {worst.hands} trial hands {fate}; {fix}"
        keys = (
            "stock_out",
            "drop.max_count",
            "players",
            "deal.cards",
            "deal.low_tonk",
            "deal.tonk_on",
            "values",
            *_DECK,
        )
        clash = clashes.hands_are_undecided(Voice(rules), players, worst.washed + worst.capped, worst.hands, fate)
        yield Finding(keys, message, "warning", clash)
