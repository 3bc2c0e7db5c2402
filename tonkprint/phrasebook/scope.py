"""How far a clause can be trusted, given what stands around it and was not read."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from tonkprint.phrasebook.denial import denied
from tonkprint.phrasebook.notation import Concept, named
from tonkprint.phrasebook.parsing import Clause
from tonkprint.phrasebook.voices import hearsay
from tonkprint.rules.topics import Topic

_REACH = 60  # concepts: nothing further off bears on a clause
_SAID_IN_PARTS = ((Topic.CAUGHT, "PAYEE", "PAYING"), (Topic.CARDS_DEALT, "n_players", "number|n_cards"))


class Trust(IntEnum):
    NONE = auto()
    DOUBT = auto()  # worth a question
    SURE = auto()


class Weighed(NamedTuple):
    clause: Clause
    trust: Trust
    corrects: bool  # it follows “no wait” or “sorry”, and so stands in place of anything said before


class _Scope:
    def __init__(self, found: Sequence[Concept], clauses: Sequence[Clause]) -> None:
        self.names = [concept.name for concept in found]
        self.values = [concept.value for concept in found]
        self.theirs = hearsay(found)
        self.read = {at: clause for clause in clauses for at in range(clause.first, clause.last)}

    def walk(self, start: int, step: int, until: str) -> Iterator[int]:
        for at in range(start, max(-1, min(start + step * _REACH, len(self.names))), step):
            if self.names[at] in named(until):
                return
            yield at

    def unread(self, start: int, step: int, until: str) -> list[str]:
        """What means something, from here up to the next clause that was read."""
        found = []
        for at in self.walk(start, step, until):
            if at in self.read:
                break
            found += [] if self.names[at] in named("LIGHT|BREAK|correction|sorry|amended") else [self.names[at]]
        return found

    def forget(self, clause: Clause) -> None:
        for at in range(clause.first, clause.last):
            del self.read[at]

    def loose_ends(self, clause: Clause) -> list[str]:
        """Unread words with no break between them and the clause. A new subject is as good as a break."""
        before, after = self.unread(clause.first - 1, -1, "BREAK"), self.unread(clause.last, 1, "BREAK")
        if self.names[clause.first] in named("SUBJECT|ours|if") and named("LIMITING").isdisjoint(before):
            before = [] if self.names[clause.first] in named("we|ours|if") or set(before) == {"unknown"} else before
        is_new = self.names[clause.last] in named("we|ours|i|reported|then")
        gets = "get" in self.names[clause.last - 1 : clause.last + 1]
        is_prize = gets and clause.frame.topic == Topic.MATCH  # “… gets the last slice”
        is_remark = self.names[clause.last] == "it" and set(after) == {"unknown"}  # “that's the only odd thing”
        return before + ([] if is_new or is_remark or is_prize else after)

    def is_conditional(self, clause: Clause) -> bool:
        """“If it rains, …” or “…, except on Sundays”."""
        before = [self.names[at] for at in self.walk(clause.first - 1, -1, "stop|but|ours") if at not in self.read]
        opens_its_own = self.names[clause.first] == "if"
        if "hedge" in before or (not named("if|unless").isdisjoint(before) and not opens_its_own):
            return True
        after = [at for at in self.walk(clause.last, 1, "stop") if self.names[at] not in named("comma|but")]
        if not after or after[0] in self.read:
            return False
        if self.names[after[0]] == "if":  # with its own consequence after it, it is another sentence
            rest = [self.names[at] for at in self.walk(after[0], 1, "stop")]
            return named("comma|then").isdisjoint(rest) and sum(name in named("PERSON|it") for name in rest) < 2
        is_exception = self.names[after[0] - 1] == "but" and self.names[after[0]] in named("CARD|number|not|only")
        if self.names[after[0]] == "hedge":  # “…, I think”, and not “…, I don't know who told you that”
            return self.names[after[0] + 1] in named("BREAK")
        return (
            self.names[after[0]] in named("unless|until|occasion|or")
            or is_exception
            or (self.names[after[0]] in named("only|not") and self.names[after[0] + 1] in named("if|occasion|unknown"))
        )

    def is_qualified(self, clause: Clause) -> bool:
        """“For the first hand, …”: the sentence opens with a time in the game, which no frame took."""
        lead = list(self.walk(clause.first - 1, -1, "stop|but|because|and"))
        names = {self.names[at] for at in lead} - named("LIGHT|BREAK")
        return bool(names) and names <= named("MOMENT") and not any(at in self.read for at in lead)

    def is_half_read(self, clause: Clause) -> bool:
        """To name whom you pay, or one table's hand size, implies the rest, unless the sentence goes on about it."""
        named_here, rest = self.names[clause.first : clause.last], self.unread(clause.last, 1, "stop")
        return any(
            clause.frame.topic == topic and not (named(these).isdisjoint(named_here) or named(more).isdisjoint(rest))
            for topic, these, more in _SAID_IN_PARTS
        )

    def is_cut_short(self, clause: Clause) -> bool:
        """It has only the end of a list (“46, 47 or 48 wins”), or one of two cases (“…, 3 if it's a run”)."""
        before = next((at for at in self.walk(clause.first - 1, -1, "") if self.names[at] not in named("LISTING")), 0)
        kinds, value = {self.names[before], self.names[clause.first]}, self.values[clause.first]
        is_next = kinds <= named("CARD|number") and isinstance(value, int) and self.values[before] == value - 1
        if before not in self.read and (is_next or kinds <= named("CARD")):
            return True
        following = self.names[clause.last : clause.last + 3]
        return following == ["comma", "number", "if"] and clause.last + 1 not in self.read

    def is_asked(self, clause: Clause) -> bool:
        """A question that the next clause does not answer."""
        end = clause.last + sum(1 for _ in self.walk(clause.last, 1, "BREAK"))
        following = next((self.read[at] for at in self.walk(end + 1, 1, "stop") if at in self.read), None)
        return self.names[end : end + 1] == ["query"] and not (following and following.borrows)

    def afterthought(self, clause: Clause) -> tuple[str, int]:
        """“But we don't”, “so do we”, “scratch that”, or a correction that could not be read, and where it is."""
        stops = 0
        for at in range(clause.last, min(clause.last + _REACH, len(self.names))):
            name = self.names[at]
            if name in named("denial|agreed|retraction|correction"):
                return name, at
            is_other_news = stops and name not in named("LIGHT|BREAK")
            if is_other_news or (at in self.read and (stops or at not in self.theirs)):
                break
            stops += name == "stop"
        return "", 0

    def corrects(self, clause: Clause) -> bool:
        before = (self.names[at] for at in self.walk(clause.first - 1, -1, "") if self.names[at] not in named("BREAK"))
        return next(before, "") in named("correction|sorry|retraction")

    def is_alone(self, clause: Clause) -> bool:
        """Whether nothing unread in its sentence could be what it is about."""
        if self.names[clause.last] != "then" and self.unread(clause.last, 1, "BREAK"):
            return False
        is_ours = not named("we|ours").isdisjoint(self.names[clause.first : clause.last])
        before = self.unread(clause.first - 1, -1, "BREAK" if is_ours else "stop|but")
        is_tacked_on = self.names[clause.first - 1] not in named("BREAK") and self.names[clause.last] in named("BREAK")
        return self.names[clause.first] in named("we|ours") or not (before or (is_tacked_on and clause.borrows))

    def weighed(self, clause: Clause) -> Weighed:
        thought, where = self.afterthought(clause)
        content = [name for name in self.names[clause.first : clause.last] if name not in named("LIGHT|BREAK|unknown")]
        loose, trust = self.loose_ends(clause), Trust.SURE
        is_theirs = clause.last - 1 in self.theirs
        if is_theirs:
            loose = self.unread(clause.last, 1, "BREAK|denial")
        doubts = self.is_conditional, self.is_qualified, self.is_asked, self.is_half_read, self.is_cut_short
        if loose or clause.has_gaps or any(doubt(clause) for doubt in doubts):
            is_worth_asking = len(content) >= max(2, len(loose)) and "not" not in loose and not is_theirs
            trust = Trust.DOUBT if is_worth_asking else Trust.NONE
        if thought == "denial" and trust == Trust.SURE and (opposite := denied(clause.readings)):
            is_next = not any(at in self.read for at in range(clause.last, where))
            clause = clause._replace(readings=(opposite,), last=where + 1 if is_next else clause.last)
        elif thought in ("denial", "retraction") or (is_theirs and thought != "agreed"):
            trust = Trust.NONE
        elif thought == "correction" or clause.frame.force == "unsure":
            trust = min(trust, Trust.DOUBT)
        return Weighed(clause, trust, self.corrects(clause))


def weighed(found: Sequence[Concept], clauses: Sequence[Clause]) -> list[Weighed]:
    """Those that can be trusted at all."""
    scope, kept = _Scope(found, clauses), list[Clause]()
    for clause in reversed(clauses):
        is_followed_up = bool(kept) and kept[-1].borrows and kept[-1].first - clause.last < _REACH
        if (clause.frame.force == "opening" and not is_followed_up) or (
            clause.frame.force == "weak" and not scope.is_alone(clause)
        ):
            scope.forget(clause)
        else:
            kept.append(clause)
    result: list[Weighed] = []
    for clause in reversed(kept):
        one = scope.weighed(clause)
        if clause.borrows and result and result[-1].trust == Trust.NONE and clause.first - 1 in scope.theirs:
            one = one._replace(trust=Trust.NONE)
        elif (
            clause.borrows
            and result
            and result[-1].trust != Trust.SURE
            and result[-1].clause.last - 1 not in scope.theirs
        ):
            one = one._replace(trust=min(one.trust, Trust.DOUBT))
        result.append(one)
    return [one for one in result if one.trust != Trust.NONE]
