"""The row being entered. Each key or tap gives a new one, so that Undo can keep the old."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.rules import COLOURS, GREEN, GREY, LENGTH, YELLOW
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from wordle.rules import Row

    class Entry(TypedDict):
        word: str
        pattern: str  # empty until a colour is set
        keyed: int  # how many colours were typed, from the left
        whole: bool  # the word was put here whole, so a letter starts a new one
        over: str | None  # the word that it is typed over, until a colour is set


COLOUR_KEYS = {"g": GREEN, "2": GREEN, "y": YELLOW, "1": YELLOW}
COLOUR_KEYS.update(dict.fromkeys("-._bxwn0", GREY))
_COLOUR_HELP = "Type g or 2 for green, y or 1 for yellow, and - or 0 for grey."
_WORDS_OF_COLOUR_KEYS = ("gynny", "gyny", "wynn")  # the only valid guesses spelt with them


def entry_of(word: str, pattern: str = "") -> Entry:
    return {"word": word, "pattern": pattern, "keyed": 0, "whole": True, "over": None}


def awaits_colours(entry: Entry, length: int = LENGTH) -> bool:
    """Whether a letter key means a colour."""
    return len(entry["word"]) == length and (not entry["whole"] or entry["keyed"] > 0)


def with_letter(entry: Entry, letter: str, length: int = LENGTH) -> Entry:
    if awaits_colours(entry, length):
        return with_colour_key(entry, letter, length)
    typed = entry.copy()
    if entry["whole"]:
        typed["word"], typed["over"], typed["whole"] = "", entry["word"], False
    typed["word"] += letter
    return typed


def with_colour_key(entry: Entry, key: str, length: int = LENGTH) -> Entry:
    """Colour the tiles from left to right."""
    entry = _complete(_as_meant(entry, length) if len(entry["word"]) < length else entry, length)
    if key not in COLOUR_KEYS:
        raise InputError("The word is complete, so keys now set colours. " + _COLOUR_HELP)
    if entry["keyed"] < length:
        entry = _painted(entry, entry["keyed"], COLOUR_KEYS[key], length)
        entry["keyed"] += 1
    return entry


def with_tap(entry: Entry, place: int, length: int = LENGTH) -> Entry:
    return _painted(entry, place, tapped(entry["pattern"] or GREY * length, place)[place], length)


def without_last_key(entry: Entry, length: int = LENGTH) -> Entry:
    if entry["keyed"]:
        entry = _painted(entry, entry["keyed"] - 1, GREY, length)
        entry["keyed"] -= 1
    else:
        entry = entry.copy()
        entry["word"], entry["whole"] = entry["word"][:-1], False
    return entry


def row_of(entry: Entry, length: int = LENGTH) -> Row:
    entry = _complete(_as_meant(_complete(entry, length), length), length)
    return entry["word"], entry["pattern"] or GREY * length


def tapped(pattern: str, place: int) -> str:
    """The pattern with a tile's next colour: grey, yellow, green, and round again."""
    colour = COLOURS[(COLOURS.index(pattern[place]) + 1) % len(COLOURS)]
    return _with_colour(pattern, place, colour)


def _as_meant(entry: Entry, length: int) -> Entry:
    """Letters such as "ggybb" are no word: they are colours for the word that they covered."""
    keys, word = entry["word"], entry["over"]
    if word is None or keys in _WORDS_OF_COLOUR_KEYS or any(k not in COLOUR_KEYS for k in keys):
        return entry
    if keys and not word:
        raise InputError("Those look like colours. Type the word first.")
    entry = entry_of(word)
    for key in keys:
        entry = with_colour_key(entry, key, length)
    return entry


def _complete(entry: Entry, length: int) -> Entry:
    if len(entry["word"]) < length:
        raise InputError(f"Not enough letters: a word needs {spelled(length)}.")
    return entry


def _painted(entry: Entry, place: int, colour: str, length: int) -> Entry:
    painted = entry.copy()
    painted["pattern"] = _with_colour(entry["pattern"] or GREY * length, place, colour)
    painted["over"] = None
    return painted


def _with_colour(pattern: str, place: int, colour: str) -> str:
    return pattern[:place] + colour + pattern[place + 1 :]
