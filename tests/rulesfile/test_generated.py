"""The schema, the starter file and the option reference keep step with the model."""

import json
import re

import jsonschema
import pytest
import yaml

from scripts.generate import generated_files
from tests.helpers import ALTERNATIVES, BUNDLED, HOUSES, ROOT, nested, playable_rules, random_options
from tonkprint import api
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of, section_of
from tonkprint.rulesfile import generated
from tonkprint.rulesfile.chain import Chain
from tonkprint.rulesfile.layers import merged

SCHEMA = jsonschema.Draft202012Validator(json.loads(generated.schema()))


def as_an_editor_sees(text):
    return json.loads(json.dumps(yaml.safe_load(text)))  # in JSON, every key is text


@pytest.mark.parametrize(("file", "text"), generated_files().items(), ids=lambda value: getattr(value, "name", ""))
def test_the_committed_copy_is_fresh(file, text):
    assert file.read_text("utf-8") == text, "run scripts/generate.py"


def test_the_schema_command(run):
    assert json.loads(run("schema").stdout) == SCHEMA.schema
    SCHEMA.check_schema(SCHEMA.schema)


@pytest.mark.parametrize("file", [*(ROOT / "rulesets").glob("*.yaml"), *HOUSES], ids=lambda file: file.name)
def test_the_schema_accepts_what_the_loader_accepts(file):
    SCHEMA.validate(as_an_editor_sees(file.read_text("utf-8")))


@pytest.mark.parametrize("key", ALTERNATIVES)
def test_every_value_can_be_written_back_and_passes_the_schema(write, key):
    for value in ALTERNATIVES[key]:
        rules = Rules.model_validate(nested({key: value}))
        text = generated.starter(Rules(), rules.written(rules.departures(Rules())), "schema.json")
        SCHEMA.validate(as_an_editor_sees(text))
        assert merged(Chain(write(text)).layers) == rules


@pytest.mark.parametrize(
    "typed",
    ["titel: x", "deal: {cards: 14}", "spreads: {ace: high}", "players: [Ruth]", "values: {king: 101}", "notes: [[x]]"],
)
def test_the_schema_refuses_what_the_loader_refuses(write, typed):
    assert api.validate(write(typed))[0].severity == "error"
    assert not SCHEMA.is_valid(as_an_editor_sees(typed))


@pytest.mark.parametrize("name", BUNDLED)
def test_the_starter_is_its_base_with_any_or_all_comments_removed(run, tmp_path, write, name):
    file, base = tmp_path / "new.yaml", api.load(name).rules
    assert run("new", file, "--from", name).exit_code == 0
    text = file.read_text("utf-8")
    SCHEMA.validate(as_an_editor_sees(text))
    everything = re.sub(r"(?m)^( *)# (?!yaml-)", r"\1", text)
    SCHEMA.validate(as_an_editor_sees(everything))
    assert api.load(file).rules == api.load(write(everything)).rules == base


@pytest.mark.parametrize("seed", range(40))
def test_any_rules_go_to_yaml_and_back_unchanged(seed):
    rules = playable_rules(seed)
    assert api.load(api.Text(api.to_yaml(rules))).rules == rules
    unchecked = Rules.model_validate(random_options(seed))
    assert Rules.model_validate(unchecked.model_dump()) == unchecked
    assert Rules.model_validate_json(unchecked.model_dump_json()) == unchecked


@pytest.mark.parametrize("typed", [{"drop.wen": "any_time"}, {"drop.when": "never"}, {"deal.cards": 99}])
def test_a_change_is_checked(typed):
    with pytest.raises(ValueError, match="validation error"):
        Rules().changed(typed)


def test_every_dotted_key_in_the_source_is_an_option():
    sections = "|".join(name for name, field in Rules.model_fields.items() if section_of(field))
    source = "".join(file.read_text("utf-8") for file in (ROOT / "tonkprint").rglob("*.py"))
    assert set(re.findall(rf'"((?:{sections})\.[a-z_.]+)"', source)) <= options_of(Rules).keys()
