"""The worked examples for one table and one seed. Each is found when a page first asks for it."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from tonkprint.cards import JOKER, Cards, make_card, rank_of
from tonkprint.engine import grounds
from tonkprint.engine.game import game_of
from tonkprint.engine.match import Match
from tonkprint.engine.state import shuffled
from tonkprint.examples.card_groups import CardGroups, Dealt, Laid, dealt_hands
from tonkprint.examples.contrasts import Contrast, contrasts
from tonkprint.examples.played_hands import Scene, Scenes
from tonkprint.players.advised import Limits
from tonkprint.players.playing import play_match, seeded
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic

_IDEAL_TABLE = 3  # the fewest players that show who pays whom
_MATCHES, _SAMPLE_HANDS, _RACE_HANDS = 8, 3, 12


def players_at_the_table(rules: Rules, named_players: int) -> int:
    """As many as are named, as nearly as the rules seat them."""
    return rules.table_size_nearest(named_players if named_players > 1 else _IDEAL_TABLE)


def players_in_examples(rules: Rules, named_players: int) -> int:
    """Fewer than that, where they would be dealt the same."""
    table = players_at_the_table(rules, named_players)
    alike = [size for size in rules.table_sizes if size <= table and rules.hand_size(size) == rules.hand_size(table)]
    return min(alike, key=lambda players: abs(players - _IDEAL_TABLE))


class Examples:
    def __init__(
        self, rules: Rules, base: Rules, named_players: int, seed: int, advice: Callable[[], Limits] | None = None
    ) -> None:
        """`advice` gives the drop table's limits. It is slow, so only a page that prints them asks."""
        self.game, self.seed, self._base, self._advice = game_of(rules), seed, base, advice
        self.players = players_in_examples(rules, named_players)
        self.scenes = Scenes(self.game, self.players, seed)
        self._contrasts: list[Contrast] = []

    @cached_property
    def advised(self) -> Scenes:
        """The scenes for a page that has the drop table."""
        return self.scenes.keeping_to(self._advice()) if self._advice else self.scenes

    @cached_property
    def lesson(self) -> Scene | None:
        return self.advised.lesson(self.advised.limits if self._advice else None)

    @cached_property
    def _more_contrasts(self) -> Iterator[Contrast]:
        return contrasts(self._base, self.advised)

    @cached_property
    def deals(self) -> list[Dealt]:
        hands = dealt_hands(self.game, self.game.rules.hand_size(self.players), seeded(self.seed, "deals"))
        return list(filter(self.scenes.allows, hands))

    @cached_property
    def spreads(self) -> list[Laid]:
        return list(filter(self.scenes.allows, self._groups("spreads").spreads()))

    @cached_property
    def hits(self) -> list[Laid]:
        return list(filter(self.scenes.allows, self._groups("hits").hits()))

    def _groups(self, purpose: str) -> CardGroups:
        return CardGroups(self.game, self.scenes.honest, seeded(self.seed, purpose))

    @cached_property
    def loose_cards(self) -> Cards:
        """Three ordinary cards for pictures of the piles, the highest last."""
        shown = {card for laid in (*self.spreads, *self.hits) for card in laid.cards + laid.added}
        deck = shuffled(sorted(set(self.game.deck) - {JOKER}), seeded(self.seed, "loose"))
        deck.sort(key=lambda card: (self.game.is_wild[card], card in shown))
        one_of_each = {rank_of(card): card for card in reversed(deck)}  # a 7 thrown on a 7 would look like a rule
        return tuple(sorted(sorted(one_of_each.values(), key=deck.index)[:3]))

    @property
    def showpiece(self) -> Cards:
        """The deck's five highest ranks, for decoration."""
        return tuple(make_card(rank, suit) for rank, suit in zip(self.game.ranks[-5:], (3, 0, 1, 2, 3), strict=True))

    def contrasts(self, most: int) -> list[Contrast]:
        self._contrasts += islice(self._more_contrasts, max(most - len(self._contrasts), 0))
        return self._contrasts[:most]

    @cached_property
    def match(self) -> Match | None:
        """Of a few matches, the one whose opening hands are most varied. A race is played to its end."""
        rules = self.game.rules
        hands = _RACE_HANDS if rules.scoring.mode == "hands_won" else _SAMPLE_HANDS
        matches = [play_match(self.game, self.players, seeded(self.seed, "match", n), hands) for n in range(_MATCHES)]

        def variety(match: Match) -> int:
            endings = {row.outcome.ending for row in match.rows}
            return 2 * len(endings) + len(set(match.totals)) + ("caught" in endings)

        def allowed(match: Match) -> bool:
            topics = {topic for row in match.rows for topic in grounds.of_price(rules, row.outcome)}
            shows_an_end = match.winners or len(match.playing) < self.players or rules.scoring.mode == "hands_won"
            return not rules.reworded(topics | {Topic.SCORING, *([Topic.MATCH] if shows_an_end else [])})

        return max(filter(allowed, matches), key=variety, default=None)
