"""Rows of tiles, to look at or to tap, and their spoken names."""

from __future__ import annotations

from wordle.alphabets import ALPHABET, capitals
from wordle.page.core.tree import el
from wordle.rules import GREEN, GREY, YELLOW, is_all_green

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.tree import Action, Element

STATES = {GREEN: "correct", YELLOW: "present", GREY: "absent"}
_SPOKEN = {"correct": " correct", "present": " in another place", "absent": " absent"}


def tiles(guess: str, pattern: str = "", alphabet: str = ALPHABET, size: str = "") -> Element:
    """A row that is read as one picture. Either the guess or the pattern may be "".

    The size is "tiny", "small", or "" for that of the trail or board that it stands in.
    """
    states = [STATES[mark] for mark in pattern] or ["typed"] * len(guess)
    drawn = [
        el("span", face(guess[place : place + 1], alphabet), cls="tile", data_state=state)
        for place, state in enumerate(states)
    ]
    if guess and pattern:
        label = spoken_row(guess, pattern, alphabet)
    else:
        label = capitals(guess, alphabet) or ",".join(_SPOKEN[state] for state in states).strip()
    return el(
        "span", drawn, cls="tiles " + size, role="img", aria_label=label, data_length=len(states)
    )


def board_row(
    label: str,
    word: str,
    pattern: str,
    length: int,
    alphabet: str = ALPHABET,
    taps: Sequence[Action] | None = None,
    fault: int | None = None,
    **attributes: object,
) -> Element:
    """A row of a board, whose word may be half typed and whose pattern may be "".

    With `taps`, its tiles are buttons, and those with a letter have an action each. `fault` is
    the place of a tile to point at.
    """
    drawn = []
    for place in range(length):
        letter = word[place : place + 1]
        state = STATES.get(pattern[place : place + 1], "typed") if letter else "empty"
        tile: dict[str, object] = {"cls": "tile", "data_state": state}
        tile["aria_label"] = spoken_tile(letter, state, alphabet) if letter else "empty"
        if place == fault:
            tile["data_fault"] = ""
        if taps is None:
            tile["role"] = "img"
        else:
            tile.update(type="button", disabled=not letter, on_click=letter and taps[place])
        drawn.append(("div" if taps is None else "button", tile, (face(letter, alphabet),)))
    return el("div", drawn, cls="tiles", role="group", aria_label=label, **attributes)


def face(letter: str, alphabet: str) -> str:
    """The style sheet makes capitals of A to Z, but would spoil the German ß and the Turkish i."""
    return letter if alphabet == ALPHABET and letter in ALPHABET else capitals(letter, alphabet)


def spoken_tile(letter: str, state: str, alphabet: str = ALPHABET) -> str:
    capital = letter.upper() if alphabet == ALPHABET else capitals(letter, alphabet)
    return capital + _SPOKEN.get(state, "")


def spoken_row(guess: str, pattern: str, alphabet: str = ALPHABET) -> str:
    """A row as a screen reader should say it."""
    said = [spoken_tile(guess[i], STATES[mark], alphabet) for i, mark in enumerate(pattern)]
    return capitals(guess, alphabet) + ": " + ", ".join(said)


def spoken_boards(guess: str, patterns: Sequence[str], alphabet: str = ALPHABET) -> str:
    """A row of several boards, without its grey tiles. One that was solved before has ""."""
    if len(patterns) == 1:
        return spoken_row(guess, patterns[0], alphabet)
    said = []
    for index, pattern in enumerate(patterns):
        places = [place for place, mark in enumerate(pattern) if mark != GREY]
        shown = [spoken_tile(guess[i], STATES[pattern[i]], alphabet) for i in places]
        if pattern:
            result = "solved" if is_all_green(pattern) else ", ".join(shown) or "all absent"
            said.append(f"Board {index + 1}: {result}.")
    return capitals(guess, alphabet) + ". " + " ".join(said)
