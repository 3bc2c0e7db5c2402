"""The screens' fonts: the documents' own, cut down to Latin letters and signs so that the page shows quickly."""

import io
from base64 import b64encode
from pathlib import Path

from scripts.app_cache import cached
from tonkprint.render import fonts

_LETTERS = "20-17F,218-21B,1EA0-1EF9,2010-2044,20A0-20BF,2190-2193,2212,2264-2265,25A0-27BF"


def _cut_down(file: Path) -> str:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    font, options = TTFont(file, recalcTimestamp=False), subset.Options(desubroutinize=True)
    options.layout_features += ["tnum", "lnum", "pnum"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(_LETTERS))
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(content := io.BytesIO())
    return f"data:font/woff2;base64,{b64encode(content.getvalue()).decode()}"


def screen_fonts() -> str:
    sources = [Path(__file__), Path(fonts.__file__), *(face.file for face in fonts.faces())]
    made = cached("fonts", sources, lambda folder: (folder / "fonts.css").write_text(fonts.style_rules(_cut_down)))
    return (made / "fonts.css").read_text()
