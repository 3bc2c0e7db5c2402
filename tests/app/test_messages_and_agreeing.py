"""The calls behind the screens for a message and for two tables."""

import json

from tonkprint import api
from tonkprint.app import bridge

MESSAGE = "🃏 Deuces wild. Cant go down the first round. Misdeal and the dealer pays"


def call(name, *arguments):
    return json.loads(bridge.call(name, json.dumps(arguments)))["value"]


def test_from_a_message_to_a_table():
    says = {"chosen": {}, "struck": [], "kept": {}}
    read = call("messages.read", MESSAGE, says)
    assert "".join(run["text"] for run in read["runs"]) == MESSAGE
    assert [run["kind"] for run in read["runs"] if run["kind"] != "between"] == ["understood", "question", "unread"]
    (question,), (piece,) = read["questions"], read["unread"]
    says["chosen"][question["id"]] = question["choices"][0]["id"]
    says["kept"][piece["id"]] = next(way["kept"] for way in piece["ways"] if way["kept"]["topic"] == "misdeal")
    says["struck"] = [read["understood"][0]["id"]]
    rules = api.load(api.Text(call("messages.read", MESSAGE, says)["text"])).rules
    assert (rules.wild.cards, rules.drop.wait_at_start) == ((), 1)
    assert rules.added_rules == (("misdeal", "Misdeal and the dealer pays."),)


def test_from_a_clash_to_an_agreement():
    tables = "title: Ours\n", "extends: jokers\n"
    assert [one["id"] for one in call("agreeing.differences", *tables)] == ["deck", "wild_cards"]
    refused = call("agreeing.agree", *tables, ["wild_cards"])
    agreed = call("agreeing.agree", *tables, refused["clash"]["ways_out"][0]["take"])
    assert (refused["text"], agreed["clash"], api.diff(api.Text(agreed["text"]), "jokers")) == ("", None, [])
