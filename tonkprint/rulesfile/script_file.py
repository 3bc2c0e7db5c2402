"""From a script file to the referee's ruling."""

from dataclasses import replace
from pathlib import Path

from tonkprint.errors import FileError, Problem
from tonkprint.referee.answer import Answer
from tonkprint.referee.judging import judge
from tonkprint.rulesfile.bundled import ROOT, NoSuchRules, find, passed_over
from tonkprint.rulesfile.house import House, ScriptFile
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.reader import Reading
from tonkprint.rulesfile.yamltree import Text, read_tree


def judge_file(file: Path | Text, house: House | None) -> Answer:
    """Under the rules of `house` if given, else under those that the script names."""
    reading = Reading(ScriptFile, read_tree(file))
    if reading.problems:
        raise FileError(reading.problems)
    name, folder, remark = reading.value.rules, file.parent if isinstance(file, Path) else None, ""
    if house is None:
        try:
            house = load_house(find(name or ROOT, folder), thorough=False)
        except NoSuchRules as missing:
            raise FileError([Problem(reading.place(("rules",)), "rules", str(missing))]) from None
        remark = passed_over(name, folder) if folder and name != reading.file.stem else ""
    answer = replace(judge(house.rules, reading.value, reading.place, notes=house.notes).answer, title=house.title)
    return replace(answer, remarks=(*answer.remarks, remark)) if remark else answer
