"""Tiles, the board and the colours of the on-screen keyboard."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.dom import el
from wordle.rules import GREEN, GREY, LENGTH, MAX_ROWS, YELLOW, key_colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.dom import Element
    from wordle.rules import Row

STATES = {GREEN: "correct", YELLOW: "present", GREY: "absent"}
_SPOKEN = {"correct": "correct", "present": "in another place", "absent": "absent"}


def spoken_row(guess: str, pattern: str) -> str:
    """A row as a screen reader should say it."""
    tiles = [_spoken_tile(guess[i], STATES[pattern[i]]) for i in range(len(guess))]
    return guess.upper() + ": " + ", ".join(tiles)


def tile_row(guess: str, pattern: str = "", size: str = "small") -> Element:
    """A row to look at: "tiny", "small" or "large". Either the guess or the pattern may be ""."""
    states = [STATES[mark] for mark in pattern] or ["typed"] * LENGTH
    tiles = [el("span", guess[i : i + 1], cls="tile", data_state=states[i]) for i in range(LENGTH)]
    if guess and pattern:
        label = spoken_row(guess, pattern)
    else:
        label = guess.upper() or ", ".join(_SPOKEN[state] for state in states)
    return el("span", tiles, cls="tiles " + size, role="img", aria_label=label)


def tile_rows(rows: Sequence[Row], size: str = "small") -> Element:
    return el("div", [tile_row(guess, pattern, size) for guess, pattern in rows], cls="tile-rows")


class Board:
    """Drives the markup of <!-- board -->, touching only the tiles that change."""

    def __init__(self, root: Element) -> None:
        self.element = root.querySelector(".board")
        self.rows = dom.find_all(self.element, ".tiles")
        self.tiles = [dom.find_all(row, ".tile") for row in self.rows]
        self._shown = [[("", "empty")] * LENGTH for _ in range(MAX_ROWS)]

    def show(self, rows: Sequence[Row], typed: str = "") -> None:
        """The played rows, then the letters typed so far."""
        for index in range(MAX_ROWS):
            if index < len(rows):
                self.show_row(index, *rows[index])
            else:
                self.show_row(index, typed if index == len(rows) else "")

    def show_row(self, index: int, letters: str, pattern: str = "") -> None:
        """One row. A tile with no colour in the pattern is "typed", or "empty" with no letter."""
        for place in range(LENGTH):
            letter = letters[place : place + 1].strip()
            state = STATES.get(pattern[place : place + 1], "typed" if letter else "empty")
            if self._shown[index][place] != (letter, state):
                self._shown[index][place] = (letter, state)
                tile = self.tiles[index][place]
                tile.textContent = letter
                tile.setAttribute("data-state", state)
                tile.setAttribute("aria-label", _spoken_tile(letter, state))
                if tile.tagName != "BUTTON":
                    tile.setAttribute("role", "img")

    def animate(self, index: int, motion: str) -> None:
        """Play "flip", "shake" or "dance" on a row. The state never waits for an animation."""
        row = self.rows[index]
        row.removeAttribute("data-motion")
        row.getBoundingClientRect()  # a layout in between restarts the animation
        row.setAttribute("data-motion", motion)
        dom.later(1600, lambda: _end_motion(row))


class Keyboard:
    """Colours the markup of <!-- keyboard -->. Its presses arrive through keys.py."""

    def __init__(self, root: Element) -> None:
        keys = dom.find_all(root, ".keyboard .key:not(.wide)")
        self._keys = {key.getAttribute("data-key"): key for key in keys}
        self._shown: dict[str, str] = {}

    def show(self, rows: Sequence[Row]) -> None:
        colours = key_colours(rows)
        for letter, key in self._keys.items():
            if colours.get(letter) != self._shown.get(letter):
                state = STATES.get(colours.get(letter, ""))
                dom.set_attribute(key, "data-state", state)
                dom.set_attribute(key, "aria-label", state and _spoken_tile(letter, state))
        self._shown = colours


def _spoken_tile(letter: str, state: str) -> str:
    return (letter.upper() + " " + _SPOKEN.get(state, "")).strip() or "empty"


def _end_motion(row: Element) -> None:
    # Left on, the motion would play again when the view returns to the document.
    if not row.querySelector(".tile").getAnimations().length and not row.getAnimations().length:
        row.removeAttribute("data-motion")
