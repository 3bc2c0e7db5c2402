"""All that is said during a tournament's day, in one reference text."""

from base64 import b64encode
from dataclasses import replace

from tests.events.days import MONEY, POINTS, POT, WINS, day
from tests.helpers import words_on
from tests.wording.references import compare, titled
from tonkprint import api
from tonkprint.app import opening, printing, tournament_view, tournaments
from tonkprint.events.ranking import with_final
from tonkprint.events.reseating import SeatingChange, reseated
from tonkprint.jobs import Options, job_for
from tonkprint.render.documents import event, standings
from tonkprint.render.html import Typesetter

OWN = "{own_rules: {scoring: Losers take a strike.}}"
PLAYED = [
    [{"Ada": 4, "Ben": -1, "Cal": -3}, {"Dot": 1, "Eli": 0, "Fay": -1}],
    [{"Ada": -2, "Dot": 1, "Eli": 1}, {"Ben": -1, "Cal": 1, "Fay": 0}],
]
UNEVEN = [[{"Ada": 3, "Ben": 2, "Cal": 1}, {"Dot": 3, "Eli": 1, "Fay": 1, "Gus": 1}], [{"Ada": 2, "Dot": 2, "Zed": 2}]]
UNPLAYED = [[dict.fromkeys(table) for table in tables] for tables in PLAYED]
HALF = [[PLAYED[0][0], {"Dot": 1, "Eli": None, "Fay": None}], UNPLAYED[1]]
LEVEL = [[{"Ada": 1, "Ben": -1}, {"Cal": 1, "Dot": -1}]]
DAYS = {
    "money": day(MONEY, PLAYED),
    "a final": day(POT, PLAYED, "final: {Dot: -1, Ada: -1, Eli: 2}\n"),
    "wins at uneven tables": day(WINS, UNEVEN),
    "points at uneven tables": day(POINTS, UNEVEN),
    "the host's own scoring": day(OWN, UNEVEN, "best: lowest\n"),
    "slips missing": day(MONEY, HALF),
    "nothing in": day(MONEY, UNPLAYED),
    "all level": day(MONEY, LEVEL),
}
MISTAKES = [
    "rounds:",
    "rounds: [{A: 1}]",
    "rounds: [[A]]",
    "rounds: [[{A: 1}]]",
    "rounds: [[{A: 1, B: -2}]]",
    "rounds: [[{A: 1,50, B -2, a: }]]",
    "rounds: [[{A, B}]]\nsitting_out: [C]\nbest: lowest",
    "rounds: [[{A, B}]]\nversion: 2",
    f"rounds: [[{{A: 1, B: 2}}]]\nrules: {OWN}",
]


def page(compose, loaded, what):
    job = job_for(loaded.house, Options())
    return list(dict.fromkeys(words_on(compose(job, Typesetter(job, None), what).html).splitlines()))


def in_the_app(text):
    view = tournament_view.view(text)
    yield from (
        view["progress"],
        " or ".join(view["signs"] or ["no sign"]),
        view["standings"]["entrants"][0]["in_brief"],
    )
    if view["final_choice"]:
        yield view["final_choice"]["about"]


def refusal(action, *arguments, **options):
    try:
        action(*arguments, **options)
    except api.TonkprintError as error:
        return str(error)
    raise AssertionError(f"{arguments} was not refused")


def refusals(folder):
    played, unplayed, level = (api.load_event(DAYS[name]) for name in ("money", "nothing in", "all level"))
    yield from (refusal(api.load_event, api.Text(text, "day.yaml")) for text in MISTAKES)
    yield from (refusal(with_final, *case) for case in ((unplayed, 4), (played, 5), (level, 3)))
    yield refusal(with_final, api.load_event(DAYS["a final"]), 4)
    yield refusal(with_final, api.load_event(day(MONEY, [LEVEL[0][:1]])), 3)
    yield from (refusal(reseated, played, "Ada", from_round=number) for number in (1, 3))
    for without, adding in (("Adda", ""), ("Zed", ""), ("", "Ada"), ("Ada", "Ada"), ("Ada,Ben,Cal,Dot,Eli", "")):
        yield refusal(reseated, unplayed, without, adding)
    yield refusal(reseated, api.load_event(day("{players: 3-4}", UNPLAYED)), "Ada,Dot", stay="Ben,Eli")
    yield from (refusal(api.event, "classic", rounds, players=size) for rounds, size in ((0, 8), (1, None), (1, 101)))
    yield refusal(api.standings, day(OWN, UNPLAYED))
    for content in (DAYS["money"].content, "{"):
        (folder / "classic-event.yaml").write_text(content)
        yield refusal(api.event_record, "classic", unplayed.seating, folder).replace(str(folder), "build")
    text = DAYS["slips missing"].content
    for scores in (["1", "", ""], ["1", "x", "0"], ["1", "1", "-1"]):
        yield refusal(tournaments.with_scores, text, (1, 2), list(zip(("Dot", "Eli", "Fay"), scores, strict=True)), "")
    yield refusal(tournaments.with_scores, text, (1, 2), [("Ada", "1")], "")
    quarters = day("{scoring: {stake: 25¢}}", UNPLAYED).content
    yield refusal(tournaments.with_scores, quarters, (1, 2), [("Dot", "75"), ("Eli", "-75"), ("Fay", "0")], "")
    yield refusal(tournaments.with_scores, quarters, (1, 2), [("Dot", "75"), ("Eli", "-75"), ("Fay", "0")], "$")
    yield refusal(opening.file, "day.yaml", b64encode(day("../club.yaml", PLAYED).content.encode()), {})
    order = {"wanted": "changes", "text": text, "on_paper": text, "logo": "", "paper": "a4", "large_print": False}
    yield refusal(printing.tournament, order, [])
    yield refusal(tournaments.drawn_again, text, [], 1)


def test_the_reference_text_of_a_tournaments_day(pytestconfig, tmp_path):
    parts = {name: str(api.standings(text)).splitlines() for name, text in DAYS.items()}
    final = with_final(api.load_event(DAYS["money"]), 3)
    parts["the wall, with a final to play"] = page(standings.compose, final, api.standings(final))
    before = api.load_event(day(WINS, UNPLAYED))
    change = SeatingChange(before.seating, reseated(before, "Fay", "Yan,Zed", "Ada").seating)
    parts["the papers that changed"] = page(event.compose, before, change)
    full = api.load_event(day("{players: 3}", UNPLAYED, "stay: [Ada]\n"))
    change = SeatingChange(full.seating, reseated(replace(full, stay=()), "Cal", from_round=2).seating)
    parts["someone leaves tables that must be full"] = str(change).splitlines()
    own = api.Text(OWN)
    parts["a new record"] = api.event_record(own, api.event(own, 1, players=2), tmp_path).read_text().splitlines()
    misspelled = day(MONEY, [LEVEL[0], [{"Adda": 0, "Ben": 0}]])
    parts["warnings"] = [warning.message for warning in api.load_event(misspelled).house.warnings]
    parts["in the app"] = list(dict.fromkeys(line for text in DAYS.values() for line in in_the_app(text.content)))
    parts["refusals"] = list(refusals(tmp_path))
    compare(titled(parts), "event-day.txt", pytestconfig)
