"""The PDFs, read back as a reader would."""

import re
from html import escape
from itertools import pairwise

import pytest
import yaml
from pypdf import PdfReader

from tests.helpers import BUNDLED, ROOT, UNRULY
from tests.render.pdfs import build, runs_of, text_of
from tonkprint import api
from tonkprint.errors import OutputError
from tonkprint.render.pdf import Printer

SIZES = {"letter": (612, 792), "a4": (595, 842)}


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("name", BUNDLED)
def test_every_document_builds_cleanly(name, paper, tmp_path):
    pdfs, built = build(name, tmp_path, *api.DOCUMENTS, paper=paper)
    assert built.remarks == ()  # where any WeasyPrint warning would be
    assert 2 <= len(pdfs["handout"].pages) <= 4
    assert {len(pdf.pages) for document, pdf in pdfs.items() if document not in ("handout", "cards", "quiz")} == {1}
    assert len(pdfs["quiz"].pages) == 2
    width, height = SIZES[paper]
    for pdf in pdfs.values():
        for page in pdf.pages:
            assert (round(page.mediabox.width), round(page.mediabox.height)) == (width, height)
    for page in (*pdfs["sheet"].pages, *pdfs["handout"].pages):
        runs = [run for run in runs_of(page) if len(run[0].strip()) > 3]  # a card's rank has its picture's coordinates
        assert all(35 < x < width - 36 and 35 < y < height - 36 for _, x, y, _ in runs)
        assert min(y for _, _, y, _ in runs if y > 50) < 0.3 * height, "a page is not filled"
    assert min(size for text, _, _, size in runs_of(pdfs["sheet"].pages[0]) if "High card" in text) >= 10


def test_pages_speak_only_of_the_rules_in_force(tmp_path):
    kitchen = text_of(build("kitchen-table", tmp_path, "sheet")[0]["sheet"]).lower()
    assert "knock" in kitchen and "play one hand" in kitchen
    assert not re.findall(r"stake|chip|drop|\bhit|wild", kitchen)
    for pdf in build("classic", tmp_path)[0].values():
        assert not re.findall(r"wild|joker|knock|\bpot\b|★", text_of(pdf).lower())


def test_a_house_sheet(tmp_path):
    pdfs, _ = build(ROOT / "examples/friday.yaml", tmp_path)
    sheet = text_of(pdfs["sheet"])
    assert len(pdfs["sheet"].pages) == 1
    for expected in (
        "Friday Night Tonk",
        "Ruth drops",
        "A card laid is a card played.",
        "★ You’re dealt a total of 13 or less",
    ):
        assert squeezed(expected) in squeezed(sheet)
    assert "Each winner gets 75¢ from you. Anyone else who ties or beats you gets 50¢ from you" in sheet
    assert all(name in text_of(pdfs["pad"]) for name in ("Ruth", "Dee", "Marcus"))
    assert "No win for a low deal" in text_of(pdfs["handout"])


def test_the_hosts_examples_are_in_the_handout(tmp_path):
    handout = text_of(build(ROOT / "examples/barbershop.yaml", tmp_path, "handout")[0]["handout"])
    assert "With the 8s and 9s gone, this run has no gap." in handout
    assert "Otis goes down and wins with 16 against 45 and 42." in handout
    assert "June can’t discard" in handout


def test_a_pdf_is_titled_tagged_and_has_its_fonts(tmp_path):
    pdf = build("classic", tmp_path, "sheet")[0]["sheet"]
    root = pdf.trailer["/Root"]
    assert (pdf.metadata.title, root["/Lang"], bool(root["/MarkInfo"]["/Marked"])) == ("Classic Tonk", "en", True)
    fonts = [
        font.get_object()["/DescendantFonts"][0].get_object() for font in pdf.pages[0]["/Resources"]["/Font"].values()
    ]
    assert all("/FontFile3" in font["/FontDescriptor"] for font in fonts)
    alts = [tag["/Alt"] for tag in tags(root["/StructTreeRoot"]) if "/Alt" in tag]
    assert any(re.fullmatch(r"queen of (\w+), king of \1, ace of \1", alt) for alt in alts)


def test_a_seed_fixes_the_bytes(tmp_path):
    def contents(folder, seed, *documents):
        return {
            file.name: file.read_bytes() for file in build("tunk", tmp_path / folder, *documents, seed=seed)[1].files
        }

    first = contents("a", 1, "pad", "sheet")
    assert contents("b", 1, "sheet").items() <= first.items()
    assert contents("c", 2, "sheet")["tunk-sheet.html"] != first["tunk-sheet.html"]


def test_without_harfbuzz_subset_the_build_is_as_quiet_and_repeatable(tmp_path, monkeypatch):
    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    first, second = (build("classic", tmp_path / folder, "sheet")[1] for folder in "ab")
    assert (first.remarks, first.files[0].read_bytes()) == ((), second.files[0].read_bytes())


def fingerprint(text):
    return re.search(r"rules (\w+)</span>", api.html(api.Text(text), "cards"))[1]


def test_a_new_option_at_its_default_leaves_a_printed_fingerprint_alone():
    bets = (f"side_bet: {{card: low_spade{ace}}}" for ace in ("", ", ace: high", ", ace: low"))
    unsaid, high, low = map(fingerprint, bets)
    assert unsaid == high == "783399" != low


def test_the_fingerprint_follows_the_rules_and_notes_alone():
    assert fingerprint("title: A") == fingerprint("title: B\nscoring: {stake: 1}")
    assert fingerprint((ROOT / "examples/friday.yaml").read_text("utf-8")) == "573dc1"  # as 0.1.0 printed it
    assert len({fingerprint(text) for text in ("", "notes: [x]", "scoring: {stake: 2}")}) == 3


@pytest.mark.parametrize("name", ["classic", "tunk"])
def test_large_print(name, tmp_path):
    for document, pdf in build(name, tmp_path, *api.DOCUMENTS, large_print=True)[0].items():
        small = [run for page in pdf.pages for run in runs_of(page) if run[3] < 14 and len(run[0].strip()) > 30]
        assert not small, document


@pytest.mark.parametrize("large_print", [False, True])
def test_nothing_is_lost_from_an_unruly_file(tmp_path, write, large_print):
    pdfs, built = build(write(yaml.safe_dump(UNRULY)), tmp_path, *api.DOCUMENTS, large_print=large_print)
    texts = {document: squeezed(text_of(pdf)) for document, pdf in pdfs.items()}
    assert all(squeezed(UNRULY["title"]) in text for document, text in texts.items() if document != "cards")
    assert all(squeezed(name) in texts["pad"] for name in UNRULY["names"])
    for document in ("sheet", "handout"):
        assert all(f"Note{number}says" in texts[document] for number in range(39))
        assert texts[document].count("theend.") >= 39 and texts[document].count("x") >= 1000
    assert large_print or any(remark.startswith("The sheet runs to") for remark in built.remarks)


@pytest.mark.parametrize(
    "style", ["white-space: nowrap", "position: relative; left: 30cm", "height: 0; max-lines: 1; continue: discard"]
)
def test_lost_text_is_noticed(style):
    layout = Printer().lay_out(f'<p style="{style}">{"many words " * 200}</p>')
    with pytest.raises(OutputError, match="would not fit"):
        layout.pdf()


def test_users_text_stays_text(tmp_path, write):
    title = 'Hands <15 & "$5" 50+ <b>x</b> {{ 7*7 }} \\ </style>'
    note = '<img src="file:///etc/passwd"> **bold** {% raw %}'
    house = {"title": title, "notes": [note], "names": ["<i>Al", "Bo"], "scoring": {"unit": "<s>"}}
    pdfs, built = build(write(yaml.safe_dump(house)), tmp_path, *api.DOCUMENTS)
    for document, pdf in pdfs.items():
        assert (
            pdf.metadata.title,
            squeezed(title[:30] if document == "cards" else title) in squeezed(text_of(pdf)),
        ) == (title, True)
    assert squeezed(note) in squeezed(text_of(pdfs["sheet"]))
    for page in (file.read_text("utf-8") for file in built.files if file.suffix == ".html"):
        assert not re.findall(r"<img|<i>|<s>|<b>x", page)
        assert escape("<b>x</b> {{ 7*7 }}") in page


def test_the_renderer_opens_no_file(write):
    sheet = write("p { display: none }", "secret.css")
    layout = Printer().lay_out(f'<link rel="stylesheet" href="{sheet.as_uri()}"><p>still here</p>')
    assert (layout.lost_text, "disallowed protocol" in layout.warnings[0]) == ("", True)


def test_a_character_that_no_font_has(run, write, tmp_path):
    result = run("build", write("names: [Жанна, A\U0010fffdb]"), "-o", tmp_path, "--only", "pad")
    assert (result.exit_code, "U+10FFFD" in result.stderr) == (1, True)
    assert [file.name for file in tmp_path.glob("*-pad.*")] == ["house-pad.html"]


def test_chinese_names_are_printed_or_named(run, write, tmp_path):
    result = run("build", write("names: [小明, Жанна]"), "-o", tmp_path, "--only", "pad")
    if result.exit_code:
        assert "小 (U+5C0F)" in result.stderr and not (tmp_path / "house-pad.pdf").exists()
    else:
        assert "小明" in text_of(PdfReader(tmp_path / "house-pad.pdf"))


def tags(node):
    """Every element of a tagged PDF, in reading order."""
    node = node.get_object()
    if isinstance(node, dict) and "/S" in node:
        yield node
    for child in node if isinstance(node, list) else [node["/K"]] if isinstance(node, dict) and "/K" in node else []:
        yield from tags(child)


def test_headings_skip_no_level_and_each_cell_of_the_pad_has_its_own_header(tmp_path):
    pdfs, _ = build(ROOT / "examples/friday.yaml", tmp_path, *api.DOCUMENTS)
    for document, pdf in pdfs.items():
        found = [tag["/S"] for tag in tags(pdf.trailer["/Root"]["/StructTreeRoot"])]
        levels = [int(name[2]) for name in found if re.fullmatch(r"/H\d", name)]
        assert all(level <= above + 1 for above, level in pairwise([0, *levels])), document
    rows = [tag for tag in tags(pdfs["pad"].trailer["/Root"]["/StructTreeRoot"]) if tag["/S"] == "/TR"]
    headers, first_row = ([cell for cell in tags(row) if cell["/S"] in ("/TH", "/TD")] for row in rows[:2])
    assert [cell["/A"]["/Headers"] for cell in first_row] == [[header["/ID"]] for header in headers]
    assert len(headers) == 2 + 4  # the hand, the dealer, three players and a spare


def test_right_to_left_text_is_isolated():
    house = api.load(api.Text("names: [שרה, דוד]\nnotes: [בלי טלפונים.]"))
    net = "Net: \u2068שרה\u2069\u200e +1 chip, \u2068דוד\u2069\u200e −1 chip."
    assert net in str(api.check(house).drop(4, 9))
    assert '<bdi dir="rtl">\u200fבלי טלפונים.\u200f</bdi>' in api.html(house, "sheet")
    assert "\u2068שרה\u2069" in api.html(house, "pad")
