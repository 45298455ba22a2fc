"""The row being entered. Each key or tap gives a new one, so that Undo can keep the old.

`blank` is its pattern while no colour is set: "-----", or "-----//-----/-----" for four boards of
which the second is solved. A place is an index in that.
"""

from __future__ import annotations

from wordle.errors import InputError
from wordle.rules import BETWEEN_BOARDS, COLOURS, GREEN, GREY, YELLOW
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from wordle.rules import Row

    class OpenRow(TypedDict):
        word: str
        pattern: str  # empty until a colour is set
        keyed: int  # how many colours were typed, from the left
        whole: bool  # the word was put here whole, so a letter starts a new one
        over: str | None  # the word that it is typed over, until a colour is set


COLOUR_KEYS = {"g": GREEN, "2": GREEN, "y": YELLOW, "1": YELLOW}
COLOUR_KEYS.update(dict.fromkeys("-._bxwn0", GREY))
_COLOUR_HELP = "Type g or 2 for green, y or 1 for yellow, and - or 0 for grey."
_WORDS_OF_COLOUR_KEYS = ("gynny", "gyny", "wynn")  # the only valid guesses spelt with them


def entry_of(word: str, pattern: str = "") -> OpenRow:
    return {"word": word, "pattern": pattern, "keyed": 0, "whole": True, "over": None}


def awaits_colours(entry: OpenRow, blank: str) -> bool:
    """Whether a letter key means a colour."""
    return len(entry["word"]) == _length(blank) and (not entry["whole"] or entry["keyed"] > 0)


def with_letter(entry: OpenRow, letter: str, blank: str) -> OpenRow:
    if awaits_colours(entry, blank):
        return with_colour_key(entry, letter, blank)
    typed = entry.copy()
    if entry["whole"]:
        typed["word"], typed["over"], typed["whole"] = "", entry["word"], False
    typed["word"] += letter
    return typed


def with_colour_key(entry: OpenRow, key: str, blank: str) -> OpenRow:
    """Colour the tiles from left to right."""
    is_short, places = len(entry["word"]) < _length(blank), _places(blank)
    entry = _complete(_as_meant(entry, blank) if is_short else entry, blank)
    if key not in COLOUR_KEYS:
        raise InputError("The word is complete, so keys now set colours. " + _COLOUR_HELP)
    if entry["keyed"] < len(places):
        entry = painted(entry, places[entry["keyed"]], COLOUR_KEYS[key], blank)
        entry["keyed"] += 1
    return entry


def with_tap(entry: OpenRow, place: int, blank: str) -> OpenRow:
    return painted(entry, place, tapped(entry["pattern"] or blank, place)[place], blank)


def without_last_key(entry: OpenRow, blank: str) -> OpenRow:
    if entry["keyed"]:
        entry = painted(entry, _places(blank)[entry["keyed"] - 1], GREY, blank)
        entry["keyed"] -= 1
    else:
        entry = entry.copy()
        entry["word"], entry["whole"] = entry["word"][:-1], False
    return entry


def to_be_typed_over(entry: OpenRow) -> OpenRow:
    """A complete word gives way to the next letter, which would otherwise set a colour."""
    return entry_of(entry["word"], entry["pattern"])


def painted(entry: OpenRow, place: int, colours: str, blank: str) -> OpenRow:
    """With these colours from the place on."""
    changed = entry.copy()
    changed["pattern"] = _with_colours(entry["pattern"] or blank, place, colours)
    changed["over"] = None
    return changed


def row_of(entry: OpenRow, blank: str) -> Row:
    entry = _complete(_as_meant(_complete(entry, blank), blank), blank)
    return entry["word"], entry["pattern"] or blank


def tapped(pattern: str, place: int) -> str:
    """The pattern with a tile's next colour: grey, yellow, green, and round again."""
    colour = COLOURS[(COLOURS.index(pattern[place]) + 1) % len(COLOURS)]
    return _with_colours(pattern, place, colour)


def _as_meant(entry: OpenRow, blank: str) -> OpenRow:
    """Letters such as "ggybb" are no word: they are colours for the word that they covered."""
    keys, word = entry["word"], entry["over"]
    if word is None or keys in _WORDS_OF_COLOUR_KEYS or any(k not in COLOUR_KEYS for k in keys):
        return entry
    if keys and not word:
        raise InputError("Those look like colours. Type the word first.")
    entry = entry_of(word)
    for key in keys:
        entry = with_colour_key(entry, key, blank)
    return entry


def _complete(entry: OpenRow, blank: str) -> OpenRow:
    if len(entry["word"]) < _length(blank):
        raise InputError(f"Not enough letters: a word needs {spelled(_length(blank))}.")
    return entry


def _length(blank: str) -> int:
    return max(map(len, blank.split(BETWEEN_BOARDS)))


def _places(blank: str) -> list[int]:
    return [place for place, mark in enumerate(blank) if mark == GREY]


def _with_colours(pattern: str, place: int, colours: str) -> str:
    return pattern[:place] + colours + pattern[place + len(colours) :]
