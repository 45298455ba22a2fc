import random

import pytest

from tests.engine.exhaustive import Exhaustive
from tests.engine.policies import use_every_bound, use_tiny_caches
from tests.settings import on
from wordle.engine.search.effort import PROOF, Effort
from wordle.engine.search.node import LOSS, NO_CEILING
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import Solver, best_strategy
from wordle.engine.words.vocabulary import Vocabulary
from wordle.engine.words.word_list import WordList
from wordle.jobs import finish


def rhyming_list(seed):
    """Three families of rhymes, too large to be won whole, and a few words that test them."""
    rng = random.Random(seed)
    starts, endings = "bcdfghjk", rng.sample(["aste", "asty", "osty", "orte", "arly"], 3)
    words = sorted(start + ending for ending in endings for start in rng.sample(starts, 6))
    weights = {word: rng.choice([1, 2, 8]) if seed % 3 else 1 for word in words}
    tests = {"".join(rng.sample(starts, 2)) + rng.choice(endings)[1:] for _ in range(2)}
    return WordList("own", weights, Vocabulary([*words, *sorted(tests)]))


@pytest.mark.parametrize(("hard", "rows"), [(False, 3), (True, 3), (True, 4)])
@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 40))]
)
def test_without_a_sure_win_a_proof_equals_an_exhaustive_search(seed, hard, rows, monkeypatch):
    if seed % 2:
        use_tiny_caches(monkeypatch, 3)
    word_list = rhyming_list(seed)
    plain = Exhaustive(word_list.weights, word_list.vocabulary.words, hard)
    best = finish(best_strategy(Problem.at(on(word_list, hard, max_rows=rows)), PROOF))
    assert best.proven
    assert best.lost
    assert (best.lost_weight, best.total) == plain.best(tuple(word_list.answers), rows)


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize(("seed", "hard", "rows"), [(0, False, 3), (1, True, 4), (2, True, 5)])
def test_caches_of_one_or_two_entries_change_no_result(seed, hard, rows, size, monkeypatch):
    problem = Problem.at(on(rhyming_list(seed), hard, max_rows=rows))
    roomy = finish(best_strategy(problem, PROOF))
    use_every_bound(monkeypatch)
    use_tiny_caches(monkeypatch, size)
    cramped = finish(best_strategy(problem, PROOF))
    assert (cramped.cost, cramped.proven) == (roomy.cost, True)


@pytest.mark.parametrize("width", [2, 3, 20])
@pytest.mark.parametrize("seed", range(4))
def test_a_narrow_search_plays_as_well_as_it_promises(seed, width):
    problem = Problem.at(on(rhyming_list(seed), hard=True, max_rows=5))
    solver = finish(Solver.after_search(problem, Effort((width,))))
    promised, played = solver._root().best, finish(solver.strategy())
    ideal = 2 * problem.total_weight - max(problem.weights.values())
    assert LOSS * played.lost_weight + played.total - ideal <= promised < NO_CEILING
