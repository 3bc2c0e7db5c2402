"""All that the platform's tests and the benchmark know of the screens and of their calls."""

from tests.app.using import follow, pick, start_night, tap

WELCOME = "How do you play?"  # on a first visit
CALL_GIVING_A_TITLE = ["tables.describe", "title: Ours"]


def table(text):
    return {"text": text, "logo": ""}


def document_call(text, document, paper="letter"):
    """The call that makes a document, without its measurements."""
    order = {"document": document, "paper": paper, "large_print": False, "blank": False, "link": ""}
    return ["printing.document", table(text), order | {"rounds": 2, "players": 8, "table_size": None}]


def all_but_the_last_tap_of_a_ruling(page, address):
    """Gives a text of the form, the last tap, and the text that it brings. The question is there as if from before."""
    page.add_init_script("""try {
        localStorage["tonkprint.draft.referee..question"] = '"spread"';
        localStorage["tonkprint.draft.referee..spread"] = '[["Q♠", "K♠", "A"]]';
    } catch {}""")
    page.goto(f"{address}#referee")
    return "Start over", page.get_by_role("button", name="Spades"), "Not a spread"


def choose_a_table(page, address):
    """Gives the address of its rules, and a text that shows there."""
    page.goto(f"{address}#start")
    tap(page, "Classic Tonk")
    return f"{address}#rules", "Your turn"


def begin_a_night(page, address):
    page.goto(f"{address}#rules")
    start_night(page, "Ray", "Dee", "Pat")


def all_but_the_last_tap_of_a_hand(page, number):
    """Gives the last tap, and the text that it brings."""
    tap(page.locator(".tiles"), "Ray")
    return page.get_by_role("button", name="dropped and won"), f"{number} Good drop"


def all_but_the_last_tap_of_a_change(page):
    """From the rules. Gives the last tap, and the text that it brings to the sheet."""
    follow(page, "Change")
    follow(page, "When to drop")
    pick(page, "Before you draw")
    page.frame_locator(".paper iframe").get_by_text("Drop on your turn").first.wait_for()
    return page.get_by_role("radio", name="As you discard"), "Drop as you discard.</b>"
