"""From a template and its blocks to a page that stands alone."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import font_source_sans_pro
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tonkprint import resources
from tonkprint.render import art
from tonkprint.render.blocks import LINE
from tonkprint.render.job import LARGE_PRINT, MARGIN, Kit
from tonkprint.render.pdf import Layout
from tonkprint.wording.grammar import BOLD, END_BOLD

_FOOTER_SIZE = 8
_CARD_IN_TEXT = re.compile(r"\b(?:10|[2-9AJQK])[♥♦]")


class Proof(NamedTuple):
    html: str
    layout: Layout | None  # none when only HTML is wanted
    remark: str = ""  # for the host

    def fits(self) -> bool:
        return self.layout is None or (self.layout.pages == 1 and not self.layout.lost_text)


def _rich(text: str) -> Markup:
    """Escapes first, so that nothing in a user's text can become markup."""
    coloured = _CARD_IN_TEXT.sub(r'<span class="red">\g<0></span>', str(escape(text)))
    marked_up = coloured.replace(BOLD, "<b>").replace(END_BOLD, "</b>")
    # WeasyPrint strands one word on a line when text that ends in a space only just fits, so the space goes inside.
    return Markup(re.sub(r" ((?:<b>|<span[^>]*>)+)", r"\1 ", marked_up))


@cache
def _font_url(name: str) -> Markup:
    file = (
        resources.folder("assets") / "symbols.otf" if name == "symbols" else font_source_sans_pro.font_files_otf[name]
    )
    return Markup(f"data:font/otf;base64,{b64encode(Path(file).read_bytes()).decode()}")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([resources.folder("templates"), resources.folder("assets")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(rich=_rich, kind=lambda block: type(block).__name__)
    environment.globals.update(art=art, font_url=_font_url)
    return environment


class Press:
    def __init__(self, kit: Kit, lay_out: Callable[[str], Layout] | None) -> None:
        self.kit = kit
        self._lay_out = lay_out
        self.footer = kit.title
        if kit.differences:
            self.footer += f" · based on {kit.base_title}"
        size = LARGE_PRINT if kit.large_print else _FOOTER_SIZE
        # Any script's letters are at most one em wide, and most are half of that.
        ems = sum(0.5 if character.islower() or character == " " else 1 for character in kit.title) + 15
        self.footer_height = (1 + ems * size // (kit.paper.width - 15 * size)) * size * LINE + 6
        self.height = kit.paper.height - self.footer_height

    def text_size(self, usual: float) -> float:
        return LARGE_PRINT if self.kit.large_print else usual

    def proof(self, document: str, size: float, **context: Any) -> Proof:
        kit = self.kit
        html = (
            _environment()
            .get_template(f"{document}.html")
            .render(
                kit=kit,
                document=document,
                size=size,
                footer=self.footer,
                footer_size=self.text_size(_FOOTER_SIZE),
                footer_height=round(self.footer_height),
                margin=MARGIN,
                title_scale=2.5 if not kit.long_title else 1.8 if len(kit.title) <= 90 else 1.3,
                **context,
            )
        )
        return Proof(html, self._lay_out(html) if self._lay_out else None)

    def one_page(self, document: str, sizes: Sequence[float], **context: Any) -> Proof:
        """At the first of these sizes that fits, or else the last. Large print takes the pages that it needs."""
        for size in (LARGE_PRINT,) if self.kit.large_print else sizes:
            proof = self.proof(document, size, **context)
            if proof.fits():
                break
        return proof
