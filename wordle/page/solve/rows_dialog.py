"""The dialog for typing or pasting rows as text. The engine reads them."""

from __future__ import annotations

from wordle.list_names import DEFAULT_LIST
from wordle.page import dom, engine, questions
from wordle.page.dialog import open_dialog
from wordle.page.widgets import show_fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.rules import Position

_CHANNEL = "solve.read"
# Past the engine's own limit, so that it refuses with its message, and never sees a huge text.
_MOST_SENT = 100000


def read_rows(
    text: str, on_rows: Callable[[Position], object], on_error: Callable[[str], object]
) -> None:
    def done(rows: Position) -> None:
        on_rows(tuple((guess, pattern) for guess, pattern in rows))

    question = questions.rows.read(questions.setting(DEFAULT_LIST), text=text[:_MOST_SENT])
    engine.ask(_CHANNEL, question, done, lambda error: on_error(error["message"]))


def ask_for_rows(text: str, on_rows: Callable[[Position], object], fault: str = "") -> None:
    form = dom.template("solve-rows")
    field, message = dom.part(form, "text"), dom.part(form, "message")

    def refuse(reason: str) -> None:
        show_fault(field, message, reason)

    def accept(rows: Position) -> None:
        dialog.close()
        on_rows(rows)

    def submit() -> None:
        refuse("")
        if not engine.is_ready():
            message.textContent = "The rows will be read as soon as the solver has loaded."
        read_rows(field.value, accept, refuse)

    field.value = text
    refuse(fault)
    dom.on_submit(form, submit)
    dialog = open_dialog("Type or paste rows", form, on_close=lambda: engine.cancel(_CHANNEL))
    field.focus()
