"""Small experiments on the engine, so that advice is given only where it holds."""

from tonkprint.cards import ACE, SUITS, Card, make_card
from tonkprint.engine.actions import DISCARD, DRAW, Action, IllegalAction
from tonkprint.engine.deciding import can_end_in
from tonkprint.engine.game import Game
from tonkprint.engine.hand import Hand
from tonkprint.engine.scoring import mode_of
from tonkprint.engine.spreads import Spread, read_spread
from tonkprint.engine.state import Position
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice


def _tame_ranks(game: Game) -> list[int]:
    return [rank for rank in game.ranks if rank not in game.rules.wild.cards]


def a_wild(game: Game) -> Card | None:
    return next((card for card in game.deck if game.is_wild[card]), None)


def a_wild_completes_a_pair(game: Game) -> bool:
    wild, ranks = a_wild(game), _tame_ranks(game)
    if wild is None or not ranks:
        return False
    return isinstance(read_spread(game, (make_card(ranks[-1], 0), make_card(ranks[-1], 1), wild)), Spread)


def corner_is_refused(game: Game) -> bool:
    corner = tuple(make_card(rank, 0) for rank in (game.ranks[-1], *game.ranks[:2]))
    return ACE in game.ranks and not isinstance(read_spread(game, corner), Spread)


def waits_after_a_hit(game: Game, owner: int) -> tuple[int, ...] | None:
    """Each of two players' wait once the first has hit this seat's run, or none if that cannot be done."""
    *run, card = game.suit_ladders[0][:4]
    spread = read_spread(game, tuple(run))
    spare = [make_card(rank, suit) for rank, suit in zip(game.ranks[::-2], SUITS[1:], strict=False)]
    if not isinstance(spread, Spread) or not game.rules.play_goes_on_after_a_spread:
        return None
    hand = Hand(game, Position((tuple(spare[:2]), (spare[2],)), (card,) * 3, (), ((owner, spread),), fresh=False))
    try:
        for action in (DRAW, Action("hit", (card,), 0), DISCARD[spare[0]]):
            hand.play(0, action)
    except IllegalAction:
        return None
    return hand.waits()


def tonk_out_is_worth_more(voice: Voice) -> bool:
    if not can_end_in(voice.game, "tonk_out"):
        return False
    words = scoring_words(voice)
    tonk_out, out = (words.sample_win(ending).scores[0] for ending in ("tonk_out", "out"))
    return tonk_out < out if mode_of(voice.rules).low_is_good else tonk_out > out
