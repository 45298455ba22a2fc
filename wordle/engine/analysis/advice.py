"""The best next guess in any position: a built tree's, the book's, the opener, or a search's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal, TypeAlias

from wordle.engine.analysis import book, built_trees
from wordle.engine.analysis.built_rankings import is_best_of_all
from wordle.engine.search.effort import ADVICE, PROOF, Effort
from wordle.engine.search.greedy import greedy_strategy, quick_guess
from wordle.engine.search.problem import Paths, Problem, Strategy, joined
from wordle.engine.search.solver import Solver, best_strategies
from wordle.engine.words import lists
from wordle.engine.words.familiarity import is_everyday
from wordle.engine.words.setting import Setting
from wordle.jobs import Job, relayed
from wordle.rules import Row

Source: TypeAlias = Literal["tree", "book", "own opener", "search"]

RUNNERS_UP = 4
_GREEDY_FROM = 2500  # words left
_RUNNERS_UP_TO = 600  # words left; beyond that, each runner-up would cost as much as the advice
_MOST_KEPT = 200  # positions that were searched ahead: those of several rows

_Search: TypeAlias = Job[tuple[Strategy, Solver | None]]
_found_ahead: dict[bytes, tuple[Paths, bool]] = {}  # with whether they are proven
_under_way: dict[bytes, _Search] = {}  # one at most, since it holds all of a search's memory


class Adviser:
    """Advice for one open position, in steps, so that a caller can show each as it comes.

    Before the first row it plays `own_opener`, or else the list's usual opener if it has one,
    unless it is to `try_every_opener`.
    """

    def __init__(
        self,
        setting: Setting,
        rows: Sequence[Row] = (),
        effort: Effort = ADVICE,
        own_opener: str | None = None,
        try_every_opener: bool = False,
    ) -> None:
        self.setting, self.rows, self.effort = setting, rows, effort
        self.problem = Problem.at(setting, rows)
        usual = None if try_every_opener else built_trees.usual_opener(setting)
        self.opener = None if rows else own_opener or usual
        self._on_tree = self._rest_of_built_tree() if rows or self.opener == usual else None
        self._is_own_opener = bool(own_opener and not rows)
        self._has_runners_up = len(self.problem.weights) <= _RUNNERS_UP_TO
        self._solver: Solver | None = None

    @cached_property
    def _built(self) -> Strategy | None:
        if self._on_tree:
            return self._on_tree
        return book.strategy_at(self.setting, self.rows, self.problem, self.effort is PROOF)

    @property
    def source(self) -> Source:
        if self._built:
            return "tree" if self._on_tree else "book"
        return "own opener" if self._is_own_opener else "search"

    @cached_property
    def quick_guess(self) -> str | None:
        """A fair guess at once, to show while a search runs."""
        is_booked = self.opener and book.has_opener(self.setting, self.opener)
        if self._built or self._is_found_ahead or (is_booked and lists.is_shipped(self.setting)):
            return None
        return self.opener or quick_guess(self.problem)

    def best(self) -> Job[Strategy]:
        """The settled advice."""
        if self.opener:
            # What follows an opener may be proven, but only a complete ranking proves the opener.
            found = yield from self.rate(self.opener)
            return replace(found, proven=found.proven and is_best_of_all(self.setting, self.opener))
        return self._built or (yield from self._search())

    def search_ahead(self) -> Job[None]:
        """Search before anyone asks. `best` takes the result, or carries on from where this is."""
        if self._built or self._is_found_ahead:
            return
        key = self._key
        search = _under_way.get(key) or self._new_search()
        _under_way.clear()
        while True:
            try:
                next(search)
            except StopIteration as stop:
                strategy, _ = stop.value
                break
            _under_way[key] = search
            yield None
            if _under_way.pop(key, None) is not search:  # a question has taken or dropped it
                return
        self.problem.table.forget_pairs()  # the next outcome has other words
        if len(_found_ahead) >= _MOST_KEPT:
            del _found_ahead[next(iter(_found_ahead))]
        _found_ahead[key] = strategy.paths, strategy.proven

    def rate(self, guess: str) -> Job[Strategy]:
        """The best strategy that begins with this guess."""
        if not self.rows and (built := built_trees.strategy_from(self.setting, guess)):
            return built
        if self._built and self._built.guess == guess:
            return self._built
        buckets, prove = self.problem.after(guess), self.effort is PROOF
        known = {} if self.rows else book.parts_after(self.setting, guess, buckets, prove)
        others = [bucket for pattern, bucket in buckets.items() if pattern not in known]
        searched = yield from best_strategies(others, self.effort)
        return joined(self.problem, guess, [*known.values(), *searched])

    def is_obscure(self, guess: str) -> bool:
        """Whether it is neither an everyday word, a possible answer nor the player's own choice."""
        is_known = is_everyday(guess) or guess in self.problem.weights
        return not is_known and self.source != "own opener"

    def everyday(self, best: Strategy) -> Job[Strategy | None]:
        """The best play with everyday words, where that is quick to find."""
        # Where no win is sure a search takes ten budgets, which an aside is not worth.
        effort = ADVICE if best.win == 1 else replace(ADVICE, budget=ADVICE.budget // 10)
        adviser = Adviser(replace(self.setting, common=True), self.rows, effort)
        if not (self._has_runners_up or adviser.source == "tree"):
            return None
        return (yield from relayed(adviser.best(), lambda _: None))

    def runners_up(self, best: str) -> Job[list[Strategy]]:
        if not self._has_runners_up:
            return []
        if self._solver is None and self._is_found_ahead:
            # Runners-up start from all that the search had learnt, which was too large to keep.
            _, self._solver = yield from relayed(self._new_search(), lambda _: None)
        if self._solver is None:
            job = Solver.after_search(self.problem, ADVICE)
            self._solver = yield from relayed(job, lambda _: None)
        return (yield from self._solver.runners_up(RUNNERS_UP, other_than=best))

    def _rest_of_built_tree(self) -> Strategy | None:
        if not self.rows:
            return built_trees.strategy_from(self.setting, self.opener or "")
        return built_trees.strategy_at(self.setting, self.rows, self.problem)

    @cached_property
    def _key(self) -> bytes:
        return self.problem.key(self.setting.word_list.fingerprint, self.effort)

    @property
    def _is_found_ahead(self) -> bool:
        return bool(_found_ahead) and self._key in _found_ahead

    def _search(self) -> Job[Strategy]:
        if self._is_found_ahead:
            return Strategy(self.problem, *_found_ahead[self._key])
        begun = _under_way.pop(self._key, None) if _under_way else None
        _under_way.clear()  # any other outcome did not come, and this search needs its memory
        strategy, self._solver = yield from begun or self._new_search()
        return strategy

    def _new_search(self) -> _Search:
        is_vast = len(self.problem.weights) >= _GREEDY_FROM and self.effort is not PROOF
        if is_vast and self.quick_guess:
            return (yield from greedy_strategy(self.problem, self.quick_guess)), None
        solver = yield from Solver.after_search(self.problem, self.effort)
        if self._has_runners_up:
            yield from solver.reconsider()
        return (yield from solver.strategy()), solver
