"""A drawing as a PNG. It is set as the pages are, so that a name in any script comes out right."""

from io import BytesIO

from tonkprint.render.pdf import Printer

_SHARPNESS = 2  # pixels for each of the drawing's units, as a phone's screen has
_UNITS_PER_POINT = 4 / 3


def png(svg: str, width: int, height: int) -> bytes:
    """Raises `OutputError` without Pango, or for a letter that no font has."""
    import pypdfium2  # nothing else needs it

    style = f"@page {{ size: {width}px {height}px; margin: 0 }} body {{ margin: 0 }} svg {{ display: block }}"
    page = pypdfium2.PdfDocument(Printer().lay_out(f"<style>{style}</style>{svg}").pdf())[0]
    picture = BytesIO()
    page.render(scale=_SHARPNESS * _UNITS_PER_POINT).to_pil().save(picture, "PNG")
    return picture.getvalue()
