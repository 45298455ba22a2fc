"""Search the buckets of many openers on several cores."""

from collections.abc import Sequence
from functools import partial

from wordle.engine.analysis.openers.ranking import Outcome, Solve, in_turn
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import Effort
from wordle.jobs import Job, finish, progress
from wordle.running.cores import each

_BATCHES = 400  # most buckets are tiny, and sending each on its own would cost more than its search


def on_cores(jobs: int) -> Solve:
    return in_turn if jobs == 1 else partial(_solve_all, jobs)


def _solve_all(jobs: int, problems: Sequence[Problem], effort: Effort) -> Job[list[Outcome]]:
    batches = [range(first, len(problems), _BATCHES) for first in range(len(problems))[:_BATCHES]]
    tasks = [([problems[number] for number in batch], effort) for batch in batches]
    found: dict[int, Outcome] = {}
    for index, outcomes in each(_solve_batch, tasks, jobs):
        found.update(zip(batches[index], outcomes, strict=True))
        yield progress(len(found) / len(problems), "")
    return [found[number] for number in range(len(problems))]


def _solve_batch(task: tuple[list[Problem], Effort]) -> list[Outcome]:
    return finish(in_turn(*task))
