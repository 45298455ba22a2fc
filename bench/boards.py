"""Four boards at once: the adviser beside a greedy sum of entropies, on the same games."""

import random
import time
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean, stdev

import numpy as np
from numpy.typing import NDArray

from bench.report import heading, percentile_95, show
from wordle.engine.analysis.boards.replay import replay
from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.jobs import finish
from wordle.rules import default_rows

GAMES, BOARDS, SEED, OPENER = 2000, 4, 1, "salet"
_PATTERNS = 3**5


class Greedy:
    """Plays a board's last word, or else the guess with the highest sum of the boards' entropies.

    At a tie it prefers a word that may be an answer.
    """

    def __init__(self, setting: Setting) -> None:
        self.words, self.id_of = setting.vocabulary.words, setting.vocabulary.id_of
        self.answers = setting.word_list.answers
        rows = b"".join(setting.vocabulary.matrix.rows(self.words, self.answers))
        self.codes = np.frombuffer(rows, np.uint8).reshape(len(self.words), -1).T.copy()
        self.entropies = lru_cache(300)(self._entropies)

    def play(self, answers: Sequence[str]) -> int:
        left = {self.answers.index(word): np.arange(len(self.answers)) for word in answers}
        guess, played = self.id_of[OPENER], 1
        while left := {
            answer: board[self.codes[board, guess] == self.codes[answer, guess]]
            for answer, board in left.items()
            if self.answers[answer] != self.words[guess]
        }:
            guess, played = self._choice([tuple(board) for board in left.values()]), played + 1
        return played

    def _choice(self, boards: list[tuple[int, ...]]) -> int:
        if len(smallest := min(boards, key=len)) == 1:
            return self.id_of[self.answers[smallest[0]]]
        scores = np.sum([self.entropies(board) for board in boards], axis=0)
        scores[[self.id_of[self.answers[word]] for board in boards for word in board]] += 1e-9
        return int(scores.argmax())

    def _entropies(self, board: tuple[int, ...]) -> NDArray[np.float64]:
        buckets = self.codes[list(board)] + _PATTERNS * np.arange(len(self.words))
        sizes = np.bincount(buckets.ravel())[buckets]  # of each word's bucket, for each guess
        entropies: NDArray[np.float64] = np.log2(len(board) / sizes).mean(axis=0)
        return entropies


def seeded_games(setting: Setting, count: int, boards: int, seed: int) -> list[list[str]]:
    draw, answers = random.Random(seed), sorted(setting.word_list.answers)
    return [draw.sample(answers, boards) for _ in range(count)]


def measure() -> None:
    heading(f"{GAMES:,} games of {BOARDS} boards on original, from {OPENER.upper()}")
    setting = Setting(lists.named("original"), max_rows=default_rows(BOARDS))
    games = seeded_games(setting, GAMES, BOARDS, SEED)
    greedy = list(map(Greedy(setting).play, games))
    ours, seconds = [], []
    for game in games:
        start = time.process_time()
        ours.append(len(finish(replay(setting, [game], OPENER))[0]))
        seconds.append(time.process_time() - start)
    gains = [theirs - own for theirs, own in zip(greedy, ours, strict=True)]
    show("greedy sum of entropies, mean guesses", fmean(greedy), "")
    show("greedy sum of entropies, losses", sum(n > setting.max_rows for n in greedy), "")
    show("adviser, mean guesses", fmean(ours), "")
    show("adviser, losses", sum(n > setting.max_rows for n in ours), "", at_most=0)
    show("guesses saved, paired", fmean(gains), "", at_least=0.05)
    show("its standard error", stdev(gains) / len(gains) ** 0.5, "")
    show("CPU time a game, mean", fmean(seconds), "s", at_most=0.5)
    show("CPU time a game, 95th percentile", percentile_95(seconds), "s")
