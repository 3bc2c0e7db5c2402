"""Turn assets/symbols.svg into assets/symbols.otf, so that suits and check marks are text on any machine."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from tonkprint import resources
from tonkprint.render.art import outlines

NAME, ADVANCE, BEARING, SCALE = "TonkprintSymbols", 740, 30, 6.8
ASCENT, DESCENT, SPACE = 800, -200, 200


def outline(path: str, advance: int = ADVANCE):
    pen = T2CharStringPen(advance, None)
    parse_path(path, TransformPen(pen, (SCALE, 0, 0, -SCALE, BEARING, 100 * SCALE - 15)))
    return pen.getCharString()


def main() -> None:
    paths = {sign: path for sign, path in outlines("symbols").items() if len(sign) == 1}
    names = {ord(sign): f"uni{ord(sign):04X}" for sign in paths}
    glyphs = {".notdef": outline(""), **{names[ord(sign)]: outline(path) for sign, path in paths.items()}}
    # Pango keeps a font for the space that follows one of its signs, so this one needs spaces too.
    glyphs["space"], names = outline("", SPACE), names | dict.fromkeys(map(ord, " \u00a0\u202f"), "space")
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupCFF(NAME, {"FullName": NAME}, glyphs, {})
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (ADVANCE, BEARING)) | {"space": (SPACE, 0)})
    font.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    font.setupNameTable({"familyName": NAME, "styleName": "Regular", "psName": NAME})
    font.setupOS2(sTypoAscender=ASCENT, sTypoDescender=DESCENT, usWinAscent=ASCENT, usWinDescent=-DESCENT, fsType=0)
    font.setupPost()
    font.save(resources.folder("assets") / "symbols.otf")


if __name__ == "__main__":
    main()
