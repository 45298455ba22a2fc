"""What a hurried search leaves out saves work, and costs neither wins nor honesty."""

from dataclasses import replace

import pytest

from tests.engine.exhaustive import Exhaustive
from tests.engine.test_losses import rhyming_list
from tests.settings import on
from wordle.engine.search.effort import ADVICE
from wordle.engine.search.policy import POLICY
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import Solver, best_strategy
from wordle.jobs import finish


def searched(problem, effort):
    solver = finish(Solver.after_search(problem, effort))
    return finish(solver.strategy()), solver.work


@pytest.mark.parametrize(
    ("row", "hard"),
    [
        pytest.param(("eject", "y----"), True, id="a sure win that narrow searches miss"),
        pytest.param(("vital", "-----"), False, id="a proof that is out of reach"),
        pytest.param(("mooch", "-----"), False, id="too many words for a tie"),
    ],
)
def test_a_hurried_search_plays_as_well_with_less_work(row, hard):
    problem = Problem.at(on("likely", hard), [row])
    hurried, work = searched(problem, ADVICE)
    patient, more_work = searched(problem, replace(ADVICE, hurried=False))
    assert hurried.win == 1
    assert hurried.total <= patient.total
    assert work < 0.85 * more_work


def test_when_a_sure_win_stays_in_doubt_the_rest_of_the_work_lowers_the_loss():
    problem = Problem.at(on("likely", hard=True), [("steer", "---g-")])
    brief = replace(ADVICE, budget=ADVICE.budget // 2)
    hurried = finish(best_strategy(problem, brief))
    patient = finish(best_strategy(problem, replace(brief, hurried=False)))
    assert not hurried.proven
    assert hurried.lost_weight < patient.lost_weight


@pytest.mark.parametrize("rows", [4, 5, 6])
@pytest.mark.parametrize("seed", range(3))
def test_wherever_the_budget_ends_only_the_optimum_is_called_proven(seed, rows, monkeypatch):
    monkeypatch.setattr(POLICY, "work_per_pause", 1)
    words = rhyming_list(seed)
    problem = Problem.at(on(words, hard=True, max_rows=rows))
    best = Exhaustive(words.weights, words.vocabulary.words, True).best(tuple(words.answers), rows)
    found = [finish(best_strategy(problem, replace(ADVICE, budget=2**n))) for n in range(6, 24)]
    assert all(strategy.paths.keys() == problem.weights.keys() for strategy in found)
    assert {(s.lost_weight, s.total) for s in found if s.proven} == {best}
