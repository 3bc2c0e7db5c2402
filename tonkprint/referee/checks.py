"""One-line disputes: the deal, a drop, going out, the stock, a spread, a hit, the best lay-down."""

import re
from collections.abc import Sequence
from typing import cast

from tonkprint.cards import Cards, card_code
from tonkprint.engine import endings
from tonkprint.engine.actions import Refusal
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import best_laydown, count_of
from tonkprint.engine.legality import hit_bar
from tonkprint.engine.spreads import Spread, add_card, order_hits, read_spread
from tonkprint.errors import CardError
from tonkprint.referee.answer import Answer, aligned, result
from tonkprint.referee.notation import read_hands, read_tabled
from tonkprint.rules.card_kinds import MOST_CARDS, TOP_COUNT
from tonkprint.rules.model import Rules
from tonkprint.wording import outcomes, scoring_rules, setup_rules
from tonkprint.wording.grammar import bold, cap, counted, listing, plain, sentence
from tonkprint.wording.refusals import explain
from tonkprint.wording.rulebook import Part, statements, told
from tonkprint.wording.voice import Voice, card_name, card_names, seat_names, spread_name

HandOrCount = str | int


def hit_spread(game: Game, spread: Spread, cards: Cards) -> Spread | Refusal:
    """The spread with all these cards hit on it in one turn, by someone who has the right to."""
    for made, (card, end) in enumerate(order_hits(game, spread, cards, None)):
        grown = hit_bar(game, spread, own=True, hits_made=made) or add_card(game, spread, card, end)
        if isinstance(grown, Refusal):
            return grown
        spread = grown
    return spread


def check_table_size(rules: Rules, players: int) -> None:
    if players not in rules.table_sizes:
        seats = setup_rules.player_range(rules)
        raise CardError(
            f"that makes {counted(players, 'player')}, but these rules seat {seats}; "
            "give every player's hand, each in its own quotes"
        )


def _codes(cards: Cards) -> list[str]:
    return [card_code(card) for card in cards]


class Referee:
    """Hands are in turn order. An illegal play is an answer; cards that cannot be read raise `CardError`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._voice = Voice(rules)
        self._game = self._voice.game

    def deal(self, *hands: str) -> Answer:
        """One dealt hand, or the whole table."""
        game, voice, dealt = self._game, self._voice, read_hands(self._game, hands)
        if len(dealt) != 1:
            check_table_size(self._rules, len(dealt))
        sizes = self._rules.hand_sizes if len(dealt) == 1 else [self._rules.hand_size(len(dealt))]
        for cards in dealt:
            if len(cards) not in sizes:
                raise CardError(
                    f"“{card_names(cards)}” is {counted(len(cards), 'card')}, but {listing(sizes, 'or')} are dealt; "
                    "give each whole hand in its own quotes"
                )
        names, totals = seat_names((), len(dealt)), [game.deal_total(cards) for cards in dealt]
        rows = [
            (name * (len(dealt) > 1), card_names(cards), outcomes.deal_sum(voice, cards))
            for name, cards in zip(names, dealt, strict=True)
        ]
        rule = f"Rule: {told(voice, 'deal_wins') or statements(voice, 'deal_wins')[0].text}"
        outcome = endings.deal_check(game, dealt)
        if outcome is None:
            nothing = {"totals": totals, "ending": None, "winners": []}
            scores = {"scores": [0] * len(dealt)} if len(dealt) > 1 else {}
            return Answer(nothing | scores, (*aligned(rows), bold("No tonk: play on."), rule))
        if len(dealt) == 1:
            worth = scoring_rules.what_it_pays(voice, "deal_win", outcome.multiple)
            lines = (*aligned(rows), bold(f"Tonk! {totals[0]} wins on the deal."), worth, rule)
            return Answer({"totals": totals, "ending": "deal_win", "winners": [0]}, lines)
        settled = result(voice, outcome, names)
        return Answer({"totals": totals, **settled.data}, (*aligned(rows), *settled.lines, rule))

    def drop(self, *hands: HandOrCount) -> Answer:
        """The dropper first. The counts are final: any last turns have been played."""
        counts, table = self._showing(hands, emptied=self._rules.drop.others_get_last_turn)
        most = self._rules.drop.max_count
        if most is not None and counts[0] > most:
            who = seat_names((), 1)[0]
            why = explain(self._voice, Refusal("count_too_high", number=counts[0]), who)
            reason = f"{who} may not {self._voice.drop}: {why}."
            return self._refused(reason, counts, table)
        outcome = endings.showdown(self._game, counts, 0)
        rule = statements(self._voice, "dropping")[0].text
        return self._settled(
            outcome, table, f"{rule} {told(self._voice, 'caught')}" if outcome.ending == "caught" else rule
        )

    def out(self, *opponents: HandOrCount, tonk: bool = False) -> Answer:
        """Player 0 has gone out: with `tonk`, without a discard."""
        counts, table = self._showing((0, *opponents))
        if 0 in counts[1:] and not self._game.free_in_hand and all(self._game.value[card] for card in self._game.deck):
            raise CardError("no opponent can have a count of 0; leave out the player who went out")
        outcome = endings.going_out(self._game, counts, 0, tonk=tonk)
        row = next(payout for payout in scoring_rules.payouts(self._voice) if payout.ending == outcome.ending)
        worth = scoring_rules.what_it_pays(self._voice, outcome.ending, outcome.multiple)
        return self._settled(outcome, table, f"{row.name}: {row.how}. {worth}")

    def stock_out(self, *hands: HandOrCount) -> Answer:
        counts, table = self._showing(hands)
        rule = told(self._voice, "stock_out")
        if self._rules.stock_out == "play_on":
            return self._refused(f"The hand does not end when the stock runs out. {rule}", counts, table)
        if self._rules.stock_out == "reshuffle":
            rule += " The lowest count wins only if there is nothing to shuffle, as this answer assumes."
        return self._settled(endings.stock_out(self._game, counts), table, rule)

    def spread(self, cards: str) -> Answer:
        (read,) = self._cards(cards)
        spread = read_spread(self._game, read)
        if isinstance(spread, Refusal):
            reason = explain(self._voice, spread)
            lines = (card_names(read), f"{bold(f'Not {self._voice.spread.a}')}: {reason}.", self._rule("spreads"))
            return Answer({"legal": False, "kind": None, "reason": reason}, lines)
        reason = f"{spread_name(spread)} is {self._voice.kind(spread).a}"
        return Answer(
            {"legal": True, "kind": spread.kind, "reason": reason}, (bold(f"Legal: {reason}."), self._rule("spreads"))
        )

    def hit(self, cards: str, on: str) -> Answer:
        """Where only your own spreads may be hit, `on` is taken to be yours."""
        added, tabled = self._cards(cards, on)
        spread = read_spread(self._game, tabled)
        grown = spread if isinstance(spread, Refusal) else hit_spread(self._game, spread, added)
        if isinstance(grown, Refusal):
            reason = explain(self._voice, grown)
            if isinstance(spread, Refusal):
                reason = f"{card_names(tabled)} is not {self._voice.spread.a}: {reason}"
            return Answer({"legal": False, "reason": reason}, (f"{bold('Not legal')}: {reason}.", self._rule("hits")))
        reason = f"it makes the {self._voice.kind(grown).noun} {spread_name(grown)}"
        if self._rules.spreads.hit_on == "own":
            reason += f", if the {self._voice.spread.noun} is your own"
        return Answer({"legal": True, "reason": reason}, (bold(f"Legal: {reason}."), self._rule("hits", "waits")))

    def hand(self, cards: str, table: Sequence[str] = ()) -> Answer:
        """The lay-down that leaves least. Where only your own spreads may be hit, `table` is taken to be yours."""
        game, voice = self._game, self._voice
        held, *tabled = self._cards(cards, *table)
        self._check_size(held, MOST_CARDS + 1)
        spreads = [read_tabled(voice, cards) for cards in tabled]
        open_spreads = [pair for pair in enumerate(spreads) if not hit_bar(game, pair[1], own=True, hits_made=0)]
        best = best_laydown(game, held, open_spreads, self._rules.spreads.hits_per_turn)
        laid = [read_tabled(voice, cards) for cards in best.spreads]
        plays = [f"{cap(str(voice.spread))} {spread_name(spread)}." for spread in laid]
        hits = []
        for hit in best.hits:
            before = spreads[hit.target]
            spreads[hit.target] = grown = cast(Spread, add_card(game, before, hit.cards[0], hit.end))
            where = f", at the {hit.end}" * (before.kind == "run" and game.is_wild[hit.cards[0]])
            plays.append(
                f"{cap(str(voice.hit))} {card_name(hit.cards[0])}{voice.hit.on} {card_names(before.cards)}{where}."
            )
            hits.append({"card": card_code(hit.cards[0]), "on": _codes(before.cards), "makes": _codes(grown.cards)})
        left = (
            f"Left: {card_names(best.left)}, {outcomes.count_sum(voice, best.left)}" if best.left else "Nothing is left"
        )
        data = {
            "count": count_of(game, held),
            "best_count": count_of(game, best.left),
            "spreads": [_codes(spread.cards) for spread in laid],
            "hits": hits,
            "left": _codes(best.left),
        }
        lines = [f"{card_names(held)}  {outcomes.count_sum(voice, held)}"]
        lines += [*plays, bold(sentence(left))] if plays else [bold(f"There is nothing to {voice.tabling}.")]
        return Answer(data, (*lines, self._rule("spreads", "hits")))

    def _cards(self, *texts: str) -> list[Cards]:
        groups = read_hands(self._game, texts)
        if not all(groups):
            raise CardError('no cards were given; write them in quotes, as in "7H 8H 9H"')
        return groups

    @staticmethod
    def _check_size(cards: Cards, most: int) -> None:
        if len(cards) > most:
            raise CardError(
                f"“{card_names(cards)}” is {len(cards)} cards, but a hand holds at most {most}; "
                "give each hand in its own quotes"
            )

    def _showing(self, hands: Sequence[HandOrCount], *, emptied: bool = False) -> tuple[endings.Counts, list[str]]:
        """Each player's count, and a line of arithmetic for each. A bare number is a count."""
        texts = [str(hand).strip() for hand in hands]
        given = [int(text) if re.fullmatch(r"\d{1,9}", text) else None for text in texts]
        shown = read_hands(self._game, (text * (count is None) for text, count in zip(texts, given, strict=True)))
        check_table_size(self._rules, len(hands))
        counts, rows = [], []
        for name, cards, count in zip(seat_names((), len(hands)), shown, given, strict=True):
            self._check_size(cards, max(self._rules.hand_sizes))
            if count is None and not cards and not emptied:
                raise CardError(f"{name}’s hand has no cards; give the cards, or the count as a number")
            if count is not None and count > TOP_COUNT:
                raise CardError(f"no hand counts {count}; give the cards, or a count up to {TOP_COUNT:,}")
            counts.append(count_of(self._game, cards) if count is None else count)
            rows.append((name, card_names(cards), outcomes.count_sum(self._voice, cards) if cards else str(counts[-1])))
        return tuple(counts), aligned(rows)

    def _rule(self, *parts: Part) -> str:
        return f"Rule: {told(self._voice, *parts)}"

    def _settled(self, outcome: endings.Outcome, table: list[str], rule: str) -> Answer:
        settled = result(self._voice, outcome, seat_names((), len(outcome.counts)))
        return Answer(settled.data, (*table, *settled.lines, f"Rule: {rule}"))

    @staticmethod
    def _refused(reason: str, counts: endings.Counts, table: list[str]) -> Answer:
        data = {"legal": False, "reason": plain(reason), "counts": list(counts), "ending": None, "winners": []}
        return Answer(data, (*table, bold(plain(reason))))
