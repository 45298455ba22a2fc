"""What the word lists are called. Runs on CPython and MicroPython."""

from __future__ import annotations

TODAY, LIKELY, ORIGINAL, DICTIONARY, OWN = "today", "likely", "original", "dictionary", "own"
FIVE_LETTER_LISTS = (TODAY, LIKELY, ORIGINAL, DICTIONARY)
ENGLISH_LISTS = ("english-4", "english-6", "english-7", "english-8")
SHIPPED_LISTS = FIVE_LETTER_LISTS + ENGLISH_LISTS
LISTS = SHIPPED_LISTS + (OWN,)  # noqa: RUF005 - MicroPython cannot unpack in a tuple
DEFAULT_LIST = TODAY
BOARDS_LIST = LIKELY  # the Times' history says nothing about games of several boards
PATHS_LIST, PATHS_OPENER = ORIGINAL, "slate"  # where a path is looked up by default
LABELS = {
    TODAY: "Today's puzzle",
    LIKELY: "Likely answers",
    ORIGINAL: "Original answers",
    DICTIONARY: "Dictionary",
    "english-4": "Four letters",
    "english-6": "Six letters",
    "english-7": "Seven letters",
    "english-8": "Eight letters",
    OWN: "Your own list",
}
_PHRASES = {TODAY: "the list for today's puzzle", OWN: "your own list"}


def length_of(name: str) -> int:
    """The length of a shipped list's words."""
    return int(name[-1]) if name in ENGLISH_LISTS else 5


def english_list(length: int) -> str:
    """The shipped list for a length other than five."""
    return f"english-{length}"


def the_list(name: str) -> str:
    """A list within a sentence: "the original list", "your own list"."""
    return _PHRASES.get(name, f"the {name} list")
