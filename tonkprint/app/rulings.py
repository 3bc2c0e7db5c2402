"""The referee's answers, with the cards as pictures."""

from typing import TypedDict

from tonkprint import api
from tonkprint.app.calls import call
from tonkprint.app.tables import Table, house_of
from tonkprint.render import art
from tonkprint.wording.grammar import BOLD, plain


class CardsPicture(TypedDict):
    svg: str
    width: float
    description: str


class RulingRow(TypedDict):
    name: str
    note: str
    picture: CardsPicture | None


class RulingLine(TypedDict):
    text: str
    is_verdict: bool


class Ruling(TypedDict):
    legal: bool
    rows: list[RulingRow]
    lines: list[RulingLine]


def _picture(drawn: art.Picture | None) -> CardsPicture | None:
    if drawn is None:
        return None
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawn.width} {drawn.height}">{drawn.shapes}</svg>'
    return {"svg": svg, "width": drawn.width, "description": drawn.description}


@call
def ruling(table: Table, question: str, hands: list[str]) -> Ruling:
    referee, (first, *others) = api.check(house_of(table, thorough=False)), hands or [""]
    answer = {
        "spread": lambda: referee.spread(first),
        "hit": lambda: referee.hit(first, " ".join(others)),
        "deal": lambda: referee.deal(*hands),
        "drop": lambda: referee.drop(*hands),
        "stock_out": lambda: referee.stock_out(*hands),
        "hand": lambda: referee.hand(first, others),
    }[question]()
    return {
        "legal": answer.legal,
        "rows": [
            {"name": name, "note": note, "picture": _picture(art.hand(cards))} for name, cards, note in answer.hands
        ],
        "lines": [{"text": plain(line), "is_verdict": line.startswith(BOLD)} for line in answer.explanation()],
    }
