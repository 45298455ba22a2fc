"""What is left of a game of several boards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import fsum, prod
from typing import TypeAlias

from wordle.engine.words.bits import Mask
from wordle.engine.words.setting import Setting
from wordle.engine.words.traits import Traits, WordId
from wordle.engine.words.vocabulary import Vocabulary

BoardWords: TypeAlias = tuple[WordId, ...]  # the words that may be its answer, likeliest first
Boards: TypeAlias = tuple[BoardWords, ...]  # after the same guesses, any two are equal or disjoint


@dataclass(frozen=True)
class JointProblem:
    """The open boards. Their answers are independent, so two may have the same."""

    vocabulary: Vocabulary
    boards: Boards
    weight: Mapping[WordId, int]
    rows_left: int
    legal: Mask  # the guesses that may be advised

    @classmethod
    def of(cls, setting: Setting, left: Sequence[Mapping[str, int]], played: int) -> "JointProblem":
        """From each open board's words and their weights, after a number of rows."""
        vocabulary, table = setting.vocabulary, setting.vocabulary.table
        boards = tuple(sorted(tuple(map(vocabulary.id_of.__getitem__, words)) for words in left))
        weight = {vocabulary.id_of[word]: w for words in left for word, w in words.items()}
        legal = table.everything
        if setting.common:
            legal = table.mask_of([*vocabulary.everyday_ids, *weight])
        return cls(vocabulary, boards, weight, setting.max_rows - played, legal)

    def weight_of(self, board: BoardWords) -> int:
        return sum(map(self.weight.__getitem__, board))

    def weight_of_all(self, boards: Boards) -> int:
        """Of all combinations of their answers."""
        return prod(map(self.weight_of, boards))

    def buckets(self, board: BoardWords, tested: Traits) -> list[BoardWords]:
        """The board's words, parted by the colours of guesses that have these traits in all."""
        traits = self.vocabulary.traits.by_id
        buckets: dict[Traits, list[WordId]] = {}
        for word in board:
            buckets.setdefault(traits[word] & tested, []).append(word)
        return list(map(tuple, buckets.values()))

    def misses(self, boards: Boards) -> dict[WordId, int]:
        """For each of their words, the weight of the games in which it solves no board."""
        whole = self.weight_of_all(boards)
        misses: dict[WordId, int] = {}
        for board, copies in Counter(boards).items():
            own = self.weight_of(board)
            others = whole // own**copies
            misses |= {word: others * (own - self.weight[word]) ** copies for word in board}
        return misses

    def distinct_answers(self) -> float:
        """How many guesses will solve a board, on average, however the game is played."""
        whole = self.weight_of_all(self.boards)
        return fsum(1 - missed / whole for missed in self.misses(self.boards).values())


def spread(words: BoardWords, most: int) -> BoardWords:
    """At most so many of the words, from all along them."""
    return words[:: -(-len(words) // most)]
