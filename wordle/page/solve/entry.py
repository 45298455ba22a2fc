"""The row being entered. Each key or tap gives a new one, so that Undo can keep the old."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.rules import COLOURS, GREEN, GREY, LENGTH, YELLOW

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
_WORD_OF_COLOUR_KEYS = "gynny"  # the only valid guess that is spelt with them


def entry_of(word: str, pattern: str = "") -> Entry:
    return {"word": word, "pattern": pattern, "keyed": 0, "whole": True, "over": None}


def awaits_colours(entry: Entry) -> bool:
    """Whether a letter key means a colour."""
    return len(entry["word"]) == LENGTH and (not entry["whole"] or entry["keyed"] > 0)


def with_letter(entry: Entry, letter: str) -> Entry:
    if awaits_colours(entry):
        return with_colour_key(entry, letter)
    typed = entry.copy()
    if entry["whole"]:
        typed["word"], typed["over"], typed["whole"] = "", entry["word"], False
    typed["word"] += letter
    return typed


def with_colour_key(entry: Entry, key: str) -> Entry:
    """Colour the tiles from left to right."""
    entry = _complete(_as_meant(entry) if len(entry["word"]) < LENGTH else entry)
    if key not in COLOUR_KEYS:
        raise InputError("The word is complete, so keys now set colours. " + _COLOUR_HELP)
    if entry["keyed"] < LENGTH:
        entry = _painted(entry, entry["keyed"], COLOUR_KEYS[key])
        entry["keyed"] += 1
    return entry


def with_tap(entry: Entry, place: int) -> Entry:
    return _painted(entry, place, tapped(entry["pattern"] or GREY * LENGTH, place)[place])


def without_last_key(entry: Entry) -> Entry:
    if entry["keyed"]:
        entry = _painted(entry, entry["keyed"] - 1, GREY)
        entry["keyed"] -= 1
    else:
        entry = entry.copy()
        entry["word"], entry["whole"] = entry["word"][:-1], False
    return entry


def row_of(entry: Entry) -> Row:
    entry = _complete(_as_meant(_complete(entry)))
    return entry["word"], entry["pattern"] or GREY * LENGTH


def tapped(pattern: str, place: int) -> str:
    """The pattern with a tile's next colour: grey, yellow, green, and round again."""
    colour = COLOURS[(COLOURS.index(pattern[place]) + 1) % len(COLOURS)]
    return _with_colour(pattern, place, colour)


def _as_meant(entry: Entry) -> Entry:
    """Letters such as "ggybb" are no word: they are colours for the word that they covered."""
    keys, word = entry["word"], entry["over"]
    if word is None or keys == _WORD_OF_COLOUR_KEYS or any(key not in COLOUR_KEYS for key in keys):
        return entry
    if keys and not word:
        raise InputError("Those look like colours. Type the word first.")
    entry = entry_of(word)
    for key in keys:
        entry = with_colour_key(entry, key)
    return entry


def _complete(entry: Entry) -> Entry:
    if len(entry["word"]) < LENGTH:
        raise InputError("Not enough letters: a word needs five.")
    return entry


def _painted(entry: Entry, place: int, colour: str) -> Entry:
    painted = entry.copy()
    painted["pattern"] = _with_colour(entry["pattern"] or GREY * LENGTH, place, colour)
    painted["over"] = None
    return painted


def _with_colour(pattern: str, place: int, colour: str) -> str:
    return pattern[:place] + colour + pattern[place + 1 :]
