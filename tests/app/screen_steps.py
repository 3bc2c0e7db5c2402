"""All that the platform's tests and the benchmark know of the screens and of their calls."""

WELCOME = "How does your table play?"  # on a first visit
CALL_WITH_A_TABLE = "tables.describe"


def table(text):
    return {"text": text, "logo": ""}


def document_call(text, document, paper="letter"):
    """The call that makes a document, without its measurements."""
    order = {"document": document, "paper": paper, "large_print": False, "blank": False, "link": ""}
    return ["printing.document", table(text), order | {"rounds": 2, "players": 8, "table_size": None}]


def all_but_the_last_tap_of_a_ruling(page, address):
    """Gives a text of the form, the last tap, and the text that it brings."""
    page.goto(f"{address}#referee")
    page.get_by_label("The cards").fill("QS KS AS")
    return "The cards", page.get_by_role("button", name="Ask the referee"), "Not a spread"


def choose_a_table(page, address):
    """Gives the address of its rules, and a text that shows there."""
    page.goto(f"{address}#games")
    page.get_by_role("button", name="Classic Tonk").first.click()
    return f"{address}#rules", "Tap anything that you play differently"


def begin_a_night(page, address):
    page.goto(f"{address}#nights")
    for seat, name in enumerate(("Ray", "Dee", "Pat"), 1):
        page.get_by_label(f"Player {seat}").fill(name)
    page.get_by_role("button", name="Start the night").click()


def all_but_the_last_tap_of_a_hand(page, number):
    """Gives the last tap, and the text that it brings."""
    page.get_by_role("button", name="Ray").click()
    return page.get_by_role("button", name="Good drop"), f"{number}. Ray drops"


def all_but_the_last_tap_of_a_change(page):
    """From the rules. Gives the last tap, and the text that it brings to the sheet."""
    page.get_by_text("When to drop", exact=True).click()
    return page.get_by_role("button", name="Drop as you discard"), "Drop as you discard"
