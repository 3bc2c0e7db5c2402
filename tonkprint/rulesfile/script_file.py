"""From a script file to the referee's ruling."""

from dataclasses import replace
from pathlib import Path

from tonkprint.referee.answer import Answer
from tonkprint.referee.judging import judge
from tonkprint.rulesfile.house import House, ScriptFile
from tonkprint.rulesfile.named_rules import house_named_in
from tonkprint.rulesfile.reader import read_soundly
from tonkprint.rulesfile.yamltree import Text, read_tree


def judge_file(file: Path | Text, given: House | None) -> Answer:
    """Under the rules that are `given`, or else under those that the script names."""
    reading = read_soundly(ScriptFile, read_tree(file))
    house = given or house_named_in(file, reading, thorough=False)
    remarks = [] if given else [warning.message for warning in house.warnings if warning.key == "rules"]
    answer = judge(house.rules, reading.value, reading.place, notes=house.notes).answer
    return replace(answer, title=house.title, remarks=(*answer.remarks, *remarks))
