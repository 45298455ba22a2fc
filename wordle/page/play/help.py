"""How to play: three example tiles, and a line for each."""

from __future__ import annotations

from wordle.page.core import dialogs
from wordle.page.core.tree import act, does, el, on_key
from wordle.page.parts.controls import button, switch
from wordle.page.parts.layout import fine
from wordle.page.parts.tiles import tiles
from wordle.page.play.actions import choose_setting, press
from wordle.rules import GREEN, GREY, YELLOW
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.play.state import Playing
    from wordle.page.shared import Shared

_EXAMPLES = (
    ("p", GREEN, "is in the right place."),
    ("o", YELLOW, "is in the word, in another place."),
    ("r", GREY, "is not in the word, or not as often as you played it."),
)
_OURS = (
    "The daily word is Wordpath's own. For help with the Times' puzzle, open Solve."
    " We are not affiliated with the New York Times."
)


def how_to_play(state: Playing, shared: Shared, _: Ask) -> tuple[str, Node]:
    examples = [
        el("li", tiles(letter, colour), el("p", el("b", letter.upper()), " ", meaning))
        for letter, colour, meaning in _EXAMPLES
    ]
    contrast = act(choose_setting, "contrast")
    return "How to play", [
        el("p", _aim(state)),
        el("ul", examples, cls="play-examples"),
        switch(
            "Colour-blind tiles", "Orange and blue, with marks.", shared.flag("contrast"), contrast
        ),
        button("Got it", does(dialogs.close), "primary"),
        fine(_OURS),
        on_key(_start_typing, state.shown.alphabet, in_dialog=True),
    ]


def _aim(state: Playing) -> str:
    boards, rows = state.kind.boards, state.kind.rows
    if not rows:
        return "Corner an opponent that has picked no word, and keeps as many as it can."
    if boards > 1:
        return (
            f"Find {spelled(boards)} words in {spelled(rows)} guesses."
            " Each key has a mark for each board."
        )
    return f"Find the {spelled(state.length)}-letter word in {spelled(rows)} guesses."


def _start_typing(state: Playing, key: str) -> Playing:
    """A player who knows the game can simply begin."""
    dialogs.close()
    return press(state, key) if len(key) == 1 else state
