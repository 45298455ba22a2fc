"""Advice in plain words."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.rules import MAX_ROWS, status_of
from wordle.text import counted, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.solve.sheet import Sheet
    from wordle.page.spelling import Spelling
    from wordle.reports.boards import BoardsAdvice
    from wordle.reports.ratings import Rating
    from wordle.reports.solve import Advice

UNKNOWN = "–"
NO_NUDGE = "Nudge is for one board, so the advice is shown."
SET_ASIDE = "That list has other words, so the board is new. Undo brings your game back."
PROVEN, THINKING = "Proven best", "Thinking…"


def lead(advice: Advice | BoardsAdvice, is_own_opener: bool) -> str:
    """The words before the suggestion."""
    if advice["status"] == "lost":
        return "Next would be "
    if advice["rows"]:
        return "Play "
    return "Your opener is " if is_own_opener else "Start with "


def standing(advice: Advice | BoardsAdvice, is_in_doubt: bool, is_own_opener: bool) -> str:
    """How far the suggestion can be trusted, for its badge."""
    if not advice["settled"] or advice["expected"] is None:
        return THINKING
    if is_in_doubt or is_own_opener or advice["status"] == "lost":
        return ""
    return PROVEN if advice["proven"] else "Estimate" if advice.get("estimated") else "Best found"


def risk(win: float | None, is_proven: bool) -> str:
    """The warning about a suggestion that may lose, or ""."""
    if not may_lose(win):
        return ""
    lack = "No play is sure to win" if is_proven else "No sure win was found"
    return f"{lack} in the rows left. This wins {percent(win or 0, True)} of the time."


def may_lose(win: float | None) -> bool:
    return win is not None and win < 1


def extra(expected: float | None, best: float | None) -> str:
    """What a word costs beside the suggestion, in guesses."""
    if expected is None or best is None:
        return UNKNOWN
    difference = expected - best
    if abs(difference) < 1e-9:
        return "same"
    size = max(abs(difference), 0.001)  # so that no cost reads as none
    return ("+" if difference > 0 else "−") + (f"{size:.2f}" if size >= 0.005 else f"{size:.3f}")


def comparison(rating: Rating, best: Advice, spelling: Spelling) -> str:
    """How a word stands beside the suggestion. One that risks the win always says so."""
    cost, other = (
        extra(rating["expected"], best["expected"]),
        spelling.capitals(best["guess"] or ""),
    )
    if rating["guess"] == best["guess"] or cost == UNKNOWN:
        return ""
    speed = f"It takes {cost[1:]} guesses {'more' if cost[0] == '+' else 'fewer'} than {other}"
    if cost == "same":
        speed = f"It is as quick as {other}"
    if not may_lose(rating["win"]):
        return speed + "."
    chance = percent(rating["win"] or 0, True)
    return (
        f"{speed}, {'and' if cost[0] == '+' else 'but'} it can lose: it wins {chance} of the time."
    )


def doubt(list_name: str, left: int | None = None) -> tuple[str, str]:
    """The two possibilities when no listed answer fits. Nudge does not say how many are `left`."""
    rare = ": " + counted(left, "rarer word fits", "rarer words fit") if left else ""
    return (
        f"No answer on {the_list(list_name)} fits. Check the colours.",
        f"If they are right, play on{rare}.",
    )


def unclear(indexes: Sequence[int]) -> str:
    """Points at the rows that a picture left in doubt."""
    numbers = ", ".join(str(index + 1) for index in indexes)
    return f"Check {'row' if len(indexes) == 1 else 'rows'} {numbers}: the picture was unclear."


def reopened(board: int, rows: int) -> str:
    later = counted(rows, "later row")
    return f"Board {board + 1} is open again, and grey in {later}. Set those colours, or Undo."


def announcement(advice: Advice | BoardsAdvice, left: int | None, spelling: Spelling) -> str:
    if advice["status"] == "won":
        return "Solved in " + counted(len(advice["rows"]), "guess", "guesses") + "."
    said = [f"Best guess: {spelling.capitals(advice['guess'] or '')}."]
    if left is not None:
        said.append(counted(left, "word") + " left.")
    return " ".join(said + advice["outlook"] + advice["notes"])


def can_review(sheet: Sheet) -> bool:
    """Review knows only the game of one board and six rows."""
    is_over = status_of(sheet.rows) != "open" and not sheet.is_open()
    return sheet.boards == 1 and len(sheet.rows) <= MAX_ROWS and is_over


def instruction(sheet: Sheet, is_colour_blind: bool) -> str:
    """What to do next with the open row."""
    where = "" if sheet.boards == 1 else " on each board"
    if sheet.is_editing():
        return f"Editing row {sheet.index + 1}. Type another word, or tap its tiles."
    if len(sheet.entry()["word"]) < sheet.length:
        return f"Type the word that you played, then tap its tiles{where}."
    if sheet.has_draft():
        present, correct = ("blue", "orange") if is_colour_blind else ("yellow", "green")
        return f"Tap a tile once for {present}, and twice for {correct}."
    return f"Play it, then tap each tile until it matches your game{where}."
