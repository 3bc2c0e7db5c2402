"""Which of the app's nights count."""

from tests.seasons.weeks import DOLLAR, POINTS
from tonkprint.app.season_board import board

LONG = [{"out": "Ray"}, {"out": "Dee"}] * 3


def offered(key, log=({"out": "Ray"},), *, on="", rules=DOLLAR, players=("Ray", "Dee"), insist=False):
    night = {"rules": rules, "date": on, "players": list(players), "log": list(log)}
    return {"id": key, "night": night, "begun": "2026-02-01", "is_insisted_on": insist}


def shown(*nights, same=()):
    return board("Friday Tonk", {"nights": list(nights), "same": list(same)})


def test_nights_go_by_their_dates_and_then_as_they_came():
    dates = {"d": "", "c": "January 9, 2026", "a": "December 26", "b": "2026-01-02", "e": "February 1, 2026"}
    assert shown(*(offered(key, on=on) for key, on in dates.items()), offered("empty", []))["counted"] == list("abcde")


def test_a_night_that_cannot_count_does_not_stop_the_rest():
    odd = [offered("points", rules=POINTS), offered("broken", rules="nonsense: 1"), offered("one", players=["Ray"])]
    found = shown(offered("a"), *odd, offered("b"))
    assert (found["counted"], set(found["left_out"])) == (["a", "b"], {"points", "broken", "one"})


def test_the_fuller_of_two_copies_counts_unless_both_are_insisted_on():
    whole = offered("whole", [*LONG, "wash"], on="May 1")
    assert shown(offered("part", LONG, on="May 1"), whole)["counted"] == ["whole"]
    assert shown(offered("part", LONG, on="May 1", insist=True), whole)["counted"] == ["part", "whole"]
    assert shown(offered("game", on="May 1"), offered("rematch", on="May 1"))["counted"] == ["game", "rematch"]


def test_two_who_were_joined_are_parted_once_they_sit_at_one_table():
    apart = [offered(name, players=["Ray", name]) for name in ("Marcus", "Markus")]
    same, together = [("Markus", "Marcus")], offered("both", players=["Ray", "Marcus", "Markus"])
    assert len(shown(*apart, same=same)["shown"]["lines"]) == 2
    found = shown(*apart, together, same=same)["shown"]
    assert (len(found["lines"]), found["joined"]) == (3, [])
