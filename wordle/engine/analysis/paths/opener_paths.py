"""Both kinds of path from one opener, found when first asked for and then kept."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.paths.luck_free import Path, shortest_paths
from wordle.engine.analysis.paths.steps import rows_of
from wordle.engine.search.problem import Paths, Problem
from wordle.engine.words.lists import WordList
from wordle.errors import InputError
from wordle.jobs import Job, as_part
from wordle.rules import WON, Position, pattern_of

_STAGE = "Searching for the strategy"


@dataclass(frozen=True)
class Plan:
    """The strategy's paths, from the opener on, for some of the answers."""

    paths: Paths
    proven: bool


class Atlas:
    """Where no tree was built, each of the opener's patterns is searched apart, as Solve does."""

    def __init__(self, word_list: WordList, opener: str, hard: bool) -> None:
        self.word_list, self.opener, self.hard = word_list, opener, hard
        self.whole_plan: Plan | None = None  # once it is known
        self._luck_free: dict[str, Path | None] = {}
        self._plans = {WON: Plan({opener: (opener,)}, proven=True)}

    def luck_free_paths(self) -> Job[dict[str, Path | None]]:
        if not self._luck_free:
            self._luck_free = yield from shortest_paths(self.word_list, self.opener, self.hard)
        return self._luck_free

    def plan(self) -> Job[Plan]:
        """The strategy for every answer."""
        self.whole_plan = self.whole_plan or self._built
        if self.whole_plan is None:
            sizes = Counter(pattern_of(self.opener, word) for word in self.word_list.answers)
            done, work, plans = 0, sum(size**2 for size in sizes.values()), []
            for pattern, size in sizes.items():
                job = as_part(self._plan_after(pattern), done / work, size**2 / work, _STAGE)
                plans.append((yield from job))
                done += size**2
            paths = {word: path for plan in plans for word, path in plan.paths.items()}
            self.whole_plan = Plan(paths, all(plan.proven for plan in plans))
        return self.whole_plan

    def plan_for(self, answer: str) -> Job[Plan]:
        """A part of the strategy that has this word, as one more answer if it is not listed."""
        pattern = pattern_of(self.opener, answer)
        if answer in self.word_list.weights or pattern == WON:
            return self._plan_after(pattern)
        return self._search(self.word_list.with_answer(answer), pattern)

    def plan_at(self, rows: Position) -> Job[Plan]:
        """The strategy for just the answers that lead to these rows."""
        if not rows:
            return (yield from self.plan())
        fitting = self.word_list.candidates(rows) if rows[0][0] == self.opener else []
        if fitting:
            plan = yield from self._plan_after(rows[0][1])
            if rows_of(plan.paths[fitting[0]])[: len(rows)] == list(rows):
                return Plan({word: plan.paths[word] for word in fitting}, plan.proven)
        raise InputError(f"The strategy from {self.opener.upper()} never reaches these rows.")

    @cached_property
    def _built(self) -> Plan | None:
        built = built_trees.built_strategy(self.word_list, self.opener, self.hard)
        return Plan(built.paths, built.proven) if built else None

    def _plan_after(self, pattern: str) -> Job[Plan]:
        if pattern not in self._plans:
            self._plans[pattern] = self._built or (yield from self._search(self.word_list, pattern))
        return self._plans[pattern]

    def _search(self, word_list: WordList, pattern: str) -> Job[Plan]:
        # Imported late: the browser compiles each module, and most look-ups never search.
        from wordle.engine.search.solver import best_strategy

        problem = Problem.at(word_list, [(self.opener, pattern)], self.hard)
        rest = yield from as_part(best_strategy(problem), 0, 1, _STAGE)
        return Plan({word: (self.opener, *path) for word, path in rest.paths.items()}, rest.proven)


@lru_cache(maxsize=4)
def atlas_of(word_list: WordList, opener: str, hard: bool) -> Atlas:
    return Atlas(word_list, opener, hard)
