"""Which of a message's claims stand. Whatever is unclear, at odds with another, or makes no game is asked about."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from tonkprint.errors import Clash
from tonkprint.phrasebook.frames import Claim, Claims
from tonkprint.phrasebook.options import MODE, STAKE, options_for, priced
from tonkprint.phrasebook.passages import UNPRICED, Passage
from tonkprint.rules.kinds import BadValue
from tonkprint.rules.model import Rules
from tonkprint.rules.section import options_of
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.answers import answered
from tonkprint.rulesfile.findings import examine
from tonkprint.rulesfile.message_parts import Reply
from tonkprint.wording import messages
from tonkprint.wording.rulebook import rulebook

_CLASSIC = Rules()
_LEAVE = "leave"
_MOST_CHOICES = 8
_OF_DROPPING = (Topic.WAIT_AT_START, Topic.DROP_LIMIT, Topic.LAST_TURN, Topic.GOOD_DROP, Topic.CAUGHT, Topic.TIED_DROP)


class Doubt(NamedTuple):
    id: str
    passages: tuple[Passage, ...]
    ask: str
    choices: tuple[Reply, ...]


def id_of(passage: Passage) -> str:
    return f"p{passage.start}"


def topics_of(keys: Iterable[str]) -> list[Topic]:
    return [topic for key in keys if (topic := options_of(Rules)[key].topic)]


def _mark(thing: object) -> str:
    """A reply's id comes from what it sets, so that it never comes to mean something else."""
    return f"{crc32(ascii(thing).encode()):08x}"


def _heading(key: str) -> str:
    return rulebook(_CLASSIC).heading(topics_of([key])[0])


def _own_word(passage: Passage) -> Claims:
    """Once it is known that “go down” means to drop, the sheet says it too."""
    return (Claim("words.drop", "go_down", soft=True),) if passage.in_doubt and passage.loose_word == "go down" else ()


def _stances(claims: Claims) -> Iterable[tuple[tuple[str, Any], Any]]:
    """What is said outright, each with the matter that it is about. Two values on one matter are at odds."""
    for claim in claims:
        if claim.soft:
            continue
        if claim.key == "deal.low_tonk" and claim.entry is not None:  # 13 and 15 can both win only if they pay unlike
            yield (claim.key, ("pays", claim.value)), claim.entry
        if claim.key in ("deal.tonk_on", "deal.low_tonk", "side_bet") and claim.value != "false":
            yield (claim.key, "at all"), claim.value != "none"
        if claim.value != UNPRICED:
            yield (claim.key, claim.entry), claim.value


def _fit_an_option(claims: Iterable[Claim]) -> bool:
    with suppress(BadValue):
        options_for(claims, _CLASSIC)
        return True
    return False


class ClaimsInForce:
    def __init__(self, found: Sequence[Passage], chosen: Mapping[str, str]) -> None:
        self.claims: dict[Passage, Claims] = {}
        self.answers: dict[Passage, str] = {}
        self.left_out: dict[Passage, str] = {}  # each with the question that the host answered so
        self.doubts: list[Doubt] = []
        self._chosen, self._fixes, self._fixed = chosen, dict[str, Any](), set[str]()
        unsettled = self._sort(self._uncorrected(found))
        self._forget_odd_stakes()
        self._reconcile(only=(STAKE, MODE))
        self._scoring = _CLASSIC.changed(options_for(self._all(STAKE, MODE), _CLASSIC)).scoring
        for passage, claims in list(self.claims.items()):
            self._accept(passage, claims)
        said = set(self._all())
        unsettled = [passage for passage in unsettled if not self._follows_from(said, passage)]
        self._reconcile()
        self._question_what_adds_up_to_too_much()
        # Each round takes a claim away, or takes a fix for the only time, so this ends.
        while self._mend_a_clash() or self._question_an_idle_rule():
            pass
        rules = self.rules
        asked: dict[object, Doubt | None] = {}
        for passage in unsettled:
            if (alike := passage._replace(start=0, end=0)) not in asked:
                asked[alike] = self._question(passage, rules)
            if doubt := asked[alike]:
                self.doubts.append(doubt._replace(id=id_of(passage), passages=(passage,)))

    def _all(self, *keys: str) -> list[Claim]:
        return [c for passage in sorted(self.claims) for c in self.claims[passage] if not keys or c.key in keys]

    @property
    def options(self) -> dict[str, Any]:
        claims = self._all()
        if not any(claim.entry == "card" for claim in claims):  # the rest of a side bet has nothing to go with
            claims = [claim for claim in claims if claim.key != "side_bet" or claim.entry is None]
        return options_for(claims, _CLASSIC) | self._fixes

    @property
    def rules(self) -> Rules:
        return _CLASSIC.changed(self.options)

    @staticmethod
    def _uncorrected(found: Sequence[Passage]) -> list[Passage]:
        """A correction puts an end to what was last said on the same option."""
        kept: list[Passage] = []
        for passage in found:
            keys = {claim.key for claims in passage.readings for claim in claims if not claim.soft}
            for earlier in kept[-2:] if passage.corrects else ():
                if any(claim.key in keys for claims in earlier.readings for claim in claims):
                    kept.remove(earlier)
            kept.append(passage)
        return kept

    def _sort(self, found: Sequence[Passage]) -> list[Passage]:
        """Takes the passages that are clear or have been answered, and gives the rest."""
        unsettled = []
        for passage in found:
            reply = self._chosen.get(id_of(passage))
            meant = [claims for claims in passage.readings if passage.is_settled or _mark(claims) == reply]
            if meant:
                self.claims[passage] = meant[0] + _own_word(passage)
                self.answers |= {} if passage.is_settled else {passage: id_of(passage)}
            elif reply == _LEAVE:
                self.left_out[passage] = id_of(passage)
            else:
                unsettled.append(passage)
        return unsettled

    def _forget_odd_stakes(self) -> None:
        """Such as a quarter of a cent. Every other price is worked out from the stake."""
        for passage in self._setting(STAKE):
            if not _fit_an_option(claim for claim in self.claims[passage] if claim.key == STAKE):
                del self.claims[passage]

    def _playable(self, claims: Claims) -> Claims | None:
        """None if no option can hold them: a price that is no whole number of stakes, or a number out of range."""
        with suppress(BadValue):
            claims = priced(claims, self._scoring)
            is_bet = any(claim.key == "side_bet" and claim.entry for claim in claims)
            if _fit_an_option((*claims, *[Claim("side_bet", "high_spade", "card", soft=True)] * is_bet)):
                return claims
        return None

    def _accept(self, passage: Passage, claims: Claims) -> None:
        self.claims.pop(passage, None)
        if (playable := self._playable(claims)) is not None:
            self.claims[passage] = playable

    def _follows_from(self, said: set[Claim], passage: Passage) -> bool:
        """Whether the rest of the message answers this passage's question."""
        if passage.in_doubt and not passage.loose_word:
            return False
        readings = [claims for claims in map(self._playable, passage.readings) if claims]
        keys = {claim.key for claim in said} | {"scoring.unit" for c in said if c.key == STAKE and c.value.unit != "$"}
        if passage.is_vague and any(claim.key in keys for claims in readings for claim in claims):
            self.claims[passage] = ()
        elif passage.loose_word and passage.in_doubt:
            if any(o.loose_word == passage.loose_word and o.topic in _OF_DROPPING for o in self.claims):
                self._accept(passage, passage.readings[0] + _own_word(passage))
        elif repeated := [claims for claims in readings if all(claim in said for claim in claims)]:
            self.claims[passage] = repeated[0]
        elif readings and all(self._changes_nothing(claims) for claims in readings):
            self.claims[passage] = readings[-1]
        return passage in self.claims

    @staticmethod
    @lru_cache(maxsize=256)
    def _changes_nothing(claims: Claims) -> bool:
        return _CLASSIC.changed(options_for(claims, _CLASSIC)) == _CLASSIC

    def _replies(self, rules: Rules, readings: Mapping[str, Claims]) -> list[Reply]:
        """Each is worded as the sheet would then have it."""
        options = {}
        for mark, claims in list(readings.items())[:_MOST_CHOICES]:
            with suppress(BadValue):
                options[mark] = options_for(claims, rules)
        told = [messages.told(rules.changed(keys), topics_of(keys)) for keys in options.values()]
        return list(map(Reply, options, messages.labels(told) if told else (), options.values()))

    def _question(self, passage: Passage, rules: Rules) -> Doubt | None:
        playable = {_mark(claims): self._playable(claims) for claims in passage.readings}
        replies = self._replies(rules, {mark: claims for mark, claims in playable.items() if claims})
        if all(rules.changed(reply.keys) == rules for reply in replies):
            return None
        ask, otherwise = messages.WHICH_WAY, messages.NONE_OF_THESE
        if passage.loose_word and passage.in_doubt:
            ask, replies = (
                messages.what_it_means(passage.loose_word),
                [replies[0]._replace(label=messages.STOP_THE_HAND)],
            )
            otherwise = messages.EMPTY_YOUR_HAND if passage.loose_word == "go out" else messages.LAY_DOWN_CARDS
        elif len(replies) == 1:
            ask, otherwise = messages.IS_THAT_RIGHT, messages.NOT_THAT
        return Doubt(id_of(passage), (passage,), ask, (*replies, Reply(_LEAVE, otherwise, {})))

    def _put_in_doubt(self, doubt: Doubt) -> None:
        """Until it is answered, its passages set nothing. `leave` answers it by leaving them unread."""
        for passage in doubt.passages:
            del self.claims[passage]
        if self._chosen.get(doubt.id) == _LEAVE:
            self.left_out |= dict.fromkeys(doubt.passages, doubt.id)
        else:
            self.doubts.append(doubt)

    def _reconcile(self, only: Sequence[str] = ()) -> None:
        matters: dict[tuple[str, Any], dict[Any, list[Passage]]] = {}
        for passage in sorted(self.claims):
            for matter, value in _stances(self.claims[passage]):
                matters.setdefault(matter, {}).setdefault(value, []).append(passage)
        for matter, sides in matters.items():
            live = [side for passages in sides.values() if (side := [p for p in passages if p in self.claims])]
            if len(live) > 1 and (not only or matter[0] in only):
                self._choose_a_side(matter, live)

    def _question_what_adds_up_to_too_much(self) -> None:
        """Two lists of ranks to take out may each leave a deck, and together leave none."""
        for key in dict.fromkeys(claim.key for claim in self._all() if claim.key != "side_bet"):
            if not _fit_an_option(self._all(key)):
                self._choose_a_side((key, "together"), [[passage] for passage in self._setting(key)])

    def _choose_a_side(self, matter: tuple[str, Any], sides: Sequence[Sequence[Passage]]) -> None:
        key, question = matter[0], f"x{_mark(matter)}"
        readings = [tuple(claim for claim in self.claims[side[0]] if claim.key == key) for side in sides]
        marks, involved = list(map(_mark, readings)), sorted({passage for side in sides for passage in side})
        if (reply := self._chosen.get(question)) in marks:
            winners = sides[marks.index(reply)]
            for passage in set(involved) - set(winners):
                rest = tuple(claim for claim in self.claims.pop(passage) if claim.key != key)
                self.claims |= {passage: rest} if any(not claim.soft for claim in rest) else {}
            self.answers |= dict.fromkeys(winners, question)
            return
        table = _CLASSIC if key in (STAKE, MODE) else _CLASSIC.model_copy(update={"scoring": self._scoring})
        replies = self._replies(table, dict(zip(marks, readings, strict=True)))
        choices = (*replies, Reply(_LEAVE, messages.NONE_OF_THESE, {}))
        self._put_in_doubt(Doubt(question, tuple(involved), messages.said_two_ways(_heading(key)), choices))

    def _claimed_as(self, key: str) -> str:
        return STAKE if key == "scoring.unit" and self._all(STAKE) else key

    def _setting(self, key: str) -> tuple[Passage, ...]:
        key = self._claimed_as(key)
        return tuple(p for p in sorted(self.claims) if any(claim.key == key for claim in self.claims[p]))

    def _offer(self, key: str, clash: Clash) -> None:
        passages, question = self._setting(key), f"c{_mark(key)}"
        replies = [
            Reply(_mark(sorted(fix.options)) + _mark(fix.label), fix.label, dict(fix.options)) for fix in clash.fixes
        ]
        taken = next((reply for reply in replies if reply.id == self._chosen.get(question)), None)
        if taken and question not in self._fixed:
            self._fixed.add(question)
            self._fixes |= taken.keys
            self.answers |= dict.fromkeys(passages, question)
        else:
            choices = (*replies, Reply(_LEAVE, messages.LEAVE_IT_OUT, {}))
            self._put_in_doubt(Doubt(question, passages, clash.explanation, choices))

    def _mend_a_clash(self) -> bool:
        options, rules = self.options, self.rules
        for finding in examine(rules):
            if finding.severity == "error" and finding.clash:
                key = next((key for key in (*finding.keys, *options) if self._setting(key)), None)
                if key is None:  # only the fixes are left to blame
                    self._fixes.clear()
                    return True
                without = _CLASSIC.changed({other: value for other, value in options.items() if other != key})
                result = answered(without, {key: options[key]})
                self._offer(key, result if isinstance(result, Clash) else finding.clash)
                return True
        return False

    def _question_an_idle_rule(self) -> bool:
        """A rule that the rest would keep off the sheet is not understood."""
        rules = self.rules
        changed = rules.departures(_CLASSIC)
        for key, value in changed.items():
            option, passages = options_of(Rules)[key], self._setting(key)
            is_outright = any(not claim.soft for claim in self._all(self._claimed_as(key)))
            if not (passages and value and option.why_no_effect(rules)):
                continue
            if not is_outright:
                implied = self._claimed_as(key)
                self.claims |= {p: tuple(c for c in self.claims[p] if c.key != implied) for p in passages}
                return True
            undone = {other: _CLASSIC.written([other]) for other in changed if other != key}
            causes = {other: usual for other, usual in undone.items() if not option.why_no_effect(rules.changed(usual))}
            if causes:
                self._offer(key, messages.idle_rule(rules, _heading(key), {_heading(o): c for o, c in causes.items()}))
            else:
                for passage in passages:
                    del self.claims[passage]
            return True
        return False
