"""Run independent jobs on several cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from wordle.engine.jobs import Job, Json, finish, progress
from wordle.engine.problem import Problem, Strategy, joined
from wordle.engine.solver import Effort, best_strategy, strategy_after

Task = TypeVar("Task")
Result = TypeVar("Result")

_in_worker: dict[str, Any] = {}


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def each(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Iterator[tuple[int, Result]]:
    """Each task's index and result, as they finish. Closing the iterator ends the workers.

    Workers inherit the tasks by forking. Where that cannot be done, as on Windows, one core works.
    """
    if min(jobs, len(tasks)) <= 1 or not hasattr(os, "fork"):
        yield from enumerate(map(work, tasks))
        return
    import multiprocessing  # slow to import, and most commands never need it

    context = multiprocessing.get_context("fork")
    with context.Pool(min(jobs, len(tasks)), _start_worker, (work, tasks)) as pool:
        yield from pool.imap_unordered(_run, range(len(tasks)))


def _start_worker(work: Callable[[Any], Any], tasks: Sequence[Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C, and ends us
    _in_worker.update(work=work, tasks=tasks)


def _run(index: int) -> tuple[int, Any]:
    return index, _in_worker["work"](_in_worker["tasks"][index])


def whole_strategy(problem: Problem, opener: str, effort: Effort, jobs: int) -> Job[Strategy]:
    """`strategy_after` on several cores. Each bucket starts afresh, so the tree is the same."""
    if jobs == 1:
        return (yield from strategy_after(problem, opener, effort))
    buckets = sorted(problem.after(opener).values(), key=lambda b: len(b.weights), reverse=True)
    shares = [len(bucket.weights) ** 2 for bucket in buckets]
    done, parts = 0, []
    for index, (paths, proven) in each(_solve, [(bucket, effort) for bucket in buckets], jobs):
        parts.append(Strategy(buckets[index], paths, proven))
        done += shares[index]
        yield progress(done / sum(shares), "Searching")
    return joined(problem, opener, parts)


def _solve(task: tuple[Problem, Effort]) -> tuple[Json, bool]:
    strategy = finish(best_strategy(*task))
    return strategy.paths, strategy.proven
