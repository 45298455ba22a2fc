"""How to play."""

from __future__ import annotations

from wordle.game.state import boards_in, rows_in
from wordle.page import dom
from wordle.page.board import tile_row
from wordle.page.dialog import open_dialog
from wordle.rules import ALPHABET
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game
    from wordle.page.dom import Event


def open_help(game: Game) -> None:
    def close_on_letter(event: Event) -> None:
        # The key then travels on to the board, so a player who knows the game just starts.
        is_shortcut = event.ctrlKey or event.metaKey or event.altKey
        if len(event.key) == 1 and event.key.lower() in ALPHABET and not is_shortcut:
            dialog.close()

    content = dom.template("play-help")
    dom.part(content, "aim").textContent = _aim(game)
    for example in dom.find_all(content, "[data-example]"):
        example.replaceWith(tile_row(*example.getAttribute("data-example").split(":")))
    start = dom.button("Got it", lambda: dialog.close(), "button primary")
    dialog = open_dialog("How to play", content, start)
    dialog.addEventListener("keydown", close_on_letter)


def _aim(game: Game) -> str:
    boards, rows = boards_in(game.kind), rows_in(game.kind)
    if not rows:
        return "Corner an opponent that has picked no word, and keeps as many as it can."
    if boards > 1:
        return (
            f"Find {spelled(boards)} words in {spelled(rows)} guesses. A key has a mark for each"
            " board. On these small boards the dot is an underline, and the ring a round tile."
        )
    return f"Find the {spelled(game.length)}-letter word in six guesses."
