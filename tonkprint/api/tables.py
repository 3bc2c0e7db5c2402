"""A table's rules: read from a message, compared, agreed on and passed on."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from tonkprint.api.sources import Source, load_quickly
from tonkprint.rules.model import Rules
from tonkprint.rulesfile.link import link_to
from tonkprint.rulesfile.writing import rules_as_yaml

if TYPE_CHECKING:
    from tonkprint.rulesfile.agreement import Negotiation
    from tonkprint.rulesfile.message_parts import Decisions, ReadMessage


class Difference(NamedTuple):
    topic: str
    usual: str
    here: str


def read(message: str, decisions: "Decisions | None" = None) -> "ReadMessage":
    """Rules as a host would text them: what is `understood`, the `questions`, what is `unread`, and the `rules`."""
    from tonkprint.rulesfile.message import read_message

    return read_message(message, decisions)


def diff(first: Source, second: Source) -> list[Difference]:
    """Where two tables differ. `usual` is the first table's rule, `here` the second's."""
    from tonkprint.rulesfile.disagreement import disagreements

    return [Difference(*found[1:4]) for found in disagreements(load_quickly(first), load_quickly(second))]


def negotiation(first: Source, second: Source) -> "Negotiation":
    """The `choices` that two tables have to make, each with its id, and the file that is `agreed`."""
    from tonkprint.rulesfile.agreement import Negotiation, file_of

    house = load_quickly(first)
    return Negotiation(house, load_quickly(second), file_of(first, house))


def agree(first: Source, second: Source, *, take: Iterable[Difference | str] = ()) -> str:
    """The first table's file, with some of `diff(first, second)` taken from the second. A topic's name will do too.

    Raises `ChoicesClash` if what is taken makes no game with the rest.
    """
    tables = negotiation(first, second)
    ids = {found[1:4]: found.id for found in tables.differences}
    return tables.agreed([one if isinstance(one, str) else ids.get(one, one[0]) for one in take]).text


def to_yaml(rules: Rules) -> str:
    """A rules file that loads as these rules."""
    return rules_as_yaml(rules)


def link(source: Source, address: str) -> str:
    """A link that opens this table in the app at `address`. It holds all but the logo and the scripted examples."""
    return link_to(load_quickly(source), address)
