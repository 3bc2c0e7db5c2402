"""The rules of scoring: what each ending is worth, the price of being caught, and the match."""

from collections.abc import Iterator
from typing import NamedTuple

from tonkprint.engine.endings import Ending, Outcome
from tonkprint.engine.settlement import settle
from tonkprint.wording.grammar import bold, cap, counted
from tonkprint.wording.setup_rules import deal_tiers
from tonkprint.wording.statement import Statement
from tonkprint.wording.voice import Voice

SCORING = "Scoring"
CAUGHT = "Being caught"
LOSERS_ADD = "Each loser adds their count to their total"


class Payout(NamedTuple):
    ending: Ending
    name: str
    how: str
    worth: str


def ending_name(voice: Voice, ending: Ending) -> str:
    return {
        "deal_win": "Tonk on the deal",
        "tonk_out": "Tonk out",
        "out": "Out",
        "drop": f"Good {voice.drop.noun}",
        "caught": "Caught",
        "stock_out": "Stock runs out",
        "wash": "No result",
    }[ending]


def payout_heading(voice: Voice) -> str:
    headings = {"stakes": "From each loser", "pot": "The winner takes", "points": "The winner adds"}
    return headings.get(voice.rules.scoring.mode, "Worth")


def _worth(voice: Voice, ending: Ending, multiple: int) -> str:
    scoring = voice.rules.scoring
    if scoring.mode == "stakes":
        return voice.money(multiple)
    if scoring.mode == "pot":
        return f"pot + {voice.money(multiple - 1)} per loser" if multiple > 1 else "the pot"
    if scoring.mode == "hands_won":
        return "1 win"
    if ending in ("drop", "stock_out") and scoring.points.winner_scores == "count":
        return "own count"
    return voice.score(settle(scoring, Outcome(ending, (0,), (0, 0))).scores[0])


def what_it_pays(voice: Voice, ending: Ending, multiple: int) -> str:
    return f"{payout_heading(voice)}: {_worth(voice, ending, multiple)}."


def payouts(voice: Voice) -> list[Payout]:
    """A row for each way to win a hand."""
    rules, pays = voice.rules, voice.rules.scoring.pays
    tiers = deal_tiers(voice.game)
    if not rules.scoring.for_money:
        tiers = tiers[:1]
    rows: list[tuple[Ending, str, int]] = [
        ("deal_win", totals if len(tiers) > 1 else "", multiple) for multiple, totals in reversed(tiers)
    ]
    rows += [
        ("tonk_out", "no cards left, no discard", pays.tonk_out),
        ("out", "you discard your last card", pays.out),
        ("drop", "", pays.drop),
    ]
    if rules.can_stock_out:
        rows.append(("stock_out", "lowest count", pays.stock_out))
    return [
        Payout(ending, ending_name(voice, ending), how, _worth(voice, ending, times)) for ending, how, times in rows
    ]


def payout_topic(payout: Payout) -> str:
    return f"What it pays: {payout.name[0].lower()}{payout.name[1:]}"


def payout_statements(voice: Voice) -> Iterator[Statement]:
    """The table of payouts as sentences, for comparing two tables."""
    rows = payouts(voice)
    for topic in dict.fromkeys(map(payout_topic, rows)):
        tiers = [row for row in rows if payout_topic(row) == topic]
        amounts = "; ".join(bold(row.worth) + (f" for {row.how}" if len(tiers) > 1 else "") for row in tiers)
        yield Statement(topic, f"{payout_heading(voice)}: {amounts}.", printed=False)


def caught(voice: Voice) -> Iterator[Statement]:
    scoring, lowest = voice.rules.scoring, "each opponent with the lowest count"
    if scoring.mode == "stakes":
        price = bold(voice.money(scoring.pays.caught))
        pays = {
            "at_or_below": f"{price} to each opponent at or below your count",
            "lowest": f"{price} to {lowest}",
            "everyone": f"{price} to every opponent",
            "lowest_for_table": f"the opponent with the lowest count {price} for every opponent that you have; "
            "if several are lowest, pay each of them that much",
        }
        yield Statement(CAUGHT, f"If you are caught, pay {pays[scoring.caught_pays]}.")
        collects = f"{cap(lowest)} also collects {bold(voice.money(1))} from"
        payers = {
            "everyone": f"{collects} every other player, you included.",
            "all_but_dropper": f"{collects} every other player but you.",
            "higher_hands": f"{collects} each player whose count is above yours.",
            "nobody": "Nobody else pays anything.",
        }
        yield Statement("The lowest hand, after a catch", payers[scoring.lowest_collects])
    elif scoring.mode == "pot":
        penalty = {0: "pay nothing more", 1: f"{bold('match the pot')}"}.get(
            scoring.pot_penalty, f"put in {bold(f'{scoring.pot_penalty} times the pot')}"
        )
        yield Statement(CAUGHT, f"If you are caught, {penalty}; the opponents with the lowest count share it all.")
    elif scoring.mode == "points":
        points = scoring.points
        count = {0: "0", 1: "your count", 2: "twice your count"}.get(
            points.caught_multiplier, f"{points.caught_multiplier} times your count"
        )
        penalty = f" plus {points.caught_penalty}" if points.caught_penalty else ""
        count = "just your count" if count + penalty == "your count" else count
        winner = "their own count" if points.winner_scores == "count" else "0"
        yield Statement(CAUGHT, f"If you are caught, add {bold(count + penalty)}; {lowest} wins, and adds {winner}.")
    else:
        yield Statement(CAUGHT, f"If you are caught, {lowest} wins the hand.")


def match(voice: Voice) -> Iterator[Statement]:
    scoring = voice.rules.scoring
    limit, race = bold(f"{scoring.points.limit:,}"), bold(counted(scoring.first_to, "hand"))
    at_limit = {
        "eliminated": f"At {limit} or more you leave the match, and the last one left wins. "
        "If all who are left reach it together, the lowest total wins",
        "lowest_wins": f"When anyone reaches {limit}, the match stops and the lowest total wins",
    }
    text = {
        "stakes": f"The stake is {bold(voice.money(1))}. "
        "If several win, each is paid in full. Settle at once, or on the score pad.",
        "pot": f"Before every deal, each player puts {bold(voice.money(1))} in the {bold('pot')}. Winners share it "
        "in whole antes; what is left over, or a pot that nobody wins, stays for the next hand.",
        "points": f"{LOSERS_ADD}; a hand with no winner adds nothing. "
        f"{at_limit[scoring.points.at_limit]}; if that is tied, those players play another hand.",
        "hands_won": "One hand is a whole game, and needs no pad. If you want a longer race, the first to win "
        f"{race} takes the match; if two get there together, everyone plays on until one leads.",
    }
    yield Statement(SCORING, text[scoring.mode])
    if scoring.hands is None:
        free = "Play as long as you like; whoever is most ahead has won."
        yield Statement("Length of the match", free if scoring.for_money else "Any number of hands.", scoring.for_money)
        return
    leader = {"points": "the lowest total wins", "hands_won": "those with most wins take it"}
    yield Statement(
        "Length of the match",
        f"The match stops after {bold(counted(scoring.hands, 'hand'))}, not counting any with no winner; "
        f"then {leader.get(scoring.mode, 'whoever is most ahead has won')}.",
    )
