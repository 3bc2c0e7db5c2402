"""A host's logo, checked and drawn afresh, so that only its pixels travel with the pages."""

import re
import warnings
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from tonkprint.rules.kinds import BadValue, quoted

LARGEST_FILE = 2 * 1024 * 1024
MOST_PIXELS = 25_000_000
_PRINTED_PIXELS = 600  # on the longer side: over 300 to the inch at the size that it is printed


def logo_file(name: str, folder: Path) -> bytes:
    """Raises `BadValue`. A link counts as the file that it leads to."""
    try:
        file = (folder / name).resolve()
        if not file.is_relative_to(folder.resolve()):
            raise BadValue(f"{quoted(name)} is outside the rules file's folder; copy the picture into that folder")
        if not file.is_file():
            raise BadValue(f"there is no file {quoted(name)} in the rules file's folder; check the name")
        with file.open("rb") as stream:
            return stream.read(LARGEST_FILE + 1)
    except (OSError, RuntimeError) as error:  # the second is a loop of links
        raise BadValue(f"{quoted(name)} cannot be read ({error}); check the name") from None


def checked_data_url(address: str) -> str:
    """For a picture that a browser has drawn afresh, where there is no Pillow. Raises `BadValue`."""
    if len(address) > LARGEST_FILE or not re.fullmatch(r"data:image/(?:png|jpeg);base64,[A-Za-z0-9+/=]+", address):
        raise BadValue("is not a PNG or JPEG picture; choose it again")
    return address


def as_data_url(content: bytes) -> str:
    """Raises `BadValue`."""
    from PIL import Image, ImageFile, ImageOps  # slow to import, and seldom needed

    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint turns this on

    if len(content) > LARGEST_FILE:
        raise BadValue(f"is larger than {LARGEST_FILE // 1024**2} MB; save a smaller copy")
    too_many = BadValue(f"has more than {MOST_PIXELS // 10**6} megapixels; save a smaller copy")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content), formats=("PNG", "JPEG")) as read:
            if read.width * read.height > MOST_PIXELS:
                raise too_many
            kind, picture = "png" if read.format == "PNG" else "jpeg", ImageOps.exif_transpose(read)
            if picture.mode.startswith("I"):  # 16 bits of gray, which a plain conversion would turn white
                picture = picture.point(lambda level: level / 256)
            picture = picture.convert("RGBA" if kind == "png" else "RGB")
    except Image.DecompressionBombError:
        raise too_many from None
    except BadValue:
        raise
    except (OSError, ValueError, SyntaxError):
        raise BadValue("is not a whole PNG or JPEG picture; save it as one of those") from None
    picture.thumbnail((_PRINTED_PIXELS, _PRINTED_PIXELS))
    Image.frombytes(picture.mode, picture.size, picture.tobytes()).save(pixels := BytesIO(), kind, quality=90)
    return f"data:image/{kind};base64,{b64encode(pixels.getvalue()).decode()}"
