import pytest

from tests.engine.exhaustive import Exhaustive, small_list
from tests.engine.policies import treat_as_large, use_every_bound, use_tiny_caches
from tests.settings import on
from wordle.engine.analysis.checker import checked_total
from wordle.engine.search.bounds import Bounds
from wordle.engine.search.branch_and_bound import Search
from wordle.engine.search.effort import ADVICE, PROOF, Effort
from wordle.engine.search.node import LOSS, NO_CEILING
from wordle.engine.search.nodes import Nodes
from wordle.engine.search.policy import FULL_WIDTH, Width
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import Solver, best_strategy, strategy_after
from wordle.engine.search.steered import SteeredSearch
from wordle.engine.words import lists
from wordle.engine.words.vocabulary import Vocabulary
from wordle.engine.words.word_list import WordList
from wordle.jobs import finish


def result_of(strategy):
    weights, rows = strategy.problem.weights, strategy.problem.rows_left
    lost = sum(weights[word] for word, path in strategy.paths.items() if len(path) > rows)
    return lost, sum(weights[word] * len(path) for word, path in strategy.paths.items())


def check_against_exhaustive(seed, weighted, hard, effort, answers=12):
    word_list = small_list(seed, weighted, answers, extra_guesses=8)
    guesses = word_list.vocabulary.words
    plain = Exhaustive(word_list.weights, guesses, hard)
    for rows_left in (1, 2, 3, 4):
        problem = Problem.at(on(word_list, hard, max_rows=rows_left))
        strategy = finish(best_strategy(problem, effort))
        checked_total(strategy.paths.items(), word_list.weights, guesses, hard, max_rows=99)
        assert strategy.proven
        assert result_of(strategy) == plain.best(tuple(word_list.answers), rows_left)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_the_search_equals_an_exhaustive_one(seed, weighted, hard, monkeypatch):
    use_every_bound(monkeypatch)
    if seed % 2:  # take the routes of large sets, with caches that keep overflowing
        use_tiny_caches(monkeypatch, 20 if seed % 4 == 1 else 2)
        treat_as_large(monkeypatch)
    check_against_exhaustive(seed, weighted, hard, ADVICE if seed % 4 == 0 else PROOF)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_the_exact_search_is_complete_without_any_steering(seed, hard, monkeypatch):
    use_every_bound(monkeypatch)
    word_list = small_list(seed, weighted=seed % 2, answers=12, extra_guesses=8)
    plain = Exhaustive(word_list.weights, word_list.vocabulary.words, hard)
    problem = Problem.at(on(word_list, hard))
    weight = problem.weights_by_id()
    search = Search(Nodes(Bounds(problem.vocabulary, problem.table, weight), hard))
    ideal = 2 * problem.total_weight - max(weight.values())
    for rows in (1, 2, 3, 4):
        lost, total = plain.best(tuple(word_list.answers), rows)
        excess = finish(search.solve(search.nodes.node(tuple(weight), rows, 0), NO_CEILING))
        assert excess == LOSS * lost + total - ideal


def test_a_narrow_searchs_floor_is_never_taken_for_a_bound():
    problem = Problem.at(on("likely"), [("adieu", "y----")])
    weight = problem.weights_by_id()
    search = SteeredSearch(Bounds(problem.vocabulary, problem.table, weight), hard=False)
    search.set_width(Width(1))
    root = search.nodes.node(tuple(weight), 5, 0)
    floor = finish(search.solve(root, NO_CEILING))
    better = finish(best_strategy(problem, Effort((6,)))).total - (2 * len(weight) - 1)
    assert search.proven_bound(root) <= better < floor


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 250))
def test_the_search_equals_an_exhaustive_one_on_larger_lists(seed, monkeypatch):
    use_every_bound(monkeypatch)
    treat_as_large(monkeypatch)
    check_against_exhaustive(seed, seed % 2, seed % 4 > 1, ADVICE if seed % 3 else PROOF, 16)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_each_runner_up_costs_what_an_exhaustive_search_says(seed, hard):
    word_list = small_list(seed, weighted=True, answers=10)
    plain = Exhaustive(word_list.weights, word_list.vocabulary.words, hard)
    problem = Problem.at(on(word_list, hard, max_rows=4))
    runner = finish(Solver.after_search(problem, PROOF))
    rivals = finish(runner.runners_up(4, finish(runner.strategy()).guess))
    results = [result_of(rival) for rival in rivals]
    assert results == [plain.after(r.guess, tuple(word_list.answers), 4) for r in rivals]
    assert results == sorted(results)
    assert len(results) == 4


def test_the_vocabulary_tells_the_search_its_length_and_alphabet():
    words = [word[1:].replace("a", "7") for word in small_list(3, answers=12).answers]
    weights = dict.fromkeys(sorted(words), 1)
    word_list = WordList("own", weights, Vocabulary(words, alphabet="7bcdefghijklmnop"))
    strategy = finish(best_strategy(Problem.at(on(word_list, max_rows=9)), PROOF))
    assert result_of(strategy) == Exhaustive(weights, words).best(tuple(weights), 9)


def record(list_name, opener, hard, total, slow=False):
    return pytest.param(list_name, opener, hard, total, marks=[pytest.mark.slow] * slow)


@pytest.mark.parametrize(
    ("list_name", "opener", "hard", "total"),
    [
        record("original", "salet", False, 7920),
        record("original", "salet", True, 8122),
        record("original", "slate", False, 7928),
        record("likely", "tarse", False, 11219, slow=True),
        record("likely", "tarse", True, 11627, slow=True),
    ],
)
def test_the_published_optima_are_proven(list_name, opener, hard, total):
    word_list = lists.named(list_name)
    start = Problem.at(on(word_list, hard)).with_every_word()
    strategy = finish(strategy_after(start, opener, PROOF))
    guesses = word_list.vocabulary
    assert checked_total(strategy.paths.items(), word_list.weights, guesses, hard, 6) == total
    assert strategy.proven


def test_a_narrow_or_interrupted_search_proves_nothing():
    problem = Problem.at(on("likely"), [("adieu", "-----")])
    greedy = finish(best_strategy(problem, Effort((1,))))
    interrupted = finish(best_strategy(problem, Effort((1, FULL_WIDTH), budget=600_000)))
    assert not greedy.proven
    assert not interrupted.proven
    assert interrupted.total <= greedy.total
    assert interrupted.paths.keys() == problem.weights.keys()


def test_warm_caches_change_no_result():
    problem = Problem.at(on("today"), [("audio", "y----")])
    problem.vocabulary.table.forget()
    cold = finish(best_strategy(problem))
    assert finish(best_strategy(problem)) == cold
