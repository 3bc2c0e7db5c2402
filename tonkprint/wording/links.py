"""What is said about a table's link and its QR code."""

from tonkprint.wording.grammar import counted

NO_LINK = "there is no link to a table here; copy the whole link, or scan the code again"
DAMAGED = "this link is damaged or cut short; scan the code again, or ask for the whole link"
NEWER = "this link was made by a newer tonkprint; update this one, and try again"
TOO_LONG_TO_MAKE = "this table is too long for a link; shorten its notes"
TOO_LONG_FOR_A_CODE = (
    "these rules are too long for a QR code; shorten the rules in your own words, or print without the link"
)


def too_long_to_open(kilobytes: int) -> str:
    return f"this link holds more than {kilobytes} KB, which no rules do; ask for another"


def notes_on_paper_alone(notes: int) -> str:
    are = "is" if notes == 1 else "are"
    return f"{counted(notes, 'house note')} didn’t fit in the code, and {are} only on the paper."


def left_out_of_the_code(notes: int, of: int, *, names: bool) -> str:
    """For the host. It is empty if the code holds the whole table."""
    said = ["The QR code has no room for the names."] if names else []
    if notes:
        which = f"{notes} of the {of} notes, so it leaves out the longest" if notes < of else counted(notes, "note")
        said.append(f"The QR code has no room for {which}. A phone that scans it says to see the paper.")
    return " ".join(said)
