"""What is done to a whole night: dating it, filling it and putting it away."""

from playwright.sync_api import expect

from tests.app.using import fill, follow, hand, is_fit_for_a_phone, saved, sees, start_night, tap, type_counts
from tonkprint import api


def test_an_earlier_night_is_dated_and_put_away(page, hosted, tmp_path):
    page.goto(f"{hosted}#score")
    expect(page.get_by_role("link", name="Run a tournament")).to_be_in_viewport()
    is_fit_for_a_phone(page, "night-new")
    start_night(page, "Ray", "Dee")
    hand(page, "Ray", "Went out")
    expect(page.get_by_role("link", name="Tournaments")).to_be_in_viewport()
    follow(page, "Change the date")
    expect(page.get_by_label("The date")).not_to_have_value("")
    fill(page, "The date", "0020-05-01")
    expect(page.get_by_role("button", name="Save the date")).to_be_disabled()
    fill(page, "The date", "2020-05-01")
    is_fit_for_a_phone(page, "night-date")
    tap(page, "Save the date")
    sees(page, "The date is now May 1, 2020.")
    is_fit_for_a_phone(page, "night-dated")
    follow(page, "Settle up")
    assert api.load_night(saved(page, "Save a file").rename(tmp_path / "night.yaml")).house.date == "May 1, 2020"
    tap(page, "End the night")
    sees(page, "The night is put away")
    is_fit_for_a_phone(page, "night-put-away")
    toast, menu = page.locator(".toast-place").bounding_box(), page.get_by_label("More", exact=True).bounding_box()
    assert toast["x"] + toast["width"] <= menu["x"]
    follow(page, "The season")
    sees(page, "May 1, 2020 · 1 night")


def test_a_hand_put_into_a_full_night_is_refused_and_its_counts_are_kept(page, hosted, write):
    page.goto(f"{hosted}#open")
    page.get_by_label("Choose a file").set_input_files(write("players: [Ray, Dee]\nlog:" + "\n  - wash" * 2000))
    tap(page.locator(".pad"), "2000", "link")
    tap(page, "Add one before it")
    tap(page, "Ray", exact=True)
    tap(page, "was caught")
    type_counts(page, 9, 4)
    sees(page, "more than 2,000 entries")
    expect(page.get_by_role("button", name="Add to the score")).to_be_disabled()
    is_fit_for_a_phone(page, "night-full")
    page.reload()
    sees(page, "more than 2,000 entries")  # which is said only once every count is in
