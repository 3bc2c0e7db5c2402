"""The same cards under the usual rule and the house rule, found by search and replayed under both."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple

from tonkprint.cards import without
from tonkprint.engine.actions import Refusal
from tonkprint.engine.endings import deal_check
from tonkprint.engine.game import Game, game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.spreads import Spread, read_spread
from tonkprint.engine.state import Position
from tonkprint.examples.card_groups import Dealt, Laid, Specimens, dealt
from tonkprint.examples.played_hands import Scene, Scenes, clutter, reached
from tonkprint.examples.stacked_hands import Aim
from tonkprint.odds.deals import hand_totalling, totals
from tonkprint.players.playing import play_hands, seeded
from tonkprint.players.strategies import Haphazard
from tonkprint.referee.replay import Replay, moves_of, replay, start_of_turn
from tonkprint.rules.model import Rules

Search = Literal["deal", "tie", "spread"] | Aim

# What can be shown in cards, the weightiest first: its heading, where to look for it, and the start of its keys.
_SHOWABLE: tuple[tuple[str, Search, tuple[str, ...]], ...] = (
    ("Wild cards", "spread", ("wild", "deck.jokers")),
    ("Winning on the deal", "deal", ("deal.tonk_on", "deal.low_tonk", "deal.values", "scoring.pays.deal_win")),
    ("When to {drop}", "drop", ("drop.when",)),
    ("Waiting to {drop}", "barred", ("drop.wait",)),
    ("A last turn", "drop", ("drop.others_get_last_turn",)),
    ("How low you must be to {drop}", "drop", ("drop.max_count",)),
    ("Aces", "spread", ("spreads.ace",)),
    ("Where you may {hit}", "barred", ("spreads.hit",)),
    ("What counts against you", "drop", ("spreads.in_hand",)),
    ("Taking the discard", "out", ("taken_discard",)),
    ("Playing the last card of the stock", "stock_out", ("stock_out",)),
    ("Scoring", "caught_by_lower", ("scoring.mode", "scoring.pays.caught", "scoring.caught", "scoring.lowest")),
    ("What a hand scores", "caught_by_lower", ("scoring.points", "scoring.pot_penalty")),
    ("What a win pays", "tonk_out", ("scoring.pays.tonk_out", "scoring.pays.out", "scoring.pays.drop")),
    ("What the lowest count wins", "stock_out", ("scoring.pays.stock_out",)),
    ("Card values", "drop", ("values",)),
    ("Gaps in runs", "spread", ("deck.without",)),
    ("Holding cards back", "out", ("spreads.compulsory",)),
    ("Two winning deals", "tie", ("deal.tie",)),
)
_ENOUGH = 12


class Contrast(NamedTuple):
    heading: str
    usual_rules: Rules  # the house rules, with only this one as it usually is
    usual: Dealt | Laid | Scene
    here: Dealt | Laid | Scene


def contrasts(base: Rules, here: Scenes) -> Iterator[Contrast]:
    """One point at a time: each side of a contrast differs in that one rule."""
    rules, usual_options = here.game.rules, base.options()
    shown: set[Position] = set()
    for heading, search, keys in _SHOWABLE:
        back = {key: value for key, value in usual_options.items() if key.startswith(keys)}
        usual = Scenes(game_of(rules.changed(back)), here.players, here.seed)
        if usual.game.rules == rules:
            continue
        if search == "deal":
            pair: tuple[Dealt | Laid | Scene, ...] | None = _on_the_deal(usual.game, here)
        elif search == "tie":
            pair = _tied_deal(usual.game, here)
        else:
            pair = _in_a_spread(usual, here) if search == "spread" else _in_play(usual, here, search, shown)
        if pair:
            yield Contrast(heading.format(**dict(rules.words)), usual.game.rules, *pair)


def _on_the_deal(usual: Game, here: Scenes) -> tuple[Dealt, Dealt] | None:
    rng, size = seeded(here.seed, "contrast"), here.game.rules.hand_size(here.players)
    for game in (here.game, usual):
        for total in sorted(totals(game, size), reverse=True):
            for _ in range(_ENOUGH if game.deal_win(total) else 0):
                cards = hand_totalling(game, size, total, rng)
                before, after = dealt(usual, cards), dealt(here.game, cards)
                if before.multiple != after.multiple:
                    return before, after
    return None


def _tied_deal(usual: Game, here: Scenes) -> tuple[Scene, Scene] | None:
    game, rng, size = here.game, seeded(here.seed, "tie"), here.game.rules.hand_size(here.players)
    winning = [total for total in totals(game, size) if game.deal_win(total)]
    for total in winning[::-1][:2] * 40:
        hands = [hand_totalling(game, size, total, rng) for _ in range(2)]
        rest = without(game.deck, hands[0] + hands[1])
        rng.shuffle(rest)
        if len(rest) == len(game.deck) - 2 * size:
            hands += [tuple(rest.pop() for _ in range(size)) for _ in range(here.players - 2)]
            if deal_check(usual, hands) != deal_check(game, hands):
                position = Position(tuple(hands), tuple(rest))
                return Scene(replay(usual, position, ()), 0, 0), Scene(replay(game, position, ()), 0, 0)
    return None


def _in_a_spread(usual: Scenes, here: Scenes) -> tuple[Laid, Laid] | None:
    for scenes in (here, usual):
        for laid in Specimens(scenes.game, here.honest * (scenes is here), seeded(here.seed, "contrast")).spreads():
            before, after = (
                Refusal("not_in_deck", absent)
                if (absent := tuple(without(laid.cards, game.deck)))
                else read_spread(game, laid.cards)
                for game in (usual.game, here.game)
            )
            if isinstance(before, Spread) != isinstance(after, Spread):
                return laid._replace(verdict=before), laid._replace(verdict=after)
    return None


def _in_play(usual: Scenes, here: Scenes, aim: Aim, shown: set[Position]) -> tuple[Scene, Scene] | None:
    """Honest hands under either rule come first; steered and then random play reach what those do not."""

    def sources() -> Iterator[Iterable[Hand]]:
        yield here.honest
        yield usual.honest
        yield chain.from_iterable(islice(scenes.staged(aim), 20) for scenes in (here, usual))
        for game in (here.game, usual.game):
            rng = seeded(here.seed, "haphazard")
            yield play_hands(game, [Haphazard(game, rng)] * here.players, rng, 200, 1500)

    for hands in sources():
        fresh = (hand for hand in hands if hand.log and hand.position not in shown)
        # Scoring differs most where someone is caught.
        ordered = (
            sorted(fresh, key=lambda hand: hand.outcome is None or hand.outcome.ending != "caught")
            if "caught" in aim
            else fresh
        )
        partings = (_parting(usual.game, here.game, hand, aim) for hand in ordered)
        if found := list(islice(filter(None, partings), _ENOUGH)):
            pair = min(found, key=lambda parting: parting[0])[1]
            shown.add(pair[0].replay.position)
            return pair
    return None


def _result(played: Replay) -> tuple[object, ...]:
    outcome, settlement = played.outcome, played.settlement
    return played.refused is None, outcome and outcome[:2], settlement and settlement.scores


def _parting(usual: Game, here: Game, hand: Hand, aim: Aim) -> tuple[int, tuple[Scene, Scene]] | None:
    """The hand up to where the two rules part, with its cost as an example."""
    moves = moves_of(hand)
    before, after = replay(usual, hand.position, moves), replay(here, hand.position, moves)
    if _result(before) == _result(after):
        return None
    stopped = min(before, after, key=lambda played: len(played.steps))
    if stopped.refused and not (stopped.outcome and stopped.outcome.dropper is not None):
        moves = moves[: len(stopped.steps) + (stopped.outcome is None)]
        before, after = replay(usual, hand.position, moves), replay(here, hand.position, moves)
    if not moves or _result(before) == _result(after):
        return None
    longer = max(before, after, key=lambda played: len(played.steps))
    point = min(len(stopped.steps), len(moves) - 1) - bool(stopped.refused and stopped.outcome and stopped.steps)
    hero = moves[max(point, 0)].seat
    if stopped.refused and stopped.refused[1].reason.startswith("wait"):
        cause = "hit" if stopped.refused[1].reason == "wait_after_hit" else "spread"
        point = max(n for n, step in enumerate(stopped.steps) if step.move.verb == cause and step.owner == hero)
    start = start_of_turn(longer, max(point, 0))
    winners = {played.outcome.winners if played.outcome else None for played in (before, after)}
    cost = 2 * (len(moves) - start) + clutter(hand) + 30 * (len(winners) == 1) + 20 * (reached(hand) != aim)
    return cost, (Scene(before, start, hero), Scene(after, start, hero))
