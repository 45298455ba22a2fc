"""How to play."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.board import tile_row
from wordle.page.dialog import open_dialog
from wordle.rules import ALPHABET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Event


def open_help() -> None:
    def close_on_letter(event: Event) -> None:
        # The key then travels on to the board, so a player who knows the game just starts.
        is_shortcut = event.ctrlKey or event.metaKey or event.altKey
        if len(event.key) == 1 and event.key.lower() in ALPHABET and not is_shortcut:
            dialog.close()

    content = dom.template("play-help")
    for example in dom.find_all(content, "[data-example]"):
        example.replaceWith(tile_row(*example.getAttribute("data-example").split(":")))
    start = dom.button("Got it", lambda: dialog.close(), "button primary")
    dialog = open_dialog("How to play", content, start)
    dialog.addEventListener("keydown", close_on_letter)
