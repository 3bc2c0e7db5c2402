"""From a name, a path, a text or a link to a checked `House`. `chain` reads, and `checking` checks."""

from dataclasses import replace
from pathlib import Path

from tonkprint.errors import FileError, Problem
from tonkprint.rules.kinds import BadValue
from tonkprint.rulesfile.bundled import find
from tonkprint.rulesfile.chain import Chain
from tonkprint.rulesfile.checking import check, has_error
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.link_format import Link
from tonkprint.rulesfile.logo import as_data_url, checked_data_url, logo_file
from tonkprint.rulesfile.yamltree import Text, Tree
from tonkprint.wording import clashes


def _logo(chain: Chain, problems: list[Problem]) -> str:
    source, own = chain.source, chain.layers[0]
    name, place = own.value.logo, own.place(("logo",))
    try:
        if not isinstance(source, Text):
            return as_data_url(logo_file(name, own.file.parent))
        if source.logo is not None:
            return checked_data_url(source.logo) if isinstance(source.logo, str) else as_data_url(source.logo)
        message = f"the picture “{name}” did not come with these rules, and is not printed; add it, or delete this line"
        problems.append(Problem(place, "logo", message, "warning", clashes.LOGO_IS_MISSING))
    except BadValue as error:
        problems.append(Problem(place, "logo", str(error), clash=clashes.LOGO_IS_UNREADABLE))
    return ""


def load_house(source: str | Path | Text | Link, *, thorough: bool = True, part: Tree | None = None) -> House:
    """Raises `FileError` with every problem found. Without `thorough`, no trial hand, example or logo is read.

    `part` holds the rules, where they are only one section of the source.
    """
    chain = Chain(find(source) if isinstance(source, str | Path) else source, part)
    if not chain.whole:
        raise FileError(chain.problems)
    house = chain.house()
    found, examples = check(chain, house, by_playing=thorough)
    problems = chain.problems + found
    logo = _logo(chain, problems) if thorough and chain.layers[0].value.logo else ""
    problems.sort(key=lambda problem: (chain.files.index(problem.place.file), problem.place[1:]))
    if has_error(problems):
        raise FileError(problems)
    return replace(house, logo=logo, examples=tuple(examples), warnings=tuple(problems))
