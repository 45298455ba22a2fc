"""An opening is one word, or a few that are played whatever their colours. What does it cost?"""

from collections.abc import Sequence

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.openers.ranking import Cost, Outcome, Solve, built_ranking, in_turn
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import ADVICE, PROOF
from wordle.engine.words.lists import WordList
from wordle.errors import InputError
from wordle.jobs import Job, as_part
from wordle.reading.rows import read_guesses

MAX_WORDS = 4

_searched: dict[tuple[str, bool], Strategy] = {}


def read_opening(text: str, hard: bool) -> tuple[str, ...]:
    words = read_guesses(text, MAX_WORDS)
    if hard and len(words) > 1:
        raise InputError(
            f"Hard mode rules out a fixed second word: {words[1].upper()} must use the letters"
            f" that {words[0].upper()} shows."
        )
    return words


def cost_of(
    word_list: WordList,
    opening: Sequence[str],
    hard: bool,
    prove: bool = False,
    solve: Solve = in_turn,
) -> Job[Cost]:
    """The guesses that a game takes with this opening and the best play found after it."""
    problem = Problem.at(word_list, (), hard)
    known = _built_cost(word_list, opening[0], hard) if len(opening) == 1 else None
    if known and (known.proven or not prove):
        return known
    unsolved, left = [], [problem]
    for guess in opening:
        unsolved.append(sum(bucket.total_weight for bucket in left))
        left = [part for bucket in left for part in bucket.after(guess).values()]
        yield None
    stage = f"Searching after {' then '.join(opening).upper()}"
    parts = yield from as_part(solve(left, PROOF if prove else ADVICE), 0, 1, stage)
    return Cost.of(opening[0], Outcome.joined(unsolved, parts), problem)


def best_known(word_list: WordList, hard: bool) -> Job[Cost]:
    """The opener that Solve suggests, and its cost."""
    if ranking := built_ranking(word_list, hard):
        return ranking.openers[0]
    best = yield from best_strategy_known(word_list, hard)
    return Cost.of(best.guess, Outcome.of(best), best.problem)


def best_strategy_known(word_list: WordList, hard: bool) -> Job[Strategy]:
    if built := built_trees.built_strategy(
        word_list, built_trees.OPENERS.get(word_list.name, ""), hard
    ):
        return built
    key = word_list.fingerprint, hard
    if key not in _searched:
        job = Adviser(word_list, (), hard).best()
        _searched[key] = yield from as_part(job, 0, 1, "Searching for the best opener")
    return _searched[key]


def _built_cost(word_list: WordList, opener: str, hard: bool) -> Cost | None:
    if built := built_trees.built_strategy(word_list, opener, hard):
        return Cost.of(opener, Outcome.of(built), built.problem)
    ranking = built_ranking(word_list, hard)
    costs = ranking.openers if ranking else []
    return next((cost for cost in costs if cost.word == opener), None)
