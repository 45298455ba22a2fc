"""Both kinds of path from one opener, found when first asked for and then kept."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.paths.luck_free import shortest_paths
from wordle.engine.search.problem import Path, Problem, Strategy, joined
from wordle.engine.words.setting import Setting
from wordle.engine.words.word_list import WordList
from wordle.errors import InputError
from wordle.jobs import Job, RunAll, in_turn
from wordle.rules import Position, pattern_of, rows_of

_STAGE = "Searching for the strategy"


class OpenerPaths:
    """Where no tree was built, each of the opener's buckets is searched apart, as Solve does.

    Every strategy that it gives begins with the opener, though it may hold only some answers.
    """

    def __init__(self, setting: Setting, opener: str) -> None:
        self.setting, self.opener = setting, opener
        self.whole_tree: Strategy | None = None  # once it is known
        self._luck_free: dict[str, Path | None] = {}
        self._after: dict[str, Strategy] = {}  # by the opener's pattern

    def luck_free(self) -> Job[dict[str, Path | None]]:
        if not self._luck_free:
            self._luck_free = yield from shortest_paths(self.setting, self.opener)
        return self._luck_free

    def tree(self, run_all: RunAll = in_turn) -> Job[Strategy]:
        """The strategy for every answer."""
        self.whole_tree = self.whole_tree or self._built
        if self.whole_tree is None:
            start = Problem.at(self.setting)
            buckets = start.after(self.opener)
            self._after |= built_trees.parts_after(self.setting, self.opener, buckets)
            missing = {key: bucket for key, bucket in buckets.items() if key not in self._after}
            found = yield from self._searched(missing.values(), self.setting.word_list, run_all)
            self._after.update(zip(missing, found, strict=True))
            self.whole_tree = joined(start, self.opener, list(self._after.values()))
        return self.whole_tree

    def branch_to(self, answer: str) -> Job[Strategy]:
        """A part of the strategy that has this word, as one more answer if it is not listed."""
        is_listed = answer in self.setting.word_list.weights
        if is_listed and self._built:
            return self._built
        setting = replace(self.setting, word_list=self.setting.word_list.with_answer(answer))
        pattern = pattern_of(self.opener, answer)
        bucket = Problem.at(setting, [(self.opener, pattern)])
        known = self._after if is_listed else {}
        if pattern not in known and answer != self.opener:
            built = built_trees.strategy_at(setting, [(self.opener, pattern)], bucket)
            job = self._searched([bucket], setting.word_list, in_turn)
            known[pattern] = built or (yield from job)[0]
        start = replace(bucket, rows_left=setting.max_rows, required=0)
        return joined(start, self.opener, [known[pattern]] if pattern in known else [])

    def branch_at(self, rows: Position) -> Job[Strategy]:
        """The strategy for just the answers that lead to these rows."""
        if not rows:
            return (yield from self.tree())
        fitting = self.setting.word_list.candidates(rows) if rows[0][0] == self.opener else []
        if fitting:
            branch = yield from self.branch_to(fitting[0])
            if rows_of(branch.paths[fitting[0]][: len(rows)], fitting[0]) == rows:
                weights = {word: branch.problem.weights[word] for word in fitting}
                paths = {word: branch.paths[word] for word in fitting}
                return Strategy(replace(branch.problem, weights=weights), paths, branch.proven)
        raise InputError(
            f"The strategy from {self.setting.capitals(self.opener)} never reaches these rows."
        )

    def _searched(
        self, buckets: Iterable[Problem], word_list: WordList, run_all: RunAll
    ) -> Job[list[Strategy]]:
        # Imported late: the browser compiles each module, and most look-ups never search.
        from wordle.engine.analysis.built_rankings import built_cost
        from wordle.engine.analysis.true_weights import with_true_weights
        from wordle.engine.search.effort import ADVICE
        from wordle.engine.search.solver import best_strategies

        # Where the ranking has a proof it is known to be quick, and the tree must not say less.
        known = built_cost(self.setting, self.opener)
        effort = replace(ADVICE, budget=sys.maxsize) if known and known["proven"] else ADVICE
        found = []
        problems = [replace(b, weights=word_list.relative_weights(b.weights)) for b in buckets]
        for strategy in (yield from best_strategies(problems, effort, run_all, _STAGE)):
            found.append((yield from with_true_weights(strategy, word_list, effort)))
        return found

    @cached_property
    def _built(self) -> Strategy | None:
        return built_trees.strategy_from(self.setting, self.opener)


@lru_cache(maxsize=4)
def paths_from(setting: Setting, opener: str) -> OpenerPaths:
    return OpenerPaths(setting, opener)
