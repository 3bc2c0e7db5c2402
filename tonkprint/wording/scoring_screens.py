"""What the app's score pad asks and says, besides what the scorekeeper does."""

from collections.abc import Collection, Mapping
from typing import Literal

from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import cap, counted, isolated, listing, on_one_line, plain
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.voice import Voice

# How a hand ended, as a player tells it. A `showdown` is a drop of which nothing is claimed.
Way = Literal["drop", "caught", "showdown", "out", "tonk_out", "deal_win", "stock_out", "lowest_counts", "wash"]

OTHER_WAYS: dict[Way, str] = {
    "wash": "Nobody won",
    "lowest_counts": "The stock ran out, with a tie",
    "deal_win": "Two or more were dealt a tonk",
}
ENTRIES = {"hand": "A hand", "joins": "Joins", "leaves": "Leaves"}
MONEY_ENTRIES = {"pays": "A penalty", "paid": "Cash paid", "stake": "New stake", "settled": "All paid"}
EVERYONE_HAS_PAID = "Everyone has paid"
_UNBROKEN = "\N{WORD JOINER}"  # or a line may end between a minus and a dollar sign
RULES_CHANGED = "You’ve changed the rules since tonight’s game began. It still goes by the old ones."
RULES_CHANGE_THE_SCORE = f"{RULES_CHANGED} The new ones would change the score of hands already played."
NEW_RULES_SEAT_OTHERS = f"{RULES_CHANGED} The new ones don’t seat the players that it began with."


def ways(voice: Voice, name: str) -> dict[Way, str]:
    """Each names the player, so that nobody takes it for the one who caught them."""
    who, dropped = isolated(name), voice.drop.did
    return {
        "drop": f"{who} {dropped} and won",
        "caught": f"{who} {dropped} and was caught or tied",
        "out": f"{who} went out",
        "tonk_out": f"{who} tonked out",
        "deal_win": f"{who} was dealt a tonk",
        "stock_out": f"{who} was lowest when the stock ran out",
    }


def meanings(voice: Voice) -> dict[str, str]:
    statements = (rulebook(voice.rules).on(topic) for topic in (Topic.OUT, Topic.TONK_OUT))
    return {said.topic.value: plain(on_one_line(said.short)).rstrip(".") for said in statements if said}


def caught_someone(name: str) -> str:
    return f"{isolated(name)} caught someone"


def referee_ways(voice: Voice) -> dict[Way, str]:
    return {
        "showdown": cap(str(voice.drop)),
        "out": "Out",
        "tonk_out": "Tonk out",
        "deal_win": "Dealt tonk",
        "lowest_counts": "No stock",
    }


def who_prompt(voice: Voice, way: Way | Literal[""]) -> str:
    """Empty for a way that names nobody."""
    if way in ("drop", "caught", "showdown"):
        return f"Who {voice.drop.did}?"
    prompts = {"out": "Who went out?", "tonk_out": "Who tonked out?", "stock_out": "Who was lowest?"}
    return (prompts | {"deal_win": "Who was dealt a tonk? Tap each, in the order that they showed."}).get(way, "")


def all_spreads(voice: Voice) -> str:
    return f"All {voice.spread.nouns}"


def was_not_caught(voice: Voice, name: str) -> str:
    who, dropped = isolated(name), voice.drop.did
    return f"With these counts {who} is lowest, so wasn’t caught. If {who} caught someone, pick the one who {dropped}."


def roles(voice: Voice, dropper: str, winners: Collection[str], counts: Mapping[str, int]) -> dict[str, str]:
    """A word under each name."""
    found = dict.fromkeys(winners, "wins")
    found |= {name: "ties" for name, count in counts.items() if count == counts.get(dropper)}
    return found | ({dropper: voice.drop.did} if dropper else {})


def caption(date: str, hands: int, *, is_over: bool) -> str:
    return " · ".join(filter(None, (date, "game over" if is_over else f"hand {hands + 1}")))


def pot(amount: str) -> str:
    return f"The pot holds {amount.removeprefix('+')}."


def in_brief(hands: int, totals: Mapping[str, str], *, is_owed: bool) -> str:
    each = (f"{isolated(name)}\N{NO-BREAK SPACE}{_UNBROKEN.join(total)}" for name, total in totals.items())
    return f"{counted(hands, 'hand')}: {', '.join(each)}{'. Not all paid yet' * is_owed}"


def nobody_lost(lost: str) -> str:
    return f"nobody on this slip is marked “{lost}”; tap that beside each player who is down"


def lacks_a_sign(names: Collection[str], signs: Collection[str]) -> str:
    return f"tap {listing([f'“{sign}”' for sign in signs], 'or')} for {listing(list(map(isolated, names)))}"
