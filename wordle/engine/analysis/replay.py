"""Play known answers by the adviser's guesses, which rest on nothing but the colours."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.advice import Adviser
from wordle.engine.search.problem import Paths
from wordle.engine.words.lists import WordList
from wordle.jobs import Job, as_part
from wordle.rules import MAX_ROWS, Position, is_won, pattern_of


@dataclass(frozen=True)
class Replay:
    """A lost game goes on until it is solved, and counts with all its guesses."""

    answers: Sequence[str]  # one for each game, so an answer may repeat
    paths: Paths

    @property
    def lengths(self) -> list[int]:
        return [len(self.paths[answer]) for answer in self.answers]

    @property
    def mean(self) -> float:
        return sum(self.lengths) / len(self.answers)

    @property
    def distribution(self) -> dict[int, int]:
        return dict(sorted(Counter(self.lengths).items()))

    @property
    def lost(self) -> list[str]:
        return [answer for answer in self.answers if len(self.paths[answer]) > MAX_ROWS]


class Player:
    """Follows the adviser. It is told only rows, and its list never changes."""

    def __init__(self, word_list: WordList, hard: bool, opener: str | None = None) -> None:
        self._word_list, self._hard = word_list, hard
        opener = opener or built_trees.OPENERS.get(word_list.name)
        self._guesses: dict[Position, str] = {(): opener} if opener else {}

    def guess(self, rows: Position) -> Job[str]:
        if rows not in self._guesses:
            strategy = yield from Adviser(self._word_list, rows, self._hard).best()
            self._guesses[rows] = strategy.guess
        return self._guesses[rows]


def replay(player: Player, answers: Sequence[str]) -> Job[Replay]:
    """Each answer must be a valid guess on the player's list."""
    paths: Paths = {}
    distinct = dict.fromkeys(answers)
    for answer in distinct:
        rows: Position = ()
        while not is_won(rows):
            job = as_part(player.guess(rows), len(paths) / len(distinct), 0, "Replaying")
            guess = yield from job
            rows += ((guess, pattern_of(guess, answer)),)
        paths[answer] = tuple(guess for guess, _ in rows)
    return Replay(answers, paths)
