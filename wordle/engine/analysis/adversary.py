"""The shortest win against the adversary of game/adversary.py.

Its reply depends only on the words left, so a game is a path through sets of words, and iterative
deepening finds a shortest. A win ends with a guess that tells all words left apart, then the word.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import compress

from wordle.engine.words.familiarity import avoided
from wordle.engine.words.matrix import Codes
from wordle.engine.words.vocabulary import Vocabulary
from wordle.game.adversary import generosity, kept_after
from wordle.jobs import Job
from wordle.rules import COLOURS, pattern_of

Words = tuple[str, ...]

_GUESSES_PER_PAUSE = 50


def shortest_win(vocabulary: Vocabulary, answers: Sequence[str], opener: str) -> Job[list[str]]:
    """No win that begins with the opener has fewer guesses, avoided words apart."""
    left = tuple(kept_after(opener, answers))
    if left == (opener,):
        return [opener]
    search, guesses = _Search(vocabulary, avoided() - set(left)), 1
    while not (path := (yield from search.win_within(left, guesses))):
        guesses += 1  # this ends, since playing a word that is left removes it
    return [opener, *path]


class _Search:
    def __init__(self, vocabulary: Vocabulary, unsaid: frozenset[str]) -> None:
        self._vocabulary, self._table = vocabulary, vocabulary.table
        self._guesses = [word for word in vocabulary.words if word not in unsaid]
        self._allowed = self._table.everything
        for word in unsaid & vocabulary.id_of.keys():
            self._allowed ^= self._table.mask_of([vocabulary.id_of[word]])
        self._too_few: dict[Words, int] = {}  # the most guesses that are known not to win
        self._measured: tuple[Words, dict[str, int]] = (), {}  # deepening asks twice in a row

    def win_within(self, left: Words, guesses: int) -> Job[list[str] | None]:
        if len(left) == 1:
            return list(left)
        if guesses <= self._too_few.get(left, 1):
            return None
        self._too_few[left] = guesses  # a win ends the whole search, so this never misleads
        if guesses == 2:
            splitter = self._telling_apart(left)
            return [splitter, *kept_after(splitter, left)] if splitter else None
        sizes = yield from self._sizes_kept(left)
        # A guess leaves at least one word in so many, since there are no more patterns.
        most = min(len(left) - 1, len(COLOURS) ** (self._vocabulary.length * (guesses - 2)))
        ranked = sorted((word for word in sizes if sizes[word] <= most), key=sizes.__getitem__)
        for guess, row in zip(ranked, self._vocabulary.matrix.rows(ranked, left), strict=True):
            yield None
            if rest := (yield from self.win_within(_kept(guess, row, left), guesses - 1)):
                return [guess, *rest]
        return None

    def _sizes_kept(self, left: Words) -> Job[dict[str, int]]:
        """How many words the adversary keeps after each guess, the most familiar guess first."""
        if self._measured[0] != left:
            sizes = {}
            for index, row in enumerate(self._vocabulary.matrix.rows(self._guesses, left)):
                sizes[self._guesses[index]] = max(Counter(row).values())
                if index % _GUESSES_PER_PAUSE == 0:
                    yield None
            self._measured = left, sizes
        return self._measured[1]

    def _telling_apart(self, words: Words) -> str | None:
        """The most familiar guess that gives each word other colours."""
        ids, able = [self._vocabulary.id_of[word] for word in words], self._allowed
        for end in range(2, len(ids) + 1):
            able &= ~self._table.duplicating(ids[:end], end - 1)[0]
            if not able:
                return None
        return self._table.words_in(able & -able)[0]


def _kept(guess: str, row: Codes, left: Words) -> Words:
    """`kept_after`, from the guess's row of the matrix."""
    sizes = Counter(row)
    most = max(sizes.values())
    tied = [code for code, size in sizes.items() if size == most]
    if len(tied) > 1:
        example = dict(zip(row, left, strict=True))
        tied.sort(key=lambda code: generosity(pattern_of(guess, example[code])))
    return tuple(compress(left, map(tied[0].__eq__, row)))
