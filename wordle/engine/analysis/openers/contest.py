"""Which of some openers are the best, with proof: every other is refuted against the last place."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from wordle.engine.search.first_guesses import FirstGuesses
from wordle.engine.search.node import LOSS, NO_CEILING
from wordle.engine.search.problem import Problem
from wordle.jobs import DraftingJob, Job, RunAll, as_part

_WORDS_A_PASS = 3_000_000  # openers times answers; more would make masks that outgrow the cache
_LARGEST_ROUND = 200
_Place: TypeAlias = tuple[int, str]  # an excess and its opener, so that ties go by the alphabet


@dataclass
class Standings:
    """What is known of each opener. It holds for any number of places, so a contest can resume."""

    bucket_bounds: dict[str, list[int]] = field(default_factory=dict)
    floors: dict[str, int] = field(default_factory=dict)  # bounds on the excess
    exact: dict[str, int] = field(default_factory=dict)


def best_of(
    problem: Problem, openers: Sequence[str], top: int, standings: Standings, run_all: RunAll
) -> DraftingJob[Standings, list[str]]:
    """The best openers, best first. Yields the standings whenever they are worth saving."""
    contest = _Contest(FirstGuesses(problem), openers, top, standings, run_all)
    yield from contest.bound(max(1, _WORDS_A_PASS // len(problem.weights)))
    # The smallest loss is slow to find, and matters only if too few openers are sure to win.
    for limit in LOSS, NO_CEILING:
        yield from contest.refute(limit)
    return [opener for _, opener in contest.leaders()]


@dataclass
class _Contest:
    judge: FirstGuesses
    openers: Sequence[str]
    top: int
    standings: Standings
    run_all: RunAll

    def bound(self, at_once: int) -> DraftingJob[Standings, None]:
        standings, whole = self.standings, len(self.openers)
        left = sorted(set(self.openers) - standings.floors.keys(), key=lambda w: (_letters(w), w))
        for start in range(0, len(left), at_once):
            batch, done = left[start : start + at_once], whole - len(left) + start
            job = self.judge.bucket_bounds(batch, self.run_all)
            stage = f"Bounding {whole:,} openers"
            found = yield from as_part(job, done / whole, len(batch) / whole, stage)
            for opener, bounds in zip(batch, found, strict=True):
                standings.bucket_bounds[opener] = bounds
                standings.floors[opener] = self.judge.bound(opener, bounds)
            yield standings

    def refute(self, limit: int) -> DraftingJob[Standings, None]:
        """In rounds, most promising first. Each lowers the last place for the next."""
        size, done, missing = 0, 0, 0
        while hopes := self._hopes(limit):
            was_missing, missing = missing, self.top - len(self.leaders())
            if 0 < missing < was_missing:  # with no last place yet, each opener costs a whole proof
                size = missing
            size = min(max(2 * size, missing, 2), max(missing, _LARGEST_ROUND))
            groups: dict[str, list[str]] = {}  # anagrams share their largest bucket
            for opener in list(hopes)[:size]:
                groups.setdefault(_letters(opener), []).append(opener)
            sizes = [sum(map(hopes.__getitem__, group)) for group in groups.values()]
            ceiling, whole = self._last_place(limit)[0] + 1, done + sum(hopes.values())
            job = self.run_all(partial(self._judge, ceiling), list(groups.values()), sizes, "")
            if missing:  # until the places are filled, there is no telling what is left
                found = yield from as_part(job, 0, 1, f"Filling the last {missing} of the places")
            else:
                share = sum(sizes) / whole
                found = yield from as_part(job, done / whole, share, "Refuting the rest")
                done += sum(sizes)
            for excesses in found:
                self.standings.floors |= excesses
                self.standings.exact |= {w: e for w, e in excesses.items() if e < ceiling}
            yield self.standings

    def leaders(self) -> list[_Place]:
        exact = self.standings.exact
        return sorted((exact[word], word) for word in self.openers if word in exact)[: self.top]

    def _last_place(self, limit: int) -> _Place:
        return min([(limit - 1, ""), *self.leaders()[self.top - 1 :]])

    def _hopes(self, limit: int) -> dict[str, int]:
        """The openers that may yet take a place, lowest floor first, with a guess at their time."""
        floors, last = self.standings.floors, self._last_place(limit)
        places = ((floors[word], word) for word in self.openers if word not in self.standings.exact)
        hopeful = sorted(place for place in places if place < last)
        return {word: (hopeful[-1][0] - floor + 1) ** 2 for floor, word in hopeful}

    def _judge(self, ceiling: int, openers: Sequence[str]) -> Job[dict[str, int]]:
        excesses = {}
        for done, opener in enumerate(openers):
            job = self.judge.excess(opener, self.standings.bucket_bounds[opener], ceiling)
            excesses[opener] = yield from as_part(job, done / len(openers), 1 / len(openers), "")
        return excesses


def _letters(word: str) -> str:
    return "".join(sorted(set(word)))
