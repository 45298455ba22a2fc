"""The files of advice that the builder writes for the page.

A line is: the rows as in a link, the guess, its flags, the number of words left, their total of
guesses, their weight, the guess's own weight, and the weight that is lost.
"""

from __future__ import annotations

from wordle.page import links

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordle.reports.solve import Advice
    from wordle.rules import Position

INDEX = "first-advice.json"  # it comes with the page's sources
ENDING = ".advice.txt"
PROVEN, OWN_OPENER, RARE_WORDS = "p", "o", "r"


def setting_name(list_name: str, hard: bool, common: bool) -> str:
    return list_name + ("-hard" if hard else "") + ("-common" if common else "")


def stem_for(opener: str, rows: Position) -> str:
    """The rest of a tree is many times larger than its first row, and is seldom needed."""
    return opener + ("-tree" if len(rows) > 1 else "")


def path_of(setting: str, stem: str) -> str:
    return f"first-advice/{setting}/{stem}{ENDING}"


def headline_in(text: str, rows: Position, hard: bool) -> Advice | None:
    """Those keys of the advice that the headline shows, if the text has a line for the rows."""
    start = text.find("\n" + links.rows_text(rows) + " ") + 1
    if not start:
        return None
    try:
        _, guess, flags, *numbers = text[start : text.index("\n", start)].split(" ")
        left, total, weight, own_weight, lost = map(int, numbers)
    except ValueError:  # such as a hotel's log-in page in place of the file
        return None
    headline: Any = {
        "rows": rows,
        "hard": hard,
        "status": "open",
        "listed": True,
        "settled": True,
        "source": "own opener" if OWN_OPENER in flags else "book",
        "guess": guess,
        "proven": PROVEN in flags,
        "left": left,
        "rare": RARE_WORDS in flags,
        "expected": total / weight,
        "chance": own_weight / weight,
        "win": (weight - lost) / weight,
        "outlook": [],
        "notes": [],
    }
    advice: Advice = headline
    return advice
