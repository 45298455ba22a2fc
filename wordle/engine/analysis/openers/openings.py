"""An opening is one word, or a few that are played whatever their colours. What does it cost?"""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from wordle.engine.analysis import book, built_trees
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.built_rankings import built_cost
from wordle.engine.analysis.opener_cost import OpenerCost, Outcome, cost_from, cost_of_strategy
from wordle.engine.search.effort import ADVICE, PROOF
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import best_strategies
from wordle.engine.words.setting import Setting
from wordle.engine.words.word_list import WordList
from wordle.jobs import Job, RunAll, as_part, in_turn

_best_found = WeakKeyDictionary[WordList, dict[tuple[bool, int], Strategy]]()


def cost_of(
    setting: Setting, opening: Sequence[str], prove: bool = False, run_all: RunAll = in_turn
) -> Job[OpenerCost]:
    """The guesses that a game takes with this opening and the best play found after it."""
    known = known_cost(setting, opening[0]) if len(opening) == 1 else None
    if known and (known["proven"] or not prove):
        return known
    if len(opening) == 1 and book.has_opener(setting, opening[0]) and not prove:
        return cost_of_strategy((yield from Adviser(setting).rate(opening[0])))
    start = Problem.at(setting)
    unsolved, left = [], [start]
    for guess in opening:
        unsolved.append(sum(bucket.total_weight for bucket in left))
        left = [part for bucket in left for part in bucket.after(guess).values()]
        yield None
    stage = f"Searching after {setting.capitals(' then '.join(opening))}"
    parts = yield from best_strategies(left, PROOF if prove else ADVICE, run_all, stage)
    return cost_from(opening[0], Outcome.joined(unsolved, list(map(Outcome.of, parts))), start)


def known_cost(setting: Setting, opener: str) -> OpenerCost | None:
    """What was built ahead. A proven place in the ranking comes first, so that the two agree."""
    ranked, built = built_cost(setting, opener), built_trees.strategy_from(setting, opener)
    return cost_of_strategy(built) if built and not (ranked and ranked["proven"]) else ranked


def best_known(setting: Setting) -> Job[OpenerCost]:
    """The opener that Solve suggests, and its cost."""
    known = known_cost(setting, built_trees.usual_opener(setting) or "")
    return known or cost_of_strategy((yield from best_strategy_known(setting)))


def best_strategy_known(setting: Setting) -> Job[Strategy]:
    if built := built_trees.strategy_from(setting, built_trees.usual_opener(setting) or ""):
        return built
    found, rules = _best_found.setdefault(setting.word_list, {}), (setting.hard, setting.max_rows)
    if rules not in found:
        job = Adviser(setting).best()
        found[rules] = yield from as_part(job, 0, 1, "Searching for the best opener")
    return found[rules]
