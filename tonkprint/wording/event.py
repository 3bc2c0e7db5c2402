"""The words on a tournament's papers."""

from tonkprint.engine.scoring import mode_of
from tonkprint.rules.topics import Topic
from tonkprint.wording import event_day
from tonkprint.wording.grammar import bold, counted, on_one_line
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.statement import Sentence, stating
from tonkprint.wording.voice import Voice


class EventWords:
    kicker, how_to_run, seating, standings = "Tournament", "How to run the day", "Who sits where", "Standings"
    changes_kicker, what_changed = "Tournament: changes", "What has changed"
    replace_them = "These papers take the place of the old ones. Keep all the rest."
    results_kicker, so_far_kicker = "Tournament results", "Standings so far"
    score_slip, spare_slip, round_total = "Score slip", "Spare slip", "Round score"
    table_average, margin, final = "Table’s average", "Margin", "Final"
    checked_by, sits_out, sitting_out, not_in_use = "Checked by another player", "sit out", "Sitting out", "Not in use"
    round_column, table_column, score_column = "Round", "Table", "Score"
    player, name, total, place = "Player", "Name", "Total", "Place"
    cards, spare_card, cut_out = "Player cards", "Spare card", "Cut along the dashed lines."
    final_decides = (
        "The players at the final table take the top places, in the order of their scores there. "
        "Any who tie keep the order that they had before it."
    )
    no_score = event_day.NO_SCORE
    round, round_in_brief = staticmethod(event_day.round_name), staticmethod(event_day.round_in_brief)
    table, slip_name = staticmethod(event_day.table_name), staticmethod(event_day.slip_name)

    def __init__(self, voice: Voice, *, by_margin: bool = False, numbered: bool = False) -> None:
        self._voice, self.by_margin, self._numbered = voice, by_margin, numbered
        self._best, self._by = "best", tuple[Topic, ...]()
        if voice.holds(Topic.SCORING):
            self._best, self._by = "lowest" if mode_of(voice.rules).low_is_good else "highest", (Topic.SCORING,)
        mode = voice.rules.scoring.mode if self._by else None
        self._has_pot, self._counts_wins = mode == "pot", mode == "hands_won"
        self._counted = "margin" if by_margin else "score"

    def slip(self) -> list[Sentence]:
        """What a table needs besides the rules sheet."""
        rules = self._voice.rules
        scoring = [] if self._counts_wins else [Topic.SCORING]  # its "no adding up" is not so of a tournament
        priced = rulebook(rules).statements(Topic.STAKE, *scoring, Topic.SIDE_BET)
        stake = [stating(said.told) for said in priced if not said.quiet or said.added]
        spare = [stating("The spare rows are for hands with no winner.", Topic.MATCH)] if rules.scoring.hands else []
        pot = [stating("At the end, share out anything left in the pot.", *self._by)] if self._has_pot else []
        return [stating("Sit clockwise in this order."), *stake, self._round_length(), *pot, *spare]

    @property
    def how_to_keep(self) -> str:
        """A slip has no boxes to check."""
        if self._counts_wins:
            return "After each hand, write everyone’s wins so far."
        return scoring_words(self._voice).ledger().how

    def _round_length(self) -> Sentence:
        match, scoring = rulebook(self._voice.rules).on(Topic.MATCH), self._voice.rules.scoring
        timed = "A round lasts until the host calls time. Then finish the hand."
        if match is None or match.quiet:
            return stating(match.with_added(timed) if match else timed, Topic.MATCH)
        if match.own:
            return stating(f"A round is one game. {match.told}")
        length = f"{on_one_line(match.short).rstrip('.')}: that’s the round, even if it ends in a tie."
        if scoring.mode == "points" and scoring.points.limit:
            # Someone who was put out would stop adding points, and so beat those who played on.
            sooner = f", or after {bold(counted(scoring.hands, 'hand'))} if that’s sooner" if scoring.hands else ""
            limit = bold(f"{scoring.points.limit:,}")
            length = (
                f"The whole table stops after the hand in which anyone reaches {limit}{sooner}. "
                "That’s the round, even if it ends in a tie."
            )
        return stating(match.with_added(length), Topic.MATCH)

    def steps(self) -> list[Sentence]:
        hand = "Number the players as they arrive, and hand" if self._numbered else "Hand"
        copy = f"Players copy their last total to “{self.round_total}” and to their player cards."
        return [
            stating(
                f"Cut out the signs, slips and player cards. Put a {bold('sign')}, a deck, a pencil and the rules "
                "on each table."
            ),
            stating(
                f"{hand} each player their {bold('player card')}. It says where to sit. "
                "Give a latecomer a spare card, and a free seat."
            ),
            stating(f"Give each table its {bold('score slip')}. One player keeps it, and everyone starts at 0."),
            self._round_length(),
            stating(f"{copy} They share out anything left in the pot first.", *self._by)
            if self._has_pot
            else stating(copy),
            stating(
                f"Copy each slip’s {self._counted}s to the {bold('standings')}. "
                f"There, circle the {self._best} from each table, and any that ties it.",
                *self._by,
            ),
            stating("Everyone moves to their next table. Go back to the score slips, until the last round is played."),
        ]

    @property
    def margins(self) -> str:
        return (
            f"Work out each table’s average score, to two decimal places. A player’s {bold('margin')} is their "
            "score less that average."
        )

    def ranking(self, *, adds_up_to_zero: bool) -> list[Sentence]:
        """`tonkprint.events.ranking` does the same."""
        add = f"Add up each player’s {self._counted}s. The {bold(f'{self._best} total')} wins."
        missed = "A round that someone didn’t play counts as 0."
        if self.by_margin or adds_up_to_zero:
            first = [stating(self.margins)] * self.by_margin + [stating(f"{add} {missed}", *self._by)]
        else:
            uneven = (
                "Did the tables differ in size, or some play fewer rounds than others? Then use margins, here and "
                f"below: each score less its table’s average, to two decimal places. {missed}"
            )
            first = [stating(add, *self._by), stating(uneven)]
        last = f"Still tied? The {self._best} {self._counted} in a single round played takes it."
        return [
            *first,
            stating("A tie? It goes to the player with more circles."),
            stating(f"{last} If that ties too, share the place.", *self._by),
        ]
