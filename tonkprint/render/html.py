"""From a template and its blocks to a page that stands alone."""

import re
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tonkprint import resources
from tonkprint.render import fonts, palette
from tonkprint.render.fitting import Draft, Measure, Proof
from tonkprint.render.job import LARGE_PRINT, MARGIN, Job
from tonkprint.wording.grammar import BOLD, END_BOLD, is_right_to_left, isolated, on_one_line

_FOOTER_SIZE, _ABOVE_THE_FOOTER = 8, 6  # points
_RED_CARD = re.compile(r"\b(?:10|[2-9AJQK])[♥♦]")
_RANKS_IN_A_ROW = re.compile(r"\b(?:(?:10|[2-9AJQK])-){2,}(?:10|[2-9AJQK])\b")
# The space before a paragraph's last word, which must not be left alone on a line.
_LAST_SPACE = re.compile(r"(?m)(?<=.{12} )([^\s<>]{1,12}) (?=[^\s<>]{1,10}(?:</b>)?$)")


def _with_bold(text: str) -> str:
    """Escapes first, so that nothing in a user's text can become markup."""
    return str(escape(text)).replace(BOLD, "<b>").replace(END_BOLD, "</b>")


def _rich(text: str) -> Markup:
    html = _RED_CARD.sub(r'<span class="red">\g<0></span>', _with_bold(text))
    html = _RANKS_IN_A_ROW.sub(r'<span class="whole">\g<0></span>', html)
    # WeasyPrint breaks a line too early where a tag parts two things that must stay together, or follows a space.
    html = re.sub(r"(</b>)([.,])", r"\2\1", html)
    html = re.sub(r"(?<=\d) (?=[a-z]{1,10}[.,]?</b>)", "\u00a0", html)  # an amount keeps its unit
    html = re.sub(r' ((?:<b>|<span class="red">)+)', r"\1 ", html)
    return Markup(_LAST_SPACE.sub("\\1\u00a0", html).replace("\n", "<br>"))


def _own(text: str) -> Markup:
    """A host's own text, which may run from right to left."""
    first = next((sign for sign in text if sign.isalpha()), "")
    if not is_right_to_left(first):
        return _rich(text)
    # WeasyPrint gives each line its direction alone, so the marks keep the punctuation at its ends in place.
    lines = "\n".join(f"\u200f{line}\u200f" for line in text.split("\n"))
    return Markup(f'<bdi dir="rtl">{_with_bold(lines)}</bdi>')


def _css_string(text: str) -> Markup:
    """Everything but letters and digits is escaped, so that a user's text cannot end the string or the style."""
    return Markup('"' + re.sub(r"[^A-Za-z0-9]", lambda sign: f"\\{ord(sign[0]):06x}", text) + '"')


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


@cache
def environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader([resources.folder("templates"), resources.folder("assets")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # a template is rendered once or twice, so folding its constants costs more than it saves
    )
    templates.filters.update(
        rich=_rich, on_one_line=on_one_line, own=_own, isolated=isolated, css_string=_css_string, shortened=_shortened
    )
    templates.globals.update(colors=palette, embedded_fonts=fonts.embedded)
    return templates


class Typesetter:
    def __init__(self, job: Job, measure: Measure | None) -> None:
        self.job = job
        self._measure = measure

    def text_size(self, usual: float) -> float:
        return LARGE_PRINT if self.job.large_print else usual

    def proof(self, document: str, size: float, *, landscape: bool = False, **context: Any) -> Proof:
        job, footer_size = self.job, self.text_size(_FOOTER_SIZE)
        footer_lines = 2 if job.large_print and job.date else 1
        foot = MARGIN + footer_size * footer_lines + _ABOVE_THE_FOOTER
        across, down = (job.paper.height, job.paper.width) if landscape else (job.paper.width, job.paper.height)
        width, height = across - 2 * MARGIN, down - MARGIN - foot
        page = {"landscape": landscape, "margin": MARGIN, "foot": foot, "footer_size": footer_size, "size": size}
        page["text_width"] = width
        template = environment().get_template(f"{document}.html")
        html = template.render(document=document, job=job, words=job.words, palette=job.palette, **page, **context)
        draft = Draft(html, width, height)
        return Proof(draft, self._measure(draft) if self._measure else None)
