"""Practice hands one after another, with the deal and the score kept as the table keeps them."""

from collections.abc import Sequence

from tonkprint.engine import grounds
from tonkprint.engine.endings import Outcome
from tonkprint.engine.hand import Hand
from tonkprint.engine.match import Match
from tonkprint.engine.scoring import Settlement
from tonkprint.errors import TonkprintError
from tonkprint.players.playing import seeded
from tonkprint.players.strategies import Sensible
from tonkprint.practice.playing import PracticeHand
from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.rulesfile.house import House
from tonkprint.wording.practice import GUEST
from tonkprint.wording.setup import player_range
from tonkprint.wording.voice import STOCK_NAMES, Voice

PERSON = 0  # the player who practices
_USUAL_PLAYERS = 3
_HANDY_NAME = 12  # letters


def names_at(names: Sequence[str], players: int) -> tuple[str, ...]:
    """The guest, and then the table's own people as far as they go."""
    known: dict[str, str] = {}
    for name in (GUEST, *(name for name in names if len(name) <= _HANDY_NAME), *STOCK_NAMES):
        known.setdefault(name.casefold(), name)
    return tuple(known.values())[:players]


def usual_players(rules: Rules) -> int:
    return rules.table_size_nearest(_USUAL_PLAYERS)


class Series:
    def __init__(self, house: House, players: int, seed: int) -> None:
        if players not in house.rules.table_sizes:
            seats = player_range(house.rules)
            raise TonkprintError(f"these rules seat {seats} players, not {players}; choose a size that they allow")
        self.house, self.seed, self.voice = house, seed, Voice(house.rules)
        self.names = names_at(house.names, players)
        self.outcomes: list[Outcome] = []  # of the hands before this one
        self.past: list[list[str]] = []  # the choices that were made in them
        self._deal()

    def _deal(self) -> None:
        match = self.match_before = self._match_after(self.outcomes)
        game = self.voice.game
        start = Hand(game, match.deal(seeded(self.seed, "practice", len(self.outcomes))))
        self.seating = match.seating
        names = [self.names[player] for player in self.seating]
        seat = self.seating.index(PERSON)
        self.hand = PracticeHand(self.house, start, seat, names, Sensible(game), began_with=len(self.names))

    def _price(self, match: Match, outcome: Outcome) -> Settlement | None:
        return match.price(outcome) if self.voice.can_price(grounds.of_price(self.house.rules, outcome)) else None

    def _match_after(self, outcomes: Sequence[Outcome]) -> Match:
        """A hand is not scored, nor the match judged, where that is for the host's own words to say."""
        match = Match(self.voice.game, len(self.names))
        for outcome in outcomes:
            seating = match.seating
            winners = [seating[seat] for seat in outcome.winners]
            if settlement := self._price(match, outcome):
                match.add(seating, settlement)
            match.count_hand(winners)
            if self.voice.holds(Topic.MATCH, Topic.SCORING):
                match.judge()
            match.pass_the_deal(seating[-1], winners)
        return match

    @property
    def match(self) -> Match:
        """With this hand in it, once it is over."""
        return self._match_after([*self.outcomes, *filter(None, [self.hand.state.outcome])])

    @property
    def settlement(self) -> Settlement | None:
        """Of this hand, with any pot that was carried into it."""
        outcome = self.hand.state.outcome
        return outcome and self._price(self.match_before, outcome)

    @property
    def is_over(self) -> bool:
        match = self.match
        return bool(match.winners) or PERSON not in match.playing

    def follow(self, hands: Sequence[Sequence[str]]) -> None:
        """Go to where these choices lead, hand by hand. It stops short at a hand that they do not finish."""
        *past, _ = hands = [list(choices) for choices in hands] or [[]]
        if past[: len(self.past)] != self.past:
            self.outcomes, self.past = [], []
            self._deal()
        for number in range(len(self.past), len(hands)):
            self.hand.follow(hands[number])
            if number == len(past) or self.hand.state.outcome is None or self.is_over:
                return
            self.outcomes.append(self.hand.state.outcome)
            self.past.append(self.hand.made)
            self._deal()
