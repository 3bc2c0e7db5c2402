"""A table's rules as the app keeps them: the text of a rules file, and its logo."""

from functools import lru_cache
from typing import TypedDict

from tonkprint import api
from tonkprint.app.calls import built_in_call, call
from tonkprint.rules.kinds import Quoted
from tonkprint.rules.names import MOST_NAMES, read_names
from tonkprint.rulesfile.changing import with_options
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.loading import load_house
from tonkprint.rulesfile.writing import spell
from tonkprint.wording import app as words
from tonkprint.wording.differences import differences
from tonkprint.wording.voice import Voice

_WELL_KNOWN = ("classic", "kitchen-table", "bicycle", "seven-card")


class Table(TypedDict):
    text: str
    logo: str  # a data address, or empty


class StartingGame(TypedDict):
    title: str
    summary: str
    base: str  # as rules of its own
    text: str
    new_title: str
    is_well_known: bool


class NamedTable(TypedDict):
    text: str
    title: str


class Description(TypedDict):
    title: str
    in_brief: str
    is_for_money: bool
    built_on: str
    names: list[str]
    seats: tuple[int, int]
    paper: api.Paper


@lru_cache(maxsize=16)
def house_of(text: str) -> House:
    """Without trial hands, examples or logo. Raises `FileError` if the rules cannot be read."""
    return load_house(api.Text(text), thorough=False)


def names_in(rows: list[str]) -> list[str]:
    """A row is one name, "Mom & Dad" too, unless it is a list with commas."""
    typed = (read_names(row, MOST_NAMES) if "," in row else [row] for row in rows if row.strip(" ,"))
    return list(read_names([Quoted(name) for names in typed for name in names], MOST_NAMES))


@built_in_call
def games() -> list[StartingGame]:
    """Each bundled ruleset, with a file that starts from it."""

    def game(name: str, summary: str) -> StartingGame:
        title = load_house(name, thorough=False).title
        new_title = f"Our {title}"
        text = f"extends: {name}\ntitle: {spell(new_title)}\n"
        return StartingGame(
            title=title,
            summary=summary,
            base=f"extends: {name}\ntitle: {spell(title)}\n",
            text=text,
            new_title=new_title,
            is_well_known=name in _WELL_KNOWN,
        )

    summaries = api.rulesets()
    return [game(name, summaries[name]) for name in dict.fromkeys((*_WELL_KNOWN, *summaries))]


@call
def named(text: str, title: str) -> NamedTable:
    """A blank title leaves the one that it has."""
    text = with_options(text, {"title": title}) if title.strip() else text
    return NamedTable(text=text, title=house_of(text).title)


@call
def describe(text: str) -> Description:
    house = house_of(text)
    return {
        "title": house.title,
        "in_brief": words.in_brief(Voice(house.rules)),
        "is_for_money": house.rules.scoring.for_money,
        "built_on": words.built_on(house.base_title, len(differences(house.base, house.rules)), house.notes),
        "names": list(house.names),
        "seats": house.rules.players,
        "paper": house.paper,
    }
