"""One-line disputes: the deal, a drop, going out, the stock, a spread, a hit, the best lay-down."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast, get_args

from tonkprint.cards import Cards, card_code, card_codes
from tonkprint.engine import grounds
from tonkprint.engine.actions import Refusal, WaitCause
from tonkprint.engine.dealt_cards import side_bet_winner, tonks_in
from tonkprint.engine.deciding import decide, is_tonk_out, objection
from tonkprint.engine.endings import Counts, Dropped, Finish, OutBy, Showing, StockGone, TonksShown, WentOut
from tonkprint.engine.laydown import best_laydown, count_of
from tonkprint.engine.legality import hit_bar, hit_spread
from tonkprint.engine.scoring import ForMoney, mode_of
from tonkprint.engine.spreads import Spread, add_card, read_spread
from tonkprint.errors import CardError
from tonkprint.referee.answer import Answer, Held
from tonkprint.referee.may_drop import Happened, why_no_drop
from tonkprint.referee.notation import read_hands, read_tabled
from tonkprint.referee.results import grounded, result, settled
from tonkprint.referee.showing import HandOrCount, Shown, check_hand_size, read_dealt, read_showing
from tonkprint.rules.card_kinds import MOST_CARDS
from tonkprint.rules.kinds import normalize
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import may_drop, outcomes, rulings
from tonkprint.wording.grammar import bold, plain
from tonkprint.wording.refusals import explain
from tonkprint.wording.voice import Voice

_SPREADS = (Topic.SPREADS, Topic.ACES, Topic.GAPS_IN_RUNS, Topic.WILD_CARDS, Topic.REAL_CARDS)
_HITS = (Topic.HITS, Topic.HITS_PER_TURN)


def _counts(shown: Sequence[Shown]) -> Counts:
    return tuple(hand.points for hand in shown)


class Referee:
    """Hands are in turn order. An illegal play is an answer; cards that cannot be read raise `CardError`."""

    def __init__(self, rules: Rules, names: Sequence[str] = (), notes: Sequence[str] = ()) -> None:
        self._rules, self._names, self._notes = rules, names, notes
        self._voice = Voice(rules)
        self._game = self._voice.game

    def deal(self, *hands: str) -> Answer:
        """One dealt hand, or the whole table."""
        game, dealt = self._game, read_dealt(self._game, hands, self._names)
        alone, totals = len(dealt) == 1, list(_counts(dealt))
        cards, names = [hand.cards for hand in dealt], [hand.name for hand in dealt]
        tonks = tonks_in(game, cards)
        bet = None if alone or not self._rules.scoring.for_money else side_bet_winner(game, cards)
        rests_on = {Topic.CARD_VALUES, Topic.CARDS_DEALT}
        if not tonks:
            answer = self._no_tonk(names, bet)
        elif alone:
            answer = Answer({"ending": "deal_win", "winners": [0]}, bold(rulings.dealt_a_tonk(tonks[0])))
        else:
            outcome = decide(game, Showing(TonksShown(tonks), tuple(count_of(game, held) for held in cards), bet))
            answer = result(self._voice, outcome, names)
            rests_on |= grounds.of_price(self._rules, outcome)
        held = (Held("" if alone else name, cards, outcomes.deal_sum(self._voice, cards)) for name, cards, _ in dealt)
        quoted = [
            *grounds.DEALING,
            *([] if alone else [Topic.SIDE_BET]),
            *([Topic.TWO_TONKS] if len(tonks) > 1 else []),
        ]
        return self._ruled(replace(answer, data={"totals": totals, **answer.data}, hands=tuple(held)), quoted, rests_on)

    def _no_tonk(self, names: Sequence[str], side_bet: int | None) -> Answer:
        data: dict[str, Any] = {"ending": None, "winners": []}
        mode = mode_of(self._rules)
        if side_bet is None or not isinstance(mode, ForMoney):
            return Answer(data | ({"scores": [0] * len(names)} if len(names) > 1 else {}), bold(rulings.NO_TONK))
        settlement = mode.balance(mode.side_bet(side_bet, len(names)), len(names))
        paid = settled(self._voice, settlement, names, [Topic.SIDE_BET])
        return replace(paid, data=data | paid.data, verdict=bold(rulings.NO_TONK))

    def drop(self, *hands: HandOrCount) -> Answer:
        """The dropper first. The counts are final: any last turns have been played."""
        last_turns = range(1, len(hands)) if self._rules.drop.others_get_last_turn else ()
        shown = read_showing(self._game, hands, self._names, emptied=last_turns)
        return self._ended(Dropped(0), shown, Topic.LAST_TURN)

    def may_drop(self, happened: Mapping[WaitCause, Happened], count: int = 0, *, has_spread: bool = True) -> Answer:
        """Whether a wait, the limit or the need for a spread is in the way. One in the host's words is left to them."""
        voice = self._voice
        waits = {cause: when for cause, when in happened.items() if voice.holds(grounds.RULE_BEHIND[cause])}
        has_spread = has_spread or not voice.holds(Topic.SPREAD_BEFORE_DROP)
        refused = why_no_drop(self._game, waits, count if voice.holds(Topic.DROP_LIMIT) else 0, has_spread=has_spread)
        verdict = may_drop.verdict(voice, refused)
        rests_on = (Topic.WHEN_TO_DROP, Topic.SPREAD_BEFORE_DROP, Topic.DROP_LIMIT, Topic.WAIT_AT_START, *grounds.WAITS)
        quoted = grounds.RULE_BEHIND[refused.reason] if refused else Topic.WHEN_TO_DROP
        return self._ruled(Answer({"legal": not refused, "reason": plain(verdict)}, verdict), [quoted], rests_on)

    def out(self, *opponents: HandOrCount, tonk: bool = False, by: str | None = None) -> Answer:
        """Player 0 has gone out `by` a discard, a hit, a spread or two spreads. `tonk` is whatever makes a tonk out."""
        if 0 not in self._game.possible_counts and any(str(hand).rpartition("=")[2] == "0" for hand in opponents):
            raise CardError("no opponent can have a count of 0; leave out the player who went out")
        shown, last_play = (
            read_showing(self._game, (0, *opponents), self._names, emptied=[0]),
            self._last_play(by, tonk),
        )
        return self._ended(WentOut(0, last_play), shown)

    def _last_play(self, by: str | None, tonk: bool) -> OutBy:
        if by is None:
            return "two_spreads" if tonk else "discard"
        ways: tuple[OutBy, ...] = get_args(OutBy)
        way = next((way for way in ways if way == normalize(by)), None)
        if way is None:
            raise CardError(f"“{by}” is no way to go out; write discard, hit, spread or two-spreads")
        if tonk and not is_tonk_out(self._game, way):
            raise CardError(f"going out by {by} is no tonk out under these rules; leave out --tonk or --by")
        return way

    def stock_out(self, *hands: HandOrCount) -> Answer:
        shown = read_showing(self._game, hands, self._names)
        answer = self._ended(StockGone(), shown)
        if answer.legal and self._game.no_stock.reshuffles and self._voice.holds(Topic.STOCK_OUT):
            return replace(answer, remarks=(rulings.NOTHING_TO_SHUFFLE,))
        return answer

    def spread(self, cards: str) -> Answer:
        (read,) = self._cards(cards)
        spread = read_spread(self._game, read)
        if isinstance(spread, Refusal):
            reason = explain(self._voice, spread)
            data = {"legal": False, "kind": None, "reason": reason}
            return self._ruled(Answer(data, rulings.no_spread(self._voice, reason), hands=(Held("", read),)), _SPREADS)
        reason = rulings.is_a_spread(self._voice, spread)
        data, held = {"legal": True, "kind": spread.kind, "reason": reason}, (Held("", spread.cards),)
        answer = Answer(data, rulings.legal(reason), hands=held, spreads=(("", spread),), verdict_names_the_cards=True)
        return self._ruled(answer, _SPREADS)

    def hit(self, cards: str, on: str) -> Answer:
        """Where only some players' spreads may be hit, `on` is taken to be such a one."""
        added, tabled = self._cards(cards, on)
        spread, legal, made = read_spread(self._game, tabled), False, list[tuple[str, Spread]]()
        if isinstance(spread, Refusal):
            reason = rulings.nothing_to_hit(self._voice, tabled, spread)
        elif isinstance(grown := hit_spread(self._game, spread, added), Refusal):
            reason = explain(self._voice, grown)
        else:
            reason, legal, made = rulings.hit_makes(self._voice, grown), True, [(rulings.MAKES, grown)]
        answer = Answer(
            {"legal": legal, "reason": reason},
            rulings.legal(reason) if legal else rulings.not_legal(reason),
            hands=(Held(rulings.ON_THE_TABLE, tabled), Held(rulings.TO_ADD, added)),
            spreads=tuple(made),
            verdict_names_the_cards=True,
        )
        quoted = (*_HITS, Topic.WAIT_AFTER_HIT, Topic.WAIT_AFTER_HITTING) if legal else _HITS
        return self._ruled(answer, quoted, grounds.of_cards(self._game, added + tabled, refused=not legal))

    def hand(self, cards: str, table: Sequence[str] = ()) -> Answer:
        """The lay-down that leaves least. Where only your own spreads may be hit, `table` is taken to be yours."""
        game, voice = self._game, self._voice
        held, *tabled = self._cards(cards, *table)
        check_hand_size(held, MOST_CARDS + 1)
        spreads = [read_tabled(voice, cards) for cards in tabled]
        open_spreads = [pair for pair in enumerate(spreads) if not hit_bar(game, pair[1], own=True, hits_made=0)]
        best = best_laydown(game, held, open_spreads, self._rules.spreads.hits_per_turn)
        laid = [read_tabled(voice, cards) for cards in best.spreads]
        pictured = [(rulings.ON_THE_TABLE, spread) for spread in spreads] + [
            (rulings.TO_LAY, spread) for spread in laid
        ]
        plays, hits = [rulings.lay(voice, spread) for spread in laid], []
        for hit in best.hits:
            before = spreads[hit.target]
            spreads[hit.target] = grown = cast(Spread, add_card(game, before, hit.cards[0], hit.end))
            plays.append(rulings.hit(voice, hit, before))
            hits.append(
                {"card": card_code(hit.cards[0]), "on": card_codes(before.cards), "makes": card_codes(grown.cards)}
            )
        data = {
            "count": count_of(game, held),
            "best_count": count_of(game, best.left),
            "spreads": [card_codes(spread.cards) for spread in laid],
            "hits": hits,
            "left": card_codes(best.left),
        }
        by: OutBy = "two_spreads" if len(laid) > 1 else "spread" if laid else "hit"
        verdict = rulings.left_over(voice, best.left, by) if plays else rulings.nothing_to_lay(voice)
        shown = (Held("", held, outcomes.count_sum(voice, held)),)
        answer = Answer(data, bold(verdict), hands=shown, spreads=tuple(pictured), plays=tuple(plays))
        topics = (*_SPREADS, Topic.WHEN_TO_SPREAD, *_HITS, *([] if best.left else [Topic.TONK_OUT]))
        return self._ruled(answer, topics, {Topic.CARD_VALUES, Topic.SPREADS_IN_HAND})

    def _cards(self, *texts: str) -> list[Cards]:
        groups = read_hands(self._game, texts)
        if not all(groups):
            raise CardError('no cards were given; write them in quotes, as in "7H 8H 9H"')
        return groups

    def _ruled(self, answer: Answer, quoted: Sequence[Topic], rests_on: Iterable[Topic] = ()) -> Answer:
        return grounded(answer, self._rules, self._notes, rests_on, quoted)

    def _ended(self, end: Finish, shown: Sequence[Shown], *rests_on: Topic) -> Answer:
        voice, showing = self._voice, Showing(end, _counts(shown))
        held = tuple(
            Held(name, cards, outcomes.count_sum(voice, cards) if cards else str(count)) for name, cards, count in shown
        )
        objected = objection(self._game, showing)
        if objected and voice.holds(*objected.rests_on):
            reason = plain(rulings.objection(voice, objected, shown[0].name, shown[0].points))
            data = {"legal": False, "reason": reason, "counts": list(showing.counts), "ending": None, "winners": []}
            return self._ruled(Answer(data, bold(reason), hands=held), objected.rests_on[:1])
        outcome = decide(self._game, showing)
        quoted = grounds.of_showdown(outcome) | ({Topic.SCORING} if self._rules.scoring.by != "hand" else set())
        topics = {*rests_on, *(objected.rests_on if objected else ()), *grounds.of_price(self._rules, outcome)}
        topics |= grounds.of_counts(self._game, (hand.cards for hand in shown))
        answer = replace(result(voice, outcome, [hand.name for hand in shown]), hands=held)
        return self._ruled(answer, [topic for topic in Topic if topic in quoted], topics)
