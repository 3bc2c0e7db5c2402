"""The score pad, in the shape that the scoring mode calls for."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from tonkprint.engine.match import Row
from tonkprint.render import example_blocks
from tonkprint.render.blocks import LINE, lines
from tonkprint.render.html import Press, Proof
from tonkprint.render.job import POINTS_PER_MM, Kit
from tonkprint.wording import amounts, scoring_rules
from tonkprint.wording.grammar import counted, listing
from tonkprint.wording.rulebook import told
from tonkprint.wording.voice import Voice

_ROW = 8.4 * POINTS_PER_MM
_SIDE_BY_SIDE = 3  # players
_FEWEST_ROWS = 3
_NARROW_SAMPLE = 52  # characters; a wider sample takes the whole page's width


class Ledger(NamedTuple):
    """The headings of a table with two columns for each player."""

    each: tuple[str, str]
    last: tuple[str, ...]
    how: str


class SampleRow(NamedTuple):
    dealer: str
    cells: Sequence[str]
    story: str


def _ledger(voice: Voice) -> Ledger:
    points = voice.rules.scoring.points
    out = "tick that player out" if points.at_limit == "eliminated" else "stop"
    return {
        "stakes": Ledger(
            ("±", "Total"), ("Sum 0?",), "Write each gain or loss, then the new total. Every row adds up to 0."
        ),
        "pot": Ledger(
            ("In", "Total"),
            ("Pot", "Carry"),
            "Tick each ante. Write the whole pot, the new totals, and what is carried to the next hand.",
        ),
        "points": Ledger(
            ("Add", "Total"), (), f"Write what each player adds, then the new total. At {points.limit:,}, {out}."
        ),
    }[voice.rules.scoring.mode]


def _cells(voice: Voice, row: Row) -> list[str]:
    def amount(score: int) -> str:
        return f"{abs(voice.worth(score)):,.{2 if voice.worth(1) % 1 else 0}f}"

    def signed(score: int) -> str:
        return amounts.signed(score, amount(score))

    mode, cells = voice.rules.scoring.mode, []
    for player, total in enumerate(row.totals):
        if player not in row.scores:
            cells += ["out", ""]
        elif mode == "points":
            cells += [signed(row.scores[player]).lstrip("+"), signed(total).lstrip("+")]
        else:
            cells += ["✓" if mode == "pot" else signed(row.scores[player]), signed(total)]
    pot = [amount(row.pot), amount(row.carried)]
    return cells + {"stakes": ["✓"], "pot": pot}.get(mode, [])


def _story(voice: Voice, row: Row, names: Sequence[str]) -> str:
    outcome, ending = row.outcome, scoring_rules.ending_name(voice, row.outcome.ending)
    if outcome.ending == "caught" and outcome.dropper is not None:
        return f"{names[row.seating[outcome.dropper]]} is caught"
    return f"{ending}: {listing(names[row.seating[seat]] for seat in outcome.winners)}" if outcome.winners else ending


def _sample(kit: Kit) -> dict[str, Any]:
    match, voice = kit.examples.match, kit.voice
    names = kit.seats(len(match.totals))
    if kit.rules.scoring.mode == "hands_won":
        return {
            "names": names,
            "wins": match.totals,
            "winner": listing(names[n] for n in match.winners) if match.winners else "",
        }
    rows = [SampleRow(names[row.dealer], _cells(voice, row), _story(voice, row, names)) for row in match.rows]
    return {"names": names, "rows": rows}


def compose(kit: Kit, press: Press) -> Proof:
    voice, scoring, size = kit.voice, kit.rules.scoring, press.text_size(10)
    seats = max(len(kit.names), kit.rules.players[0]) if len(kit.names) > 1 else kit.rules.players[1]
    names = (*kit.names, *[""] * (seats - len(kit.names)))
    width = kit.paper.width / size
    sample, rule = _sample(kit), told(voice, "match", "caught")
    around = size * (9.5 + lines(rule, width / 0.9) * LINE + 2.2 * kit.long_title)
    if scoring.mode == "hands_won":
        boxes = min(scoring.first_to, scoring.hands or scoring.first_to)
        across = 2 if boxes <= 7 and not kit.large_print else 1
        row = (seats * ceil(boxes / (15 * 10 / size)) + 1) * _ROW + 1.2 * size
        context: dict[str, Any] = {"ledger": None, "boxes": boxes}
        fewest = 1
    else:
        across = 2 if seats <= _SIDE_BY_SIDE - (scoring.mode == "pot") and not kit.large_print else 1
        row, fewest = _ROW, _FEWEST_ROWS
        name_lines = max(lines(name, (width / across - 9) / seats) for name in names)
        around += size * (14.3 + name_lines * LINE + 2.5 * (scoring.mode == "points") - 1)
        around += _ROW * max(seats - 4, 0) * scoring.for_money  # more lines to settle up on
        sample_width = sum(
            max(map(len, column)) + 2 for column in zip(*(row.cells for row in sample["rows"]), strict=True)
        )
        context = {"ledger": _ledger(voice), "stacked": kit.large_print or sample_width > _NARROW_SAMPLE}
        around += 4 * _ROW * context["stacked"]
    rows = max(int((press.height - around) // row), fewest)
    while True:
        proof = press.proof(
            "pad",
            size,
            names=names,
            across=across,
            rows=rows,
            sample=sample,
            payouts=example_blocks.payouts(kit),
            rule=rule,
            **context,
        )
        if proof.fits():
            return proof
        if rows == fewest:
            return proof._replace(
                remark=f"The pad runs to {counted(proof.layout.pages if proof.layout else 2, 'page')}."
            )
        rows = max(rows - 1 - rows // 12, fewest)
