"""From a message to a sheet, and from two tables to one."""

from playwright.sync_api import expect

from tests.app.using import fill, follow, is_fit_for_a_phone, open_rules, saved, sees, tap
from tonkprint import api

MESSAGE = (
    "25 cent a hand. 13 and under is automatic. Get caught you pay everybody double. Cant go down the first round."
)
MEANT = """
deal: {low_tonk: 13}
drop: {wait_at_start: 1}
words: {drop: go down}
scoring: {stake: 25¢, caught_pays: everyone, lowest_collects: nobody}
"""


def rules_saved(page, address):
    page.goto(f"{address}#share")
    return api.load(api.Text(saved(page, "Save them as a file").read_bytes()))


def test_a_message_becomes_a_true_sheet_in_six_taps(page, hosted):
    page.add_init_script("window.print = () => { globalThis.printed = true }")
    page.goto(hosted)
    fill(page, "Your rules, in your own words", MESSAGE)  # a tap in the box, and one on Paste
    tap(page, "Read my rules")
    sees(page, "What does “go down” mean at your table?")
    is_fit_for_a_phone(page, "read")
    tap(page, "Stop the hand")
    tap(page, "Make my sheet", exact=True)
    tap(page, "Print 1 page")
    assert page.evaluate("printed")
    expect(page.frame_locator(".paper iframe").get_by_text("13 or less").first).to_be_visible()
    assert rules_saved(page, hosted).rules == api.load(api.Text(MEANT)).rules

    page.goto(f"{hosted}#start")
    fill(page, "Your rules, in your own words", "A dollar a hand. Deuces are wild. Loser makes the coffee")
    tap(page, "Read my rules")
    tap(page, "Wrong: Deuces are wild")
    expect(page.locator(".phrase fieldset")).to_have_count(2)
    tap(page.locator(".phrase", has_text="coffee"), "as a house note", "radio")
    fill(page, "What do you call your game?", "Ours")
    page.reload()
    sees(page, "It was right after all")
    is_fit_for_a_phone(page, "unread")
    tap(page, "Make my sheet")
    sees(page, "Every rule on one side")
    house = rules_saved(page, hosted)
    assert (house.title, house.notes, house.rules.wild.cards) == ("Ours", ("Loser makes the coffee.",), ())


def test_two_tables_agree(page, hosted, write):
    open_rules(page, hosted, write("title: Ours\nscoring: {stake: 25¢}\nnotes: [No peeking]"))
    follow(page, "Change")
    follow(page, "Agree with another table")
    fill(page, "How do they play?", "Two jokers, and they're wild. A dollar a hand.")
    is_fit_for_a_phone(page, "agree")
    tap(page, "Read their rules")
    tap(page, "Compare the two")
    tap(page.get_by_role("group", name="Wild cards"), "Theirs", "radio")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    is_fit_for_a_phone(page, "compare")
    page.get_by_role("alert").get_by_role("button").first.dispatch_event("click")
    tap(page, "Make it a new table")
    expect(page.locator("header")).to_contain_text("Our Agreed Tonk")
    follow(page, "Print")
    page.get_by_label("Star what differs from").select_option("Ours")
    expect(page.frame_locator(".paper iframe").get_by_text("★").first).to_be_visible()
    house = rules_saved(page, hosted)
    assert house.notes == ("No peeking",)
    assert house.rules == api.load(api.Text("scoring: {stake: 25¢}\nextends: jokers")).rules
