"""Words as sets of traits, which turns colours into set algebra.

A word has ten traits: five such as "E in the 5th place", and five such as "an E" or "a second E".
The colours of a row tell exactly which of the guess's traits the answer shares. So:

- two answers get the same colours just when `guess & one == guess & other`;
- hard mode demands that later guesses hold every trait that was shared.

A set of traits is an integer, with a bit for each trait.
"""

from typing import TypeAlias

from wordle.rules import ALPHABET, GREEN, GREY, LENGTH, YELLOW, Row, copies_shown

Traits: TypeAlias = int

LETTERS = len(ALPHABET)
# Bit 26 * place + letter is a letter in a place. Bit COPIES + 26 * n + letter is its copy n + 1.
COPIES = LETTERS * LENGTH
PLACE_TRAITS: Traits = (1 << COPIES) - 1
COPY_TRAITS: Traits = PLACE_TRAITS << COPIES
EVERY_TRAIT: Traits = PLACE_TRAITS | COPY_TRAITS

_IN_PLACE = [
    {letter: 1 << LETTERS * place + i for i, letter in enumerate(ALPHABET)}
    for place in range(LENGTH)
]
_FIRST_COPY = {letter: 1 << COPIES + i for i, letter in enumerate(ALPHABET)}


def traits_of(word: str) -> Traits:
    traits = 0
    for letter, in_place in zip(word, _IN_PLACE, strict=True):
        copy = _FIRST_COPY[letter]
        while traits & copy:
            copy <<= LETTERS
        traits |= copy | in_place[letter]
    return traits


def traits_shown(row: Row) -> Traits:
    """The traits that a row shows the answer to share with the guess."""
    traits = 0
    for letter, colour, in_place in zip(*row, _IN_PLACE, strict=True):
        if colour == GREEN:
            traits |= in_place[letter]
        for copy in range(copies_shown(row, letter)):
            traits |= _FIRST_COPY[letter] << LETTERS * copy
    return traits


def yellow_after_grey(row: Row) -> int | None:
    """The place of a yellow that an earlier grey copy should have taken. Traits cannot show it."""
    greys = set()
    for place, (letter, colour) in enumerate(zip(*row, strict=True)):
        if colour == GREY:
            greys.add(letter)
        elif colour == YELLOW and letter in greys:
            return place
    return None
