"""The factor rows of the pattern matrix, computed with numpy."""

from collections.abc import Sequence

import numpy as np

from wordle.engine.words.matrix import BLANK, factors_of
from wordle.rules import LENGTH


def matrix_payload(words: Sequence[str]) -> bytes:
    """Each factor that occurs in the words, followed by its row of patterns against them."""
    letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, LENGTH)
    factors = {factor for word in words for factor in factors_of(word)}
    payload = bytearray()
    # Rows of one letter look alike, so they compress best side by side.
    for letter, factor in sorted((factor.strip(BLANK)[0], factor) for factor in factors):
        places = [place for place in range(LENGTH) if factor[place] == letter]
        holds = letters == ord(letter)
        unmatched = holds.sum(axis=1) - holds[:, places].sum(axis=1)
        codes = np.zeros(len(words), np.int64)
        for place in places:
            yellow = ~holds[:, place] & (unmatched > 0)
            unmatched -= yellow
            codes += 3**place * (2 * holds[:, place] + yellow)
        payload += factor.encode() + codes.astype(np.uint8).tobytes()
    return bytes(payload)
