"""What the app asks and answers, against a reference text."""

from tests.wording.references import compare
from tonkprint.app import changing, entries, hand_form, nights, reading, rulings
from tonkprint.app.tables import describe
from tonkprint.wording.grammar import bare

TABLES = [
    "title: Classic",
    "wild: {cards: [2]}\nside_bet: high_spade\nscoring: {stake: 25¢}\ndeal: {all_spread: 2, tonk_on: [49, 50]}\n"
    "drop: {max_count: 9, needs_spread: true, wait_at_start: 2, wait_after_spread: 1, wait_after_hitting: 1}",
    "extends: tunk\nwords: {drop: go down, hit: lay off}\n"
    "drop: {when: after_discard, wait_after_hit: 2, waits_stack: true}",
    "extends: ante\ndrop: {when: any_time, wait_after_hit: 2}",
    "extends: kitchen-table",
]
FORM = {"way": "", "who": ["Ray"], "counts": {}, "totals": {}, "side_bet": "", "scores": None, "unit": ""}


def labels(picks):
    return " | ".join(pick["label"] for pick in picks)


def controls(text):
    for stage in changing.overview(text)["stages"]:
        yield stage["title"]
        for topic in (rule["topic"] for rule in stage["rules"]):
            rule = changing.rule(text, topic)
            yield f"  {rule['prompt']}"
            for control in rule["controls"]:
                answers = (f"{pick['value']}: {pick['label']}" for pick in control.get("choices", ()))
                switch = control.get("switch") or {}
                parts = (*answers, switch.get("off"), switch.get("on"), control.get("total_label"))
                yield f"    {control['id']}: {' | '.join(filter(None, (control['label'], *parts)))}"


def refereeing(text):
    setup = rulings.setup(text)
    yield from (labels(setup["questions"]), setup["count_label"], setup["spread_label"])
    yield from (" | ".join(boxes) for boxes in setup["boxes"].values())
    clear = {wait["cause"]: {"turns_ago": None, "times": "1"} for wait in setup["waits"]}
    form = {"count": "3", "has_spread": True, "waits": clear}
    for change in ({}, {"count": "30"}, {"has_spread": False}):
        yield rulings.drop_allowed(text, form | change)["verdict"]
    for wait in setup["waits"]:
        yield f"{wait['label']} {wait['how_many']}".strip()
        for pick in wait["choices"]:
            waits = clear | {wait["cause"]: {"turns_ago": pick["value"], "times": "1"}}
            verdict = rulings.drop_allowed(text, form | {"waits": waits})["verdict"]
            yield f"  {wait['cause']}: {pick['label']}: {verdict}"
    for question, cards in (
        ("spread", []),
        ("spread", ["5", "6"]),
        ("deal", ["K"]),
        ("deal", [*"23456789"]),
        ("spread", ["K♠"] * 3),
    ):
        yield rulings.on_cards(text, question, [cards])["message"]


def scoring(text):
    night = nights.begin(text, ["Ray", "Dee"], "May 1")
    asked = hand_form.asks(night, FORM)
    yield from (f"{pick['value']}: {pick['label']}" for pick in (*asked["ways"], *asked["other_ways"]))
    yield from (
        *asked["meanings"].values(),
        asked["as_catcher"],
        labels(asked["referee_ways"]),
        labels(entries.kinds(text)),
    )
    yield from (hand_form.asks(night, FORM | {"way": pick["value"], "who": []})["who_prompt"] for pick in asked["ways"])
    yield hand_form.asks(night, FORM | {"way": "caught", "counts": {"Ray": "3", "Dee": "9"}})["message"]
    for other in ("title: Other\nplayers: 3-4", "title: Other"):
        yield nights.newer_rules(night | {"log": [{"out": "Ray", "counts": {"Dee": 9}}]}, other)["notice"]


def headings(text):
    about, read = describe(text), reading.rules(text)
    yield from (about["in_brief"], about["built_on"], read["search_hint"], read["nothing_different"])
    yield reading.search(text, "zebra")["title"]


def test_the_apps_words(pytestconfig):
    lines = (line for text in TABLES for part in (headings, controls, refereeing, scoring) for line in part(text))
    text = "".join(f"{bare(line)}\n" for line in dict.fromkeys(lines) if line)
    compare(text, "app.txt", pytestconfig)
