"""What the app can show before Python has loaded: the built-in calls' answers, and a picture of the classic sheet."""

import io
import json
import sys
from base64 import b64encode
from pathlib import Path
from typing import Any

from scripts.app_cache import cached
from scripts.app_runtime import own_sources, pip_install

PDF_READER = "pypdfium2==5.16.1"
PICTURE_WIDTH = 680  # pixels: twice the width at which a phone shows it


def _draw_sheet(folder: Path) -> None:
    sys.path.append(str(cached("pdf-reader", [PDF_READER], lambda target: pip_install(target, PDF_READER))))
    import pypdfium2

    from tonkprint import api

    (pdf,) = api.build("classic", folder, documents=["sheet"], formats=["pdf"]).files
    page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    picture = page.render(PICTURE_WIDTH / page.get_width()).to_pil()
    picture.save(content := io.BytesIO(), "webp", quality=50)
    address = f"data:image/webp;base64,{b64encode(content.getvalue()).decode()}"
    (folder / "picture.json").write_text(
        json.dumps({"address": address, "width": picture.width, "height": picture.height})
    )


def _make(folder: Path) -> None:
    from scripts.app_types import built_in_answers
    from tonkprint import api

    drawn = cached("sheet", [Path(__file__), api.html("classic", "sheet")], _draw_sheet)
    made = {"answers": built_in_answers(), "sheetPicture": json.loads((drawn / "picture.json").read_text())}
    (folder / "welcome.json").write_text(json.dumps(made))


def welcome() -> dict[str, Any]:
    return json.loads((cached("welcome", [Path(__file__), *own_sources()], _make) / "welcome.json").read_text())
