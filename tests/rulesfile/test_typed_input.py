"""Rules files as people really type and save them."""

from decimal import Decimal

import pytest

from tonkprint import api


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        ("title: 'Table #2'", "title", "Table #2"),
        ("title: Table 2  # like this", "title", "Table 2"),
        ("title: C# club", "title", "C# club"),
        ("title: 1999", "title", "1999"),
        ("subtitle: 2026-02-30", "subtitle", "2026-02-30"),
        ("subtitle: 2:1", "subtitle", "2:1"),
        ("names: [No, On, Jo, 007]", "names", ("No", "On", "Jo", "007")),
        ("names: Ruth, Dee and Al", "names", ("Ruth", "Dee", "Al")),
        ("notes:\n  - One long\n    note", "notes", ("One long note",)),
        ("names: [Null, True]", "names", ("Null", "True")),
        ("notes: No phones, no crying", "notes", ("No phones, no crying",)),
        ("notes:\n  - |\n    One\n    two\n  -\n", "notes", ("One\ntwo",)),
        ("paper: A4", "paper", "a4"),
    ],
)
def test_text_is_kept(write, typed, field, value):
    assert getattr(api.load(write(typed)), field) == value


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("deal: {tonk_on: 050}", "deal: {tonk_on: [50]}"),
        ("deal:\n  tonk_on: 48 or 50", "deal: {tonk_on: [48, 50]}"),
        ("deal: {tonk_on: null}", "deal: {tonk_on: none}"),
        ("Scoring:\n  Mode: Points", "scoring: {mode: points}"),
        ("drop: {when: After Discard}", "drop: {when: after_discard}"),
        ("stock-out: redeal", "stock_out: redeal"),
        ("Stock Out: “Play on”", "stock_out: play_on"),
        ("deal: {upcard: No}", "deal: {upcard: false}"),
        ("scoring: {pays: {caught: Triple, out: double}}", "scoring: {pays: {caught: 3, out: 2}}"),
        ("scoring:\n  stake: 5 #chips", "scoring: {stake: 5}"),
        ("players: 2 to 3", "players: 2-3"),
        ("wild: {cards: 2s}", "wild: {cards: [2]}"),
        ("values: {Kings: 13, A: 11}", "values: {ace: 11, king: 13}"),
        ("", "title: x"),
        ("# only a comment\n---\n", "title: x"),
        ("deal:\nscoring:\n  pays:\nvalues:\nnotes:\nexamples:\n", "title: x"),
    ],
)
def test_spellings_mean_the_same(write, typed, clean):
    assert api.load(write(typed)).rules == api.load(write(clean, "clean.yaml")).rules


@pytest.mark.parametrize(
    ("typed", "amount", "unit"),
    [
        ("25¢", "0.25", "$"),
        ("$.25", "0.25", "$"),
        ("0,25 €", "0.25", "€"),
        ("25 cents", "0.25", "$"),
        ("50p", "0.50", "£"),
        ("$1,000", "1000", "$"),
        ("2 matchsticks", "2", "matchsticks"),
        ("25¢\n  unit: cent", "25", "cent"),
    ],
)
def test_money(write, typed, amount, unit):
    scoring = api.load(write(f"scoring:\n  stake: {typed}")).rules.scoring
    assert (scoring.stake, scoring.unit) == (Decimal(amount), unit)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_saved_by_notepad(write, encoding):
    house = api.load(write("title: José’s\r\nnotes:\r\n  - One\r\n".encode(encoding)))
    assert (house.title, house.notes) == ("José’s", ("One",))


@pytest.mark.parametrize(
    ("typed", "line", "said"),
    [
        ("title: Table #2", 1, "put it in quotes"),
        ("title: #1 Table", 1, "put it in quotes"),
        ("title: Table # 2", 1, "put it in quotes"),
        ("names:\n  Ray\n  Mo", 1, "start each with a dash"),
        ("notes:\n  -No phones\n  -No crying", 2, "a space after it"),
        ("notes:\n  - No phones\n    - No crying", 2, "line their dashes up"),
        ("spreads: {hits_per_turn: none}", 1, "`hit_on: none`"),
        ("deal: {tonk_on: 49-50}", 1, "[49, 50]"),
        ("notes:\n  - Fine\n  - Rule #1 is no crying", 3, "put it in quotes"),
        ("\ntitle: Tonk: Friday", 2, "put the text in quotes"),
        ("notes:\n  - Kids: Grandma pays", 2, "put it in quotes"),
        ("notes:\n  - *Never* drop first", 2, "put it in quotes"),
        ("notes:\n  - &more of it", 2, "put it in quotes"),
        ("notes:\n  - !Watch out", 2, "put it in quotes"),
        ('notes:\n  - "Tonk" must be said', 2, "quotes"),
        ("title: [Draft]", 1, "put it in quotes"),
        ("title: 'Tonk\npaper: a4", 1, "never closed"),
        ('title: "C:\\Users"', 1, "single quotes"),
        ('title: "bell\\a"', 1, "control character"),
        ("deal:\n\tcards: 7", 2, "tab"),
        ("title:\u00a0Ours\npaper: a4", 1, "no-break"),
        ("scoring:\n  stake:\u00a0$1", 1, "no-break"),
        ("values: {king:\u00a013}", 1, "no-break"),
        ("```yaml\ntitle: Ours\n```", 1, "delete the lines"),
        ("deal:\n\u00a0\u00a0cards: 7", 2, "no-break"),
        ("deal:\n    cards: 7\n  upcard: no", 3, "line up"),
        ("deal:\n  cards:7", 1, "space after its colon"),
        ("title: x\npaper a4\nplayers: 2", 2, "add the colon"),
        ("scoring:\n  stake: 1\n  stake: 2", 3, "lines 2 and 3"),
        ("stock_out: redeal\nStock-Out: redeal", 2, "lines 1 and 2"),
        ("values:\n  K: 13\n  king: 10", 3, "lines 2 and 3"),
        ("values: {2:25}", 1, "lacks a space after its colon; write 2: 25"),
        ("drop:\n  wait_after_hits: 2", 2, "did you mean `wait_after_hit`?"),
        ("title: x\nstake: 5", 2, "`scoring.stake`"),
        ("deal:\n  title: x", 2, "at the top level"),
        ("players: [Ruth, Dee]", 1, "goes under `names`"),
        ("spreads:\n  ace: high", 2, "did you mean high_or_low?"),
        ("ace: high", 1, "`spreads.ace`"),
        ("wild: [2]", 1, "`cards: …`"),
        ("wild:\n  cards:\n    - 2\n    - 14", 4, "“14” is not a rank"),
        ("deal:\n  cards:", 2, "has no value"),
        ("deal: {cards: 5.5}", 1, "whole number"),
        ("scoring: {stake: 1e999999}", 1, "is not an amount"),
        ("scoring: {stake: 1.000}", 1, "two decimals"),
        ("scoring: {stake: 0.25¢}", 1, "fraction of the smallest coin"),
        ("title: a\n---\ntitle: b", 2, "second document"),
        ("just some words", 1, "should hold keys"),
        ("\ntitle: José’s".encode("cp1252"), 2, "save the file as UTF-8"),
    ],
)
def test_a_slip_is_reported_with_its_line_and_cause(run, write, typed, line, said):
    result = run("validate", write(typed))
    assert result.exit_code == 1
    assert f"house.yaml:{line}:" in result.stderr and said in result.stderr, result.stderr


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("players: 2-9", "from 2 to 8"),
        ("deal: {cards: 14}", "from 3 to 13"),
        ("deal: {cards: 2}", "from 3 to 13"),
        ("deck: {jokers: 5}", "from 0 to 4"),
        ("deck: {without: [2, 3, 4, 5, 6, 7, 8, 9, 10]}", "at least 5"),
        ("values: {king: 101}", "to 100"),
        ("scoring: {pays: {out: 101}}", "to 100"),
        ("drop: {wait_after_hit: 10}", "to 9"),
        ("scoring: {stake: 1000000.01}", "1,000,000"),
        (f"deal: {{cards: {'9' * 9000}}}", "from 3 to 13"),
        (f"names: [{'n' * 81}]", "80 at most"),
        (f"title: {'t' * 201}", "200 at most"),
        (f"notes: [{'n' * 1001}]", "1,000 at most"),
        (f"notes: [{'n, ' * 101}]", "keep it to 100"),
        (f"examples: [{'{}, ' * 51}]", "keep it to 50"),
        (f"examples: [{{moves: [{'m, ' * 501}]}}]", "keep it to 500"),
        ("#" * (256 * 1024 + 1), "256 KB"),
        ("notes: " + "[" * 500, "20 deep"),
        ("a: &a [x, x]\nb: [*a, *a]", "aliases"),
        ("title: !!python/object/apply:os.getcwd []", "tags"),
    ],
    ids=lambda value: value[:30],
)
def test_past_a_limit(write, typed, said):
    (problem,) = api.validate(write(typed))
    assert (problem.severity, said in problem.message) == ("error", True), problem
