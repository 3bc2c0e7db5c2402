"""Practice in the browser. Starting Python is what takes the time, so one page does nearly all of it."""

from playwright.sync_api import expect

from tests.app.using import follow, is_fit_for_a_phone, saved, sees, tap
from tests.helpers import BUNDLED
from tonkprint import api

SEED = "seed => { Math.random = () => seed / 2 ** 31; }"
# Plays by hints, and taps only what the screen marks. It runs in the page, which is many times quicker than driving it.
PLAY_THE_HAND = """async () => {
  const button = name => [...document.querySelectorAll("main button")].find(found => found.textContent === name);
  const until = async find => {
    for (const late = performance.now() + 50000; !find(); await new Promise(go => setTimeout(go, 15)))
      if (performance.now() > late) throw Error(document.body.innerText);
    return find();
  };
  const stored = () => JSON.stringify(Object.entries(localStorage).filter(([key]) => key.endsWith(".game")));
  for (let moves = 0; ; moves++) {
    await until(() => {
      (button("Skip ahead") ?? button("Got it") ?? button("Hint"))?.click();
      return document.querySelector(".is-hinted, .ruling");
    });
    if (document.querySelector(".ruling")) return moves;
    const before = stored();
    await until(() => {
      (document.querySelector(".ways button") ?? document.querySelector(".is-hinted.is-allowed"))?.click();
      return stored() !== before;
    });
    await until(() => !document.querySelector(".is-hinted"));
  }
}"""


def open_practice(page, address, source):
    page.goto(api.link(source, address))
    sees(page, "Your turn")
    follow(page, "Practice")
    sees(page, "Play a few hands first")


def sit_down(page, address, source, seed):
    open_practice(page, address, source)
    page.evaluate(SEED, seed)
    tap(page, "Deal me in")
    sees(page, "Practice · hand 1")


def own_cards(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def test_whole_hands_under_every_bundled_ruleset(page, hosted):
    page.add_init_script("localStorage.setItem('tonkprint.draft.practice.coach', 'false')")
    for seed, name in enumerate(BUNDLED):
        # With a rule in the host's words there is no drop table, so the hints do not depend on when it comes.
        sit_down(page, hosted, api.Text(f"extends: {name}\nown_rules: {{two_tonks: Cut for it.}}"), seed)
        moves = page.evaluate(PLAY_THE_HAND)
        replayed = api.check_play(saved(page, "Save this hand"), name)
        assert replayed.legal, name
        assert moves or replayed.data["ending"] in ("deal_win", "wash")
        counts = page.locator(".shown li > b").all_text_contents()
        assert [int(count.split()[-1]) for count in counts] == replayed.data["counts"] or not moves
        tap(page, "Next hand")
        sees(page, "Practice · hand 2")
        page.evaluate(PLAY_THE_HAND)


def test_a_guests_evening(page, hosted):
    table = api.Text(
        "title: Porch\nplayers: 3\ndeal: {cards: 13, tonk_on: none}\ndrop: {wait_at_start: 1}\nnotes: [No talking.]"
    )
    open_practice(page, hosted, table)
    sees(page, "No talking.")
    is_fit_for_a_phone(page, "practice-start")

    follow(page, "Waiting at the start")
    sees(page, "Can you drop?")
    tap(page, "Drop")
    sees(page, "the hand has only just begun")
    is_fit_for_a_phone(page, "practice-lesson")
    tap(page, "Back")
    sees(page, "tried")

    page.evaluate(SEED, 2)
    tap(page, "Deal me in")
    sees(page, "Deal 13 cards each")
    tap(page, "Got it")
    tap(page, "Drop")
    sees(page, "Not allowed")
    page.get_by_role("button", name="Draw: stock").dblclick()
    expect(own_cards(page)).to_have_count(14)
    expect(page.get_by_text("Not allowed")).to_have_count(0)
    is_fit_for_a_phone(page, "practice-hand")

    other = page.context.new_page()
    other.goto(page.url)
    expect(own_cards(other)).to_have_count(14)
    tap(other, "Take back")
    expect(own_cards(page)).to_have_count(13)
    other.close()

    page.get_by_role("button", name="Draw: stock").press("Enter")
    expect(own_cards(page)).to_have_count(14)
    held = own_cards(page).all_text_contents()
    page.evaluate("navigator.serviceWorker.ready")
    page.context.set_offline(True)
    page.reload()
    expect(own_cards(page)).to_have_text(held)

    own_cards(page).last.press("Space")
    page.get_by_role("button", name="Discard: discards").press("Enter")
    sees(page, "You discard")
    expect(page.get_by_role("button", name="Skip ahead")).to_be_visible()
    page.evaluate(PLAY_THE_HAND)
    is_fit_for_a_phone(page, "practice-end")
    tap(page, "Add it to the handout")
    sees(page, "This hand is now in the handout.")
    expect(page.locator(".ruling")).to_be_visible()
    assert "From practice" in page.evaluate("JSON.stringify(localStorage)")
