"""The search's rules of thumb: every tuning constant, and what a narrow search leaves out.

Nothing here can change a proven result. `python -m bench ablation` shows what the rules earn.
"""

import sys
from dataclasses import dataclass

from wordle.engine.search.node import LOSS, SURE_WIN, Node

FULL_WIDTH = sys.maxsize


@dataclass(slots=True)
class Policy:
    """Sizes are numbers of words, and work is as `Bounds` counts it."""

    # Which bounds repay their time.
    candidates_first_to: int = 6  # in so small a set, one of its own words is usually best
    by_pairs_to: int = 150  # above this size, the masks of all pairs take too much memory
    by_depth_to_guesses_a_word: int = 2  # with more guesses, one is likely to part the set well
    crowded_from_duplicates: int = 2  # a bound from fewer duplicates costs more than it saves
    recall_from: int = 14  # a smaller set is as quick to count as to look up
    bound_alone_to: int = 12  # an opener's bucket this small is quick to bound by itself
    narrow_table_from: int = 130  # a smaller search ends before shorter masks repay their making
    narrow_table_from_hurried: int = 220  # a short search repays them less
    narrow_table_from_hard: int = 40  # few guesses are legal, so the table is quick to make

    # How a narrow search treats the risk of losing.
    patience: int = 4  # times the width, since missing a sure win is worse than a slow win
    few_rows: int = 4  # with no more rows, even width 1 can afford to seek a sure win first
    any_sure_win_from_width: int = 20  # from here a sure win is sought among all guesses
    any_loss_from_width: int = 40  # from here the least loss is exact
    any_loss_to: int = 45  # in so small a set, the least loss is quick to find at any width

    # How an effort spends its budget.
    budgets_at_risk: int = 10  # a better chance of winning is worth a longer wait
    budgets_for_a_sure_win: int = 9  # the last budget is kept for losing less
    budgets_given_back: int = 2  # a sure win that took little finding leaves time to quicken it
    full_width_takes: int = 4  # times the work of the width before it, and seldom less

    # Ties and runners-up, which change no total.
    ties_tried: int = 12  # guesses; a tie further down is seldom a more familiar word
    ties_a_width: int = 3  # guesses; a narrow search must not spend more on ties than on itself
    ties_are_rare_from: int = 1000  # in so large a set, each try is a long search too
    familiar_ties_to: int = 30  # a small set often ties on a word that a narrowed table lacks
    candidate_runners_up: int = 5  # guesses; players want to see some that could win at once
    other_runners_up: int = 16  # guesses; many of them part the words alike, and are dropped

    # Greedy play, in sets that are too large to search at once.
    sample: int = 60  # the size that is counted within a frame or two
    judging_sample: int = 600  # a larger sample then tells the best guesses apart
    guesses_judged: int = 40  # the best guess of all is nearly always among so many
    greedy_probes: int = 1000  # guesses; enough to part a bucket well, and quick to count
    greedy_batch: int = 800  # buckets share one table of guesses up to this size

    # A search pauses every few milliseconds, so that it can be cancelled.
    work_per_pause: int = 30_000
    pause_from: int = 50  # from this size on, counting one set takes longer than that
    words_per_pause: int = 10

    # Caches, sized to keep the engine under 250 MB in a browser. A full one only costs time.
    most_nodes: int = 150_000
    most_risks: int = 100_000
    most_traps: int = 12_000  # for each number of rows
    most_charges: int = 1000
    most_tallies: int = 500
    most_large_tallies: int = 64
    most_remembered: int = 20_000
    most_in_an_index: int = 3_000  # sets; a longer mask makes each look-up slower


POLICY = Policy()


@dataclass(frozen=True)
class Width:
    """How many guesses a node may try, and how much care goes to the risk of losing."""

    guesses: int
    doubts_sure_win: bool = False  # the root may have none, and it takes too long to tell

    def tries(self, ceiling: int) -> int:
        """How many guesses to try: more while none of them is sure to win."""
        return self.guesses * (POLICY.patience if SURE_WIN < ceiling <= LOSS else 1)

    def seeks_sure_win(self, node: Node) -> bool:
        """Whether to search the node for a sure win before any slower or riskier strategy."""
        return self.guesses > 1 or node.rows <= POLICY.few_rows

    def weighs_losses(self, node: Node, ceiling: int) -> bool:
        """Whether to find each guess's exact loss first. One that loses too much is no try."""
        if ceiling <= SURE_WIN or self.guesses == 1:
            return False
        is_wide = self.guesses >= POLICY.any_sure_win_from_width
        if ceiling <= LOSS and is_wide and not self.doubts_sure_win:
            return True
        return self.guesses >= POLICY.any_loss_from_width or len(node.words) <= POLICY.any_loss_to
