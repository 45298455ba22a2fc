"""The alphabet that a user names: by its language, by its letters, or as those of the words."""

import re
import unicodedata
from collections.abc import Iterable

from wordle.alphabets import ALPHABET, ALPHABETS, DOTLESS_I, MOST_LETTERS, small
from wordle.errors import InputError
from wordle.rules import quoted

AUTO = "auto"
_FEW_LETTERS = 13  # fewer of A to Z, and out of order, are more likely the name of a language

# By the code in ALPHABETS: the English name of a language, and its own.
LANGUAGES = {
    "bg": ("Bulgarian", "български"),
    "da": ("Danish", "dansk"),
    "nl": ("Dutch", "Nederlands"),
    "en": ("English", "English"),
    "fi": ("Finnish", "suomi"),
    "fr": ("French", "français"),
    "de": ("German", "Deutsch"),
    "el": ("Greek", "ελληνικά"),
    "it": ("Italian", "italiano"),
    "no": ("Norwegian", "norsk"),
    "pl": ("Polish", "polski"),
    "pt": ("Portuguese", "português"),
    "ru": ("Russian", "русский"),
    "es": ("Spanish", "español"),
    "sv": ("Swedish", "svenska"),
    "tr": ("Turkish", "Türkçe"),
    "uk": ("Ukrainian", "українська"),
}


def alphabet_named(text: str) -> str:
    """The letters that the text stands for, or AUTO."""
    if len(text) > 4 * MOST_LETTERS:
        raise InputError(f"An alphabet has at most {MOST_LETTERS} letters.", field="alphabet")
    name = _bare(re.sub(r"^(\w\w)[-_]\w\w$", r"\1", text.strip()))  # pt-BR is pt
    for code, names in LANGUAGES.items():
        if name in (code, *map(_bare, names)):
            return ALPHABETS[code]
    if name == AUTO:
        return AUTO
    typed = _in_small(re.sub(r"[\s,]", "", text))
    letters = "".join(dict.fromkeys(typed))
    is_name = typed.isascii() and len(letters) < _FEW_LETTERS and list(typed) != sorted(letters)
    if is_name or len(letters) < 3 or not letters.isalpha():
        codes = ", ".join(sorted(LANGUAGES))
        raise InputError(
            f"{quoted(text)} is no alphabet. Give all its letters, auto, or one of {codes}.",
            field="alphabet",
        )
    return _checked(letters)


def letters_in(texts: Iterable[str]) -> str:
    """The alphabet of just these texts' letters, with each accented one after its base."""
    letters = set(filter(str.isalpha, _in_small(" ".join(texts))))
    return _checked("".join(sorted(letters, key=lambda letter: (_bare(letter), letter))))


def joined(alphabet: str, other: str) -> str:
    return alphabet if set(other) <= set(alphabet) else letters_in([alphabet, other])


def capitalises_nouns(alphabet: str) -> bool:
    """Only German has the sharp s, and in German a capital marks no name."""
    return "ß" in alphabet


def _in_small(text: str) -> str:
    is_turkish = DOTLESS_I in text or "İ" in text or "I\u0307" in text
    return small(text, DOTLESS_I if is_turkish else ALPHABET)


def _bare(name: str) -> str:
    parts = unicodedata.normalize("NFD", name.lower().replace(DOTLESS_I, "i"))
    return "".join(part for part in parts if not unicodedata.combining(part))


def _checked(letters: str) -> str:
    if len(letters) > MOST_LETTERS:
        raise InputError(
            f"That makes {len(letters):,} letters, but an alphabet has at most {MOST_LETTERS}.",
            field="alphabet",
        )
    return letters
