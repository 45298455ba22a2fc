"""Numbers and words as Wordpath writes them. Runs on CPython and MicroPython."""

from __future__ import annotations

from wordle.alphabets import ALPHABET, capitals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPACES = (0x09, 0x0A, 0x0D, 0xA0, 0x2028, 0x2029, 0x202F)
_UNSEEN = (  # ranges of controls, marks of direction, and halves of a character
    (0x00, 0x1F),
    (0x7F, 0x9F),
    (0x200B, 0x200B),
    (0x200E, 0x200F),
    (0x202A, 0x202E),
    (0x2060, 0x2069),
    (0xD800, 0xDFFF),
    (0xFEFF, 0xFEFF),
)
_OPPOSITES = {
    letter: script[index - len(script) // 2]
    for script in (ALPHABET, "αβγδεζηθικλμνξοπρστυφχψω", "абвгдежзийклмнопрстуфхцчшщъыьэюя")
    for index, letter in enumerate(script)
}


def counted(number: int, noun: str, plural: str = "") -> str:
    """counted(2315, "word") is "2,315 words"; counted(2, "guess", "guesses") is "2 guesses"."""
    return f"{number:,} " + (noun if number == 1 else plural or noun + "s")


def spelled(number: int) -> str:
    """spelled(6) is "six"."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def percent(share: float, in_sentence: bool = False) -> str:
    """A chance, never rounded to an impossibility or a certainty."""
    if 0 < share < 0.001:
        return "under 0.1%" if in_sentence else "<0.1%"
    if 0.999 < share < 1:
        return "over 99.9%" if in_sentence else ">99.9%"
    is_near_an_end = 0 < share < 0.0995 or 0.99 < share < 1
    figure = share * 100 + 1e-9  # the page's Python and the engine's round an exact half apart
    return f"{figure:.1f}%" if is_near_an_end else f"{figure:.0f}%"


def and_more(count: int) -> str:
    """The end of a list that leaves out this many, with its leading space."""
    return f" and {count:,} more" if count > 0 else ""


def in_a_list(items: Sequence[str], last_link: str = "and") -> str:
    """in_a_list(["B", "C", "M"]) is "B, C and M"."""
    return (", ".join(items[:-1]) + " " + last_link + " ") * (len(items) > 1) + items[-1]


def masked(word: str, avoided: Container[str]) -> str:
    """The word as a list shows it: stars in its place if it is among a report's `avoided`."""
    return "*" * len(word) if word in avoided else word


def some_of(
    words: Sequence[str],
    most: int | None,
    separator: str = ", ",
    alphabet: str = ALPHABET,
    avoided: Container[str] = (),
) -> str:
    """The first few words in capitals, and how many more there are. None shows them all."""
    shown = [masked(word, avoided) for word in words[:most]]
    return capitals(separator.join(shown), alphabet) + and_more(len(words) - len(shown))


def ranking_remark(screened: int, searched: int, complete: bool) -> str:
    """How far a ranking can be trusted."""
    if complete:
        return f"The ranking is proven: no other of the {screened:,} guesses belongs in it."
    return (
        f"Of {screened:,} guesses, the {searched:,} most promising were searched."
        + " Where a figure is proven, no play after that word does better."
        + " A word that was not searched could still belong here." * (searched < screened)
    )


def one_line(text: str) -> str:
    """A user's text on one line, without the marks that would steer a terminal or turn text round.

    The marks that join emoji and letters stay.
    """
    signs = (" " if ord(sign) in _SPACES else sign for sign in text)
    kept = (sign for sign in signs if not any(low <= ord(sign) <= top for low, top in _UNSEEN))
    return " ".join(word for word in "".join(kept).split(" ") if word)


def rot13(word: str) -> str:
    """Hides a word from a passing look, and shows it again. Greek and Cyrillic turn halfway too."""
    return "".join(_OPPOSITES.get(letter, letter) for letter in word)
