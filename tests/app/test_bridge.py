"""The calls' types, as TypeScript gets them and as Python is handed them."""

import json
from enum import StrEnum
from types import SimpleNamespace
from typing import Any, Literal, NotRequired, TypedDict

import pytest

from scripts.app_types import typescript
from tonkprint.app import bridge
from tonkprint.app.arguments import typed
from tonkprint.app.calls import Json


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"


class Stepper(TypedDict):
    kind: Literal["stepper"]
    limits: tuple[int, int]


class Chips(TypedDict):
    kind: Literal["chips"]
    suits: tuple[Suit, ...]
    more: NotRequired[list["Chips"]]


Control = Stepper | Chips


def spelled(hint):
    def function(value):
        pass

    function.__annotations__ = {"value": hint, "return": None}
    return typescript({"some.call": function}, [SimpleNamespace(Control=Control)])


@pytest.mark.parametrize(
    ("hint", "wanted"),
    [
        (list[str | None], "(value: (string | null)[]) => null"),
        (dict[str, float], "value: { [key: string]: number }"),
        (dict[Suit, bool], "value: { [key in Suit]?: boolean }"),
        (Literal[1, "a", True], 'value: 1 | "a" | true'),
        (list[Json] | None, "value: Json[] | null"),
        (Suit, 'type Suit =\n  | "spades"\n  | "hearts";'),
        (Chips, 'type Chips = {\n  kind: "chips";\n  suits: Suit[];\n  more?: Chips[];\n};'),
        (Stepper, "limits: [number, number];"),
        (list[Control], "type Control = Stepper | Chips;"),
    ],
)
def test_a_type_is_spelled_in_typescript(hint, wanted):
    assert wanted in spelled(hint)


@pytest.mark.parametrize("hint", [Any, dict[str, Any], dict[int, str], set[str], bytes, list])
def test_a_type_that_json_cannot_carry_is_refused(hint):
    with pytest.raises(TypeError, match="cannot cross"):
        spelled(hint)


def test_two_types_cannot_share_a_name():
    with pytest.raises(TypeError, match="two types are named Chips"):
        spelled(Chips | TypedDict("Chips", {}))


def test_arguments_arrive_as_their_annotations_say():
    stepper, chips = typed(
        list[Control], [{"kind": "stepper", "limits": [1, 2]}, {"kind": "chips", "suits": ["hearts"]}]
    )
    assert stepper["limits"] == (1, 2)
    assert chips["suits"][0] is Suit.HEARTS


@pytest.mark.parametrize(
    ("hint", "value"),
    [(int, True), (int, 1.5), (str, None), (Suit, "cups"), (Control, {"kind": "chips"}), (tuple[int, int], [1])],
)
def test_an_argument_of_another_type_is_refused(hint, value):
    with pytest.raises(TypeError):
        typed(hint, value)


@pytest.mark.parametrize("name", ["arguments.typed", "bridge.call", "tables.api"])
def test_only_what_is_marked_can_be_called(name):
    with pytest.raises(LookupError, match="not marked"):
        bridge.call(name, json.dumps([]))
