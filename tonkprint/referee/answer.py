"""What the referee hands back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tonkprint.engine.endings import Outcome
from tonkprint.engine.settlement import POT, settle
from tonkprint.wording import outcomes
from tonkprint.wording.grammar import bold, plain
from tonkprint.wording.voice import Voice


@dataclass(frozen=True)
class Answer:
    data: dict[str, Any]  # what `--json` prints
    lines: tuple[str, ...]  # the explanation, with emphasis marked

    @property
    def legal(self) -> bool:
        return bool(self.data.get("legal", True))

    def __str__(self) -> str:
        return plain("\n".join(self.lines))


def _amount(voice: Voice, score: int) -> int | float:
    worth = voice.worth(score)
    return float(worth) if worth % 1 else int(worth)


def result(voice: Voice, outcome: Outcome, names: Sequence[str]) -> Answer:
    """Who won, who pays whom, and the net."""
    settlement = settle(voice.rules.scoring, outcome)
    data = {
        "counts": list(outcome.counts),
        "ending": outcome.ending,
        "winners": list(outcome.winners),
        "scores": [_amount(voice, score) for score in settlement.scores],
        "payments": [
            {"from": "pot" if payer == POT else payer, "to": "pot" if payee == POT else payee}
            | {"amount": _amount(voice, stakes)}
            for payer, payee, stakes, _ in settlement.payments
        ],
    }
    verdict = bold(outcomes.verdict(voice, outcome, names))
    return Answer(
        data, (verdict, *outcomes.payments(voice, settlement, names), outcomes.scores(voice, settlement, names))
    )


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip() for row in rows
    ]
