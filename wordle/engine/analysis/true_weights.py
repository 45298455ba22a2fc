"""Make a whole strategy play as Solve does on a list whose weights had to be rounded.

One search rounds the weights once. Solve rounds them anew for the words left after each row, and so
tells apart rare words that first weighed the same.
"""

from dataclasses import replace

from wordle.engine.search.effort import Effort
from wordle.engine.search.problem import Strategy, joined
from wordle.engine.search.solver import best_strategy
from wordle.engine.words.word_list import WordList
from wordle.jobs import Job


def with_true_weights(strategy: Strategy, word_list: WordList, effort: Effort) -> Job[Strategy]:
    """The strategy, searched again wherever the words left after a guess round differently."""
    if not word_list.given or len(strategy.paths) == 1:
        return strategy
    parts = []
    for part in strategy.parts().values():
        weights = word_list.relative_weights(part.paths)
        if len(weights) > 1 and weights != part.problem.weights:
            part = yield from best_strategy(replace(part.problem, weights=weights), effort)
        parts.append((yield from with_true_weights(part, word_list, effort)))
    whole = joined(strategy.problem, strategy.guess, parts)
    return replace(whole, proven=strategy.proven and whole.proven)
