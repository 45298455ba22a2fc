"""How wide to search, and for how long."""

from collections.abc import Callable
from dataclasses import dataclass

from wordle.engine.search.node import LOSS, NO_CEILING, Node
from wordle.engine.search.policy import FULL_WIDTH, POLICY, Width
from wordle.engine.search.steered import SteeredSearch
from wordle.engine.words.familiarity import avoided
from wordle.jobs import Job, Progress


@dataclass(frozen=True)
class Effort:
    """Search at each width in turn, until the result is proven or the budget of work is spent.

    The first width is always finished, so there is always a strategy. A *hurried* effort is for a
    player who waits: it leaves out the steps that seldom repay their time.
    """

    widths: tuple[int, ...]
    budget: int = 0
    hurried: bool = False


ADVICE = Effort((1, 3, 20, FULL_WIDTH), budget=2_500_000, hurried=True)
THOROUGH = Effort((1, 6, 40, FULL_WIDTH), budget=20_000_000)
PROOF = Effort((FULL_WIDTH,))

STAGE = "Searching"


class Widening:
    """Spends an effort on a search. Its progress names the best guess of the last whole width."""

    def __init__(self, search: SteeredSearch, root: Callable[[], Node], effort: Effort) -> None:
        self._search, self._root, self._effort = search, root, effort
        self._is_proven = False
        self._doubts_sure_win = False
        self._best_word = ""
        self._lasting_width = 0  # for the questions that follow a search that is cut short
        self._given_back = 0  # work that does not count against the budget

    def run(self) -> Job[bool]:
        """Whether the result is proven."""
        first, *wider = self._effort.widths
        yield from self._finishes(first)
        if wider and self._effort.hurried and (yield from self._finds_a_missed_sure_win()):
            self._lasting_width = wider[0]
            wider = [width for width in wider if width >= POLICY.any_sure_win_from_width]
        bounds, last_work = self._search.bounds, 0
        for width in wider:
            if self._is_proven or (width == FULL_WIDTH and self._is_out_of_reach(last_work)):
                break
            start = bounds.work
            if not (yield from self._finishes(width)):
                break
            last_work = bounds.work - start
        return self._is_proven

    def _finishes(self, width: int) -> Job[bool]:
        """Search at a width, unless the budget runs out first."""
        search = self._search
        search.set_width(Width(width, self._doubts_sure_win))
        search.cut_short, search.progress = False, 0.0
        root = search.root = self._root()
        if self._doubts_sure_win and root.best >= LOSS:  # the rest goes to losing less
            search.assume_loss(root)
        for _ in search.solve(root, NO_CEILING):
            if self._lasting_width and search.bounds.work > self._budget(root):
                search.set_width(Width(self._lasting_width, self._doubts_sure_win))
                search.cut_short = True
                return False
            yield Progress(search.progress, STAGE, self._best_word)
        self._is_proven = not search.cut_short or root.best == root.bound
        self._lasting_width = width
        if not self._is_proven:
            if (word := search.bounds.vocabulary.words[root.guess]) not in avoided():
                self._best_word = word
            yield Progress(0, STAGE, self._best_word)
        return True

    def _finds_a_missed_sure_win(self) -> Job[bool]:
        """Ask outright for a sure win, which takes less work than missing it at each width."""
        search, root, budget = self._search, self._root(), self._effort.budget
        if self._is_proven or not root.bound < LOSS <= root.best:
            return False
        start = search.bounds.work
        for _ in search.losses.risk_of(root, 1):
            if search.bounds.work > budget * POLICY.budgets_for_a_sure_win:
                self._doubts_sure_win = True
                break
            yield Progress(0, STAGE, self._best_word)
        self._given_back = min(search.bounds.work - start, budget * POLICY.budgets_given_back)
        return root.bound < LOSS and not self._doubts_sure_win

    def _is_out_of_reach(self, last_work: int) -> bool:
        """Whether a proof would only use up the budget. While at risk, even its start may help."""
        root, needed = self._root(), self._search.bounds.work + POLICY.full_width_takes * last_work
        return self._effort.hurried and not _may_lose_less(root) and needed > self._budget(root)

    def _budget(self, root: Node) -> int:
        """A better chance of winning is worth a longer wait than a quicker win is."""
        budgets = POLICY.budgets_at_risk if _may_lose_less(root) else 1
        return self._effort.budget * budgets + self._given_back


def _may_lose_less(root: Node) -> bool:
    return root.best // LOSS > root.bound // LOSS
