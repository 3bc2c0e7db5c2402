"""The sheet: every rule on one side."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tonkprint.engine.actions import Refusal
from tonkprint.examples.played_hands import Scene
from tonkprint.render import example_blocks
from tonkprint.render.blocks import LINE, Block, Bullets, Gallery, Section, lines
from tonkprint.render.html import Press, Proof
from tonkprint.render.job import Kit
from tonkprint.render.paging import large_print
from tonkprint.wording import advice, play_rules, scoring_rules, setup_rules
from tonkprint.wording.grammar import cap, counted
from tonkprint.wording.rulebook import STAKE

_GUTTER = 18  # points


class Fact(NamedTuple):
    big: str
    small: str
    marked: bool


class Setting(NamedTuple):
    size: float
    gap: float  # above each heading, in units of the text size
    extras: int  # how many of the optional examples and slips: 2, 1 or 0


# To fit: tighten the spacing, leave out optional examples, then shrink.
_SETTINGS = (
    Setting(11, 1.0, 2),
    Setting(10.5, 1.1, 2),
    Setting(10.5, 0.7, 2),
    Setting(10, 1.1, 2),
    Setting(10, 0.8, 2),
    Setting(10, 0.5, 2),
    Setting(10, 0.8, 1),
    Setting(10, 0.45, 1),
    Setting(10, 0.7, 0),
    Setting(10, 0.3, 0),
    Setting(9.5, 0.4, 0),
    Setting(9, 0.3, 0),
)
_TWO_SIDES = Setting(10, 0.8, 1)


def facts(kit: Kit) -> list[Fact]:
    voice, rules, game = kit.voice, kit.rules, kit.voice.game
    scoring, sizes = rules.scoring, rules.hand_sizes
    deck = setup_rules.deck_phrase(game)
    by_table = f"{setup_rules.sizes_by_table(rules)}; " * (len(sizes) > 1)
    values, at_face = setup_rules.value_table(game), setup_rules.has_face_values(game)
    prize = {
        "stakes": (f"Stake: {voice.money(1)}", "losers pay the winner"),
        "pot": (f"Ante: {voice.money(1)}", "the winner takes the pot"),
        "points": (f"Limit: {scoring.points.limit:,}", "low scores are good"),
        "hands_won": (f"First to {scoring.first_to}", "or play just one hand"),
    }[scoring.mode]
    return [
        Fact(f"{setup_rules.player_range(rules, '–')} players", "each for themselves", kit.differs("Players")),
        Fact(
            f"{'–'.join(map(str, dict.fromkeys((sizes[0], sizes[-1]))))} cards each",
            f"{by_table}from {deck} ({len(game.deck)} cards)",
            kit.differs("Cards dealt", "Deck"),
        ),
        Fact(
            values or "Face value",
            "the rest at face value" if values and at_face else "card values",
            kit.differs("Card values"),
        ),
        Fact(*prize, kit.differs(scoring_rules.SCORING, STAKE)),
    ]


def _showdown(kit: Kit, scene: Scene | None, title: str) -> list[Section]:
    if scene is None:
        return []
    names = kit.seats(len(scene.replay.hands), scene.hero)
    return [Section("", [example_blocks.showdown(kit.voice, scene.replay, names, title, first=scene.hero, brief=True)])]


def _first_rows(gallery: Gallery, rows: int, width: float, needed: int = 0) -> Gallery:
    """As many specimens as fill these rows, and more rows if the `needed` first ones call for them."""
    rows = max(rows, len(Gallery(gallery.specimens[:needed]).rows(width)))
    return Gallery([specimen for row in gallery.rows(width)[:rows] for specimen in row])


def rule_sections(kit: Kit, extras: int, width: float) -> list[Section]:
    voice, examples, scenes = kit.voice, kit.examples, kit.examples.scenes
    deal: list[Block] = [example_blocks.prose(kit, "dealing")]
    if kit.rules.has_deal_win:
        hands = example_blocks.deal_gallery(examples.deals)
        deal += [example_blocks.prose(kit, "deal_wins"), _first_rows(hands, extras, width, needed=2)]
    first_illegal = next(n for n, laid in enumerate(examples.spreads) if isinstance(laid.verdict, Refusal))
    needed = max(first_illegal, *(n for n, laid in enumerate(examples.spreads) if laid.point != "mistake")) + 1
    spreads = _first_rows(example_blocks.laid_gallery(voice, examples.spreads), 1, width, needed)
    hits = _first_rows(example_blocks.laid_gallery(voice, examples.hits), min(extras, 1), width)
    tie = scenes.ending("caught_by_tie")
    caught = _showdown(kit, tie or scenes.ending("caught_by_lower"), "Caught by a tie" if tie else "Caught")
    payouts = example_blocks.payouts(kit)
    return [
        Section("The deal", deal),
        Section("Your turn", [example_blocks.steps(kit), example_blocks.prose(kit, "turn")]),
        Section(cap(voice.spread.nouns), [example_blocks.prose(kit, "spreads"), spreads]),
        Section(cap(voice.hit.nouns), [example_blocks.prose(kit, "hits"), hits, example_blocks.prose(kit, "waits")]),
        Section(cap(voice.drop.doing), [example_blocks.prose(kit, "dropping")]),
        *_showdown(kit, scenes.ending("drop"), f"A good {voice.drop.noun}"),
        *caught,
        Section("How a hand ends", [payouts, example_blocks.prose(kit, "caught")], payouts.heading),
        Section("If the stock runs out", [example_blocks.prose(kit, "stock_out")]),
        Section("Keeping score", [example_blocks.prose(kit, "match")]),
    ]


def _slips(kit: Kit, setting: Setting) -> Section:
    return Section("Easy to get wrong", [Bullets(advice.slips(kit.voice)[: 2 + setting.extras])])


def _columns(rules: list[Section], loose: list[Section], width: float, gap: float) -> tuple[float, list[list[Section]]]:
    """The rules stay in order; each loose section goes at the foot of whichever column evens them out."""
    heights = {id(section): section.height(width) + gap * bool(section.heading) for section in rules + loose}
    ways = [
        [
            part + [section for section, side in zip(loose, sides, strict=True) if side == column]
            for column, part in enumerate((rules[:split], rules[split:]))
        ]
        for split in range(1, len(rules))
        for sides in product((1, 0), repeat=len(loose))
    ]

    def tallest(columns: list[list[Section]]) -> float:
        return max(sum(heights[id(section)] for section in column) for column in columns)

    # Parting an example from its rule is worth avoiding, at the price of a few lines.
    best = min(ways, key=lambda columns: tallest(columns) + 2 * (not columns[1][0].heading))
    return tallest(best), best


def _header_height(kit: Kit, size: float) -> float:
    width = kit.paper.width / size
    title = lines(kit.title, width / 2.2) * 1.9 if kit.long_title else 2.75
    strip = max(lines(fact.big, width / 5) * 1.45 + lines(fact.small, width / 3.6) * 1.1 for fact in facts(kit))
    return title + (lines(kit.subtitle, width / 1.2) * 1.4 if kit.subtitle else 0) + LINE * 1.15 + strip + 1.3


def _arrange(kit: Kit, setting: Setting, notes: Sequence[Section]) -> tuple[float, list[list[Section]]]:
    """The two columns, and the estimated height of the page in points."""
    width = (kit.paper.width - _GUTTER) / 2 / setting.size
    height, columns = _columns(
        rule_sections(kit, setting.extras, width), [_slips(kit, setting), *notes], width, setting.gap
    )
    return (height + _header_height(kit, setting.size)) * setting.size, columns


def compose(kit: Kit, press: Press) -> Proof:
    notes = [Section("House notes", [Bullets(kit.notes)])] if kit.notes else []

    def proof(setting: Setting, columns: list[list[Section]], after: Sequence[Section] = ()) -> Proof:
        context = {"aim": play_rules.aim(kit.voice), "facts": facts(kit), "columns": columns, "after": after}
        return press.proof("sheet", setting.size, gap=setting.gap, **context)

    def one_column(setting: Setting) -> Proof:
        rules = rule_sections(kit, setting.extras, kit.paper.width / setting.size)
        return proof(setting, [], [*rules, _slips(kit, setting), *notes])

    if kit.large_print:
        return large_print(lambda size: one_column(Setting(size, 1, 2)))
    for setting in _SETTINGS:
        height, columns = _arrange(kit, setting, notes)
        # The estimate runs a little high, and the last setting at each size is worth a real try.
        benefit_of_doubt = 1.06 if setting.gap <= 0.4 else 1.015
        if height <= press.height * benefit_of_doubt and (attempt := proof(setting, columns)).fits():
            return attempt
    # The rules keep the first side if they can, and the notes follow.
    for setting in (_TWO_SIDES, *_SETTINGS[-3:]):
        height, columns = _arrange(kit, setting, [])
        if height <= press.height:
            long = proof(setting, columns, notes)
            break
    else:
        long = one_column(_TWO_SIDES)
    if long.layout and long.fits():
        return long
    pages = counted(long.layout.pages, "page") if long.layout else "more than one page"
    return long._replace(remark=f"The sheet runs to {pages}: it would not fit on one side, even at 9 pt.")
