"""Advice for several boards in plain words."""

from __future__ import annotations

from wordle.page import spelling
from wordle.page.board import spoken_boards
from wordle.page.boards.sheet import colours_of
from wordle.page.solve import wording
from wordle.page.text import digits
from wordle.text import counted, percent, spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.boards.sheet import BoardsSheet
    from wordle.reports.boards import Board, BoardsAdvice
    from wordle.rules import Row

NO_NUDGE = "Nudge is for one board, so the advice is shown."
NO_FIGURES = [(wording.UNKNOWN, "guesses to go"), (wording.UNKNOWN, "chance to win")]


def label(advice: BoardsAdvice, opener: str) -> str:
    if not all(board["listed"] for board in advice["boards"]):
        return wording.CHECK
    if advice["status"] == "lost":
        return "Next would be"
    return "Next guess" if advice["rows"] else "Your opener" if opener else "Start with"


def badge(advice: BoardsAdvice) -> str:
    if not advice["settled"] or advice["expected"] is None:
        return "Thinking…"
    if advice["status"] == "lost" or not all(board["listed"] for board in advice["boards"]):
        return ""
    return "Proven" if advice["proven"] else "Estimate" if advice["estimated"] else "Best found"


def verdict(advice: BoardsAdvice) -> str:
    if not badge(advice) or advice["expected"] is None:
        return ""
    if advice["proven"]:
        return "Proven: no other guess is better."
    if advice["estimated"]:
        return "The best word found. Its figures are estimates: too many games remain to try all."
    return "The best word found: not every guess was tried."


def figures(advice: BoardsAdvice) -> list[tuple[str, str]]:
    expected, win = advice["expected"], advice["win"]
    if expected is None or win is None:
        return NO_FIGURES
    shown = [f"{expected:.2f}", percent(win)]
    if advice["estimated"]:  # which is never a certainty
        shown = [f"≈{expected:.1f}", "≈" + percent(win) if 0.01 <= win <= 0.99 else percent(win)]
    count = 2 if advice["status"] == "open" else 1
    return [(shown[index], NO_FIGURES[index][1]) for index in range(count)]


def words_left(board: Board) -> str:
    noun = "word" if board["listed"] else "rare word"
    return f"{digits(board['left'])} {noun}{'s' * (board['left'] != 1)}"


def doubt(number: int, board: Board) -> tuple[str, str]:
    fault, otherwise = wording.doubt(board["list"], board["left"])
    return f"Board {number}: {fault}", otherwise


def reopened(board: int, rows: int) -> str:
    later = counted(rows, "later row")
    return f"Board {board + 1} is open again, and grey in {later}. Set those colours, or Undo."


def announcement(advice: BoardsAdvice) -> str:
    if advice["status"] == "won":
        return wording.solved(advice["rows"])
    said = [f"Best guess: {spelling.capitals(advice['guess'] or '')}."]
    for index, board in enumerate(advice["boards"]):
        if not board["listed"]:
            said.append(" ".join(doubt(index + 1, board)))
    return " ".join(said + advice["outlook"] + advice["notes"])


def spoken(row: Row) -> str:
    return spoken_boards(row[0], colours_of(row[1]), spelling.in_use.alphabet)


def hint(sheet: BoardsSheet, advice: BoardsAdvice | None, high_contrast: bool) -> str:
    if not sheet.is_open():
        return (
            "Well played!"
            if sheet.is_won()
            else f"All {spelled(sheet.board['max'])} rows are used."
        )
    if sheet.is_editing() or (sheet.has_draft() and len(sheet.entry()["word"]) == sheet.length):
        return wording.hint(sheet, None, high_contrast)
    if len(sheet.entry()["word"]) < sheet.length:
        return "Type the word you played, then tap its tiles on each board."
    if advice and advice["notes"]:
        return advice["notes"][0]
    return "Play this word, or type your own. Tap its tiles on each board, or ✓ if all are right."
