"""What helps a newcomer: likely slips, questions, tips and a glossary, each only where these rules make it true."""

from tonkprint.cards import ACE, KING, QUEEN, RANK_NAMES, make_card
from tonkprint.wording import play_rules, scoring_rules, setup_rules
from tonkprint.wording.grammar import article, bold, cap, counted, listing, plain, sentence
from tonkprint.wording.rulebook import statements, told
from tonkprint.wording.voice import Voice, rank_plurals

Entry = tuple[str, str]


def _worth(voice: Voice) -> dict[str, str]:
    return {payout.ending: payout.worth for payout in scoring_rules.payouts(voice)}


def tonk_out_pays_more(voice: Voice) -> bool:
    scoring = voice.rules.scoring
    if scoring.for_money:
        return scoring.pays.tonk_out > max(scoring.pays.out, scoring.mode == "pot")
    return scoring.mode == "points" and scoring.points.tonk_bonus > 0


def slips(voice: Voice) -> list[str]:
    """The likeliest first."""
    rules, game, found = voice.rules, voice.game, []
    if game.deal_wins:
        found.append(f"The instant win for {setup_rules.totals_phrase(game.deal_wins)} is on the deal only.")
    if odd := setup_rules.deal_values(game):
        in_play = (f"{article(RANK_NAMES[rank])} counts {game.value[make_card(rank, 0)]}" for rank in odd)
        found.append(f"Once play starts, {listing(in_play)}.")
    if rules.wild.cards:
        where = f"that is in no {voice.spread.noun}" if game.free_in_hand else "in your hand"
        found.append(f"A wild {where} counts its own value.")
    found.append(
        {
            "before_draw": f"Once you pick up a card, it is too late to {voice.drop}.",
            "before_discard": f"While there is a stock, you cannot {voice.drop} until you have picked up a card.",
            "after_discard": f"You cannot {voice.drop} until you have played your turn.",
            "any_time": f"Nobody may {voice.drop} in the middle of a turn.",
        }[rules.drop.when]
    )
    if game.ace_high:
        found.append(f"A high ace still counts {game.value[make_card(ACE, 0)]}.")
    if rules.hits_cause_wait:
        found.append(f"{cap(voice.hit.doing)}{voice.hit.at} your own {voice.spread.noun} causes no wait.")
    found.append("Only the top discard may be taken, never a buried one.")
    return found


def needs(voice: Voice) -> str:
    scoring = voice.rules.scoring
    if scoring.for_money:
        return "Bring something to pay with, or a pen and the score pad."
    return "Have a pen and the score pad ready." if scoring.mode == "points" else "You need nothing else."


STARTING = (
    "Sit in any order and cut: the highest card (ace low) deals first, one card at a time. "
    "If anyone is dealt the wrong number of cards, or a card shows, the same dealer deals again."
)


def read_aloud(voice: Voice) -> str:
    rules, game = voice.rules, voice.game
    lines = [
        "You want low cards, and few of them.",
        f"Each turn, pick up one card, lay down any {voice.set.nouns} and runs, and throw one card away.",
        f"Get rid of them all and you win. Or {voice.drop} when you think you are lowest, "
        "but if anyone ties or beats you, you are caught.",
    ]
    if rules.wild.cards:
        lines.append(sentence(f"{rank_plurals(rules.wild.cards)} are wild"))
    if game.deal_wins:
        lines.append(f"First, add up your hand: you win on the spot with {setup_rules.totals_phrase(game.deal_wins)}.")
    return " ".join(lines)


def _tonking_out(voice: Voice) -> str:
    worth, scoring = _worth(voice), voice.rules.scoring
    if worth["tonk_out"] == worth["out"]:
        return "No. It is worth the same as discarding your last card."
    if scoring.mode == "points":
        return f"Yes. It takes {bold(scoring.points.tonk_bonus)} off your total; discarding your last card adds 0."
    each = " from each loser" * (scoring.mode == "stakes")
    answer = "Yes" if tonk_out_pays_more(voice) else "No, less"
    return f"{answer}: {bold(worth['tonk_out'])}{each}, against {worth['out']} for discarding your last card."


def _without_money(voice: Voice) -> Entry:
    if voice.rules.scoring.for_money:
        return "Can we play without money?", "Yes. Use counters, or keep the balances on the pad and never settle up."
    counted_thing = "points" if voice.rules.scoring.mode == "points" else "hands won"
    return "Do we play for money?", f"No. This table only counts {counted_thing}."


def questions(voice: Voice) -> list[Entry]:
    rules, game, drop, hit = voice.rules, voice.game, voice.drop, voice.hit
    asked = []
    if rules.opponents_may_hit:
        question = f"May I {drop} after someone {hit.does}{hit.at} my {voice.spread.noun}?"
        wait = statements(voice, "waits")[0].text
        asked.append((question, f"Not at once. {wait}" if rules.hits_cause_wait else "Yes. It makes no difference."))
    tie = f"A tie is not enough: whoever {drop.did} is caught. {told(voice, 'caught')}"
    asked += [
        ("What if we tie?", tie),
        ("Is tonking out worth more?", _tonking_out(voice)),
        ("What if the stock runs out?", told(voice, "stock_out")),
    ]
    if {QUEEN, KING, ACE} <= set(game.ranks):
        low = "Only with a wild standing for another card" if play_rules.wild_at_the_top(game) else "No"
        answer = "Yes, in one suit. But an ace never goes mid-run." if game.ace_high else f"{low}. Aces are low."
        asked.append(("Is Q-K-A a run?", answer))
    dealt = next(statement.text for statement in statements(voice, "equipment") if statement.topic == "Cards dealt")
    shrinks = f"Your hand shrinks as you {voice.tabling}, and is never made up again."
    return [*asked, ("How many cards?", f"{plain(dealt)} {shrinks}"), _without_money(voice)]


def tips(voice: Voice) -> list[Entry]:
    rules, drop, hit, spread = voice.rules, voice.drop, voice.hit, voice.spread
    found = [
        ("Shed high cards.", f"Keep one only if it is close to {spread.a}."),
        (f"{cap(str(drop))} only when low.", "Everyone’s count falls as the hand goes on, so beware of short hands."),
    ]
    if rules.hits_cause_wait:
        bought = counted(rules.drop.wait_after_hit, "turn")
        found.append((f"{cap(str(hit))} to block.", f"It holds up that player’s {drop.noun} for {bought}."))
    if tonk_out_pays_more(voice) and not rules.spreads.compulsory:
        risk = "" if voice.game.free_in_hand else " But it counts against you meanwhile."
        found.append(("Aim to tonk out.", f"It is worth more, so holding {spread.a} back can pay.{risk}"))
    if rules.wild.cards:
        found.append(("Hold on to wilds.", f"One can turn two high cards into {spread.a}."))
    found.append(("Watch what others take.", "Do not throw the next player a card that goes with it."))
    return found


def glossary(voice: Voice) -> list[Entry]:
    rules, spread = voice.rules, voice.spread
    entries = [
        ("caught", f"tied or beaten when you {voice.drop}"),
        ("count", "the value of the cards in your hand"),
        (str(voice.drop), "to stop the hand and claim the lowest count"),
        ("run", "3 or more cards in a row in one suit"),
        (voice.set.noun, "3 or more cards of one rank"),
        (spread.noun, f"{voice.set.a} or a run, laid face up"),
        ("stock", f"the face-down pile that you {voice.draw} from"),
        ("tonk out", "to empty your hand with no discard"),
    ]
    if rules.spreads.hit_on != "none":
        entries.append((str(voice.hit), f"to add a card to {spread.a} on the table"))
    if rules.wild.cards:
        entries += [("wild", "a card that may stand for any other"), ("natural", "a card played as itself")]
    if rules.scoring.mode == "pot":
        entries.append(("ante", "what each player puts in the pot before the deal"))
    return sorted(entries)


def other_games(voice: Voice) -> list[Entry]:
    rules, drop, spreads = voice.rules, voice.drop, voice.spread.nouns
    held = "hands are" if max(rules.hand_sizes) >= 10 else "hands are smaller and"
    last_turn = "" if rules.drop.others_get_last_turn else f", and nobody gets a last turn after {drop.a}"
    return [
        ("Gin rummy", f"keeps ten cards hidden to the end. Here {held} laid down in {spreads} as you go."),
        ("31", f"is about a high total in one suit. Here you want a low one{last_turn}."),
        ("Rummy 500", f"scores what you lay down, and lets you dig into the discards. Here {spreads} score nothing."),
    ]
