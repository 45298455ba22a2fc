"""Tiles, the board and the colours of the on-screen keyboard."""

from __future__ import annotations

from wordle.alphabets import capitals
from wordle.page import dom
from wordle.page.dom import el
from wordle.rules import ALPHABET, GREEN, GREY, LENGTH, MAX_ROWS, YELLOW, is_all_green, key_colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.dom import Element
    from wordle.rules import Row

STATES = {GREEN: "correct", YELLOW: "present", GREY: "absent"}
SPOKEN = {"correct": "correct", "present": "in another place", "absent": "absent"}
_ROWS_THAT_FIT = 7  # a taller board scrolls, where its tiles would otherwise be too small


def spoken_row(guess: str, pattern: str, alphabet: str = ALPHABET) -> str:
    """A row as a screen reader should say it."""
    word = capitals(guess, alphabet)
    tiles = [_spoken_tile(word[i], STATES[pattern[i]]) for i in range(len(word))]
    return word + ": " + ", ".join(tiles)


def spoken_boards(guess: str, patterns: Sequence[str], alphabet: str = ALPHABET) -> str:
    """A row of several boards, without its grey tiles. One that was solved before has ""."""
    word, said = capitals(guess, alphabet), []
    for index, pattern in enumerate(patterns):
        shown = [
            _spoken_tile(word[i], STATES[mark]) for i, mark in enumerate(pattern) if mark != GREY
        ]
        if pattern:
            result = "solved" if is_all_green(pattern) else ", ".join(shown) or "all absent"
            said.append(f"Board {index + 1}: {result}.")
    return word + ". " + " ".join(said)


def tile_row(
    guess: str, pattern: str = "", size: str = "small", alphabet: str = ALPHABET
) -> Element:
    """A row to look at: "tiny", "small" or "large". Either the guess or the pattern may be ""."""
    states = [STATES[mark] for mark in pattern] or ["typed"] * (len(guess) or LENGTH)
    tiles = [
        el("span", _face(guess[i : i + 1], alphabet), cls="tile", data_state=states[i])
        for i in range(len(states))
    ]
    if guess and pattern:
        label = spoken_row(guess, pattern, alphabet)
    else:
        label = capitals(guess, alphabet) or ", ".join(SPOKEN[state] for state in states)
    row = el("span", tiles, cls="tiles " + size, role="img", aria_label=label)
    if len(states) != LENGTH:
        dom.set_share(row, "length", len(states))
    return row


def tile_rows(rows: Sequence[Row], size: str = "small", alphabet: str = ALPHABET) -> Element:
    return el("div", [tile_row(row[0], row[1], size, alphabet) for row in rows], cls="tile-rows")


class Board:
    """Drives the markup of <!-- board -->, touching only the tiles that change."""

    def __init__(self, root: Element, length: int = LENGTH, alphabet: str = ALPHABET) -> None:
        self.element = root.querySelector(".board")
        self.length, self.alphabet = length, alphabet
        self._find_tiles()
        self._is_editable = self.tiles[0][0].tagName == "BUTTON"

    def fit(self, length: int, row_count: int = MAX_ROWS, alphabet: str = ALPHABET) -> bool:
        """Take this shape. Returns whether `rows` and `tiles` are new, and so blank and unwired."""
        if (length, row_count, alphabet) == (self.length, len(self.rows), self.alphabet):
            return False
        self.length, self.alphabet = length, alphabet
        _lay_out(self.element, length, row_count, self._is_editable)
        frame = self.element.closest(".board-frame")
        if frame:
            dom.set_attribute(frame, "tabindex", row_count > _ROWS_THAT_FIT and "0")
        self._find_tiles()
        return True

    def show(self, rows: Sequence[Row], typed: str = "") -> None:
        """The played rows, then the letters typed so far."""
        for index in range(len(self.rows)):
            if index < len(rows):
                self.show_row(index, *rows[index])
            else:
                self.show_row(index, typed if index == len(rows) else "")

    def show_row(self, index: int, letters: str, pattern: str = "") -> None:
        """One row. A tile with no colour in the pattern is "typed", or "empty" with no letter."""
        if self._shown_rows[index] == (letters, pattern):
            return
        self._shown_rows[index] = (letters, pattern)
        for place in range(self.length):
            letter = letters[place : place + 1].strip()
            state = STATES.get(pattern[place : place + 1], "typed" if letter else "empty")
            if self._shown[index][place] != (letter, state):
                self._shown[index][place] = (letter, state)
                tile = self.tiles[index][place]
                tile.textContent = _face(letter, self.alphabet)
                tile.setAttribute("data-state", state)
                label = _spoken_tile(capitals(letter, self.alphabet), state)
                tile.setAttribute("aria-label", label)
                if not self._is_editable:
                    tile.setAttribute("role", "img")

    def scroll_to(self, index: int) -> None:
        """Bring a row of a tall board into its frame, without moving the page."""
        frame = self.element.closest(".board-frame[tabindex]")
        if frame:
            row = self.rows[min(index, len(self.rows) - 1)]
            frame.scrollTop = row.offsetTop + row.offsetHeight - frame.clientHeight + 4

    def animate(self, index: int, motion: str) -> None:
        """Play "flip", "shake" or "dance" on a row. The state never waits for an animation."""
        row = self.rows[index]
        if row.hasAttribute("data-motion"):
            row.removeAttribute("data-motion")
            row.getBoundingClientRect()  # a layout in between restarts the animation
        row.setAttribute("data-motion", motion)
        dom.later(1600, lambda: _end_motion(row))

    def _find_tiles(self) -> None:
        self.rows = dom.find_all(self.element, ".tiles")
        self.tiles = [dom.find_all(row, ".tile") for row in self.rows]
        self._shown = [[("", "empty")] * self.length for _ in self.rows]
        self._shown_rows = [("", "")] * len(self.rows)


def new_board(
    label: str, length: int, row_count: int, alphabet: str = ALPHABET, is_editable: bool = False
) -> Board:
    """One of several boards. Put its `element` in the page, and set its --tile in a style sheet."""
    element = el("div", cls="board", role="group", aria_label=label)
    _lay_out(element, length, row_count, is_editable)
    return Board(el("div", element), length, alphabet)


def _lay_out(board: Element, length: int, row_count: int, is_editable: bool) -> None:
    if is_editable:
        tile = el("button", type="button", cls="tile", data_state="empty", aria_label="empty")
    else:
        tile = el("div", cls="tile", data_state="empty")
    row = el("div", [tile.cloneNode() for _ in range(length)], cls="tiles", role="group")
    rows = [row.cloneNode(True) for _ in range(row_count)]
    for index, row in enumerate(rows):
        row.setAttribute("aria-label", f"Row {index + 1}")
    dom.fill(board, rows)
    dom.set_share(board, "length", length)
    dom.set_share(board, "rows", row_count)


class Keyboard:
    """Colours the markup of <!-- keyboard -->. Its presses arrive through keys.py."""

    def __init__(self, root: Element) -> None:
        self.element = root.querySelector(".keyboard")
        self.alphabet = ALPHABET
        self._shown: dict[str, str] = {}
        self._shown_rows: Sequence[Row] = ()
        self._find_keys()

    def fit(self, alphabet: str) -> None:
        """Show these letters. From then on keys.py takes them from a real keyboard too."""
        if alphabet == self.alphabet:
            return
        from wordle.page.key_layouts import key_rows  # kept out of the start-up

        self.alphabet = alphabet
        enter, backspace = dom.find_all(self.element, ".key.wide")
        rows = [el("div", [self._key(letter) for letter in row]) for row in key_rows(alphabet)]
        rows[-1].prepend(enter)
        rows[-1].append(backspace)
        dom.fill(self.element, rows)
        dom.set_attribute(self.element, "data-alphabet", alphabet != ALPHABET and alphabet)
        dom.set_share(self.element, "key-rows", len(rows))
        self._find_keys()

    def show(self, rows: Sequence[Row]) -> None:
        if tuple(rows) == self._shown_rows:
            return
        self._shown_rows, colours = tuple(rows), key_colours(rows)
        for letter, key in self.keys.items():
            if colours.get(letter) != self._shown.get(letter):
                state = STATES.get(colours.get(letter, ""))
                label = state and _spoken_tile(capitals(letter, self.alphabet), state)
                dom.set_attribute(key, "data-state", state)
                dom.set_attribute(key, "aria-label", label)
        self._shown = colours

    def _key(self, letter: str) -> Element:
        return el("button", _face(letter, self.alphabet), type="button", cls="key", data_key=letter)

    def _find_keys(self) -> None:
        keys = dom.find_all(self.element, ".key:not(.wide)")
        self.keys = {key.getAttribute("data-key"): key for key in keys}
        self._shown = {}
        self._shown_rows = ()


def _face(letter: str, alphabet: str) -> str:
    """The style sheet makes capitals of A to Z, but would spoil the German ß and the Turkish i."""
    return letter if alphabet == ALPHABET and letter in ALPHABET else capitals(letter, alphabet)


def _spoken_tile(capital: str, state: str) -> str:
    return (capital + " " + SPOKEN.get(state, "")).strip() or "empty"


def _end_motion(row: Element) -> None:
    # Left on, the motion would play again when the view returns to the document.
    if not row.querySelector(".tile").getAnimations().length and not row.getAnimations().length:
        row.removeAttribute("data-motion")
