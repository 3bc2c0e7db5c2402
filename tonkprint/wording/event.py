"""The words on a tournament's papers."""

from collections.abc import Sequence

from tonkprint.rules.topics import Topic
from tonkprint.wording.grammar import bold, counted, listing, on_one_line
from tonkprint.wording.rulebook import rulebook
from tonkprint.wording.scoring import scoring_words
from tonkprint.wording.voice import Voice


def numbered(number: int) -> str:
    return f"Player {number}"


def summary(players: int, sizes: Sequence[int], rounds: int, repeats: int) -> str:
    tables = f"{counted(len(sizes), 'table')} of {listing(sorted(set(sizes)), 'or')}"
    resting = f", with {players - sum(sizes)} sitting out each round" if players > sum(sizes) else ""
    again = f"{counted(repeats, 'repeat')}: pairs who meet again" if repeats else "No repeats: no two people meet twice"
    return f"{players} players, {counted(rounds, 'round')}, {tables}{resting}. {again}."


class EventWords:
    kicker, how_to_run, seating, standings = "Tournament", "How to run the day", "Who sits where", "Standings"
    score_slip, round_total = "Score slip", "Round score"
    checked_by, sits_out, sitting_out = "Checked by", "sit out", "Sitting out"
    round_column, table_column, score_column = "Round", "Table", "Your score"
    player, name, total, average, place = "Player", "Name", "Total", "Average", "Place"
    cards, cut_out = "Player cards", "Cut along the dashed lines."

    def __init__(self, voice: Voice, *, some_sit_out: bool, numbered: bool) -> None:
        self._voice, self._some_sit_out, self._numbered = voice, some_sit_out, numbered
        self._low_is_good = scoring_words(voice).low_is_good

    def round(self, number: int) -> str:
        return f"Round {number}"

    def table(self, number: int) -> str:
        return f"Table {number}"

    def round_length(self) -> str:
        match = rulebook(self._voice.rules).on(Topic.MATCH)
        if match is None or match.quiet:
            return "A round lasts until the host calls time. Then finish the hand."
        return f"A round is one game, with no tie-break. {on_one_line(match.short).rstrip('.')}."

    def steps(self) -> list[str]:
        hand = "Number the players as they arrive, and hand" if self._numbered else "Hand"
        pot = " They share out anything left in the pot first." if self._voice.rules.scoring.mode == "pot" else ""
        return [
            f"Put a {bold('sign')}, a deck and the rules sheet on each table.",
            f"{hand} each player their {bold('player card')}. It says where to sit.",
            f"Give each table its {bold('score slip')}. They sit clockwise in its order, and start at 0.",
            self.round_length(),
            f"Players copy their last total to “{self.round_total}” and to their cards.{pot}",
            f"Collect the slips, fill in the {bold('standings')}, and circle each table’s best score.",
        ]

    def ranking(self) -> list[str]:
        best = "lowest" if self._low_is_good else "highest"
        first = f"Add up each player’s rounds. The {bold(f'{best} total')} wins."
        if self._some_sit_out:
            first = f"Divide each player’s total by the rounds they played. The {bold(f'{best} average')} wins."
        return [
            first,
            "A tie? It goes to the player with more circles: one for each round with the best score at the table.",
            f"Still tied? The {best} score in a single round takes it. If that’s level too, share the place.",
        ]
