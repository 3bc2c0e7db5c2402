"""Short ways to write rules, cards and positions in a test."""

import os
import re
import shutil
from html import unescape
from pathlib import Path
from random import Random

import yaml

from tonkprint import api
from tonkprint.cards import card_codes, without
from tonkprint.engine.actions import Action
from tonkprint.engine.deciding import decide
from tonkprint.engine.endings import Dropped, Showing, StockGone, WentOut
from tonkprint.engine.game import game_of
from tonkprint.engine.hand import Hand
from tonkprint.engine.legality import refusal
from tonkprint.engine.spreads import read_spread
from tonkprint.engine.state import Position
from tonkprint.jobs import Options, job_for
from tonkprint.referee.notation import read_cards as cards
from tonkprint.render.documents import event
from tonkprint.render.html import Typesetter
from tonkprint.rules.model import Rules
from tonkprint.rules.section import nested, options_of
from tonkprint.rulesfile.findings import examine

ROOT = Path(__file__).parent.parent
BROWSER = os.environ.get("TONKPRINT_BROWSER") or shutil.which("chromium") or shutil.which("chromium-browser")
BUNDLED = list(api.rulesets())
HOUSES = sorted((ROOT / "examples").glob("*.yaml"))


def rules(text=""):
    """From one line of YAML, as in `drop: {when: any_time}`."""
    return Rules.model_validate(yaml.load("{" + text + "}", yaml.BaseLoader))


def game(text=""):
    return game_of(rules(text))


def codes(held):
    return " ".join(card_codes(held))


def dropped(game, counts):
    """The first player drops."""
    return decide(game, Showing(Dropped(0), counts))


def went_out(game, counts, by):
    return decide(game, Showing(WentOut(0, by), counts))


def stock_gone(game, counts):
    return decide(game, Showing(StockGone(), counts))


def dealt_tonks(game, hands):
    return Hand(game, Position(tuple(hands), (0,))).outcome


def words_on(html):
    """A page's text, a line for each block, with each picture's description in brackets."""
    body = re.sub(r"(?s)<svg[^>]*>\s*<title>(.*?)</title>.*?</svg>", r" [\1] ", html.partition("<body>")[2])
    body = re.sub(r"</(?:td|th)>", " | ", " ".join(body.split()))
    body = re.sub(r"</?(?:p|h\d|tr|div|section|footer)\b[^>]*>", "\n", body)
    text = unescape(
        re.sub(r"<[^>]*>", "", re.sub(r'<br>|<li>|<span class="(?:role|why|half|pay|box)[^>]*>|</figure>', " ", body))
    )
    lines = (" ".join(line.split()).strip(" |") for line in text.splitlines())
    return "\n".join(filter(None, lines))


def event_words(source, players):
    house = api.load(source)
    job = job_for(house, Options())
    return words_on(event.compose(job, Typesetter(job, None), api.event(house, 2, players=players)).html)


class Table:
    """A hand in mid-play. Unless a stock is given, it is the rest of the deck with `top` to be drawn first."""

    def __init__(self, options, *hands, table=(), top="", stock=None, pile="KC", fresh=False):
        self.game = game(options) if isinstance(options, str) else game_of(options)
        held = tuple(map(cards, hands))
        spreads = tuple((owner, read_spread(self.game, cards(spread))) for owner, spread in table)
        named = cards(" ".join((*hands, *(spread for _, spread in table), top, pile)))
        stock = (*without(self.game.deck, named), *cards(top)[::-1]) if stock is None else cards(stock)[::-1]
        self.hand = Hand(self.game, Position(held, stock, cards(pile), spreads, fresh))

    def do(self, seat, verb, named="", target=0, end=None):
        self.hand.play(seat, Action(verb, cards(named), target, end))
        return self

    def why_not(self, seat, verb, named="", target=0):
        refused = refusal(self.hand, seat, Action(verb, cards(named), target))
        return refused and refused.reason

    def idle(self, *seats):
        """Each of these players draws a card and throws it away."""
        for seat in seats:
            self.do(seat, "draw")
            self.hand.play(seat, Action("discard", (self.hand.hands[seat][-1],)))
        return self

    def callers(self):
        return self.hand.to_ask

    @property
    def result(self):
        return self.hand.outcome and (self.hand.outcome.ending, self.hand.outcome.winners)


# The options that the engine plays: all but those that hold the host's words.
PLAYED_OPTIONS = {key: option for key, option in options_of(Rules).items() if key not in ("own_rules", "added_rules")}
# Values to try for each option. A test checks that no option is missing here.
ALTERNATIVES = {
    "players": ["2", "3-6", "5-8"],
    "deck.packs": ["2"],
    "deck.jokers": ["1", "2", "4"],
    "deck.without": [["8", "9", "10"], ["ace"], ["2", "3", "4", "5", "6", "7", "8", "9"]],
    "wild.cards": [["2"], ["joker"], ["2", "joker"], ["3", "queen", "ace"]],
    "wild.naturals.set": ["1", "3"],
    "wild.naturals.run": ["2", "3"],
    "values": [{"2": "25", "king": "13"}, {"ace": "11"}, {"king": "0"}],
    "deal.cards": ["3", "4", "7", "9", "13", {"2": "9", "3": "7", "4": "5"}],
    "deal.upcard": ["false"],
    "deal.values": [{"ace": "11"}],
    "deal.tonk_on": ["none", "50", {"49": "1", "50": "3"}],
    "deal.low_tonk": ["13", {"15": "2", "11": "4"}],
    "deal.tie": ["first_to_show", "all_win", "best"],
    "deal.all_spread": ["1", "3"],
    "deal.first_dealer": ["low_card", "anyone"],
    "deal.next_dealer": ["winner", "winner_plays_first"],
    "taken_discard": ["keep", "must_table"],
    "open_discards": ["2"],
    "out_of_turn": ["eat", "slap"],
    "spreads.lay": ["any_point", "at_showdown"],
    "spreads.ace": ["high_or_low"],
    "spreads.hit_on": ["runs", "own", "none"],
    "spreads.hits_per_turn": ["1", "2"],
    "spreads.in_hand": ["free"],
    "spreads.compulsory": ["true"],
    "drop.when": ["before_discard", "after_discard", "any_time"],
    "drop.max_count": ["0", "5", "15"],
    "drop.wait_at_start": ["1", "2"],
    "drop.wait_after_hit": ["0", "3"],
    "drop.wait_after_spread": ["1", "2"],
    "drop.waits_stack": ["true"],
    "drop.others_get_last_turn": ["true"],
    "drop.tie": ["wins", "shared", "wash"],
    "drop.needs_spread": ["true"],
    "drop.wait_after_hitting": ["1", "2"],
    "drop.wait_stops": ["drop_and_spread"],
    "drop.last_turn": ["hits_only"],
    "drop.zero_is_safe": ["true"],
    "tonk_out": ["spread_last", "two_spreads"],
    "side_bet": [{"card": "high_spade"}, {"card": "low_spade", "pays": "2"}, {"card": "low_spade", "ace": "low"}],
    "scoring.by": ["difference"],
    "scoring.target": ["5"],
    "scoring.tie_for_lowest": ["first_in_turn"],
    "scoring.pays.tied": ["0", "1"],
    "scoring.pays.low_drop": [{"11": "3"}, {"0": "5", "7": "2"}],
    **{f"scoring.wins.{end}": ["0", "2"] for end in ("deal_win", "tonk_out", "out", "drop", "stock_out", "caught")},
    "stock_out": ["discards_only", "redeal", "reshuffle", "play_on"],
    "scoring.mode": ["pot", "points", "hands_won"],
    "scoring.hands": ["1", "5"],
    "scoring.stake": ["5", "0.25", "1000000"],
    "scoring.unit": ["penny", "€", "$"],
    **{f"scoring.pays.{end}": ["0", "4"] for end in ("deal_win", "tonk_out", "out", "drop", "stock_out", "caught")},
    "scoring.caught_pays": ["below", "lowest", "everyone", "lowest_for_table"],
    "scoring.lowest_collects": ["all_but_dropper", "higher_hands", "nobody"],
    "scoring.pot_penalty": ["0", "2"],
    "scoring.points.limit": ["30", "250", "none"],
    "scoring.points.at_limit": ["lowest_wins"],
    "scoring.points.winner_scores": ["zero"],
    "scoring.points.caught_multiplier": ["0", "2", "3"],
    "scoring.points.caught_penalty": ["25"],
    "scoring.points.tonk_bonus": ["10"],
    "scoring.first_to": ["1", "10"],
    "words.drop": ["knock", "go down"],
    "words.hit": ["lay off"],
    "words.spread": ["meld"],
    "words.set": ["book"],
    "words.draw": ["pluck"],
}


def random_options(seed):
    rng = Random(seed)
    return nested({key: rng.choice(values) for key, values in ALTERNATIVES.items() if rng.random() < 0.3})


def playable_rules(seed):
    """The first random combination from this seed that is not refused."""
    for attempt in range(100):
        drawn = Rules.model_validate(random_options(f"{seed} {attempt}"))
        if all(finding.severity == "warning" for finding in examine(drawn)):
            return drawn
    raise AssertionError("no playable rules were drawn")


# As awkward as a valid file can be.
UNRULY = {
    "title": ("The Very Long Title Of Our Game " * 7)[:200],
    "subtitle": "S" * 200,
    "players": 6,
    "names": ["W" * 70, "Bartholomew Fitzgerald", "Жанна Владимировна", "Jo", "No", "007"],
    "notes": [f"Note {number} says " + "some more words, " * (number % 9) + "the end." for number in range(39)]
    + ["x" * 1000],
    "deal": {"cards": 8, "tonk_on": "none"},
    "scoring": {"stake": 1000000, "unit": "chocolate digestive"},
}
