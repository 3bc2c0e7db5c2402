"""The same cards under the usual rule and the house rule, found by search and replayed under both."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple, cast

from tonkprint.cards import Cards, without
from tonkprint.engine import grounds
from tonkprint.engine.game import Game, game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.replay import Replay, moves_of, replay, start_of_turn, turns_of
from tonkprint.engine.spreads import Spread, read_spread
from tonkprint.engine.state import Position
from tonkprint.examples.card_groups import CardGroups, Dealt, Laid, dealt
from tonkprint.examples.merits import clutter, reached
from tonkprint.examples.played_hands import Scene, Scenes
from tonkprint.examples.soundness import WRONG, flaw_of_its_drop, holds_a_spread
from tonkprint.examples.stacked_hands import Aim
from tonkprint.examples.stacking import plain_spreads
from tonkprint.odds.deals import hand_totaling, totals
from tonkprint.players.playing import play_hands, seeded
from tonkprint.players.strategies import Haphazard
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording.differences import differences
from tonkprint.wording.voice import Voice

Search = Literal["deal", "tie", "spread"] | Aim

# Where to look for cards that show a topic's rule, the weightiest first. None for what cards cannot show.
SEARCHES: dict[Topic, Search | None] = {
    Topic.WILD_CARDS: "spread",
    Topic.TONK: "deal",
    Topic.LOW_TONK: "deal",
    Topic.WHEN_TO_DROP: "drop",
    Topic.WAIT_AFTER_HIT: "barred",
    Topic.WAIT_AFTER_SPREAD: "barred",
    Topic.WAIT_AT_START: "drop",
    Topic.LAST_TURN: "drop",
    Topic.TIED_DROP: "caught_by_tie",
    Topic.CLAIMING_A_DISCARD: "out",
    Topic.SPREAD_BEFORE_DROP: "drop",
    Topic.WHEN_TO_SPREAD: "out",
    Topic.WAIT_AFTER_HITTING: "barred",
    Topic.ALL_SPREADS: "deal",
    Topic.COUNTING_THE_DEAL: "deal",
    Topic.ACES: "spread",
    Topic.HITS: "barred",
    Topic.HITS_PER_TURN: "barred",
    Topic.SPREADS_IN_HAND: "drop",
    Topic.TAKING_THE_DISCARD: "out",
    Topic.STOCK_OUT: "stock_out",
    Topic.SCORING: "caught_by_lower",
    Topic.CAUGHT: "caught_by_lower",
    Topic.TONK_OUT: "tonk_out",
    Topic.OUT: "out",
    Topic.GOOD_DROP: "drop",
    Topic.SEVERAL_WAITS: "barred",
    Topic.REAL_CARDS: "spread",
    Topic.CARD_VALUES: "drop",
    Topic.DECK: "spread",
    Topic.HOLDING_BACK: "out",
    Topic.TWO_TONKS: "tie",
    Topic.TIE_FOR_LOWEST: "caught_by_lower",
    **dict.fromkeys((Topic.PLAYERS, Topic.CARDS_DEALT, Topic.FIRST_DISCARD, Topic.NEXT_DEALER)),
    **dict.fromkeys((Topic.STAKE, Topic.MATCH, Topic.WORDS, Topic.FIRST_DEALER, Topic.SIDE_BET)),
    Topic.DROP_LIMIT: None,  # it could only show that one number is more than another
}
# Changing one of a group without the others would make a game that nobody plays.
_ONE_RULE = (grounds.DEALING, (Topic.WILD_CARDS, Topic.REAL_CARDS))
_ABOUT_A_HELD_SPREAD = (Topic.SPREADS_IN_HAND, Topic.HOLDING_BACK, Topic.WHEN_TO_SPREAD)
_ENOUGH, _MOST_TURNS = 6, 7


class Contrast(NamedTuple):
    topic: Topic
    usual_rules: Rules  # the house rules, with only this one as it usually is
    usual: Dealt | Laid | Scene
    here: Dealt | Laid | Scene


def contrasts(base: Rules, here: Scenes) -> Iterator[Contrast]:
    """One point at a time: each side of a contrast differs in that one rule."""
    rules, differing = here.game.rules, differences(base, here.game.rules)
    shown, tried = set[tuple[Cards, ...]](), {rules}
    for topic, search in SEARCHES.items():
        if search is None or topic not in differing or rules.reworded([topic]):
            continue
        usual_rules = rules.playing_as(base, *next((group for group in _ONE_RULE if topic in group), (topic,)))
        if usual_rules in tried:
            continue
        tried.add(usual_rules)
        usual = Scenes(game_of(usual_rules), here.players, here.seed)
        if search == "deal":
            pair: tuple[Dealt | Laid | Scene, ...] | None = _on_the_deal(usual.game, here)
        elif search == "tie":
            pair = _tied_deal(usual.game, here)
        else:
            pair = _in_a_spread(usual, here) if search == "spread" else _in_play(usual, here, topic, shown)
        if pair and all(here.allows(side) and _is_priced(rules, side) for side in pair):
            yield Contrast(topic, usual_rules, *pair)


def _is_priced(rules: Rules, side: Dealt | Laid | Scene) -> bool:
    """Two results are told by their prices."""
    outcome = side.replay.outcome if isinstance(side, Scene) else None
    return outcome is None or Voice(rules).can_price(grounds.of_price(rules, outcome))


def _on_the_deal(usual: Game, here: Scenes) -> tuple[Dealt, Dealt] | None:
    rng, size = seeded(here.seed, "contrast"), here.game.rules.hand_size(here.players)
    if here.game.spread_win != usual.spread_win:
        for cards in plain_spreads(here.game, list(here.game.deck), size)[:1]:
            return dealt(usual, cards), dealt(here.game, cards)
    for game in (here.game, usual) if here.game.deal_value != usual.deal_value else ():
        for total in sorted(totals(game, size), reverse=True):
            for _ in range(_ENOUGH if game.deal_win(total) else 0):
                cards = hand_totaling(game, size, total, rng)
                before, after = dealt(usual, cards), dealt(here.game, cards)
                # That a total is on one table's list and not the other's needs no picture.
                if before.win != after.win and before.total != after.total:
                    return before, after
    return None


def _tied_deal(usual: Game, here: Scenes) -> tuple[Scene, Scene] | None:
    game, rng, size = here.game, seeded(here.seed, "tie"), here.game.rules.hand_size(here.players)
    winning = [total for total in totals(game, size) if game.deal_win(total)][::-1][:2]
    for _ in range(80 if winning else 0):
        hands = [hand_totaling(game, size, rng.choice(winning), rng) for _ in range(2)]
        rest = without(game.deck, hands[0] + hands[1])
        rng.shuffle(rest)
        if len(rest) == len(game.deck) - 2 * size:
            hands += [tuple(rest.pop() for _ in range(size)) for _ in range(here.players - 2)]
            before, after = (replay(rules, Position(tuple(hands), tuple(rest)), ()) for rules in (usual, game))
            if _result(before) != _result(after):
                return Scene(before, 0, 0), Scene(after, 0, 0)
    return None


def _in_a_spread(usual: Scenes, here: Scenes) -> tuple[Laid, Laid] | None:
    for scenes in (here, usual):
        for laid in CardGroups(
            scenes.game, here.honest if scenes is here else [], seeded(here.seed, "contrast")
        ).spreads():
            if without(laid.cards, usual.game.deck) or without(laid.cards, here.game.deck):
                continue
            before, after = read_spread(usual.game, laid.cards), read_spread(here.game, laid.cards)
            if isinstance(before, Spread) != isinstance(after, Spread):
                return laid._replace(verdict=before), laid._replace(verdict=after)
    return None


def _in_play(usual: Scenes, here: Scenes, topic: Topic, shown: set[tuple[Cards, ...]]) -> tuple[Scene, Scene] | None:
    """Honest hands under either rule come first; steered and then random play reach what those do not."""
    aim = cast(Aim, SEARCHES[topic])

    def is_sound(pair: tuple[Scene, Scene]) -> bool:
        longer = max((scene.replay for scene in pair), key=lambda played: len(played.steps))
        shows_hands = any(scene.replay.outcome for scene in pair) and topic not in _ABOUT_A_HELD_SPREAD
        is_rash = flaw_of_its_drop(here.game, here.limits, longer) == WRONG
        return not is_rash and not (shows_hands and holds_a_spread(here.game, longer.hands))

    def sources() -> Iterator[Iterable[Hand]]:
        yield here.honest
        yield usual.honest
        yield chain.from_iterable(scenes.staged(aim, fair=True) for scenes in (here, usual))
        yield chain.from_iterable(islice(scenes.staged(aim), 20) for scenes in (here, usual))
        for game in (here.game, usual.game):
            rng = seeded(here.seed, "haphazard")
            yield play_hands(game, [Haphazard(game, rng)] * here.players, rng, 200, 1500)

    for hands in sources():
        fresh = (hand for hand in hands if hand.log and hand.position.hands not in shown)
        # Scoring differs most where someone is caught.
        ordered = (
            sorted(fresh, key=lambda hand: hand.outcome is None or hand.outcome.ending != "caught")
            if "caught" in aim
            else fresh
        )
        partings = (_parting(usual.game, here.game, hand, aim) for hand in ordered)
        allowed = (found for found in partings if found and all(map(here.allows, found[1])) and is_sound(found[1]))
        if found := list(islice(allowed, _ENOUGH)):
            pair = min(found, key=lambda parting: parting[0])[1]
            shown.add(pair[0].replay.position.hands)
            return pair
    return None


def _result(played: Replay) -> tuple[object, ...]:
    outcome, settlement = played.outcome, played.settlement
    return played.refused is None, outcome and (outcome.ending, outcome.winners), settlement and settlement.scores


def _parting(usual: Game, here: Game, hand: Hand, aim: Aim) -> tuple[int, tuple[Scene, Scene]] | None:
    """The hand up to where the two rules part, with its cost as an example."""
    moves = moves_of(hand)
    before, after = (replay(game, hand.position, moves).without_side_bet() for game in (usual, here))
    if _result(before) == _result(after):
        return None
    stopped = min(before, after, key=lambda played: len(played.steps))
    if stopped.refused and not (stopped.outcome and stopped.outcome.dropper is not None):
        moves = moves[: len(stopped.steps) + (stopped.outcome is None)]
        before, after = (replay(game, hand.position, moves).without_side_bet() for game in (usual, here))
    if not moves or _result(before) == _result(after):
        return None
    longer = max(before, after, key=lambda played: len(played.steps))
    point = min(len(stopped.steps), len(moves) - 1) - bool(stopped.refused and stopped.outcome and stopped.steps)
    hero = moves[max(point, 0)].seat
    if stopped.refused and stopped.refused[1].reason.startswith("wait"):
        point = stopped.wait_began(hero)
    start = start_of_turn(longer, max(point, 0))
    if len([turn for turn in turns_of(longer) if turn.stop > start]) > _MOST_TURNS:
        return None
    winners = {played.outcome.winners if played.outcome else None for played in (before, after)}
    cost = 2 * (len(moves) - start) + clutter(hand) + 30 * (len(winners) == 1) + 20 * (reached(hand) != aim)
    return cost, (Scene(before, start, hero), Scene(after, start, hero))
