"""The part of a link after its `#`, which a browser sends to no server. Printed links must open for ever.

`r2.` is followed by Base32, which a QR code stores densely, and a closing letter. The Base32 holds JSON, as raw
deflate with a preset dictionary, and then the CRC-32 of those deflated bytes. `r1.`, which is only read, is followed
by a rules file in zlib's format and URL-safe Base64.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode, b64decode
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from tonkprint.errors import TonkprintError
from tonkprint.rulesfile.link_dictionary import DICTIONARY
from tonkprint.rulesfile.yamltree import LARGEST_FILE
from tonkprint.wording import links

_CLOSING = "Z"  # messaging apps leave a last digit or sign out of a link
_CHECKSUM = 4  # bytes
_LARGEST_JSON = 4 * LARGEST_FILE  # bytes, at up to four to a character
_FRAGMENT = re.compile(r"(?:#|%23|^\s*(?=r\d+\.[\w-]{12,}\W*$))r(\d{1,4})\.([\w-]*)", re.ASCII | re.IGNORECASE)


class Link(NamedTuple):
    """Text that holds a link, and has not been opened."""

    text: str


def is_link(text: str) -> bool:
    return bool(_FRAGMENT.search(text))


def pack(table: Mapping[str, Any]) -> str:
    content = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    if len(content) > LARGEST_FILE:
        raise TonkprintError(links.TOO_LONG_TO_MAKE)
    deflater = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=DICTIONARY)
    packed = deflater.compress(content.encode()) + deflater.flush()
    return f"r2.{b32encode(packed + _checksum(packed)).decode().rstrip('=')}{_CLOSING}"


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(_CHECKSUM)


def _inflated(inflater: Any, packed: bytes, largest: int) -> str:
    content: bytes = inflater.decompress(packed, largest + 1)
    if len(content) > largest:
        raise TonkprintError(links.too_long_to_open(LARGEST_FILE // 1024))
    if not inflater.eof:
        raise ValueError
    return content.decode()


def _version_1(body: str) -> str:
    for dropped in ("", "-", "_"):  # by a messaging app; zlib's checksum tells which
        with suppress(ValueError, zlib.error):
            return _inflated(zlib.decompressobj(), b64decode(f"{body}{dropped}==", "-_"), LARGEST_FILE)
    raise TonkprintError(links.DAMAGED)


def _version_2(body: str) -> dict[str, Any]:
    digits = body.rstrip("-_").upper().removesuffix(_CLOSING)
    with suppress(ValueError, zlib.error, RecursionError):
        whole = b32decode(digits + "=" * (-len(digits) % 8))
        packed = whole[:-_CHECKSUM]
        if whole[-_CHECKSUM:] == _checksum(packed):
            table = json.loads(_inflated(zlib.decompressobj(-zlib.MAX_WBITS, DICTIONARY), packed, _LARGEST_JSON))
            if isinstance(table, dict):
                return table
    raise TonkprintError(links.DAMAGED)


def unpack(text: str) -> str | dict[str, Any]:
    """What the first link in `text` holds: a rules file for version 1, and what was packed for version 2."""
    found = _FRAGMENT.search(text)
    if not found:
        raise TonkprintError(links.NO_LINK)
    if found[1] not in ("1", "2"):
        raise TonkprintError(links.NEWER)
    return _version_1(found[2]) if found[1] == "1" else _version_2(found[2])
