"""Marks the functions that the browser may call. scripts/generate.py writes their types for TypeScript."""

from collections.abc import Callable
from typing import Annotated, Any, TypedDict, TypeVar

Json = Annotated[Any, "Json"]  # any JSON value, which the screens keep and hand back without looking inside


class Pick(TypedDict):
    label: str
    value: Json


_Function = TypeVar("_Function", bound=Callable[..., Any])

CALLS: dict[str, Callable[..., Any]] = {}  # by names such as `tables.describe`, from the modules imported so far
BUILT_IN: set[str] = set()


def _name(function: Callable[..., Any]) -> str:
    return f"{function.__module__.removeprefix('tonkprint.app.')}.{function.__name__}"


def call(function: _Function) -> _Function:
    CALLS[_name(function)] = function
    return function


def built_in_call(function: _Function) -> _Function:
    """A call without arguments whose answer the build puts in the page, so that it needs no Python there."""
    BUILT_IN.add(_name(function))
    return call(function)
