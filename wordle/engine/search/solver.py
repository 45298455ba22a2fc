"""From a problem to a strategy: the best guess, the runners-up, and which of equals to play."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.effort import ADVICE, STAGE, Effort, Widening
from wordle.engine.search.node import LOSS, NO_CEILING, UNLIMITED, Node
from wordle.engine.search.policy import POLICY
from wordle.engine.search.problem import Paths, Problem, Strategy, joined
from wordle.engine.search.steered import SteeredSearch
from wordle.engine.words.bits import below, rising
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.traits import Traits, WordId
from wordle.jobs import Job, RunAll, in_turn


def best_strategy(problem: Problem, effort: Effort = ADVICE) -> Job[Strategy]:
    """The best strategy that the effort finds. The problem must have a word."""
    solver = yield from Solver.after_search(problem, effort)
    return (yield from solver.strategy())


def best_strategies(
    problems: Sequence[Problem], effort: Effort, run_all: RunAll = in_turn, stage: str = STAGE
) -> Job[list[Strategy]]:
    """Each search starts afresh, so the strategies are the same on any number of cores."""

    def search(problem: Problem) -> Job[tuple[Paths, bool]]:
        strategy = yield from best_strategy(problem, effort)
        problem.table.forget_pairs()  # the next bucket has other words
        return strategy.paths, strategy.proven  # without the problem, which is large to send

    sizes = [len(problem.weights) ** 2 for problem in problems]
    found = yield from run_all(search, problems, sizes, stage)
    return [Strategy(problem, *result) for problem, result in zip(problems, found, strict=True)]


def strategy_after(
    problem: Problem, guess: str, effort: Effort = ADVICE, run_all: RunAll = in_turn
) -> Job[Strategy]:
    """The best strategy that begins with the guess. Each of its buckets gets the whole effort."""
    buckets = list(problem.after(guess).values())
    return joined(problem, guess, (yield from best_strategies(buckets, effort, run_all)))


def clean_on_ties(strategy: Strategy, effort: Effort) -> Job[Strategy]:
    """A strategy with every word, but without the avoided ones that save it nothing."""
    if strategy.is_clean:
        return strategy
    parts = []
    for part in strategy.parts().values():
        parts.append((yield from clean_on_ties(part, effort)))
    best = joined(strategy.problem, strategy.guess, parts)
    if not best.is_clean:
        clean = yield from best_strategy(replace(strategy.problem, clean=True), effort)
        best = clean if clean.cost <= best.cost else best
    return replace(best, problem=strategy.problem, proven=strategy.proven)


def search_of(
    problem: Problem, weight: Mapping[WordId, int], required: Traits, hurried: bool = False
) -> Job[SteeredSearch]:
    """A new search of some of the problem's words."""
    table = problem.table
    narrow_from = POLICY.narrow_table_from_hurried if hurried else POLICY.narrow_table_from
    if len(weight) >= (POLICY.narrow_table_from_hard if problem.hard else narrow_from):
        table = yield from table.narrowed(tuple(weight), required, problem.hard)
    return SteeredSearch(Bounds(problem.vocabulary, table, weight), problem.hard)


class Solver:
    """One search of one problem, and the strategies that can be read from it."""

    def __init__(self, problem: Problem, effort: Effort, search: SteeredSearch) -> None:
        self.problem, self.effort = problem, effort
        self.proven = False
        self._names = problem.vocabulary.words
        self._search = search
        rows = problem.rows_left if problem.rows_left > 0 else UNLIMITED
        self._root_key = tuple(search.weight), rows

    @classmethod
    def after_search(cls, problem: Problem, effort: Effort) -> Job["Solver"]:
        weight = problem.weights_by_id()
        search = yield from search_of(problem, weight, problem.required, effort.hurried)
        solver = cls(problem, effort, search)
        solver.proven = yield from Widening(search, solver._root, effort).run()
        return solver

    @property
    def work(self) -> int:
        """The work counted so far, which is the same on every machine."""
        return self._search.bounds.work

    def reconsider(self) -> Job[None]:
        """After a search that was cut short, see that no runner-up is better than the best."""
        if self.proven:
            return
        root = self._root()
        for guess in (root.guess, *(yield from self._promising(root))):
            excess = yield from self._search.excess_of(root, guess, root.best)
            if excess < root.best:
                root.best, root.guess = excess, guess

    def strategy(self) -> Job[Strategy]:
        """The best strategy found. A clean one plays an avoided word only to win more surely."""
        paths: Paths = {}
        yield from self._follow(self._root(), (), paths)
        found, problem = self._in_order(paths, self.proven), self.problem
        if not problem.clean:
            return found
        if self.proven and found.lost and problem.rows_left > 1 and self._leaves_out_a_guess():
            free = yield from Solver.after_search(problem.with_every_word(), self.effort)
            surest = replace((yield from free.strategy()), problem=problem)
            if surest.lost_weight < found.lost_weight:
                return (yield from free._cleaned(surest))
        if found.is_clean or problem.table is problem.vocabulary.clean_table:
            return found
        # The table has some avoided answers, in case no other word tells them apart.
        return (yield from self._cleaned(found))

    def _leaves_out_a_guess(self) -> bool:
        """Whether any avoided word is legal here."""
        traits, required = self.problem.vocabulary.traits.by_id, self.problem.required
        return any(not required & ~traits[word] for word in self.problem.vocabulary.avoided_ids)

    def _cleaned(self, strategy: Strategy) -> Job[Strategy]:
        """The strategy, with each avoided word given up for any that wins as surely."""
        problem, chosen = strategy.problem, strategy
        if strategy.guess in avoided() and len(problem.weights) > 1:
            for other in (yield from self.runners_up(1, other_than=strategy.guess)):
                if other.lost_weight <= strategy.lost_weight:
                    chosen = replace(other, problem=problem)
        parts = []
        for part in chosen.parts().values():
            again = part if part.is_clean else (yield from best_strategy(part.problem, self.effort))
            parts.append(again if again.lost_weight <= part.lost_weight else part)
        cleaned = joined(problem, chosen.guess, parts)
        return replace(cleaned, proven=strategy.proven and cleaned.cost == strategy.cost)

    def runners_up(self, count: int, other_than: str) -> Job[list[Strategy]]:
        """The best strategies with another first guess, among the most promising guesses."""
        search, root = self._search, self._root()
        promising = yield from self._promising(root)
        fair = self._alternatives(root, promising, other_than)
        found = []
        for guess in (yield from self._best_few(root, fair, count))[:count]:
            paths: Paths = {}
            yield from self._play(root, guess, (), paths)
            found.append(self._in_order(paths, not search.cut_short))
        return found

    def _promising(self, root: Node) -> Job[list[WordId]]:
        """The candidates and the other guesses with the lowest bounds, lowest first."""
        table, bounds = self._search.table, self._search.bounds
        if root.rows == 1:  # only a candidate can win
            return [word for word in root.words if word in table][: POLICY.other_runners_up]
        tally = yield from self._search.nodes.count(root)
        pools = table.mask_of(root.words), table.holding(root.required)
        sizes = POLICY.candidate_runners_up, POLICY.other_runners_up
        promising = {
            table.guesses[bit]
            for pool, size in zip(pools, sizes, strict=True)
            for bit in islice(rising(tally, pool), size)
        }
        return sorted(promising, key=lambda guess: (bounds.of_guess(root.words, guess), guess))

    def _alternatives(self, root: Node, guesses: Sequence[WordId], best: str) -> list[WordId]:
        """The candidates, and one test word for each way of parting the words that they lack."""
        seen, kept = {frozenset([root.words])}, []
        clean = (guess for guess in guesses if self._names[guess] not in avoided())
        for guess in sorted(clean, key=lambda g: (g not in root.words, self._names[g] != best)):
            parts = frozenset(words for words, _ in self._search.nodes.split(root, guess))
            if (guess in root.words or parts not in seen) and self._names[guess] != best:
                kept.append(guess)
            seen.add(parts)
        return kept

    def _best_few(self, node: Node, guesses: Iterable[WordId], count: int) -> Job[list[WordId]]:
        search = self._search
        ranked: list[tuple[int, tuple[bool, int, WordId], WordId]] = []
        for guess in guesses:
            ceiling = ranked[count - 1][0] + 1 if len(ranked) >= count else NO_CEILING
            excess = yield from search.excess_of(node, guess, ceiling)
            if excess < ceiling:
                ranked = sorted([*ranked, (excess, self._tie_break(node, guess), guess)])
        return [guess for _, _, guess in ranked]

    def _root(self) -> Node:
        return self._search.nodes.node(*self._root_key, self.problem.required)

    def _in_order(self, paths: Paths, proven: bool) -> Strategy:
        return Strategy(self.problem, {word: paths[word] for word in self.problem.weights}, proven)

    def _follow(self, node: Node, played: tuple[str, ...], paths: Paths) -> Job[None]:
        """Record the path of each of the node's words."""
        if node.best == NO_CEILING:
            yield from self._search.solve(node, NO_CEILING)
        guess = yield from self._preferred_guess(node)
        yield from self._play(node, guess, played, paths)

    def _play(self, node: Node, guess: WordId, played: tuple[str, ...], paths: Paths) -> Job[None]:
        played = (*played, self._names[guess])
        for words, required in self._search.nodes.split(node, guess):
            if words[0] == guess:
                paths[played[-1]] = played
            elif len(words) == 1:
                paths[self._names[words[0]]] = (*played, self._names[words[0]])
            else:
                bucket = self._search.nodes.node(words, node.rows_after, required)
                yield from self._follow(bucket, played, paths)

    def _tie_break(self, node: Node, guess: WordId) -> tuple[bool, int, WordId]:
        """Among equals: no avoided word, then a likelier answer, then a more familiar word."""
        weight = self._search.weight[guess] if guess in node.words else 0
        return self._names[guess] in avoided(), -weight, guess

    def _preferred_guess(self, node: Node) -> Job[WordId]:
        """The node's best guess, or a promising one that is as good and wins the tie."""
        own = self._tie_break(node, node.guess)
        if not own[0] and (node.guess == node.words[0] or not node.counted):
            return node.guess  # the candidates were tried in this very order
        is_large = len(node.words) >= POLICY.ties_are_rare_from
        if self.effort.hurried and is_large and node.best < LOSS and not own[0]:
            return node.guess
        for _, guess in sorted(
            (self._tie_break(node, g), g) for g in (yield from self._ties(node))
        ):
            if self._tie_break(node, guess) >= own:
                break
            if (yield from self._search.excess_of(node, guess, node.best + 1)) <= node.best:
                return guess
        return node.guess

    def _ties(self, node: Node) -> Job[Sequence[WordId]]:
        """The most promising candidates and other guesses whose bound does not rule out a tie."""
        search, bounds = self._search, self._search.bounds
        if node.rows < 2:
            return []
        whole = self.problem.table
        if search.table is not whole and len(node.words) <= POLICY.familiar_ties_to:
            # Narrowing drops familiar words, and in a small set they often tie.
            bounds = Bounds(self.problem.vocabulary, whole, search.weight)
        table = bounds.table
        _, tally = yield from bounds.of_all(node.words, table.holding(node.required))
        hopeful = below(tally, node.best + 1, table.holding(node.required))
        tries = min(POLICY.ties_tried, POLICY.ties_a_width * search.width.guesses)
        candidates = hopeful & table.mask_of(node.words)
        return [
            table.guesses[bit]
            for pool in (candidates, hopeful ^ candidates)
            for bit in islice(rising(tally, pool), tries)
        ]
