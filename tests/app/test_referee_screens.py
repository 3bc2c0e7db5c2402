"""Settling an argument."""

from playwright.sync_api import expect

from tests.app.using import (
    fill,
    follow,
    has_totals,
    is_fit_for_a_phone,
    open_rules,
    pick,
    sees,
    start_night,
    tap,
    type_counts,
)


def test_who_pays_goes_by_tonights_players_and_rules(page, hosted, write):
    open_rules(page, hosted, write("names: [Ruth, Dee, Marcus, Gus]\nscoring: {stake: 25¢}\nnotes: [No peeking]"))
    follow(page, "Referee")
    expect(page.get_by_role("button", name="Hand 1")).to_be_visible()
    start_night(page)
    follow(page, "Rules")
    follow(page, "Change")
    follow(page, "Stake")
    pick(page, "Dollars")
    sees(page, "The stake is $25.")
    follow(page, "Referee")
    sees(page, "It still goes by the old ones.")
    tap(page, "Gus", exact=True)
    keys = page.locator(".number-pad").bounding_box()
    tap(page, "8", exact=True)
    follow(page, "Rules")
    follow(page, "Referee")
    type_counts(page, 20, 12, 8)
    sees(page, "Gus drops and is caught. Marcus wins.")
    expect(page.locator(".flow li")).to_have_text(
        ["Gus pays Marcus 75¢", "Ruth pays Marcus 25¢", "Dee pays Marcus 25¢"]
    )
    sees(page, "No peeking")
    page.get_by_label("Marcus’s count").focus()
    assert page.locator(".number-pad").bounding_box() == keys, "the keys stay under the thumb"
    is_fit_for_a_phone(page, "who-pays")
    fill(page, "Dee’s count", "99")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert page.get_by_role("alert").bounding_box()["y"] < keys["y"]
    fill(page, "Dee’s count", "12")
    tap(page, "Next")
    tap(page, "Done")
    tap(page, "Add to tonight’s score")
    has_totals(page, Gus="−75¢", Marcus="+$1.25")


def test_a_barred_drop_and_questions_on_cards(page, hosted, write):
    open_rules(page, hosted, write("drop: {max_count: 5}\nwords: {drop: go down}"))
    follow(page, "Referee")
    sees(page, "Who went down?")
    tap(page, "Hand 2")
    type_counts(page, 9, 20, 12, 30)
    expect(page.get_by_role("alert")).to_contain_text("5 or less")
    tap(page, "Was it allowed?")
    fill(page, "Your count", "4")
    pick(page, "Since my last turn")
    sees(page, "Not yet. Play this turn without going down.")
    is_fit_for_a_phone(page, "may-drop")

    pick(page, "A spread?")
    for _ in range(3):
        tap(page, "K", exact=True)
    sees(page, "is a set")
    tap(page, "Start over")
    for key in ("Q", "K", "A"):
        tap(page, key, exact=True)
    sees(page, "Suits matter here.")
    for _ in range(3):
        tap(page, "Spades")
    sees(page, "Not a spread")
    is_fit_for_a_phone(page, "spread")
    pick(page, "A tonk?")
    for key in ("K", "K", "Q", "10", "9"):
        tap(page, key, exact=True)
    sees(page, "= 49")
    expect(page.get_by_role("button", name="Spades")).to_have_count(0)
