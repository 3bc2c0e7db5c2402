"""What a rule can be about. Fields, sentences, examples and documents all refer to these, never to a heading."""

from enum import StrEnum, auto


class Topic(StrEnum):
    """In the order of play, with table manners last. The values are public: they are the keys of `own_rules`."""

    PLAYERS = auto()
    DECK = auto()
    CARD_VALUES = auto()
    FIRST_DEALER = auto()
    NEXT_DEALER = auto()
    CARDS_DEALT = auto()
    FIRST_DISCARD = auto()
    ORDER_OF_PLAY = auto()

    TONK = auto()
    LOW_TONK = auto()
    ALL_SPREADS = auto()
    COUNTING_THE_DEAL = auto()
    TWO_TONKS = auto()
    SIDE_BET = auto()

    DRAWING = auto()
    TAKING_THE_DISCARD = auto()
    CLAIMING_A_DISCARD = auto()
    SPREADS = auto()
    WHEN_TO_SPREAD = auto()
    ACES = auto()
    GAPS_IN_RUNS = auto()
    WILD_CARDS = auto()
    REAL_CARDS = auto()
    HOLDING_BACK = auto()
    HITS = auto()
    HITS_PER_TURN = auto()
    DISCARDING = auto()

    WHEN_TO_DROP = auto()
    DROP_LIMIT = auto()
    SPREAD_BEFORE_DROP = auto()
    WAIT_AT_START = auto()
    WAIT_AFTER_HIT = auto()
    WAIT_AFTER_SPREAD = auto()
    WAIT_AFTER_HITTING = auto()
    SEVERAL_WAITS = auto()
    LAST_TURN = auto()
    SPREADS_IN_HAND = auto()

    TONK_OUT = auto()
    OUT = auto()
    GOOD_DROP = auto()
    STOCK_OUT = auto()
    CAUGHT = auto()
    TIED_DROP = auto()
    TIE_FOR_LOWEST = auto()

    STAKE = auto()
    SCORING = auto()
    MATCH = auto()
    WORDS = auto()

    MISDEAL = auto()
    EXPOSED_CARD = auto()
    PLAYING_OUT_OF_TURN = auto()
    FALSE_SPREAD = auto()
    FALSE_TONK = auto()
    JOINING_AND_LEAVING = auto()


MANNERS = tuple(Topic)[tuple(Topic).index(Topic.MISDEAL) :]
