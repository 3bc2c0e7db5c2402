"""Every topic's heading and statement."""

from collections.abc import Callable
from functools import lru_cache

from tonkprint.rules.model import Rules
from tonkprint.rules.topics import Topic
from tonkprint.wording import deal_wins, dropping, endings, setup, tie_breaks, turn
from tonkprint.wording.grammar import cap
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.statement import Said, Statement
from tonkprint.wording.voice import Voice

Teller = Callable[[Voice], Said | None]  # none where the topic does not come up under these rules


_ALWAYS_ENDINGS = (Topic.TIED_DROP, Topic.STOCK_OUT)  # a reader looks for these among the endings, whoever wins
DEAL_WINS = (Topic.TONK, Topic.LOW_TONK, Topic.ALL_SPREADS)
_ENDINGS = (*DEAL_WINS, Topic.TONK_OUT, Topic.OUT, Topic.GOOD_DROP, Topic.CAUGHT, *_ALWAYS_ENDINGS)
# A detail of other topics. The host's own words on one of those cover it too, unless the host has set it.
_DETAILS = {
    Topic.ACES: (Topic.SPREADS,),
    Topic.REAL_CARDS: (Topic.WILD_CARDS,),
    Topic.HITS_PER_TURN: (Topic.HITS,),
    Topic.SEVERAL_WAITS: (Topic.WAIT_AFTER_HIT, Topic.WAIT_AFTER_SPREAD, Topic.WAIT_AFTER_HITTING),
    Topic.STAKE: (Topic.SCORING,),
}
# Other rules use these words, so their meanings stay beside the host's own text.
_MEANINGS: dict[Topic, Callable[[Voice], str]] = {
    Topic.FIRST_DISCARD: setup.the_stock,
    Topic.WHEN_TO_DROP: dropping.your_count,
}


def _only_if_set(voice: Voice) -> None:
    """For manners on which tonkprint has nothing to say."""


def _contents(voice: Voice) -> dict[Topic, tuple[str, Teller]]:
    drop, hit, spread = voice.drop, voice.hit, voice.spread
    return {
        Topic.PLAYERS: ("Players", setup.players),
        Topic.DECK: ("Deck", setup.deck),
        Topic.CARD_VALUES: ("Card values", setup.card_values),
        Topic.FIRST_DEALER: ("First dealer", setup.first_dealer),
        Topic.NEXT_DEALER: ("Next dealer", setup.next_dealer),
        Topic.CARDS_DEALT: ("Cards dealt", setup.cards_dealt),
        Topic.FIRST_DISCARD: ("First discard", setup.first_discard),
        Topic.ORDER_OF_PLAY: ("Order of play", setup.order_of_play),
        Topic.TONK: (endings.ending_name(voice, "deal_win"), deal_wins.tonk),
        Topic.LOW_TONK: ("Low tonk", deal_wins.low_tonk),
        Topic.ALL_SPREADS: (f"All {spread.nouns}", deal_wins.all_spreads),
        Topic.COUNTING_THE_DEAL: ("Adding up the deal", deal_wins.counting_the_deal),
        Topic.TWO_TONKS: ("Two tonks", deal_wins.two_tonks),
        Topic.SIDE_BET: ("Side bet", lambda voice: scoring_words(voice).side_bet()),
        Topic.DRAWING: (cap(str(voice.draw)), turn.drawing),
        Topic.TAKING_THE_DISCARD: ("Taking the discard", turn.taking_the_discard),
        Topic.SPREADS: ("Collect" if voice.game.concealed else cap(str(spread)), turn.spreads),
        Topic.CLAIMING_A_DISCARD: ("Claiming a discard", turn.claiming_a_discard),
        Topic.WHEN_TO_SPREAD: (f"When to {spread}", turn.when_to_spread),
        Topic.ACES: ("Aces", turn.aces),
        Topic.GAPS_IN_RUNS: ("Gaps in runs", turn.gaps_in_runs),
        Topic.WILD_CARDS: ("Wild cards", turn.wild_cards),
        Topic.REAL_CARDS: ("Real cards", turn.real_cards),
        Topic.HOLDING_BACK: ("Holding back", turn.holding_back),
        Topic.HITS: (cap(str(hit)), turn.hits),
        Topic.HITS_PER_TURN: (f"{cap(hit.nouns)} in a turn", turn.hits_per_turn),
        Topic.DISCARDING: ("Discard", turn.discarding),
        Topic.WHEN_TO_DROP: (f"When to {drop}", dropping.when_to_drop),
        Topic.DROP_LIMIT: (f"How low to {drop}", dropping.drop_limit),
        Topic.SPREAD_BEFORE_DROP: (f"{cap(spread.a)} first", dropping.spread_before_drop),
        Topic.WAIT_AT_START: ("Waiting at the start", dropping.wait_at_start),
        Topic.WAIT_AFTER_HIT: (f"Waiting after {hit.a}", dropping.wait_after_hit),
        Topic.WAIT_AFTER_SPREAD: (f"Waiting after {spread.a}", dropping.wait_after_spread),
        Topic.WAIT_AFTER_HITTING: (f"Waiting after {hit.doing}", dropping.wait_after_hitting),
        Topic.SEVERAL_WAITS: ("Several waits", dropping.several_waits),
        Topic.LAST_TURN: ("Last turn", dropping.last_turn),
        Topic.SPREADS_IN_HAND: (f"{cap(spread.nouns)} in hand", dropping.spreads_in_hand),
        Topic.TONK_OUT: (endings.ending_name(voice, "tonk_out"), endings.tonk_out),
        Topic.OUT: (endings.ending_name(voice, "out"), endings.out),
        Topic.GOOD_DROP: (endings.ending_name(voice, "drop"), endings.good_drop),
        Topic.STOCK_OUT: (endings.ending_name(voice, "stock_out"), endings.stock_out),
        Topic.CAUGHT: (endings.ending_name(voice, "caught"), endings.caught),
        Topic.TIED_DROP: ("Tie", endings.tied_drop),
        Topic.TIE_FOR_LOWEST: ("Tied winners", tie_breaks.tie_for_lowest),
        Topic.STAKE: ("Stake", lambda voice: scoring_words(voice).stake()),
        Topic.SCORING: ("Scoring", lambda voice: scoring_words(voice).scoring()),
        Topic.MATCH: ("End of the game", lambda voice: scoring_words(voice).match()),
        Topic.WORDS: ("Our words", setup.words),
        Topic.MISDEAL: ("Misdeal", setup.misdeal),
        Topic.EXPOSED_CARD: ("Exposed card", setup.exposed_card),
        Topic.PLAYING_OUT_OF_TURN: ("Playing out of turn", _only_if_set),
        Topic.FALSE_SPREAD: (f"False {spread.noun}", _only_if_set),
        Topic.FALSE_TONK: ("False tonk", _only_if_set),
        Topic.JOINING_AND_LEAVING: ("Joining and leaving", _only_if_set),
    }


class Rulebook:
    def __init__(self, rules: Rules) -> None:
        self.voice = Voice(rules)
        self._contents = _contents(self.voice)
        self._said: dict[Topic, Statement | None] = {}

    def heading(self, topic: Topic) -> str:
        return self._contents[topic][0]

    def on(self, topic: Topic) -> Statement | None:
        if topic not in self._said:
            self._said[topic] = self._with_added(topic, self._say(topic))
        return self._said[topic]

    def _with_added(self, topic: Topic, said: Statement | None) -> Statement | None:
        """Where tonkprint has nothing to say, the added words stand alone under the heading."""
        added = self.voice.rules.added_to([topic]).get(topic)
        if not added:
            return said
        if said is None:
            return Statement(topic, self.heading(topic), added, added, "", False, False, own=True)
        return said._replace(added=added)

    def _say(self, topic: Topic) -> Statement | None:
        (heading, tell), voice = self._contents[topic], self.voice
        if own := voice.rules.reworded([topic]).get(topic):
            meaning = _MEANINGS[topic](voice) if topic in _MEANINGS else ""
            return Statement(topic, heading, own, own, "", False, topic in _ENDINGS, own=True, meaning=meaning)
        if not voice.holds(*_DETAILS.get(topic, ())) and self._is_classic(topic):
            return None
        if (said := tell(voice)) is None:
            return None
        # A win's usual price is the scoring rule over again. A catch's, and one that the host has set, are their own.
        is_priced = voice.holds(Topic.SCORING) or topic == Topic.CAUGHT or not self._is_classic(topic)
        is_ending = bool(said.pay) or topic in _ALWAYS_ENDINGS
        return Statement(topic, heading, said.full, said.short, said.pay if is_priced else "", said.quiet, is_ending)

    def _is_classic(self, topic: Topic) -> bool:
        return self.voice.rules.playing_as(Rules(), topic) == self.voice.rules

    def statements(self, *topics: Topic) -> list[Statement]:
        """On these topics, or on all that come up."""
        return [said for topic in topics or Topic if (said := self.on(topic))]


@lru_cache(maxsize=256)
def rulebook(rules: Rules) -> Rulebook:
    return Rulebook(rules)
