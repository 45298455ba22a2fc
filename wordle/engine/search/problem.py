"""What the search is asked to solve, and the strategies that answer it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import TypeAlias

from wordle.engine.search.node import UNLIMITED
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.guess_table import GuessTable
from wordle.engine.words.setting import Setting
from wordle.engine.words.traits import Traits, WordId
from wordle.engine.words.vocabulary import Vocabulary
from wordle.rules import Row, pattern_of

Path: TypeAlias = tuple[str, ...]  # guesses, of which the last is the answer
Paths: TypeAlias = dict[str, Path]  # for each answer, what a strategy plays from here on


@dataclass(frozen=True)
class Problem:
    """The words that may be the answer, likeliest first, and the rules for finding it."""

    vocabulary: Vocabulary
    weights: Mapping[str, int]  # of exactly these words, in this order
    rows_left: int
    hard: bool
    required: Traits = 0  # what hard mode demands of a guess
    common: bool = False  # whether a guess must be an everyday word, or one of these
    clean: bool = True  # whether an avoided word is played only to win more surely

    @classmethod
    def at(cls, setting: Setting, rows: Sequence[Row] = ()) -> "Problem":
        required = 0
        for row in rows if setting.hard else ():
            required |= setting.vocabulary.traits.shown_by(row)
        weights, rows_left = setting.word_list.weights_after(rows), setting.max_rows - len(rows)
        return cls(setting.vocabulary, weights, rows_left, setting.hard, required, setting.common)

    @property
    def total_weight(self) -> int:
        return sum(self.weights.values())

    @cached_property
    def table(self) -> GuessTable:
        """The words that may be played before the last row, hard mode apart."""
        vocabulary = self.vocabulary
        table = vocabulary.clean_table if self.clean else vocabulary.table
        if self.common:
            usable = sorted({*vocabulary.everyday_ids, *self.weights_by_id()})
            clean = list(filter(table.__contains__, usable))
            table = GuessTable(vocabulary.traits, clean or usable)
        if needed := self._inseparable_by(table):
            table = GuessTable(vocabulary.traits, sorted({*table.guesses, *needed}))
        return table

    def _inseparable_by(self, table: GuessTable) -> list[WordId]:
        """The answers that the table lacks but needs, so that any three can always be parted."""
        traits = self.vocabulary.traits.by_id

        def can_part(one: WordId, other: WordId) -> bool:
            return table.can_part((one, other), traits[one] & traits[other] if self.hard else 0)

        spared: list[WordId] = []
        needed: list[WordId] = []
        for word in reversed(self.weights_by_id()):
            if word not in table:
                twins = sum(not can_part(word, other) for other in spared)
                (spared if twins < 2 else needed).append(word)
        return needed

    def weights_by_id(self) -> dict[WordId, int]:
        """The weights as the search takes them, in the same order."""
        return {self.vocabulary.id_of[word]: weight for word, weight in self.weights.items()}

    def key(self, *question: object) -> bytes:
        """A short hash under which to keep an answer. The `question` must name the word list."""
        rules = self.rows_left, self.hard, self.required, self.common
        text = repr((rules, question, " ".join(self.weights), [*self.weights.values()]))
        return sha256(text.encode()).digest()[:16]

    def chance(self, word: str) -> float:
        return self.weights.get(word, 0) / self.total_weight

    def with_every_word(self) -> "Problem":
        """The problem as published results have it, in which avoided words are played like any."""
        return replace(self, clean=False)

    def unlimited(self) -> "Problem":
        """The same words, as if play went on past the last row."""
        return replace(self, rows_left=UNLIMITED)

    def after(self, guess: str) -> dict[str, "Problem"]:
        """The problem left by each pattern that the guess can get, but for the winning one."""
        buckets: dict[str, dict[str, int]] = {}
        for word, weight in self.weights.items():
            if word != guess:
                buckets.setdefault(pattern_of(guess, word), {})[word] = weight
        shown_by = self.vocabulary.traits.shown_by
        return {
            pattern: replace(
                self,
                weights=weights,
                rows_left=self.rows_left - 1,
                required=self.required | shown_by((guess, pattern)) if self.hard else 0,
            )
            for pattern, weights in buckets.items()
        }


@dataclass(frozen=True)
class Strategy:
    """A way to solve a problem. Its figures count a lost game as if play went on."""

    problem: Problem
    paths: Paths
    proven: bool  # no strategy is better; for a given first guess, none that begins with it

    @property
    def guess(self) -> str:
        return next(iter(self.paths.values()))[0]

    @property
    def total(self) -> int:
        """Guesses summed over the answers, each counted as often as its weight."""
        return sum(self.problem.weights[word] * len(path) for word, path in self.paths.items())

    @property
    def mean(self) -> float:
        return self.total / self.problem.total_weight

    @property
    def worst(self) -> int:
        return max(map(len, self.paths.values()))

    @property
    def lost(self) -> list[str]:
        """The answers that take more than the rows left, in alphabetical order."""
        return sorted(
            word for word, path in self.paths.items() if len(path) > self.problem.rows_left
        )

    @property
    def lost_weight(self) -> int:
        return sum(map(self.problem.weights.__getitem__, self.lost))

    @property
    def win(self) -> float:
        """The chance of winning in the rows left: exactly 1.0 when it is sure."""
        return (self.problem.total_weight - self.lost_weight) / self.problem.total_weight

    @property
    def cost(self) -> tuple[int, int]:
        """Of two strategies for one problem, the better has the lower cost."""
        return self.lost_weight, self.total

    @property
    def is_clean(self) -> bool:
        """Whether it plays an avoided word only as the last word left."""
        return avoided().isdisjoint(word for path in self.paths.values() for word in path[:-1])

    def parts(self) -> dict[str, "Strategy"]:
        """The rest of the strategy after each pattern of its guess: the reverse of `joined`."""
        return {
            pattern: Strategy(bucket, {w: self.paths[w][1:] for w in bucket.weights}, self.proven)
            for pattern, bucket in self.problem.after(self.guess).items()
        }

    @property
    def distribution(self) -> dict[int, int]:
        return distribution_of(self.paths.values())


def distribution_of(paths: Iterable[Sized]) -> dict[int, int]:
    """How many games take each number of guesses."""
    return dict(sorted(Counter(map(len, paths)).items()))


def joined(problem: Problem, guess: str, parts: Sequence[Strategy]) -> Strategy:
    """The strategy that plays the guess, then one of the parts of `problem.after(guess)`."""
    rest = {word: path for part in parts for word, path in part.paths.items()}
    paths = {word: (guess, *rest.get(word, ())) for word in problem.weights}
    return Strategy(problem, paths, all(part.proven for part in parts))
