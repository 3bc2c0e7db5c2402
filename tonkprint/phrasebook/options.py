"""From claims to options. What “double” or “$2” comes to depends on the stake, and on how score is kept."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from tonkprint.cards import RANK_CODES
from tonkprint.phrasebook.frames import Claim, Claims
from tonkprint.phrasebook.notation import Sum, each_of
from tonkprint.phrasebook.passages import TOTALS, UNPRICED
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules, Scoring
from tonkprint.rules.money import agrees
from tonkprint.rules.section import options_of

STAKE, MODE = "scoring.stake", "scoring.mode"
_RANK_LISTS, _RANK_TABLES = ("wild.cards", "deck.without"), ("values", "deal.values")
_CAUGHT = {"pot": "scoring.pot_penalty", "points": "scoring.points.caught_multiplier"}
_LIKELY_MULTIPLE, _NO_STAKE = 4, (Scoring().stake, Scoring().unit)
_ONLY_FOR_STAKES = ("scoring.caught_pays", "scoring.lowest_collects")


def _in_stakes(price: Any, scoring: Scoring) -> Any:
    if not isinstance(price, Sum):
        return price
    if price.unit == "stake" or (not price.unit and scoring.mode == "hands_won"):
        return int(price.number) + price.extra
    if not scoring.for_money or (price.unit and not agrees(price.unit, scoring.unit)):
        raise BadValue("that is not the table's money")
    if not price.unit and price.number > _LIKELY_MULTIPLE and (scoring.stake, scoring.unit) == _NO_STAKE:
        raise BadValue("that is money, and no stake is given")
    in_cents = not price.unit and scoring.stake < 1 and price.number >= scoring.stake * 100
    stakes = price.number / scoring.stake / (100 if in_cents else 1)
    if stakes % 1 or (not price.unit and scoring.stake < 1 and not in_cents):
        raise BadValue("that is not a whole number of stakes")
    return int(stakes) + price.extra


def _priced(claim: Claim, scoring: Scoring) -> Iterator[Claim]:
    key = claim.key
    if key == STAKE:
        yield claim
    elif key in TOTALS and claim.value not in (UNPRICED, "false", "none") and not scoring.for_money:
        yield claim._replace(value=UNPRICED)
        yield from _priced(Claim("worth.deal_win", claim.value), scoring) if scoring.mode != "points" else ()
    elif key.startswith("worth.") and scoring.mode == "points" and key != "worth.caught":
        raise BadValue("nothing is paid in a game for points")
    elif key == "worth.caught" and scoring.mode in _CAUGHT:
        if isinstance(claim.value, Sum) and scoring.mode == "points" and not claim.value.unit:
            yield claim._replace(key="scoring.points.caught_penalty", value=int(claim.value.number))
        elif claim.value == 0 and scoring.mode == "points":  # no penalty, so the count is added as it is
            yield claim._replace(key="scoring.points.caught_penalty")
        elif isinstance(claim.value, Sum):
            raise BadValue("a catch costs a multiple of the pot, or of the count")
        elif not claim.soft:
            yield claim._replace(key=_CAUGHT[scoring.mode])
    elif key.startswith("worth."):
        key = key.replace("worth", f"scoring.{'wins' if scoring.mode == 'hands_won' else 'pays'}")
        yield claim._replace(key=key, value=_in_stakes(claim.value, scoring))
    elif key == "side_bet" and isinstance(claim.value, Sum):  # all of a side bet is extra
        yield claim._replace(value=_in_stakes(claim.value._replace(extra=0), scoring))
    elif key not in _ONLY_FOR_STAKES or scoring.mode == "stakes" or not claim.soft:
        yield claim._replace(value=_in_stakes(claim.value, scoring))


def priced(claims: Claims, scoring: Scoring) -> Claims:
    """With real keys, and whole stakes. Raises `BadValue` if no option can hold what is claimed."""
    made = tuple(new for claim in claims for new in _priced(claim, scoring))
    outright = {claim[:3] for claim in made if not claim.soft and claim.value != UNPRICED}
    if len(outright) > len({(key, entry) for key, _, entry in outright}):
        raise BadValue("it says two things")
    return made


def standing(claims: Iterable[Claim]) -> list[Claim]:
    """One claim for each option or entry: the last that is said outright, or else the last that is implied."""
    best: dict[tuple[str, Any], Claim] = {}
    last_first = list(claims)[::-1]
    for claim in sorted(last_first, key=lambda claim: (claim.soft, claim.value == UNPRICED)):
        best.setdefault((claim.key, claim.entry), claim)
    detailed = {key for (key, entry), claim in best.items() if entry is not None and claim.value != "false"}
    return [c for c in best.values() if not (c.soft and c.entry is None and c.value == "none" and c.key in detailed)]


def _table(key: str, entries: dict[Any, Any], whole: Any, base: Rules) -> Any:
    had = base.options()[key]
    if whole == "none":
        return whole
    if key in _RANK_LISTS:
        return [RANK_CODES[rank] for rank in {*had, *entries} if entries.get(rank) != "false"]
    if key in _RANK_TABLES:
        return {RANK_CODES[rank]: value for rank, value in (dict(had) | entries).items()}
    if key == "deal.cards":
        return {seats: entries.get(seats, whole or base.hand_size(base.players[1])) for seats in base.table_sizes}
    if key == "side_bet":
        return (had.written() if had else {}) | entries
    kept = {total: times for total, times in entries.items() if times != "false"}
    return kept or {total: times or UNPRICED for total, times in had if total not in entries} or "none"


def _price_the_totals(typed: dict[str, Any], base: Rules) -> None:
    """Where every winning total pays alike, that is said once."""
    tables = {key: typed[key] for key in TOTALS if isinstance(typed.get(key), dict)}
    usual = typed.get("scoring.pays.deal_win", base.scoring.pays.deal_win)
    prices = {usual if times == UNPRICED else times for table in tables.values() for times in table.values()}
    has_others = any(key not in typed and base.options()[key] for key in TOTALS)
    if len(prices) == 1 and not has_others and prices != {usual} and "scoring.pays.deal_win" not in typed:
        usual = typed["scoring.pays.deal_win"] = min(prices)
    for key, table in tables.items():
        table = {total: usual if times == UNPRICED else times for total, times in table.items()}
        typed[key] = list(table) if set(table.values()) == {usual} else table


def _drop_what_is_usual(typed: dict[str, Any], base: Rules) -> None:
    """“Aces count 1” needs no entry."""
    usual = {code: min(rank, 10) for rank, code in enumerate(RANK_CODES)}
    if "values" in typed:
        had = {RANK_CODES[rank] for rank, _ in base.values}
        typed["values"] = {code: n for code, n in typed["values"].items() if n != usual[code] or code in had}
    if isinstance(sizes := typed.get("deal.cards"), dict) and len(set(sizes.values())) == 1:
        typed["deal.cards"] = min(sizes.values())


def options_for(claims: Iterable[Claim], base: Rules) -> dict[str, Any]:
    """Priced claims as options laid over `base`, as they are written in a file. Raises `BadValue`."""
    typed: dict[str, Any] = {}
    tables: dict[str, dict[Any, Any]] = {}
    for claim in standing(claims):
        if claim.entry is not None:
            tables.setdefault(claim.key, {})[claim.entry] = claim.value
        elif claim.key == STAKE:
            price = claim.value if isinstance(claim.value, Sum) else Sum(Decimal(claim.value))
            typed |= {STAKE: str(price.number)} | ({"scoring.unit": price.unit} if price.unit else {})
        elif claim.key == "players":
            typed["players"] = [each_of(claim.value)[0], each_of(claim.value)[-1]]
        else:
            typed[claim.key] = claim.value.replace("_", " ") if claim.key.startswith("words.") else claim.value
    kinds = {key: option.kind for key, option in options_of(Rules).items()}
    if "players" in typed and "deal.cards" in tables:
        base = base.changed({"players": kinds["players"].write(kinds["players"].read(typed["players"]))})
    typed |= {key: _table(key, entries, typed.get(key), base) for key, entries in tables.items()}
    _price_the_totals(typed, base)
    _drop_what_is_usual(typed, base)
    return {key: kind.write(kind.read(typed[key])) for key, kind in kinds.items() if key in typed}
