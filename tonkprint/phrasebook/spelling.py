"""From a word as it was typed to the words of the phrasebook that it may be."""

import re
from collections.abc import Iterable, Iterator

_ENDINGS = ("s", "es", "ed", "ing", "in")
_SHORTEST_STEM = 3
# A short word with one letter wrong is too often another word: drip, stork, tank.
_SHORTEST_TO_SWAP, _SHORTEST_TO_MEND, _LONGEST = 4, 7, 20


def _stems(word: str) -> Iterator[str]:
    for ending in _ENDINGS:
        shortest = _SHORTEST_STEM - (ending in ("ing", "in"))
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= shortest:
            yield from (stem,) if ending == "s" else (stem + "e", stem, re.sub(r"(.)\1$", r"\1", stem))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _less_a_letter(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(1, len(word))]


class Speller:
    def __init__(self, known: Iterable[str], worth_mending: Iterable[str]) -> None:
        self._known = frozenset(known)
        self._mendable = sorted(word for word in set(worth_mending) if len(word) >= _SHORTEST_TO_SWAP)
        self._near: dict[str, str] = {}

    def forms(self, word: str) -> tuple[str, ...]:
        """Itself first, then its stems. A typo is mended only if it is no known word at all."""
        return self._sound_forms(word) or self._mended(word)

    def _sound_forms(self, word: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(form for form in (word, *_stems(word)) if form in self._known))

    def _mended(self, word: str) -> tuple[str, ...]:
        if not _SHORTEST_TO_SWAP <= len(word) <= _LONGEST:
            return ()
        if not self._near:
            for known in self._mendable:
                slips = _less_a_letter(known) if len(known) >= _SHORTEST_TO_MEND else []
                self._near |= dict.fromkeys((*slips, _undoubled(known), known), known)
        for typed in (word, *_stems(word)):
            swaps = [typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(1, len(typed) - 1)]
            slips = _less_a_letter(typed) if len(typed) >= _SHORTEST_TO_MEND else []
            for guess in (typed, _undoubled(typed), *swaps, *slips):
                if len(guess) >= _SHORTEST_TO_SWAP and guess in self._near:
                    return self._sound_forms(self._near[guess])
        return ()
