"""The headings, captions and labels on the printed pages."""

from collections.abc import Sequence

from tonkprint.cards import Card, Cards
from tonkprint.engine.actions import Refusal
from tonkprint.engine.endings import Outcome
from tonkprint.engine.match import ScoredHand
from tonkprint.engine.spreads import Spread
from tonkprint.rules.topics import Topic
from tonkprint.wording.endings import ending_name
from tonkprint.wording.grammar import bold, counted, isolated, listing
from tonkprint.wording.outcomes import deal_sum
from tonkprint.wording.voice import Voice, card_name, card_names, spoken


class PageWords:
    """Templates hold layout only. They get every word from here, or from a statement."""

    your_turn = "Your turn"
    what_if = "What if…"
    more_rules = "More rules"
    see_the_back, see_examples = "More rules are on the back.", "Examples are on the back."
    examples = "Examples"
    our_table = "Our table"
    notes_prevail = "If a note and a rule disagree, the note wins."
    stock, discard, face_up = "stock", "discard", "face up"
    on_the_table, no_cards = "On the table", "no cards left"
    laid_down, count = "laid", "count"
    it_fits = "fits"
    optional = "optional"
    logo = "Logo"
    scan_me = "Scan to keep score or ask the referee"

    how_we_play = "How we play"
    read_aloud = "Read this aloud"
    different = "What’s different here"
    all_you_need, in_classic = "If you know Tonk, this is all you need.", "Usually (Classic Tonk)"
    rule, usually, here = "Rule", "Usually", "Here"
    both_ways = "the same cards both ways, with only this rule changed"
    set_up = "Set up"
    dealer, plays_first = "dealt", "plays first"
    watch = "Watch one hand"
    player, holds, what_and_why, thrown = "Player", "Holds, and picks up", "What happens, and why", "Discard"
    joined_late = "We join the hand near its end."
    manners = "Table manners"
    keeping_score = "Keeping score"
    own_examples = "Examples from our table"
    questions, tips = "Questions people ask", "Tips"
    glossary, other_games = "Words we use", "If you know other games"
    must_wait = "Having to wait"
    play_goes_on, last_turn_follows = "Play goes on.", "That’s allowed. The others get their last turn."
    is_dealt, wants_to_lay, holds_these = "Is dealt these cards.", "Wants to lay these down.", "Holds these cards."

    score_pad, date, hand_number, dealer_column = "Score pad", "Date", "#", "Dealer"
    how_to_keep_it, settle_up, placing = "How to keep it", "Settle up", "Who finished where"
    settle_headings = ("Who", "Pays whom", "How much")
    winner, sample = "Winner", "Sample"

    player_cards = "Player cards"
    cut_out = "Cut along the lines."
    cut_out_two_sided = "Print on both sides, flipping on the long edge. Cut along the lines."
    checklist = "Agree before you deal"
    checked = "Tables differ on all of these. The check marks show how this one plays."
    unchecked = "Tables differ on all of these. Check how you’ll play."
    check_one = "The two tables differ on these. Check one way in each row, or write in what you agree."
    no_disagreement, we_agree = "The two tables play the same game.", "We agree on"
    agreed_by = "Agreed by"
    notes_apply = "The house notes on the sheet apply too."
    the_odds = "The odds"

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.endings = "How hands end, and who pays" if voice.rules.scoring.for_money else "How hands end"
        self.top_discard = (
            "discard" if voice.rules.open_discards == 1 and voice.holds(Topic.TAKING_THE_DISCARD) else "discards"
        )
        self.net = "net" if voice.rules.scoring.mode == "pot" else ""  # over a showdown's results
        self.bet_left_out = "These examples leave out the side bet." * voice.rules.has_side_bet
        self.tie = "Caught by a tie" if voice.rules.drop.tie == "caught" else "A tie"
        self.would_drop = f"Would like to {voice.drop}."
        self.dashed = f"Dashed cards make {voice.spread.a}, so they count nothing."

    def differs_from(self, title: str) -> str:
        return f"differs from {title}"

    def usually_in(self, title: str) -> str:
        return f"{self.usually} ({isolated(title)})"

    def here_and_in(self, title: str) -> str:
        return f"{self.here}, as in {isolated(title)}"

    def stamp(self, fingerprint: str) -> str:
        return f"rules {fingerprint}"

    def example(self, number: int) -> str:
        return f"Example {number}"

    def game(self, number: int) -> str:
        return f"Game {number}"

    def whose(self, name: str, spread: Spread) -> str:
        return f"{name}’s {self.voice.kind(spread).noun}"

    def table_picture(self, names: Sequence[str], cards: int) -> str:
        return f"{listing(names)} sit clockwise around the stock, with {cards} cards each. {names[-1]} dealt."

    def opening(self, dealer: str, upcard: Card | None) -> str:
        if not self.voice.holds(Topic.ORDER_OF_PLAY):
            return ""
        if upcard is None or not self.voice.holds(Topic.FIRST_DISCARD):
            return f"{dealer} deals."
        return f"{dealer} deals, and turns up {card_name(upcard)}."

    def dealt(self, cards: Cards, wins: bool) -> str:
        return f"{deal_sum(self.voice, cards)}. {bold('Tonk!' if wins else 'Play on.')}"

    def dealt_caption(self, total: int, wins: bool) -> str:
        return f"{total}: tonk!" if wins else f"{total}: play on"

    def last_turn(self, name: str, held: Cards, turn: str) -> str:
        return f"Holding {card_names(sorted(held))}, {name} {turn}."

    def not_dealt(self, names: Sequence[str]) -> str:
        return f"{listing(names)} {'wasn’t' if len(names) == 1 else 'weren’t'} dealt those cards, so it’s no tonk."

    def passes_up_a_drop(self, name: str) -> str:
        return f"{name} could {self.voice.drop} now, but plays on."

    def margin(self, outcome: Outcome, names: Sequence[str]) -> str:
        """Why a drop went as it did."""
        dropper, counts = outcome.dropper, outcome.counts
        assert dropper is not None
        rival = min((seat for seat in range(len(counts)) if seat != dropper), key=counts.__getitem__)
        if counts[rival] == counts[dropper]:
            return f"{names[rival]} ties {names[dropper]} at {counts[rival]}."
        low, high = sorted((dropper, rival), key=counts.__getitem__)
        return f"{names[low]}’s {counts[low]} is lower than {names[high]}’s {counts[high]}."

    def role(self, outcome: Outcome, seat: int) -> str:
        """Under a name in a showdown."""
        if outcome.dropper is None:
            return ""
        if seat == outcome.dropper:
            return self.voice.drop.does
        if outcome.counts[seat] == outcome.counts[outcome.dropper]:
            return "ties"
        return "wins" if seat in outcome.winners else ""

    def caption(self, verdict: Spread | Refusal, *, added: bool, high_ace: bool) -> str:
        """Under a few cards that are laid or hit."""
        voice = self.voice
        if isinstance(verdict, Refusal):
            return {
                "ace_is_low": "no high aces",
                "around_the_corner": "no corners",
                "mixed": "two suits",
                "too_few_cards": "too few",
                "hit_runs_only": "runs only",
                "does_not_fit": "wrong suit",
                "set_lacks_naturals": "too many wilds",
                "run_lacks_naturals": "too many wilds",
            }.get(verdict.reason, "not allowed")
        if added:
            return f"on {voice.kind(verdict).a}"
        return "ace high" if high_ace else voice.kind(verdict).noun

    def row_story(self, row: ScoredHand, names: Sequence[str]) -> str:
        """What happened in one hand on the pad."""
        outcome, ending = row.outcome, ending_name(self.voice, row.outcome.ending)
        if outcome.ending == "caught" and outcome.dropper is not None:
            return f"{names[row.seating[outcome.dropper]]} is caught"
        winners = [names[row.seating[seat]] for seat in outcome.winners]
        return f"{ending}: {listing(winners)}" if winners else ending

    def settling(self, payer: str, payee: str, stakes: int) -> str:
        return f"{payer} pays {payee} {self.voice.money(stakes)}"

    def how_to_settle(self, payments: Sequence[str]) -> str:
        how = "At the end, the biggest loser pays the biggest winner, until everyone is back to 0."
        return f"{how} In the sample, {listing(payments)}." if payments else how

    def pages(self, document: str, pages: int) -> str:
        return f"The {document} runs to {counted(pages, 'page')}, to hold everything."


def describe_card(card: Card, stands_for: str = "", *, new: bool = False, uncounted: bool = False) -> str:
    """For those who cannot see the picture."""
    said = f"{spoken(card)} as {stands_for}" if stands_for else spoken(card)
    return f"{said} (new)" if new else f"{said} (not counted)" if uncounted else said


FACE_DOWN = "face-down cards"
