"""Why a call was refused, as the screens get it."""

from typing import TypedDict

from tonkprint.errors import FileError, Problem, TonkprintError
from tonkprint.rules.kinds import BadValue

MENDABLE = (TonkprintError, BadValue)


class FileProblem(TypedDict):
    line: int
    key: str
    message: str


class Fault(TypedDict):
    message: str
    problems: list[FileProblem]


def _file_problem(problem: Problem) -> FileProblem:
    return {"line": problem.place.line, "key": problem.key, "message": problem.message}


def fault_of(error: Exception) -> Fault:
    fault: Fault = {"message": str(error), "problems": []}
    if isinstance(error, FileError):
        fault["problems"] = [_file_problem(problem) for problem in error.problems if problem.severity == "error"]
        fault["message"] = fault["problems"][0]["message"]
    return fault
