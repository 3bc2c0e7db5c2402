"""A table as a link, and as a code on the screen."""

from typing import TypedDict

from tonkprint.app.calls import call
from tonkprint.app.tables import house_of
from tonkprint.render.qr_code import fits, qr_code
from tonkprint.rulesfile.link import link_to
from tonkprint.wording.app import invitation


class ScreenCode(TypedDict):
    path: str
    size: int


class SharedTable(TypedDict):
    message: str  # with the link
    code: ScreenCode | None  # none if the whole table is too much for one


@call
def link(text: str, app: str) -> SharedTable:
    whole = link_to(house_of(text), app)
    code = qr_code(whole, "") if fits(whole) else None
    message = invitation(house_of(text).title, whole)
    return SharedTable(message=message, code=ScreenCode(path=code.path, size=code.modules) if code else None)
