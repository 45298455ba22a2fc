"""Letters in any alphabet: their case and their accents. Runs on CPython and MicroPython.

An alphabet is a string of small letters, and a word has one character for each of its letters.
`str.upper` and `str.lower` would break that: they make SS of ß, and two characters of İ.
"""

from __future__ import annotations

try:
    from unicodedata import normalize

    _upper, _lower = str.upper, str.lower
except ImportError:  # MicroPython knows only ASCII, and borrows the browser's Unicode
    import js

    def _method(name: str, text: str, *arguments: str) -> str:
        return str(js.Function.prototype.call.call(js.String.prototype[name], text, *arguments))

    def normalize(form: str, text: str) -> str:  # type: ignore[misc]
        return _method("normalize", text, form)

    def _upper(text: str) -> str:  # type: ignore[misc]
        return _method("toUpperCase", text)

    def _lower(text: str) -> str:  # type: ignore[misc]
        return _method("toLowerCase", text)


ALPHABET = "abcdefghijklmnopqrstuvwxyz"
# By language. An accent that makes no letter of its own is taken off.
ALPHABETS = {
    "bg": "абвгдежзийклмнопрстуфхцчшщъьюя",
    "da": ALPHABET + "æøå",
    "de": ALPHABET + "äöüß",
    "el": "αβγδεζηθικλμνξοπρστυφχψω",
    "en": ALPHABET,
    "es": "abcdefghijklmnñopqrstuvwxyz",
    "fi": ALPHABET + "åäö",
    "fr": ALPHABET,
    "it": ALPHABET,
    "nl": ALPHABET,
    "no": ALPHABET + "æøå",
    "pl": "aąbcćdeęfghijklłmnńoóprsśtuwyzźż",
    "pt": ALPHABET,
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "sv": ALPHABET + "åäö",
    "tr": "abcçdefgğhıijklmnoöprsştuüvyz",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
}
MOST_LETTERS = 100
DOTLESS_I = "\u0131"  # an alphabet that has it pairs it with I, and i with İ
_SIGMA, _FINAL_SIGMA = "\u03c3", "\u03c2"
_BASES = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", DOTLESS_I: "i"}  # Unicode does not decompose them


def capitals(text: str, alphabet: str = ALPHABET) -> str:
    """The text in capitals, a letter for a letter.

    >>> capitals("straße"), capitals("kitap", "aikpt" + DOTLESS_I)
    ('STRAẞE', 'KİTAP')
    """
    if DOTLESS_I in alphabet:
        text = text.replace("i", "İ")
    if _is_ascii(text):
        return text.upper()
    return "".join(_capital(letter) for letter in text)


def small(text: str, alphabet: str = ALPHABET) -> str:
    """The text in small letters, composed, and with one kind of sigma."""
    if not _is_ascii(text):
        text = normalize("NFC", text).replace("İ", "i")
    if DOTLESS_I in alphabet:
        text = text.replace("I", DOTLESS_I)
    return text.lower() if _is_ascii(text) else _lower(text).replace(_FINAL_SIGMA, _SIGMA)


def folded(text: str, alphabet: str = ALPHABET) -> str:
    """The text in the alphabet's letters, as far as it can be. Any other sign stays.

    >>> folded("Ñandú", ALPHABET + "ñ")
    'ñandu'
    """
    return "".join(c if c in alphabet else _base(c, alphabet) for c in small(text, alphabet))


def letter_typed(key: str, alphabet: str = ALPHABET) -> str:
    """The letter that a key or a finished composition stands for, or "" for anything else."""
    letter = folded(key, alphabet)
    return letter if len(letter) == 1 and letter in alphabet else ""


def is_letters(text: object) -> bool:
    """A loose `str.isalpha`, which on MicroPython knows only A to Z."""
    signs = text if isinstance(text, str) else ""
    return bool(signs) and all(sign.isalpha() or "À" <= sign < "\u2000" for sign in signs)


def _is_ascii(text: str) -> bool:
    return not text or max(text) < "\x80"


def _capital(letter: str) -> str:
    capital = "ẞ" if letter == "ß" else _upper(letter)
    return capital if len(capital) == 1 else letter


def _base(sign: str, alphabet: str) -> str:
    """Takes accents off, the last first, until the alphabet has the letter."""
    if "\u0300" <= sign <= "\u036f":  # an accent that composes with nothing, as for Russian stress
        return ""
    parts = normalize("NFD", _BASES.get(sign, sign))
    for end in range(len(parts), 0, -1):
        base = normalize("NFC", parts[:end])
        if len(base) == 1 and base in alphabet:
            return base
    return sign
