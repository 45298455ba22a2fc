"""The question before a game is given up."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.dialog import open_dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def confirm_giving_up(give_up: Callable[[], object]) -> None:
    def confirmed() -> None:
        dialog.close()
        give_up()

    buttons = [
        dom.button("Show the word", confirmed, "button primary"),
        dom.button("Keep playing", lambda: dialog.close()),
    ]
    text = dom.el("p", "You will see the word, and the game counts as lost.")
    dialog = open_dialog("Give up?", text, dom.el("div", buttons, cls="cluster"))
