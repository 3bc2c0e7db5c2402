from decimal import Decimal

import pytest

from tonkprint.wording.amounts import money
from tonkprint.wording.grammar import Term


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("drop", "drops, dropping, dropped, a drop, drops"),
        ("knock", "knocks, knocking, knocked, a knock, knocks"),
        ("lay off", "lays off, laying off, laid off, a lay-off, lay-offs"),
        ("go down", "goes down, going down, went down, a go-down, go-downs"),
        ("hit", "hits, hitting, hit, a hit, hits"),
        ("attach", "attaches, attaching, attached, an attach, attaches"),
        ("table", "tables, tabling, tabled, a table, tables"),
        ("carry", "carries, carrying, carried, a carry, carries"),
    ],
)
def test_inflection(word, forms):
    term = Term(word)
    assert ", ".join((term.does, term.doing, term.did, term.a, term.nouns)) == forms


@pytest.mark.parametrize(
    ("amount", "unit", "said"),
    [
        ("0.25", "$", "25¢"),
        ("1.25", "$", "$1.25"),
        ("2000", "$", "$2,000"),
        ("0.5", "£", "50p"),
        ("0.5", "€", "€0.50"),
        ("1", "chips", "1 chip"),
        ("2", "chips", "2 chips"),
        ("2", "penny", "2 pennies"),
        ("1", "matches", "1 match"),
        ("1", "cookies", "1 cookie"),
        ("3", "loaf/loaves", "3 loaves"),
        ("5", "kr", "5 kr"),
    ],
)
def test_money(amount, unit, said):
    assert money(Decimal(amount), unit) == said
