"""The app's side of Python, with no browser: editing a file's text, links and QR codes."""

import json
from random import Random

import pypdfium2
import pytest
import zxingcpp

from tests.helpers import ROOT, playable_rules
from tonkprint import api
from tonkprint.app import bridge
from tonkprint.rules.section import options_of
from tonkprint.rulesfile import interview
from tonkprint.rulesfile.editing import with_key
from tonkprint.rulesfile.link import links_to, rules_in

APP = "https://example.org/tonk/"


def call(name, *arguments):
    return json.loads(bridge.call(name, json.dumps(arguments)))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "drop:\n  max_count: 5\n"),
        ("# only this", "# only this\ndrop:\n  max_count: 5\n"),
        (
            "drop:  # ours\n    tie: wins  # why\n\n# end",
            "drop:  # ours\n    tie: wins  # why\n    max_count: 5\n\n# end\n",
        ),
        ("Drop:\r\n Max Count: 9", "Drop:\n Max Count: 5\n"),
        ("\ufeffdrop: {tie: wins}", "drop: {max_count: 5, tie: wins}\n"),
        ("drop:\ntitle: A", "drop: {max_count: 5}\ntitle: A\n"),
        ("notes: |\n  One\n  Two\n\n", "notes: |\n  One\n  Two\ndrop:\n  max_count: 5\n"),
        ("{title: A}", "{drop: {max_count: 5}, title: A}\n"),
    ],
)
def test_setting_a_key_leaves_the_rest_as_it_was_typed(before, after):
    assert with_key(before, "drop.max_count", 5) == after


@pytest.mark.parametrize(
    "file", [ROOT / f"examples/{name}.yaml" for name in ("friday", "barbershop", "starter")], ids=lambda file: file.stem
)
def test_answers_change_a_file_and_lose_nothing(file):
    rng, text = Random(file.stem), file.read_text("utf-8")
    comments, before = [line for line in text.splitlines() if line.startswith("#")], api.load(file)
    for _ in range(6):
        table = {"text": text, "logo": ""}
        topic = rng.choice(call("tables.describe", table)["value"]["first"])
        asked = call("tables.question", table, topic)["value"]
        if asked and asked["choices"]:
            choice = rng.randrange(len(asked["choices"]))
            text = call("tables.choose", table, topic, choice)["value"]
            now = call("tables.question", {"text": text, "logo": ""}, topic)["value"]["choices"]
            assert {"label": asked["choices"][choice]["label"], "chosen": True} in now
    after = call("tables.describe", {"text": text, "logo": ""})["value"]
    assert (after["title"], after["notes"], after["names"]) == (before.title, list(before.notes), list(before.names))
    assert all(comment in text for comment in comments)


@pytest.mark.parametrize("seed", range(40))
def test_every_option_that_has_an_effect_has_a_control(seed):
    rules = playable_rules(seed)
    offered = {field.key for topic, *_ in interview.overview(rules) for field in interview.fields(rules, topic)}
    live = {key for key, option in options_of(api.Rules).items() if not option.why_no_effect(rules)}
    assert live - offered <= {"own_rules"}


def test_a_new_stake_keeps_its_money():
    text = call("tables.type_in", {"text": "scoring: {stake: 25¢}", "logo": ""}, "scoring.stake", "2")["value"]
    assert "Net: Ann +$2, Bo −$2." in str(api.check(api.Text(text)).drop(4, 9))


@pytest.mark.parametrize("seed", range(20))
def test_a_link_carries_the_rules(seed):
    house = api.Text(f"title: 'No: 1'\nnames: [No, 'Mom & Dad']\nnotes: ['# 1']\n{api.to_yaml(playable_rules(seed))}")
    sent = api.load(house)
    got = api.load(api.Text(rules_in(links_to(sent, APP)[0].removeprefix(APP))))
    assert (got.rules, got.title, got.names, got.notes) == (sent.rules, "No: 1", ("No", "Mom & Dad"), ("# 1",))


def test_a_link_of_version_1_opens():
    assert rules_in("#r1.eJwrySzJSbVS8M9J4QIAGKYDpg") == "title: Old\n"


@pytest.mark.parametrize("document", ["sheet", "cards"])
@pytest.mark.parametrize(("name", "has_notes"), [("friday", True), ("barbershop", False)])
def test_the_code_scans_at_150_dpi(name, has_notes, document, tmp_path):
    house = api.load(ROOT / f"examples/{name}.yaml")
    (pdf,) = api.build(house, tmp_path, documents=[document], formats=["pdf"], link=APP).files
    pictures = [page.render(150 / 72).to_pil() for page in pypdfium2.PdfDocument(pdf)]
    (link,) = {code.text for picture in pictures for code in zxingcpp.read_barcodes(picture)}
    scanned = api.load(api.Text(rules_in(link.removeprefix(APP))))
    assert (scanned.rules, scanned.notes) == (house.rules, house.notes if has_notes else ())


def test_a_link_must_be_an_address(run):
    result = run("build", "--link", "javascript:alert(1)")
    assert (result.exit_code, "whole address" in result.stderr) == (1, True)
