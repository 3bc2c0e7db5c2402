"""Keeping a night's score, mistakes and all."""

from playwright.sync_api import expect

from tests.app.using import (
    fill,
    follow,
    hand,
    has_totals,
    is_fit_for_a_phone,
    open_rules,
    pick,
    saved,
    sees,
    start_night,
    tap,
    type_counts,
)
from tests.helpers import ROOT
from tonkprint import api


def add(page):
    tap(page, "Add to the score")
    sees(page, "Tap a line to fix it")


def test_a_night_with_mistakes(page, hosted, write):
    open_rules(page, hosted, write("scoring: {stake: 25¢}"))
    start_night(page, "Ray", "Dee", "No")
    steps_back = page.evaluate("history.state.depth")
    hand(page, "Ray", "dropped and won")
    tap(page.locator(".tiles"), "No")
    is_fit_for_a_phone(page, "ways")
    tap(page, "caught someone")
    tap(page, "Dee", exact=True)
    type_counts(page, 5, 9, 12)
    sees(page, "Dee is lowest, so wasn’t caught")
    expect(page.get_by_role("button", name="Add to the score")).to_be_disabled()
    fill(page, "Dee’s count", "9")
    expect(page.locator(".ruling")).to_have_count(0)  # it may be the start of 90
    page.reload()
    sees(page, "Dee drops and is caught. No wins.")
    is_fit_for_a_phone(page, "counts")
    add(page)
    has_totals(page, Ray="+25¢", Dee="−$1", No="+75¢")
    assert page.evaluate("history.state.depth") == steps_back, "Back does not step through the hands"

    follow(page, "2 Caught")
    tap(page, "Add one before it")
    tap(page, "No", exact=True)
    tap(page, "tonked out")
    has_totals(page, Ray="−25¢", Dee="−$1.50", No="+$1.75")
    hand(page, "Dee", "went out")
    follow(page, "4 Out")
    tap(page, "Add one before it")
    pick(page, "Leaves")
    tap(page, "Ray", exact=True)
    is_fit_for_a_phone(page, "between")
    add(page)
    has_totals(page, Ray="−25¢", Dee="−$1.25", No="+$1.50")
    is_fit_for_a_phone(page, "score")
    follow(page, "1 Good drop")
    tap(page, "Remove it")
    has_totals(page, Ray="−75¢")
    tap(page, "Undo")
    sees(page, "Back on the pad: Ray drops and wins.")
    has_totals(page, Ray="−25¢")

    follow(page, "Players")
    fill(page, "No’s name", "Mom & Dad")
    is_fit_for_a_phone(page, "players")
    page.go_back()  # with the cursor still in the box
    sees(page, "No is now Mom & Dad.")
    follow(page, "Settle up")
    tap(page.locator(".debt", has_text="Ray"), "Mark paid")
    expect(page.locator(".debt")).to_have_count(1)
    is_fit_for_a_phone(page, "settle")
    scored = api.score(saved(page, "Save a file")).data
    assert scored["totals"] == {"Ray": -0.25, "Dee": -1.25, "Mom & Dad": 1.5}
    assert scored["settle"] == [{"from": "Dee", "to": "Mom & Dad", "amount": 1.25}]
    tap(page, "End the night")
    expect(page.get_by_label("Name 2", exact=True)).to_have_value("Mom & Dad")
    is_fit_for_a_phone(page, "seats")
    follow(page, "Your nights")
    is_fit_for_a_phone(page, "nights")


def test_a_double_tap_and_a_second_tab(page, hosted, write):
    open_rules(page, hosted, write("scoring: {stake: $1}"))
    start_night(page, "Ray", "Dee", "Pat", "Sam")
    for name in ("Ray", "Pat"):  # whatever comes under the finger must not take the second tap
        tile = page.locator(".tile", has_text=name)
        tile.click(trial=True)
        box = tile.bounding_box()
        for _ in range(2):
            page.mouse.click(box["x"] + 30, box["y"] + 30)
            page.wait_for_timeout(200)
        sees(page, "What happened?")
        page.wait_for_timeout(500)
        page.get_by_role("button", name="went out").dblclick()
        sees(page, "Who ended the hand?")
        page.wait_for_timeout(500)
    has_totals(page, Ray="+$2", Pat="+$2", Dee="−$2")

    other = page.context.new_page()
    other.goto(page.url)
    follow(other, "2 Out")
    follow(page, "1 Out")
    tap(page, "Remove it")
    tap(other, "Change who, or how")
    tap(other, "Dee", exact=True)
    tap(other, "tonked out")
    tap(other, "Save the correction")
    has_totals(page, Ray="−$2", Pat="−$2", Dee="+$6")
    follow(other, "1 Tonk out")
    tap(page, "Undo")
    tap(page, "Undo")
    has_totals(page, Ray="+$2")
    page.get_by_role("button", name="Undo").last.dblclick()
    has_totals(page, Ray="+$3")
    sees(other, "That line is no longer on the pad.")


def test_a_points_game_is_corrected_and_won(page, hosted, write):
    open_rules(page, hosted, write("extends: points\nscoring: {points: {limit: 40}}"))
    start_night(page, "Ray", "Dee")
    for count in (17, 20):
        tap(page, "Ray")
        tap(page, "went out")
        type_counts(page, count)
        add(page)
    has_totals(page, Dee="37")
    follow(page, "1 Out")
    fill(page, "Dee’s count", "45")
    tap(page, "Save the correction")
    has_totals(page, Dee="45")
    expect(page.locator(".pad .is-open")).to_have_count(1)
    is_fit_for_a_phone(page, "open-line")
    page.locator(".pad .is-open a").dispatch_event("click")
    tap(page, "Remove it")
    expect(page.locator(".winner")).to_contain_text("Ray")
    is_fit_for_a_phone(page, "winner")
    follow(page, "Play again")
    tap(page, "Start the game")
    has_totals(page, Ray="0", Dee="0")


def test_the_tables_own_price_and_two_tonks(page, hosted, write):
    rules = "scoring: {stake: $1}\ndeal: {tie: all_win}\nown_rules: {tonk_out: Five dollars from everyone}"
    open_rules(page, hosted, write(rules))
    start_night(page, "Ray", "Dee", "Pat")
    tap(page, "Ray")
    tap(page, "tonked out")
    sees(page, "“Five dollars from everyone”")
    for name, amount in (("Ray", "10"), ("Dee", "5"), ("Pat", "5")):
        fill(page, f"{name}’s amount", amount)
    is_fit_for_a_phone(page, "own-amounts")
    add(page)
    has_totals(page, Ray="+$10", Dee="−$5")
    tap(page, "Something else happened")
    tap(page, "Two or more were dealt a tonk")
    tap(page, "Dee", exact=True)
    tap(page, "Pat", exact=True)
    add(page)
    has_totals(page, Ray="+$6", Dee="−$3", Pat="−$3")
    tap(page.locator(".tiles"), "Dee")
    tap(page, "We scored this one our own way", "checkbox")
    tap(page, "went out")
    fill(page, "What each pays Dee", "3")
    expect(page.get_by_label("Dee’s amount")).to_have_value("6")
    add(page)
    has_totals(page, Ray="+$3", Dee="+$3", Pat="−$6")


def test_a_night_file_opens_with_its_table(page, hosted):
    page.goto(f"{hosted}#open")
    page.get_by_label("Choose a file").set_input_files(ROOT / "examples/nights/march-6.yaml")
    follow(page, "Settle up")
    sees(page, "Dee pays Pat $9")


def test_from_disk_with_storage_that_is_full(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url.partition(":")[0]))
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }")
    page.goto((ROOT / "build/tonkprint.html").as_uri())
    tap(page, "Classic Tonk")
    start_night(page, "Ray", "Dee")
    hand(page, "Ray", "dropped and won")
    sees(page, "This browser isn’t keeping your work.")
    follow(page, "Settle up")
    assert api.score(saved(page, "Save a file")).data["totals"] == {"Ray": 1, "Dee": -1}
    assert set(requests) <= {"file", "data", "blob"}
