"""Whether an example shows good play. A reader copies what the players in it do."""

from collections.abc import Sequence

from tonkprint.cards import Card, without
from tonkprint.engine.game import Game
from tonkprint.engine.laydown import best_spreads, count_of
from tonkprint.engine.replay import Replay
from tonkprint.odds.drop_table import open_turns
from tonkprint.players.advised import SITUATIONS, Limits, Situation, threat_of

WRONG = 2  # as a flaw; 1 is a drop that is right on some turns only
# Of an average dealt hand. Real tables allow more, and more again for each card that is dealt.
_SAFE_SHARE, _FOR_EACH_CARD, _AGAINST_SOME = 0.17, 0.05, 0.05


def cautious_limits(game: Game, players: int) -> Limits:
    """Drops that a drop table would all but surely call for, for pages that cannot wait for one to be worked out."""
    dealt = game.rules.hand_size(players)
    average = dealt * game.total(game.deck) / len(game.deck)
    most = {"none": round(average * (_SAFE_SHARE + _FOR_EACH_CARD * dealt)), "some": round(average * _AGAINST_SOME)}
    return {situation: most.get(situation.threat) for situation in SITUATIONS}


def flaw_of_a_drop(game: Game, limits: Limits, hands: Sequence[Sequence[Card]], seat: int) -> int:
    """An example seldom shows which turn it is, so a drop without flaw is right on any."""
    shortest = min(len(cards) for other, cards in enumerate(hands) if other != seat)
    threat, count = threat_of(shortest, game.rules.hand_size(len(hands))), count_of(game, hands[seat])
    row = [limits[Situation(turn, threat)] for turn in open_turns(game.rules)]
    called_for = [limit is not None and count <= limit for limit in row]
    return 0 if all(called_for) else 1 if any(called_for) else WRONG


def flaw_of_its_drop(game: Game, limits: Limits, played: Replay) -> int:
    """Of the drop that is made in it, or that someone would like to make."""
    for step, move in enumerate(played.moves_tried()):
        if move.verb == "drop":
            hands: list[Sequence[Card]] = [*played.hands_before(step)]
            hands[move.seat] = without(hands[move.seat], move.cards)
            return flaw_of_a_drop(game, limits, hands, move.seat)
    return 0


def holds_a_spread(game: Game, hands: Sequence[Sequence[Card]]) -> bool:
    """One that its owner should have laid."""
    return not game.concealed and any(best_spreads(game, cards) for cards in hands)


def flaws(game: Game, limits: Limits, played: Replay) -> int:
    seats = range(len(played.hands)) if played.outcome and played.outcome.ending == "stock_out" else ()
    sat_on_a_drop = any(not flaw_of_a_drop(game, limits, played.hands, seat) for seat in seats)
    return flaw_of_its_drop(game, limits, played) + WRONG * holds_a_spread(game, played.hands) + sat_on_a_drop
