"""Rows, a share or a link as text: pasted on the board, or put in a dialog. The engine reads it."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page import dom, engine, links, questions, router
from wordle.page.dialog import open_dialog
from wordle.page.solve import pasted
from wordle.page.widgets import failure_text
from wordle.rules import MAX_ROWS, MOST_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.links import Params
    from wordle.page.solve.sheet import Sheet
    from wordle.reports.games import WrittenGame
    from wordle.rules import Position

    OnGame = Callable[[Position, str, bool, Params], object]  # rows, list, hard mode and any link
    OnFault = Callable[[Failure, str], object]  # also gets a text that is easier to mend, or ""
    Read = Callable[[str, Sheet, bool, OnGame, OnFault], object]

CHANNEL = "solve.read"
# Past the engine's own limit, so that it refuses with its message, and never sees a huge text.
MOST_SENT = 100000
NO_WORDS = "A share has the colours, but not the words. Type each word before its colours."


def paste_rows(text: str, sheet: Sheet, read: Read, on_game: OnGame) -> None:
    """Add the text's rows to the board. If they cannot be read, the dialog keeps the text."""

    def refused(error: Failure, mended: str) -> None:
        RowsDialog(sheet, read, on_game, mended or text).refuse(error)

    if not _went_to_link(text, sheet):
        read(text, sheet, True, on_game, refused)


def cancel_paste() -> None:
    engine.cancel(CHANNEL)


class RowsDialog:
    """It opens with the board's rows, to be edited, or else with a text to be added to them."""

    def __init__(self, sheet: Sheet, read: Read, on_game: OnGame, text: str = "") -> None:
        self._read = read
        self._sheet, self._on_game, self._adds = sheet, on_game, bool(text)
        self._filled = "" if text else pasted.text_of(sheet.rows)
        form = dom.template("solve-rows")
        if sheet.boards > 1:
            dom.part(form, "also").textContent = "Put / between the boards."
            dom.part(form, "text").placeholder = "crane --y-g" + "/g----" * (sheet.boards - 1)
        self._field, self._message = dom.part(form, "text"), dom.part(form, "message")
        self._field.value = text or self._filled
        dom.on_submit(form, self._submit)
        self._dialog = open_dialog("Type or paste rows", form, on_close=cancel_paste)
        self._field.focus()

    def refuse(self, error: Failure, mended: str = "") -> None:
        dom.fill(self._message, failure_text(error))
        self._field.setAttribute("aria-invalid", "true")
        if mended:
            self._field.value, self._filled = mended, ""

    def _submit(self) -> None:
        self._field.removeAttribute("aria-invalid")
        waiting = "The rows will be read as soon as the solver has loaded."
        self._message.textContent = "" if engine.is_ready() else waiting
        text = self._field.value
        added = pasted.added_to(self._filled, text)
        if _went_to_link(text, self._sheet):
            return
        if text.strip():
            adds = self._adds or bool(added)
            self._read(added or text, self._sheet, adds, self._accept, self.refuse)
        else:
            self._accept((), self._sheet.board["list"], self._sheet.board["hard"], {})

    def _accept(self, rows: Position, list_name: str, hard: bool, link: Params) -> None:
        self._dialog.close()
        self._on_game(rows, list_name, hard, link)


def _went_to_link(text: str, sheet: Sheet) -> bool:
    """A link to several boards, or from there, is opened: it may be for another sheet."""
    try:
        link = pasted.link_in(text)
    except InputError:  # the reader says what is wrong with it
        return False
    if "#solve?" in text and (sheet.boards > 1 or "boards" in link):
        router.go("solve", link)
        return True
    return False


def read_game(text: str, sheet: Sheet, adds: bool, on_game: OnGame, on_fault: OnFault) -> None:
    def done(game: WrittenGame) -> None:
        try:
            rows, link = pasted.rows_in(game, sheet.rows), pasted.link_in(text)
            list_name = links.read_list(link or {"list": game["list"]})
            if not all(word for word, _ in rows):
                on_fault({"message": NO_WORDS, "kind": "input"}, pasted.text_of(rows, True))
                return
            if adds and not (link or pasted.is_share(text)):
                rows = pasted.joined(sheet.rows, rows, sheet.board["max"])
        except InputError as error:
            on_fault({"message": error.message, "kind": error.kind}, "")
        else:
            on_game(rows, list_name, game["hard"], link)

    # Only once it is read is it known whether the text is a link with a limit of its own.
    max_rows = MOST_ROWS if "max=" in text else max(sheet.board["max"], MAX_ROWS)
    setting = questions.setting(sheet.board["list"], sheet.board["hard"], max_rows=max_rows)
    question = questions.games.read(setting, text=text[:MOST_SENT])
    engine.ask(CHANNEL, question, done, lambda error: on_fault(error, ""))
