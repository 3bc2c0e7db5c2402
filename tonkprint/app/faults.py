"""Why a call was refused, as the screens get it."""

from typing import TypedDict

from tonkprint.errors import FileError, Problem, TonkprintError
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic

MENDABLE = (TonkprintError, BadValue)


class FileProblem(TypedDict):
    line: int
    topic: Topic | None
    key: str
    message: str


class Fault(TypedDict):
    message: str
    problems: list[FileProblem]


def file_problem(problem: Problem) -> FileProblem:
    option = options_of(Rules).get(problem.key)
    topic = option.topic if option else None
    return {"line": problem.place.line, "topic": topic, "key": problem.key, "message": problem.message}


def fault_of(error: Exception) -> Fault:
    fault: Fault = {"message": str(error), "problems": []}
    if isinstance(error, FileError):
        fault["problems"] = [file_problem(problem) for problem in error.problems if problem.severity == "error"]
        fault["message"] = fault["problems"][0]["message"]
    return fault
