"""One-line disputes: the deal, a drop, going out, the stock, a spread, a hit, the best lay-down."""

from collections.abc import Sequence
from typing import cast

from tonkprint.cards import Cards, card_code
from tonkprint.engine import endings
from tonkprint.engine.actions import Refusal
from tonkprint.engine.laydown import best_laydown, count_of
from tonkprint.engine.legality import count_bar, hit_bar, hit_spread
from tonkprint.engine.spreads import Spread, add_card, read_spread
from tonkprint.errors import CardError
from tonkprint.referee.answer import Answer, aligned, result
from tonkprint.referee.notation import read_hands, read_tabled
from tonkprint.referee.showing import HandOrCount, Shown, check_hand_size, read_dealt, read_showing
from tonkprint.rules.card_kinds import MOST_CARDS
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import outcomes, rulings
from tonkprint.wording.grammar import bold, plain
from tonkprint.wording.refusals import explain
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.voice import card_names

_DEAL = (Topic.TONK, Topic.LOW_TONK, Topic.COUNTING_THE_DEAL)
_SPREADS = (Topic.SPREADS, Topic.ACES, Topic.GAPS_IN_RUNS, Topic.WILD_CARDS, Topic.REAL_CARDS)
_HITS = (Topic.HITS, Topic.HITS_PER_TURN)


def _codes(cards: Cards) -> list[str]:
    return [card_code(card) for card in cards]


def _counts(shown: Sequence[Shown]) -> endings.Counts:
    return tuple(hand.points for hand in shown)


class Referee:
    """Hands are in turn order. An illegal play is an answer; cards that cannot be read raise `CardError`."""

    def __init__(self, rules: Rules, names: Sequence[str] = ()) -> None:
        self._rules, self._names = rules, names
        self._book = rulebook(rules)
        self._voice = self._book.voice
        self._game = self._voice.game

    def deal(self, *hands: str) -> Answer:
        """One dealt hand, or the whole table."""
        dealt = read_dealt(self._game, hands, self._names)
        alone, totals = len(dealt) == 1, list(_counts(dealt))
        table = aligned(
            [
                ("" if alone else name, card_names(cards), outcomes.deal_sum(self._voice, cards))
                for name, cards, _ in dealt
            ]
        )
        outcome = endings.deal_check(self._game, [hand.cards for hand in dealt])
        if outcome is None:
            data = {"totals": totals, "ending": None, "winners": []} | ({} if alone else {"scores": [0] * len(dealt)})
            return Answer(data, (*table, bold(rulings.NO_TONK), *self._rule(*_DEAL)))
        if alone:
            lines = (*table, bold(rulings.dealt_a_tonk(totals[0])), *self._rule(*_DEAL))
            return Answer({"totals": totals, "ending": "deal_win", "winners": [0]}, lines)
        won = result(self._voice, outcome, [hand.name for hand in dealt])
        rule = self._rule(*_DEAL, *([Topic.TWO_TONKS] if sum(map(bool, map(self._game.deal_win, totals))) > 1 else []))
        return Answer({"totals": totals, **won.data}, (*table, *won.lines, *rule))

    def drop(self, *hands: HandOrCount) -> Answer:
        """The dropper first. The counts are final: any last turns have been played."""
        last_turns = range(1, len(hands)) if self._rules.drop.others_get_last_turn else ()
        shown = read_showing(self._game, hands, self._names, emptied=last_turns)
        if refused := count_bar(self._game, shown[0].points):
            return self._refused(rulings.may_not_drop(self._voice, shown[0].name, refused), shown, Topic.DROP_LIMIT)
        outcome = endings.showdown(self._game, _counts(shown), 0)
        return self._settled(outcome, shown, Topic.CAUGHT if outcome.ending == "caught" else Topic.GOOD_DROP)

    def out(self, *opponents: HandOrCount, tonk: bool = False) -> Answer:
        """Player 0 has gone out: with `tonk`, without a discard."""
        if 0 not in self._game.possible_counts and any(str(hand).rpartition("=")[2] == "0" for hand in opponents):
            raise CardError("no opponent can have a count of 0; leave out the player who went out")
        shown = read_showing(self._game, (0, *opponents), self._names, emptied=[0])
        outcome = endings.going_out(self._game, _counts(shown), 0, tonk=tonk)
        return self._settled(outcome, shown, Topic.TONK_OUT if outcome.ending == "tonk_out" else Topic.OUT)

    def stock_out(self, *hands: HandOrCount) -> Answer:
        shown = read_showing(self._game, hands, self._names)
        if self._rules.stock_out == "play_on":
            return self._refused(rulings.PLAY_GOES_ON, shown, Topic.STOCK_OUT)
        answer = self._settled(endings.stock_out(self._game, _counts(shown)), shown, Topic.STOCK_OUT)
        if self._rules.stock_out == "reshuffle":
            return Answer(answer.data, (*answer.lines, rulings.NOTHING_TO_SHUFFLE))
        return answer

    def spread(self, cards: str) -> Answer:
        (read,) = self._cards(cards)
        spread, rule = read_spread(self._game, read), self._rule(*_SPREADS)
        if isinstance(spread, Refusal):
            reason = explain(self._voice, spread)
            lines = (card_names(read), rulings.no_spread(self._voice, reason), *rule)
            return Answer({"legal": False, "kind": None, "reason": reason}, lines)
        reason = rulings.is_a_spread(self._voice, spread)
        return Answer({"legal": True, "kind": spread.kind, "reason": reason}, (rulings.legal(reason), *rule))

    def hit(self, cards: str, on: str) -> Answer:
        """Where only your own spreads may be hit, `on` is taken to be yours."""
        added, tabled = self._cards(cards, on)
        spread = read_spread(self._game, tabled)
        if isinstance(spread, Refusal):
            reason = rulings.nothing_to_hit(self._voice, tabled, spread)
        elif isinstance(grown := hit_spread(self._game, spread, added), Refusal):
            reason = explain(self._voice, grown)
        else:
            reason = rulings.hit_makes(self._voice, grown)
            lines = (rulings.legal(reason), *self._rule(*_HITS, Topic.WAIT_AFTER_HIT))
            return Answer({"legal": True, "reason": reason}, lines)
        return Answer({"legal": False, "reason": reason}, (rulings.not_legal(reason), *self._rule(*_HITS)))

    def hand(self, cards: str, table: Sequence[str] = ()) -> Answer:
        """The lay-down that leaves least. Where only your own spreads may be hit, `table` is taken to be yours."""
        game, voice = self._game, self._voice
        held, *tabled = self._cards(cards, *table)
        check_hand_size(held, MOST_CARDS + 1)
        spreads = [read_tabled(voice, cards) for cards in tabled]
        open_spreads = [pair for pair in enumerate(spreads) if not hit_bar(game, pair[1], own=True, hits_made=0)]
        best = best_laydown(game, held, open_spreads, self._rules.spreads.hits_per_turn)
        laid = [read_tabled(voice, cards) for cards in best.spreads]
        plays, hits = [rulings.lay(voice, spread) for spread in laid], []
        for hit in best.hits:
            before = spreads[hit.target]
            spreads[hit.target] = grown = cast(Spread, add_card(game, before, hit.cards[0], hit.end))
            plays.append(rulings.hit(voice, hit, before))
            hits.append({"card": card_code(hit.cards[0]), "on": _codes(before.cards), "makes": _codes(grown.cards)})
        data = {
            "count": count_of(game, held),
            "best_count": count_of(game, best.left),
            "spreads": [_codes(spread.cards) for spread in laid],
            "hits": hits,
            "left": _codes(best.left),
        }
        verdict = rulings.left_over(voice, best.left) if plays else rulings.nothing_to_lay(voice)
        lines = (f"{card_names(held)}  {outcomes.count_sum(voice, held)}", *plays, bold(verdict))
        return Answer(data, (*lines, *self._rule(*_SPREADS, *_HITS)))

    def _cards(self, *texts: str) -> list[Cards]:
        groups = read_hands(self._game, texts)
        if not all(groups):
            raise CardError('no cards were given; write them in quotes, as in "7H 8H 9H"')
        return groups

    def _table(self, shown: Sequence[Shown]) -> list[str]:
        return aligned(
            [
                (name, card_names(cards), outcomes.count_sum(self._voice, cards) if cards else str(count))
                for name, cards, count in shown
            ]
        )

    def _rule(self, *topics: Topic) -> list[str]:
        told = self._book.told(*topics)
        return [rulings.rule(told)] if told else []

    def _settled(self, outcome: endings.Outcome, shown: Sequence[Shown], *topics: Topic) -> Answer:
        won = result(self._voice, outcome, [hand.name for hand in shown])
        shared = [] if len(outcome.winners) == 1 or outcome.dropper_was_tied else [Topic.TIE_FOR_LOWEST]
        return Answer(won.data, (*self._table(shown), *won.lines, *self._rule(*topics, *shared)))

    def _refused(self, reason: str, shown: Sequence[Shown], topic: Topic) -> Answer:
        data = {"legal": False, "reason": plain(reason), "counts": list(_counts(shown)), "ending": None, "winners": []}
        return Answer(data, (*self._table(shown), bold(plain(reason)), *self._rule(topic)))
