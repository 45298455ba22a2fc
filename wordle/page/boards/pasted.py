"""How pasted rows join those of several boards."""

from __future__ import annotations

from wordle.page import engine, questions, spelling
from wordle.page.solve import pasted
from wordle.page.solve.rows_dialog import CHANNEL, MOST_SENT, NO_WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.solve.rows_dialog import OnFault, OnGame
    from wordle.page.solve.sheet import Sheet
    from wordle.rules import Position

_SQUARES = "🟩🟨🟧🟦⬛⬜"


def read_game(text: str, sheet: Sheet, adds: bool, on_game: OnGame, on_fault: OnFault) -> None:
    """They are read after the rows before them, which say what boards are still open."""
    held, text = sheet.rows if adds else (), text[:MOST_SENT]
    typed = spelling.small(text)
    repeated = [index for index, (word, _) in enumerate(held) if word in typed]
    start = repeated[0] if repeated else len(held) if sheet.has_next_row() else 0

    def done(read: Position) -> None:
        rows = tuple((word, pattern) for word, pattern in read)
        is_one_mended = repeated and len(rows) == start + 1
        on_game(rows + held[start + 1 :] if is_one_mended else rows, sheet.board["list"], False, {})

    def refused(error: Failure) -> None:
        is_share = any(line.strip()[0] in _SQUARES for line in text.split("\n") if line.strip())
        on_fault({"kind": "input", "message": NO_WORDS} if is_share else error, "")

    setting = questions.setting(sheet.board["list"], max_rows=sheet.board["max"])
    whole = pasted.text_of(held[:start]) + text
    question = questions.boards.read(setting, boards=sheet.boards, text=whole)
    engine.ask(CHANNEL, question, done, refused)
