"""A table's rules in a link: a rules file, deflated, in the fragment, which a browser sends to no server."""

import re
import zlib
from base64 import b64decode, urlsafe_b64encode

from tonkprint.errors import TonkprintError
from tonkprint.rulesfile.color import GREEN
from tonkprint.rulesfile.house import House
from tonkprint.rulesfile.writing import rules_as_yaml, spell
from tonkprint.rulesfile.yamltree import LARGEST_FILE

_VERSION = "1"
_DAMAGED = "this link is damaged or cut short; scan the code again, or ask for the whole link"


def standing_alone(house: House, *, extras: bool = True) -> str:
    """A rules file that extends no other. Without `extras`, it has only the title and the rules."""
    front: dict[str, object] = {"title": house.title}
    if extras:
        front |= {"names": list(house.names), "notes": list(house.notes), "color": house.color != GREEN and house.color}
        front["paper"] = house.paper != "letter" and house.paper
    return "".join(f"{key}: {spell(value)}\n" for key, value in front.items() if value) + rules_as_yaml(house.rules)


def links_to(house: House, app: str) -> list[str]:
    """With the names and notes, and then without them."""
    if not re.fullmatch(r"https?://[^\s#/]+[^\s#]*", app):
        raise TonkprintError(
            f"“{app}” is not where the app is hosted; write its whole address, from https://, with no #"
        )
    packed = (zlib.compress(standing_alone(house, extras=extras).encode(), 9) for extras in (True, False))
    return [f"{app}#r{_VERSION}.{urlsafe_b64encode(rules).decode().rstrip('=')}" for rules in packed]


def rules_in(fragment: str) -> str:
    """The rules file that a link carries."""
    parts = re.fullmatch(r"#?r(\d+)\.([\w-]*)", fragment, re.ASCII)
    if not parts:
        raise TonkprintError(_DAMAGED)
    if parts[1] != _VERSION:
        raise TonkprintError("this link was made by a newer tonkprint; go online, and update the app")
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(b64decode(parts[2] + "==", "-_"), LARGEST_FILE + 1)
        if len(content) > LARGEST_FILE:
            raise TonkprintError(
                f"this link holds more than {LARGEST_FILE // 1024} KB, which no rules do; ask for another"
            )
        if not inflater.eof:
            raise TonkprintError(_DAMAGED)
        return content.decode()
    except (ValueError, zlib.error):
        raise TonkprintError(_DAMAGED) from None
