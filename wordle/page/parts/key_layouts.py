"""Where an alphabet's letters lie on the on-screen keyboard."""

from __future__ import annotations

_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_FAMILIAR = (
    _QWERTY,
    "qwertyuiop asdfghjklñ zxcvbnm",  # Spanish
    "qwertzuiopü asdfghjklöä yxcvbnmß",  # German
    "qwertyuiopå asdfghjklöä zxcvbnm",  # Swedish, Finnish
    "qwertyuiopå asdfghjklæø zxcvbnm",  # Danish, Norwegian
    "qwertyuıopğü asdfghjklşi zxcvbnmöç",  # Turkish
    "йцукенгшщзхъ фывапролджэё ячсмитьбю",  # Russian
    "йцукенгшщзхї фівапролджєґ ячсмитьбю",  # Ukrainian
    "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",  # Greek
)
_MOST_IN_A_ROW = 12


def key_rows(alphabet: str) -> list[str]:
    """From top to bottom. Enter and Backspace flank the last row."""
    latin = _within(_QWERTY, alphabet)
    others = "".join(letter for letter in alphabet if letter not in _QWERTY)
    layouts = [_within(layout, alphabet) for layout in _FAMILIAR]
    if "ß" not in alphabet and "ü" not in alphabet:
        del layouts[2]  # Ä and Ö alone are Finnish, which has no QWERTZ
    for rows in layouts:
        if len("".join(rows)) == len(alphabet) and all(rows):
            return rows
    if len(others) < len(alphabet) / 2 and all(latin):
        return _even_rows(others) + latin
    return _even_rows(alphabet, 3)


def _within(layout: str, alphabet: str) -> list[str]:
    return ["".join(letter for letter in row if letter in alphabet) for row in layout.split()]


def _even_rows(letters: str, wide_keys: int = 0) -> list[str]:
    """`wide_keys` is the room, in letters, to leave in the last row."""
    room = len(letters) + wide_keys
    width = -(-room // -(-room // _MOST_IN_A_ROW))
    return [letters[start : start + width] for start in range(0, len(letters), width)]
