"""Trace the letters on a card's corner into assets/indices.svg. As outlines, they need no font."""

import font_source_sans_pro
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont

from tonkprint import resources

SIGNS = [*"A23456789JQKR=", "10"]
COMMANDS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}
SQUEEZE = 0.8  # a 10 must be no wider than an overlapped card shows
HEAD = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -70 100 90">
  <!-- Made by scripts/make_indices.py from Source Sans Pro Bold, © Adobe, under the SIL Open Font License.
       Each is 100 to the em, centered on x = 0, with its baseline at y = 0. -->
"""


def outline(font: TTFont, sign: str) -> str:
    glyphs = [font.getGlyphSet()[font.getBestCmap()[ord(letter)]] for letter in sign]
    across = SQUEEZE if len(sign) > 1 else 1
    left, path = -sum(glyph.width for glyph in glyphs) / 2, ""
    for glyph in glyphs:
        glyph.draw(pen := RecordingPen())
        for command, points in pen.value:
            path += COMMANDS[command] + " ".join(f"{(left + x) * across / 10:.1f} {-y / 10:.1f}" for x, y in points)
        left += glyph.width
    return path


if __name__ == "__main__":
    bold = TTFont(font_source_sans_pro.font_files_otf["SourceSansProBold"])
    paths = "".join(f'  <path id="{sign}" d="{outline(bold, sign)}"/>\n' for sign in SIGNS)
    (resources.folder("assets") / "indices.svg").write_text(f"{HEAD}{paths}</svg>\n", "utf-8")
