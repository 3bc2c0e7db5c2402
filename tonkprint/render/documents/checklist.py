"""The checklist: one page to agree on before dealing."""

from tonkprint.render.html import Press, Proof
from tonkprint.render.job import Kit
from tonkprint.wording.choices import house_questions

_SIZES = (10.5, 10, 9.5, 9, 8.5)


def compose(kit: Kit, press: Press) -> Proof:
    return press.one_page("checklist", _SIZES, questions=house_questions(kit.rules))
