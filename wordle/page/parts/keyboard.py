"""The on-screen keyboard."""

from __future__ import annotations

from wordle.alphabets import ALPHABET
from wordle.page.core.tree import el, given
from wordle.page.parts.controls import icon
from wordle.page.parts.tiles import STATES, face, spoken_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.tree import Action, Element, Node

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def keyboard(
    alphabet: str,
    colours: dict[str, str],
    press: Action,
    enter: str = "Enter",
    notes: dict[str, tuple[Node, str]] | None = None,  # to draw under a letter, and to say of it
) -> Element:
    """`press` gets a letter, "enter" or "backspace". `colours` has a mark for each played letter.

    The keys are one tab stop, within which static/render.js lets the arrow keys move.
    """
    rows = [
        [_letter_key(letter, colours, notes or {}, alphabet, press) for letter in letters]
        for letters in _key_rows(alphabet)
    ]
    rows[-1].insert(0, _key("enter", enter, press, cls="key wide", data_once="", tabindex=0))
    rows[-1].append(
        _key(
            "backspace", icon("delete"), press, cls="key wide", aria_label="Backspace", tabindex=-1
        )
    )
    return el(
        "div",
        [el("div", keys) for keys in rows],
        cls="keyboard",
        role="toolbar",
        aria_label="Keyboard",
        data_alphabet=None if alphabet == ALPHABET else alphabet,
        data_rows=len(rows),
    )


def _key_rows(alphabet: str) -> list[str]:
    if alphabet == ALPHABET:
        return list(_QWERTY)
    from wordle.page.parts.key_layouts import key_rows  # kept out of the start-up

    return key_rows(alphabet)


def _letter_key(
    letter: str,
    colours: dict[str, str],
    notes: dict[str, tuple[Node, str]],
    alphabet: str,
    press: Action,
) -> Element:
    state, (drawn, said) = STATES.get(colours.get(letter, "")), notes.get(letter, (None, ""))
    label = said or (spoken_tile(letter, state, alphabet) if state else None)
    shown: Node = [face(letter, alphabet), drawn] if drawn else face(letter, alphabet)
    return _key(letter, shown, press, cls="key", data_state=state, aria_label=label, tabindex=-1)


def _key(key: str, label: Node, press: Action, **attributes: object) -> Element:
    tap = given(press, key)
    return el("button", label, type="button", data_key=key, on_click=tap, **attributes)
