"""What an entry in a night's log still needs, said once for a file's reader and once for a card player."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple, assert_never

from tonkprint.engine.deciding import Objection
from tonkprint.rules.card_kinds import FEWEST_PLAYERS, MOST_PLAYERS
from tonkprint.rules.kinds import quoted
from tonkprint.rules.model import Scoring
from tonkprint.rules.names import LONGEST_NAME
from tonkprint.rules.topics import Topic
from tonkprint.wording import amounts
from tonkprint.wording.grammar import cap, counted, isolated, listing
from tonkprint.wording.voice import Voice

NeedKind = Literal[
    "scores",  # the table's own amounts
    "counts",
    "total",  # that was dealt
    "winner",  # among those who tied
    "start",  # a newcomer's points
    "absent",
    "out",
    "seated",
    "table_full",
    "too_few",
    "tie_break",
    "game_over",
    "pot",  # it holds less than the table's own amounts take
    "mistake",  # that no other entry could mend
]
OwnWords = Mapping[Topic, str]


class EntryNeed(NamedTuple):
    kind: NeedKind
    in_file: str
    at_table: str  # with no keys or file talk
    whose: tuple[str, ...] = ()
    own_words: Mapping[Topic, str] = {}  # the host's rules that make it needed
    suggestion: Mapping[str, Decimal] = {}  # the engine's figures, where it has any

    @property
    def is_mistake(self) -> bool:
        return self.kind == "mistake"


def _names(names: Sequence[str], joiner: str = "and") -> str:
    return listing(map(isolated, names), joiner)


def _seats(sizes: range) -> str:
    return " to ".join(map(str, dict.fromkeys((sizes[0], sizes[-1]))))


def _your_rule(own: OwnWords) -> str:
    return f"your own {'rule' if len(own) == 1 else 'rules'} on {listing(f'`{topic}`' for topic in own)}"


def _house_rule(own: OwnWords) -> str:
    return f"House rule: {' '.join(f'“{isolated(text)}”' for text in own.values())}"


def own_price(own: OwnWords) -> EntryNeed:
    in_file = f"its price rests on {_your_rule(own)}; add the table’s amounts as `scores`"
    return EntryNeed("scores", in_file, f"{_house_rule(own)} What did each player score?", own_words=own)


def _what_counts(whose: Sequence[str]) -> str:
    return f"What did {_names(whose)} count?"


def counts(whose: Sequence[str], *, to_compare: bool) -> EntryNeed:
    why = "it takes every count to tell who is lowest" if to_compare else "these rules score it by the counts"
    in_file = f"{why}; give `counts` for {_names(whose)}"
    return EntryNeed("counts", in_file, f"{cap(why)}. {_what_counts(whose)}", tuple(whose))


def own_counts(whose: Sequence[str], own: OwnWords) -> EntryNeed:
    in_file = f"adding up cards rests on {_your_rule(own)}; give `counts` as numbers for {_names(whose)}"
    return EntryNeed("counts", in_file, f"{_house_rule(own)} {_what_counts(whose)}", tuple(whose), own)


def total(whose: Sequence[str], example: int, own: OwnWords, *, alone: bool) -> EntryNeed:
    dealt = f"{_names(whose)} {'was' if len(whose) == 1 else 'were'}"
    where = f"`total: {example}`" if alone else f"`deal_win: {{{whose[0]}: {example}, …}}`"
    in_file = f"these rules go by what {dealt} dealt; add the total as a number, as in {where}"
    return EntryNeed(
        "total", in_file, f"These rules go by the total that {dealt} dealt. What was it?", tuple(whose), own
    )


def own_start(name: str, own: OwnWords) -> EntryNeed:
    in_file = f"{isolated(name)}’s starting score rests on {_your_rule(own)}; add it as `total`"
    return EntryNeed("start", in_file, f"{_house_rule(own)} What score does {isolated(name)} start on?", (name,), own)


def first_in_turn(level: Sequence[str]) -> EntryNeed:
    why = f"{_names(level)} tie, and there’s no telling who played first"
    in_file = f"{why}; name the winner as `stock_out`, and give the counts as `counts`"
    return EntryNeed("winner", in_file, f"{why}. Who won?", tuple(level))


def not_first_in_turn(name: str, first: str, level: Sequence[str]) -> EntryNeed:
    why = f"{isolated(name)} ties, but {isolated(first)} plays first by then, and so wins"
    in_file = f"{why}; check the hands above, or give only the counts"
    return EntryNeed("winner", in_file, f"{why}. Check the winner, and the hands above.", tuple(level))


def _absent(name: str, why: str) -> EntryNeed:
    told = f"{isolated(name)} {why} by then"
    at_table = f"{told}. Check the name, or seat {isolated(name)} earlier."
    return EntryNeed("absent", f"{told}; check the name, or add a `joins` entry above", at_table, (name,))


def not_here_yet(name: str) -> EntryNeed:
    return _absent(name, "has not sat down")


def has_left(name: str) -> EntryNeed:
    return _absent(name, "has left the table")


def _to_check(kind: NeedKind, why: str, fix: str, *whose: str) -> EntryNeed:
    """For what needs no word of files. `why` starts with a name, or is given its capital."""
    opening = why if whose else cap(why)
    return EntryNeed(kind, f"{why}; {fix}", f"{opening}. {cap(fix)}.", whose)


def is_out(name: str) -> EntryNeed:
    return _to_check(
        "out", f"{isolated(name)} is out of the game by then", "check the name, and the counts above", name
    )


def seated_already(name: str) -> EntryNeed:
    why = f"{isolated(name)} is at the table already"
    return _to_check("seated", why, "if this is someone else, add an initial", name)


def table_full(name: str, sizes: range) -> EntryNeed:
    need = _to_check("table_full", f"the table is full: these rules seat {_seats(sizes)}", "someone must leave first")
    return need._replace(whose=(name,))


def too_few(seated: int, sizes: range) -> EntryNeed:
    why = f"the table is down to {counted(seated, 'player')}, but these rules seat {_seats(sizes)}"
    return EntryNeed("too_few", f"{why}; add a `joins` entry above", f"{cap(why)}. Seat someone earlier.")


def tie_break(name: str) -> EntryNeed:
    need = _to_check("tie_break", "the game is down to a tie-break, which nobody can join", "wait for the next game")
    return need._replace(whose=(name,))


def game_over(winners: Sequence[str]) -> EntryNeed:
    why = f"{_names(winners)} had won the game by then"
    in_file = f"{why}; check the hands above, or start another file for another game"
    return EntryNeed("game_over", in_file, f"{why}. Check the hands above, or take this out and start a new game.")


def pot_too_small(taken: Decimal, pot: Decimal, unit: str) -> EntryNeed:
    held = f"the pot held only {amounts.money(pot, unit)}" if pot else "the pot was empty"
    why = f"the scores add up to {amounts.money(taken, unit)} more than zero, but {held}"
    return _to_check("pot", why, "check them, counting each ante as a loss")


def mistake(in_file: str, at_table: str = "") -> EntryNeed:
    return EntryNeed("mistake", in_file, at_table or in_file)


def _slip(why: str, fix: str, *whose: str) -> EntryNeed:
    return _to_check("mistake", why, fix, *whose)


NO_NAME = f"Give a name, of up to {LONGEST_NAME} letters."
NO_MONEY = _slip("these rules are not played for money", "delete this entry")
NO_HEAD_START = mistake(
    "in a game for money everyone starts at 0; delete `total`", "In a game for money, everyone starts at 0."
)
NO_SIDE_BET = mistake(
    "these rules have no side bet; add `side_bet` to the rules, or delete it here", "These rules have no side bet."
)


def name_taken(name: str) -> str:
    return f"There’s already someone called {isolated(name)}. Add an initial."


def wrong_table_size(players: int, sizes: range) -> EntryNeed:
    why = f"that makes {counted(players, 'player')}, but these rules seat {_seats(sizes)}"
    in_file, at_table = "list those at the table for the first hand", "Choose who is at the table for the first hand"
    if FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        in_file = f"write `players: {min(players, sizes[0])}-{max(players, sizes[-1])}` in the rules, or {in_file}"
        at_table += ", or change how many may play"
    return mistake(f"{why}; {in_file}", f"{cap(why)}. {at_table}.")


def too_many_people(most: int) -> EntryNeed:
    return _slip(f"that makes more than {most} people in one night", "start another night")


def too_many_entries(most: int) -> EntryNeed:
    return _slip(f"that makes more than {most:,} entries in one night", "start another night")


def never_plays(name: str, close: str) -> EntryNeed:
    why = f"{quoted(name)} has not played tonight"
    if close:
        return mistake(f"{why}; did you mean {close}?", f"{why}. Did you mean {isolated(close)}?")
    return mistake(
        f"{why}; give one name, or add a `joins` entry above", f"{why}. Check the name, or seat them earlier."
    )


def unreadable(in_file: str, amount_for: Scoring | None) -> EntryNeed:
    """`amount_for` is the table's scoring, where it is an amount that cannot be read."""
    if amount_for is None:
        return mistake(in_file, "This can’t be read. Enter it again, or delete it.")
    example = (
        f"as in {amounts.money(amount_for.stake, amount_for.unit)}" if amount_for.for_money else "as a whole number"
    )
    return mistake(in_file, f"That amount isn’t clear. Enter it again, {example}.")


def unbalanced(miss: Decimal, unit: str) -> EntryNeed:
    more, less = ("gains", "losses") if miss > 0 else ("losses", "gains")
    why = f"the scores don’t balance: the {more} are {amounts.money(abs(miss), unit)} more than the {less}"
    return _slip(why, "check that they add up to zero")


def pays_self(name: str) -> EntryNeed:
    return _slip(f"{isolated(name)} is both the payer and the one paid", "check the names", name)


def bad_cards(whose: Sequence[str], complaint: str) -> EntryNeed:
    at_table = f"Those cards can’t be right. {_what_counts(whose)}"
    return EntryNeed("mistake", f"{complaint}, or give the count as a number", at_table, tuple(whose))


def no_cards(name: str) -> EntryNeed:
    return _slip(f"{isolated(name)}’s hand has no cards", "give the cards, or the count as a number", name)


def not_a_whole_deal(name: str, cards: int, dealt: Sequence[int]) -> EntryNeed:
    why = f"{isolated(name)} shows {counted(cards, 'card')}, but {listing(dealt, 'or')} are dealt"
    return _slip(why, "give the whole hand, or its total", name)


def no_such_count(name: str, count: int, in_file: str) -> EntryNeed:
    at_table = f"No hand counts {count:,} under these rules. Check {isolated(name)}’s count."
    return EntryNeed("mistake", in_file, at_table, (name,))


def out_with_a_count(name: str) -> EntryNeed:
    return _slip(f"{isolated(name)} went out, and so has no count", "delete it", name)


def no_tonk(name: str, typed: str) -> EntryNeed:
    need = _slip(f"{typed} does not win on the deal under these rules", f"check what {isolated(name)} was dealt")
    return need._replace(whose=(name,))


def does_not_win(name: str) -> EntryNeed:
    return _slip(f"{isolated(name)} does not win that hand under these rules", "give only the counts", name)


def objected_to(voice: Voice, objection: Objection, ending: str, name: str, count: int) -> EntryNeed:
    really = "say how the hand really ended"
    match objection.reason:
        case "no_deal_win":
            return _slip("nobody wins on the deal under these rules", really)
        case "no_way_out":
            at_table = f"No hand can end that way under these rules. {cap(really)}."
            return mistake(f"no hand can end in `{ending}` under these rules; {really}", at_table)
        case "play_goes_on":
            return _slip("under these rules play goes on without a stock", really)
        case "count_too_high":
            limit = f"these rules allow {voice.drop.a} only with {voice.rules.drop.max_count} or less"
            return _slip(f"{isolated(name)} has {count}, but {limit}", "check the count", name)
    assert_never(objection.reason)
