"""A reader who has only the printed lines settles every catch as the referee does."""

import re
from itertools import product
from operator import eq, ge, gt, le, lt

import pytest

from tests.helpers import rules, words_on
from tonkprint import api
from tonkprint.engine.deciding import decide
from tonkprint.engine.endings import Dropped, Showing
from tonkprint.engine.game import game_of
from tonkprint.engine.scoring import settle
from tonkprint.rules.topics import Topic
from tonkprint.wording.endings import tie_spelled_out
from tonkprint.wording.grammar import plain
from tonkprint.wording.rulebook import rulebook

PRICE = r"(a flat )?(\d+) chips?( a point| for each point)?"
STANDINGS = {  # beside the dropper's count; the first that a sentence has is the one that it means
    "ties or beats you": le,
    "ties you or is higher": ge,
    "ties you": eq,
    "lower than you": lt,
    "higher than you": gt,
    "above yours": gt,
}
TABLES = [
    f"scoring: {{by: {by}, caught_pays: {whom}, lowest_collects: {who}, tie_for_lowest: {tie}, pays: {{{pays}}}}}"
    for by, whom, who, tie, pays in product(
        ("hand", "difference"),
        ("at_or_below", "below", "lowest", "everyone"),
        ("everyone", "all_but_dropper", "higher_hands", "nobody"),
        ("all", "first_in_turn"),
        ("", "tied: 1, caught: 3"),
    )
]
CATCHES = [(10, *others) for others in product((4, 7, 10, 16), repeat=3) if min(others) <= 10]


def as_read(pay, counts, winners):
    """Each seat's net. Seat 0 dropped."""
    net, losers = [0] * len(counts), [seat for seat in range(1, len(counts)) if seat not in winners]

    def hand_over(price, payers, payees):
        _, chips, by_the_point = price.groups()
        for payer, payee in product(payers, payees):
            owed = int(chips) * (max(abs(counts[payer] - counts[payee]), 1) if by_the_point else 1)
            net[payer] -= owed
            net[payee] += owed

    for sentence in re.split(r"\.\s*", plain(pay)):
        stands = next((stands for words, stands in STANDINGS.items() if words in sentence), lambda *_: True)
        seats = [seat for seat in losers if stands(counts[seat], counts[0])]
        if price := re.match(f"(?:Each|The) winner gets {PRICE}", sentence):
            hand_over(price, [0], winners)
        elif price := re.search(f" gets {PRICE}", sentence):
            hand_over(price, [0], seats)
        if price := re.match(f"You pay (?:each|the) winner {PRICE}", sentence):
            hand_over(price, [0], winners)
        elif price := re.match(f"You pay {PRICE} to", sentence):
            hand_over(price, [0], [*winners, *seats])
        elif price := re.search(f"pays? (?:each|the) winner {PRICE}", sentence):
            hand_over(price, seats, winners)
    return tuple(net)


@pytest.mark.parametrize("options", TABLES)
def test_the_lines_of_a_catch_come_to_what_the_referee_says(options):
    house = rules(options)
    book = rulebook(house)
    beaten, tied = book.on(Topic.CAUGHT).pay, tie_spelled_out(book.voice) or book.on(Topic.TIED_DROP).pay
    tied = beaten if tied == "Same as “Caught.”" else tied
    for counts in CATCHES:
        outcome = decide(game_of(house), Showing(Dropped(0), counts))
        pay = beaten if min(counts) < counts[0] else tied
        assert as_read(pay, counts, outcome.winners) == settle(house, outcome).scores, (counts, pay)


def sheet(typed):
    return words_on(api.html(api.Text(typed), "sheet"))


def test_the_sheet_spells_out_a_tie_and_stars_it_with_the_catch():
    assert "Whoever ties you wins. | You pay each winner 3 chips. The rest pay each winner 1 chip." in sheet("title: T")
    assert "Whoever ties you wins. | ★ You pay each winner 4 chips." in sheet("scoring: {pays: {caught: 3}}")


def test_a_catch_by_the_point_is_worked_out_on_the_sheet():
    assert (
        "Say Ann drops with 7, and Bo has 2, Cy has 5 and Di has 10. Ann pays Bo $1.50 for 5 points and Cy 40¢ for "
        "2 points. Cy pays Bo 30¢ for 3 points. Di pays Bo 80¢ for 8 points."
    ) in sheet("scoring: {by: difference, stake: 10¢}")


@pytest.mark.parametrize("also", ["drop: {max_count: 5}", "players: 2", "own_rules: {caught: Pay double.}"])
def test_no_catch_is_worked_out_that_this_table_would_not_see(also):
    assert "Say Ann" not in sheet(f"scoring: {{by: difference}}\n{also}")
