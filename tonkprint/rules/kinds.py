"""The kinds of value that an option can take: how each is read from typed text, written back, and described."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pydantic_core import core_schema

Schema = dict[str, Any]
NOTHING = {"none", "no", "off", "false", "null", "~"}
CURLY_QUOTES = ("“", "‘", "„", "«")
RETYPE_QUOTES = 'curly quotes are not YAML’s, so retype them as straight ones: "…"'
NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class BadValue(ValueError):
    """`at` is the entry at fault inside a list or table; `clash` is an earlier entry that means the same."""

    def __init__(self, message: str, at: str | int | None = None, clash: str | int | None = None) -> None:
        super().__init__(message)
        self.at = at
        self.clash = clash


class Quoted(str):
    """Text that was typed in quotes, and so is never split."""

    __slots__ = ()


class Bracketed(list[Any]):
    """A list that was typed in brackets, where a comma may have been meant as part of the text."""


@dataclass(frozen=True, eq=False)
class Kind:
    """An annotation that gives a field one reader, one writer and one schema, so that they stay in step."""

    read: Callable[[Any], Any]
    schema: Schema
    takes: str  # for the option reference
    write: Callable[[Any], Any] = lambda value: value  # as lists, tables, numbers and text that `read` takes
    free_text: bool = False  # printed as typed, so no `#` or comma may cut it short
    choices: tuple[str, ...] = ()
    merges: bool = False  # a table that is laid over the base file's key by key
    one_to_a_line: bool = False  # a list whose items must not be joined when their dashes are forgotten

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        writer = core_schema.plain_serializer_function_ser_schema(self.write)
        return core_schema.no_info_plain_validator_function(self.read, serialization=writer)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Schema:
        return dict(self.schema)


@contextmanager
def entry(at: str | int) -> Iterator[None]:
    """Blame one entry of a list or table for what goes wrong inside."""
    try:
        yield
    except BadValue as error:
        error.at = at
        raise


def normalize(text: str) -> str:
    """`After Discard` and `after-discard` are both `after_discard`."""
    return re.sub(r"[\s_\-–]+", "_", unicodedata.normalize("NFKC", text).strip().strip("“”‘’").lower())


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 40 else text[:37] + '…'}”"


def scalar(value: Any, wanted: str) -> str:
    if isinstance(value, dict | list | tuple):
        raise BadValue(f"takes one value, not a list or a section; write {wanted}")
    if value is None or not str(value).strip():
        raise BadValue(f"has no value; write {wanted}, or delete the line")
    return str(value).strip().strip("“”‘’")


def is_nothing(value: Any) -> bool:
    return value is None or (isinstance(value, str | bool) and normalize(str(value)) in NOTHING)


def items(value: Any, wanted: str, apart: str = ",") -> list[Any]:
    """A list, whether it was typed in brackets, with dashes, or on one line."""
    if isinstance(value, dict):
        raise BadValue(f"takes a list; write {wanted}")
    if isinstance(value, list | tuple):
        return list(value)
    return [part for part in re.split(apart, "" if value is None else str(value)) if part.strip()]


def read_whole(value: Any, low: int, high: int) -> int:
    wanted = f"a whole number from {low} to {high}"
    typed = scalar(value, wanted)
    if typed.lower() in NUMBER_WORDS:
        typed = str(NUMBER_WORDS.index(typed.lower()))
    elif low == 0 and is_nothing(typed):
        return 0
    match = re.fullmatch(r"\+?(\d{1,9})(\.0+)?", typed)
    if not match or not low <= int(match[1]) <= high:
        raise BadValue(f"{quoted(typed)} will not do; write {wanted}")
    return int(match[1])


def spellings(words: Iterable[str]) -> str:
    """A pattern for a schema, which has no way to ignore case."""

    def spelled(sign: str) -> str:
        return "[ _-]+" if sign == "_" else f"[{sign.upper()}{sign.lower()}]" if sign.isalpha() else sign

    return f"(?:{'|'.join(''.join(map(spelled, word)) for word in words)})"


def text_like(pattern: str) -> Schema:
    return {"type": "string", "pattern": f"^{pattern}$"}


def words_schema(words: Sequence[str], *also: str) -> list[Schema]:
    """An editor offers `words`, and accepts any usual spelling of those and of `also`."""
    return [{"enum": list(words)}, text_like(spellings((*words, *also)))]


# YAML 1.1 editors read `no` as false.
NOTHING_SCHEMAS = [*words_schema(["none"], *sorted(NOTHING - {"none"})), {"enum": [None, False]}]


def integer_schema(low: int, high: int) -> Schema:
    number = {"type": "integer", "minimum": low, "maximum": high}
    words = [*NUMBER_WORDS[low : high + 1], *([] if low else ["none", "no"])]
    return {"anyOf": [number, text_like(spellings(words))]} if words else number


def whole(low: int, high: int) -> Kind:
    return Kind(lambda value: read_whole(value, low, high), integer_schema(low, high), f"{low} to {high}")


def limit(low: int, high: int, *, for_zero: str = "", off: str = "unlimited") -> Kind:
    """`for_zero` is the advice where `none` could mean either no limit or none at all."""

    def read(value: Any) -> int | None:
        if for_zero and value is not None and (is_nothing(value) or str(value) == "0"):
            raise BadValue(f"write unlimited for no limit; {for_zero}")
        if is_nothing(value) or normalize(str(value)) in ("unlimited", "no_limit", "any"):
            return None
        try:
            return read_whole(value, low, high)
        except BadValue as error:
            raise BadValue(f"{error}, or {off}") from None

    unlimited = [
        *words_schema([off], "unlimited", "no_limit", "any"),
        *([{"type": "null"}] if for_zero else NOTHING_SCHEMAS),
    ]
    schema = {"anyOf": [integer_schema(low, high), *unlimited]}
    return Kind(read, schema, f"{low} to {high}, or `{off}`", lambda most: off if most is None else most)


def choice(options: Sequence[str], **near_misses: str) -> Kind:
    """One of a few words. `near_misses` are words that people try, with the option that they probably mean."""
    listed = f"{', '.join(options[:-1])} or {options[-1]}"

    def read(value: Any) -> str:
        typed = scalar(value, listed)
        word = normalize(typed)
        if word in options:
            return word
        close = [near_misses[word]] if word in near_misses else get_close_matches(word, options, 1)
        hint = f"did you mean {close[0]}? The choices are" if close else "write"
        raise BadValue(f"{quoted(typed)} is not a choice; {hint} {listed}")

    takes = ", ".join(f"`{option}`" for option in options)
    return Kind(read, {"anyOf": words_schema(options)}, takes, choices=tuple(options))


_YES, _NO = ("true", "yes", "on", "y"), ("false", "no", "off", "n")


def _read_flag(value: Any) -> bool:
    typed = scalar(value, "true or false")
    if typed.lower() in _YES:
        return True
    if typed.lower() in _NO:
        return False
    raise BadValue(f"{quoted(typed)} is neither yes nor no; write true or false")


FLAG = Kind(_read_flag, {"anyOf": [{"type": "boolean"}, text_like(spellings(_YES + _NO))]}, "`true`, `false`")


def read_text(value: Any, longest: int, *, lines: bool = False) -> str:
    if isinstance(value, dict | list | tuple):
        curly = str(next(iter(value), "")).startswith(CURLY_QUOTES)
        raise BadValue(
            f"a colon or a bracket stops this being read as text; {RETYPE_QUOTES if curly else 'put it in quotes'}"
        )
    typed = unicodedata.normalize("NFC", "" if value is None else str(value)).strip()
    typed = re.sub("\r\n?|[\u2028\u2029]", "\n", typed)
    for character in typed:
        if unicodedata.category(character) in ("Cc", "Cs") and character not in "\n\t":
            raise BadValue(f"holds the control character U+{ord(character):04X}, which cannot be printed; delete it")
    if len(typed) > longest:
        raise BadValue(f"is {len(typed):,} characters long; shorten it to {longest:,} at most")
    return typed if lines else re.sub(r"\s*[\n\t]\s*", " ", typed)


def text_schema(longest: int) -> Schema:
    # An editor takes 007 for a number and No for false; tonkprint takes both as text.
    return {"type": ["string", "number", "boolean", "null"], "maxLength": longest}


def text(longest: int, *, lines: bool = False) -> Kind:
    return Kind(
        lambda value: read_text(value, longest, lines=lines),
        text_schema(longest),
        f"text, up to {longest:,} characters",
        free_text=True,
    )


def read_table(
    value: Any, read_key: Callable[[Any], Any], read_value: Callable[[Any], Any], example: str
) -> dict[Any, Any]:
    """A table in which two spellings of one key, such as `K` and `king`, are an error."""
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise BadValue(f"takes a table, with a space after each colon, as in {example}")
    table: dict[Any, Any] = {}
    spelling: dict[Any, str] = {}
    for typed, cell in value.items():
        with entry(typed):
            key = read_key(typed)
            if key in table:
                raise BadValue(f"{quoted(str(typed))} is given twice; keep one", clash=spelling[key])
            table[key], spelling[key] = read_value(cell), typed
    return table
