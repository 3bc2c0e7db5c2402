"""What is left when a table says that it does not play a rule."""

from tonkprint.phrasebook.frames import Claim, Claims

# Only a rule that is there or not can be denied. “We don't deal 7” does not say what is dealt.
_WITHOUT = {
    "deck.jokers": 0,
    "deal.upcard": "false",
    "deal.tonk_on": "none",
    "deal.low_tonk": "none",
    "deal.all_spread": "none",
    "side_bet": "none",
    "out_of_turn": "none",
    "open_discards": 1,
    "spreads.ace": "low",
    "spreads.compulsory": "false",
    "drop.max_count": "none",
    "drop.needs_spread": "false",
    "drop.wait_at_start": 0,
    "drop.wait_after_hit": 0,
    "drop.wait_after_spread": 0,
    "drop.wait_after_hitting": 0,
    "drop.waits_stack": "false",
    "drop.others_get_last_turn": "false",
    "scoring.pays.low_drop": "none",
}
_OTHER_WAY = {("taken_discard", "free"): "keep", ("spreads.compulsory", "false"): "true"}


def _denied(claim: Claim) -> Claim | None:
    if claim.key in ("wild.cards", "deck.without") and claim.value == "true":
        return claim._replace(value="false")
    if claim.key == "deal.tonk_on" and claim.entry == 49:  # 50 may still win
        return claim._replace(value="false")
    if (claim.key, claim.value) in _OTHER_WAY:
        return claim._replace(value=_OTHER_WAY[claim.key, claim.value])
    if claim.key not in _WITHOUT or claim.value in (_WITHOUT[claim.key], "false"):
        return None
    return Claim(claim.key, _WITHOUT[claim.key], soft=True)  # “not 15, 13” denies only the 15


def denied(readings: tuple[Claims, ...]) -> Claims | None:
    """None where that does not settle what the table does play."""
    outright = ([claim for claim in claims if not claim.soft] or claims for claims in readings)
    opposites = {tuple(dict.fromkeys(map(_denied, claims))) for claims in outright}
    only = opposites.pop()
    return None if opposites or not only or None in only else tuple(filter(None, only))
