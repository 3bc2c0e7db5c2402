"""Pocket cards: a poker-size aid for each player."""

from dataclasses import replace

from tonkprint.render import example_blocks
from tonkprint.render.blocks import Line, Prose
from tonkprint.render.html import Press, Proof
from tonkprint.render.job import LARGE_PRINT, POINTS_PER_MM, Kit
from tonkprint.wording import play_rules
from tonkprint.wording.rulebook import printed, told
from tonkprint.wording.scoring_rules import LOSERS_ADD

WIDTH, HEIGHT = 63, 88  # mm
_SIZES = (8, 7.5, 7, 6.5, 6, 5.5, 5)
_LONGEST_TITLE = 60  # the page's footer still has all of a longer one


def compose(kit: Kit, press: Press) -> Proof:
    voice, unmarked = kit.voice, replace(kit, base=kit.rules)  # a card has no room to say what a star means
    wanted = ("Card values", "Winning on the deal", "A low hand on the deal", "Values on the deal", "The highest count")
    rules = printed(voice, "equipment", "deal_wins", "dropping")
    reminders = [rule for rule in rules if rule.topic in wanted] + printed(voice, "waits")[:-1]
    wilds = [rule.text.partition(". ")[0] + "." for rule in printed(voice, "spreads") if rule.topic == "Wild cards"]
    context = {
        "heading": kit.title if len(kit.title) <= _LONGEST_TITLE else "Tonk",
        "steps": example_blocks.steps(unmarked),
        "reminders": Prose(
            [Line(text) for text in (*(rule.text for rule in reminders), *wilds, play_rules.tie_is_caught(voice))]
        ),
        "payouts": example_blocks.payouts(unmarked),
        "caught": Prose([Line(f"{LOSERS_ADD}. " * (kit.rules.scoring.mode == "points") + told(voice, "caught"))]),
    }
    for size in _SIZES:
        # Large print enlarges the whole card, as far as the paper allows.
        scale = min(LARGE_PRINT / size, press.height / POINTS_PER_MM / (HEIGHT + 1)) if kit.large_print else 1
        width, height = WIDTH * scale, HEIGHT * scale
        across, down = int(kit.paper.width / POINTS_PER_MM // width), int(press.height / POINTS_PER_MM // height)
        proof = press.proof("cards", size * scale, width=width, height=height, across=across, down=down, **context)
        if proof.layout is None or proof.layout.height_of("first-card") <= height * POINTS_PER_MM:
            break
    return proof
