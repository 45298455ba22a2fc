"""What the word lists are called. Runs on CPython and MicroPython."""

from __future__ import annotations

TODAY, LIKELY, ORIGINAL, DICTIONARY, OWN = "today", "likely", "original", "dictionary", "own"
SHIPPED_LISTS = (TODAY, LIKELY, ORIGINAL, DICTIONARY)
LISTS = (TODAY, LIKELY, ORIGINAL, DICTIONARY, OWN)
DEFAULT_LIST = TODAY
PATHS_LIST, PATHS_OPENER = ORIGINAL, "slate"  # where a path is looked up by default
LABELS = {
    TODAY: "Today's puzzle",
    LIKELY: "Likely answers",
    ORIGINAL: "Original answers",
    DICTIONARY: "Dictionary",
    OWN: "Your own list",
}
_PHRASES = {TODAY: "the list for today's puzzle", OWN: "your own list"}


def the_list(name: str) -> str:
    """A list within a sentence: "the original list", "your own list"."""
    return _PHRASES.get(name, f"the {name} list")
