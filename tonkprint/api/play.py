"""Hands: rulings and their pictures, the odds, and practice."""

from pathlib import Path
from typing import TYPE_CHECKING

from tonkprint.api.sources import Source, load_quickly
from tonkprint.errors import TonkprintError
from tonkprint.referee.answer import Answer
from tonkprint.referee.checks import Referee
from tonkprint.rulesfile.bundled import ROOT
from tonkprint.rulesfile.script_file import judge_file
from tonkprint.rulesfile.yamltree import Text
from tonkprint.wording.setup import player_range

if TYPE_CHECKING:
    from tonkprint.odds.runs import Odds, Progress
    from tonkprint.practice.playing import PracticeHand
    from tonkprint.render.ruling_picture import RulingPicture

SIMULATED_HANDS = 10_000


def check(source: Source = ROOT) -> Referee:
    """A referee for these rules, as in `check("classic").drop(18, 18, 12)`."""
    house = load_quickly(source)
    return Referee(house.rules, house.names, house.notes)


def check_play(script: Text | str | Path, source: Source | None = None) -> Answer:
    """Replay a scripted hand, under the rules that it names unless others are given."""
    file = Path(script) if isinstance(script, str) else script
    return judge_file(file, None if source is None else load_quickly(source))


def _drawn(answer: Answer, source: Source, bare: bool) -> "RulingPicture":
    from tonkprint.render import ruling_picture

    house = load_quickly(source)
    return ruling_picture.draw(answer, answer.title or house.title, house.color, bare=bare)


def svg(answer: Answer, source: Source = ROOT, *, bare: bool = False) -> str:
    """A ruling as a picture, under the title and in the color of these rules. `bare` is the cards and verdict alone."""
    return _drawn(answer, source, bare).svg


def png(answer: Answer, source: Source = ROOT, *, bare: bool = False) -> bytes:
    """The same picture, for where an SVG is not shown. Like a PDF, it needs Pango."""
    from tonkprint.render import raster

    return raster.png(*_drawn(answer, source, bare))


def odds(
    source: Source = ROOT,
    *,
    players: int | None = None,
    hands: int = SIMULATED_HANDS,
    seed: int = 0,
    cores: int | None = 1,
    progress: "Progress | None" = None,
    risks: bool = True,
) -> "Odds":
    """Exact deal odds, and figures from `hands` simulated hands at one table size or at each.

    `cores` other than 1 starts other processes; none means all. Without `risks`, the chances of being caught are left
    out, which is quicker.
    """
    from tonkprint.odds.runs import measure

    rules = load_quickly(source).rules
    if players is not None and players not in rules.table_sizes:
        raise TonkprintError(
            f"these rules seat {player_range(rules)} players, not {players}; choose a size that they allow"
        )
    if hands < 1:
        raise TonkprintError("at least one hand must be simulated")
    return measure(rules, [players] if players else rules.table_sizes, hands, seed, cores, progress, risks=risks)


def practice(source: Source = ROOT, players: int | None = None, seed: int = 0) -> "PracticeHand":
    """A hand against the simulated players, in which you play first. They are three in all, if the rules seat three."""
    from tonkprint.practice.series import Series, usual_players

    house = load_quickly(source)
    return Series(house, usual_players(house.rules) if players is None else players, seed).hand
