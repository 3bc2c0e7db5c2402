"""The worked examples for one table and one seed. Each is found when a page first asks for it."""

from functools import cached_property
from itertools import islice

from tonkprint.engine.game import game_of
from tonkprint.engine.match import Match
from tonkprint.examples.card_groups import Dealt, Laid, Specimens, deal_specimens
from tonkprint.examples.contrasts import Contrast, contrasts
from tonkprint.examples.played_hands import Scenes
from tonkprint.players.playing import play_match, seeded
from tonkprint.rules.model import Rules

_IDEAL_TABLE = 3  # the fewest players that show who pays whom
_MOST_CONTRASTS = 3
_MATCHES, _SAMPLE_HANDS, _RACE_HANDS = 8, 3, 12


class Examples:
    def __init__(self, rules: Rules, base: Rules, named_players: int, seed: int) -> None:
        self.game, self.base, self.seed = game_of(rules), base, seed
        wanted = 2 if named_players == 2 else _IDEAL_TABLE
        self.players = min(rules.table_sizes, key=lambda players: abs(players - wanted))
        self.scenes = Scenes(self.game, self.players, seed)

    @cached_property
    def deals(self) -> list[Dealt]:
        return deal_specimens(self.game, self.game.rules.hand_size(self.players), seeded(self.seed, "deals"))

    @cached_property
    def spreads(self) -> list[Laid]:
        return Specimens(self.game, self.scenes.honest, seeded(self.seed, "spreads")).spreads()

    @cached_property
    def hits(self) -> list[Laid]:
        return Specimens(self.game, self.scenes.honest, seeded(self.seed, "hits")).hits()

    @cached_property
    def contrasts(self) -> list[Contrast]:
        return list(islice(contrasts(self.base, self.scenes), _MOST_CONTRASTS))

    @cached_property
    def match(self) -> Match:
        """Of a few matches, the one whose opening hands are most varied. A race is played to its end."""
        hands = _RACE_HANDS if self.game.rules.scoring.mode == "hands_won" else _SAMPLE_HANDS
        matches = [play_match(self.game, self.players, seeded(self.seed, "match", n), hands) for n in range(_MATCHES)]

        def variety(match: Match) -> int:
            endings = {row.outcome.ending for row in match.rows}
            return 2 * len(endings) + len(set(match.totals)) + ("caught" in endings)

        return max(matches, key=variety)
