"""A night's match by name and in money, with what open entries and the host's own words leave unknown about it."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from tonkprint.engine.game import Game
from tonkprint.engine.match import Match
from tonkprint.engine.pot import Pot, is_taken_whole
from tonkprint.engine.scoring import Settlement
from tonkprint.engine.settling_up import Debt, still_owed
from tonkprint.nights.records import NightStanding, Transfer
from tonkprint.nights.roster import table_sizes
from tonkprint.rules.card_kinds import FEWEST_PLAYERS
from tonkprint.rules.topics import Topic


class Books:
    """The match counts money in hundredths, so that a stake can change, and an amount be part of one."""

    def __init__(self, game: Game, players: Sequence[str]) -> None:
        self.rules = rules = game.rules
        self._places = 2 if rules.scoring.for_money else 0
        self.match = Match(game, len(players), stake=self.coins(rules.scoring.stake) if self._places else 1)
        self.names = list(players)
        self.numbers = {name: player for player, name in enumerate(players)}
        self.sizes = table_sizes(rules)
        self.open: list[int] = []  # the entries, from 1
        self.pot_waits_for: int | None = None  # the open entry that has left the pot unknown
        self.knows_stake = not rules.reworded([Topic.STAKE])
        self._knows_dealer = not rules.reworded([Topic.FIRST_DEALER])
        self._own_deal = bool(rules.reworded([Topic.NEXT_DEALER]))
        self._own_match = bool(rules.reworded([Topic.MATCH]))
        self._cash: list[Debt] = []  # paid since the balances last changed
        self._balances_then: dict[int, int] = {}
        self._paid_earlier: dict[int, int] = {}  # by player: paid out, less taken in

    def coins(self, amount: Decimal) -> int:
        return int(amount.scaleb(self._places))

    def worth(self, coins: int) -> Decimal:
        return Decimal(coins).scaleb(-self._places)

    def named(self, players: Iterable[int]) -> tuple[str, ...]:
        return tuple([self.names[player] for player in players])

    def by_name(self, coins: Sequence[int]) -> dict[str, Decimal]:
        return dict(zip(self.names, map(self.worth, coins), strict=True))

    @property
    def playing(self) -> tuple[str, ...]:
        """Clockwise."""
        return self.named(self.match.clockwise_from(self.match.circle[0]))

    @property
    def dealer(self) -> str | None:
        return self.names[self.match.dealer] if self._knows_dealer and self.match.playing else None

    @property
    def knows_first_to_play(self) -> bool:
        return self._knows_dealer and not self.rules.reworded([Topic.ORDER_OF_PLAY])

    def turn_order(self, first: str = "") -> tuple[str, ...]:
        """Where the dealer does not tell who plays first, `first` is taken to."""
        if self.knows_first_to_play:
            return self.named(self.match.seating)
        return self.named(self.match.clockwise_from(self.numbers.get(first, self.match.circle[0])))

    @property
    def pot(self) -> Decimal | None:
        return None if self.pot_waits_for else self.worth(self.match.pot.amount)

    @property
    def is_short(self) -> bool:
        """Too few are seated for a hand. A table that puts people out plays on, down to two."""
        is_thinning = self.match.out or (self._own_match and self.match.mode.puts_players_out)
        return len(self.match.playing) < (FEWEST_PLAYERS if is_thinning else self.sizes[0])

    @property
    def may_have_put_out(self) -> bool:
        """Whether someone who seems to be playing could prove to be out, once the open entries are scored."""
        return bool(self.open) and self.match.mode.puts_players_out and not self._own_match

    @property
    def _may_judge(self) -> bool:
        return not self.open and not self._own_match

    def enroll(self, name: str) -> None:
        self.numbers[name] = self.match.enroll()
        self.names.append(name)

    def get_up(self, name: str) -> None:
        self.match.get_up(self.numbers[name])
        if self._may_judge:
            self.match.judge_who_stays()

    def set_stake(self, stake: Decimal) -> None:
        self.match.set_stake(self.coins(stake), as_begun=not self.knows_stake)
        self.knows_stake = True

    def lose_track(self, entry: int) -> None:
        """Of what a hand changes, after an entry that may have been one."""
        self._knows_dealer = False
        self._lose_the_pot(entry)

    def _lose_the_pot(self, entry: int) -> None:
        if self.match.mode.has_pot and not self.pot_waits_for:
            self.pot_waits_for = entry

    def add(self, names: Sequence[str], settlement: Settlement) -> None:
        self.match.add([self.numbers[name] for name in names], settlement)

    def leave_unscored(self, entry: int, would_be: Settlement | None = None) -> None:
        """`would_be` is the hand's price but for a pot that is not known."""
        if would_be and is_taken_whole(would_be):
            self.match.pot, self.pot_waits_for = Pot(), None
        else:
            self._lose_the_pot(entry)

    def end_hand(self, winners: Sequence[str] | None) -> tuple[str, ...]:
        """Passes the deal, and gives those who are put out. `winners` is none where they are not known."""
        match, won = self.match, [self.numbers[name] for name in winners or ()]
        dealer, were_out = match.dealer, len(match.out)
        match.count_hand(won)
        has_a_goal = self.knows_stake or not self.rules.scoring.for_money or match.has_run_its_hands
        if self._may_judge and has_a_goal:
            match.judge()
        if match.pass_the_deal(dealer, won):
            self._knows_dealer = True
        if self._own_deal or self.may_have_put_out or (winners is None and match.deal_follows_the_winner):
            self._knows_dealer = False
        return self.named(match.out[were_out:])

    def _date_the_cash(self) -> None:
        """Once the balances change, cash that was paid before is just one more figure in them."""
        balances = {player: balance for player, balance in enumerate(self.match.balances()) if balance}
        if balances != self._balances_then:
            for payer, payee, amount in self._cash:
                self._paid_earlier[payer] = self._paid_earlier.get(payer, 0) + amount
                self._paid_earlier[payee] = self._paid_earlier.get(payee, 0) - amount
            self._cash, self._balances_then = [], balances

    def hand_over(self, payer: str, payee: str, amount: Decimal) -> None:
        self._date_the_cash()
        self._cash.append(Debt(self.numbers[payer], self.numbers[payee], self.coins(amount)))

    def square_up(self) -> None:
        """As if the whole plan had been paid. A pot plays on, and whoever wins it is owed it."""
        self._cash = []
        self._paid_earlier = {player: -balance for player, balance in enumerate(self.match.balances())}

    def _plan(self) -> tuple[Transfer, ...]:
        self._date_the_cash()
        balances = [then + self._paid_earlier.get(player, 0) for player, then in enumerate(self.match.balances())]
        return tuple(
            Transfer(self.names[payer], self.names[payee], self.worth(amount))
            for payer, payee, amount in still_owed(balances, self._cash)
        )

    def _pot_shares(self) -> Mapping[str, Decimal]:
        back = {} if self.open else self.match.pot.given_back()
        return {self.names[player]: self.worth(share) for player, share in sorted(back.items()) if share}

    def standing(self) -> NightStanding:
        match, for_money, is_final = self.match, self.rules.scoring.for_money, not self.open
        contenders = match.playing or [player for player in match.circle if player not in match.out]
        leaders = match.mode.leaders(match.totals, contenders)
        is_level = len(leaders) == len(contenders) > 1
        return NightStanding(
            totals=self.by_name(match.totals),
            leaders=self.named(match.winners or (() if is_level else leaders)) if is_final else (),
            playing=self.playing,
            out=self.named(match.out),
            away=self.named(player for player in match.circle if player not in (*match.playing, *match.out)),
            dealer=self.dealer,
            is_short=self.is_short,
            winners=self.named(match.winners) if is_final else (),
            pot=self.pot,
            pot_shares=self._pot_shares(),
            stake=self.worth(match.mode.stake) if for_money and self.knows_stake else None,
            owed=self._plan() if for_money and is_final else (),
            open=tuple(self.open),
        )
