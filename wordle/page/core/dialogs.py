"""The open dialogs. Escape, Back, the close button, a tap outside and any new link close one."""

from __future__ import annotations

from wordle.page.core import actions, back, turns
from wordle.page.core.tree import Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Action, Node

    # Like a screen's view, but it returns the dialog's title beside its content.
    DialogView = Callable[[Any, Any, Ask], tuple[str, Node]]


class Dialog:
    def __init__(self, view: DialogView, model: Model | None, on_close: Action | None) -> None:
        global _last_number
        self.number = _last_number = _last_number + 1
        self.view, self.model, self.on_close = view, model, on_close


_last_number = 0
stack: list[Dialog] = []  # the one on top comes last


def show(view: DialogView) -> None:
    """Open a dialog that shows and changes the state of the screen beneath it."""
    _push(Dialog(view, None, None))


def start(view: DialogView, state: object, on_close: Action | None = None) -> None:
    """Open a dialog with a state of its own, which `on_close` gets however it is closed."""
    _push(Dialog(view, Model(state), on_close))


def close() -> None:
    """Close the dialog on top."""
    if stack:
        dialog = stack.pop()
        if dialog.model and dialog.on_close:
            actions.send(dialog.model, dialog.on_close)
        turns.redraw()


def close_from(number: int) -> None:
    """Close this dialog, if it is still open, and any that lie on it."""
    while stack and stack[-1].number >= number:
        close()


def close_all() -> None:
    close_from(0)


def _push(dialog: Dialog) -> None:
    stack.append(dialog)
    back.add_dialog_entry()
    turns.redraw()
