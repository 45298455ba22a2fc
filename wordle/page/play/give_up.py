"""The question before a game is given up."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.dialog import open_dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def confirm_giving_up(give_up: Callable[[], object], has_several: bool) -> None:
    def confirmed() -> None:
        dialog.close()
        give_up()

    answer = "the words" if has_several else "the word"
    buttons = [
        dom.button("Show " + answer, confirmed, "button primary"),
        dom.button("Keep playing", lambda: dialog.close()),
    ]
    text = dom.el("p", f"You will see {answer}, and the game counts as lost.")
    dialog = open_dialog("Give up?", text, dom.el("div", buttons, cls="cluster"))
