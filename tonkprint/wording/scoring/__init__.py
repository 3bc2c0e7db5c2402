"""The words for each way of keeping score. Every amount is got by having the engine settle a sample hand."""

from tonkprint.wording.scoring.common import ScoringWords
from tonkprint.wording.scoring.hands_won import HandsWonWords
from tonkprint.wording.scoring.points import PointsWords
from tonkprint.wording.scoring.pot import PotWords
from tonkprint.wording.scoring.stakes import StakesWords
from tonkprint.wording.voice import Voice

_MODES: dict[str, type[ScoringWords]] = {
    "stakes": StakesWords,
    "pot": PotWords,
    "points": PointsWords,
    "hands_won": HandsWonWords,
}


def scoring_words(voice: Voice) -> ScoringWords:
    return _MODES[voice.rules.scoring.mode](voice)
