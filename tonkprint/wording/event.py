"""The words on a tournament's papers."""

from collections.abc import Sequence

from tonkprint.engine.scoring import mode_of
from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import bold, counted, listing, on_one_line
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.statement import Sentence, stating
from tonkprint.wording.voice import Voice


def numbered(number: int) -> str:
    return f"Player {number}"


def summary(players: int, sizes: Sequence[int], rounds: int, repeats: int) -> str:
    tables = f"{counted(len(sizes), 'table')} of {listing(sorted(set(sizes)), 'or')}"
    resting = f", with {players - sum(sizes)} sitting out each round" if players > sum(sizes) else ""
    again = (
        f"{counted(repeats, 'repeat')}, where two people meet again"
        if repeats
        else "No repeats: no two people meet twice"
    )
    return f"{players} players, {counted(rounds, 'round')}, {tables}{resting}. {again}."


class EventWords:
    kicker, how_to_run, seating, standings = "Tournament", "How to run the day", "Who sits where", "Standings"
    score_slip, round_total = "Score slip", "Round score"
    checked_by, sits_out, sitting_out = "Checked by another player", "sit out", "Sitting out"
    round_column, table_column, score_column = "Round", "Table", "Your score"
    player, name, total, average, place = "Player", "Name", "Total", "Average", "Place"
    cards, cut_out = "Player cards", "Cut along the dashed lines."

    def __init__(self, voice: Voice, *, some_sit_out: bool, numbered: bool) -> None:
        self._voice, self._some_sit_out, self._numbered = voice, some_sit_out, numbered
        self._best, self._by = "best", tuple[Topic, ...]()
        if voice.holds(Topic.SCORING):
            self._best, self._by = "lowest" if mode_of(voice.rules).low_is_good else "highest", (Topic.SCORING,)

    def round(self, number: int) -> str:
        return f"Round {number}"

    def table(self, number: int) -> str:
        return f"Table {number}"

    def slip(self) -> list[Sentence]:
        """What a table needs besides the rules sheet."""
        rules = self._voice.rules
        stake = [stating(said.told) for said in rulebook(rules).statements(Topic.STAKE)]
        spare = [stating("The spare rows are for hands with no winner.", Topic.MATCH)] if rules.scoring.hands else []
        return [stating("Sit clockwise in this order."), *stake, self._round_length(), *spare]

    def _round_length(self) -> Sentence:
        match = rulebook(self._voice.rules).on(Topic.MATCH)
        assert match
        if match.own:
            return stating(f"A round is one game. {match.told}")
        length = f"{on_one_line(match.short).rstrip('.')}: that’s the round, even if it ends in a tie."
        timed = "A round lasts until the host calls time. Then finish the hand."
        return stating(match.with_added(timed if match.quiet else length), Topic.MATCH)

    def steps(self) -> list[Sentence]:
        hand = "Number the players as they arrive, and hand" if self._numbered else "Hand"
        copy = f"Players copy their last total to “{self.round_total}” and to their player cards."
        has_pot = self._by and self._voice.rules.scoring.mode == "pot"
        return [
            stating(
                f"Cut out the signs, slips and player cards. Put a {bold('sign')}, a deck, a pencil and the rules "
                "on each table."
            ),
            stating(
                f"{hand} each player their {bold('player card')}. It says where to sit. "
                "If someone is missing, a stand-in can play under their name."
            ),
            stating(f"Give each table its {bold('score slip')}. One player keeps it, and everyone starts at 0."),
            self._round_length(),
            stating(f"{copy} They share out anything left in the pot first.", *self._by) if has_pot else stating(copy),
            stating(
                f"Copy each slip to the {bold('standings')}. There, circle the {self._best} score from each table, "
                "and any that ties it.",
                *self._by,
            ),
            stating("Everyone moves to their next table. Go back to the score slips, until the last round is played."),
        ]

    def ranking(self) -> list[Sentence]:
        first = f"Add up each player’s rounds. The {bold(f'{self._best} total')} wins."
        if self._some_sit_out:
            first = f"Divide each player’s total by the rounds they played. The {bold(f'{self._best} average')} wins."
        last = f"Still tied? The {self._best} score in a single round takes it. If that ties too, share the place."
        return [
            stating(f"{first} Leave out anyone who skipped a round they were seated for.", *self._by),
            stating("A tie? It goes to the player with more circled scores."),
            stating(last, *self._by),
        ]
