"""Run independent jobs on several cores."""

import mmap
import os
import signal
from collections.abc import Callable, Iterator, Sequence, Sized
from typing import Any, TypeVar

from wordle.engine.search.problem import Problem, Strategy, joined
from wordle.engine.search.solver import Effort, best_strategy, strategy_after
from wordle.jobs import Job, Json, finish, progress, relayed

Task = TypeVar("Task")
Result = TypeVar("Result")

_SECONDS_BETWEEN_LOOKS = 0.2
_in_worker: dict[str, Any] = {}


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def each(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Iterator[tuple[int, Result]]:
    """Each task's index and result, as they finish. Closing the iterator ends the workers."""
    if _is_one_core(jobs, tasks):
        yield from enumerate(map(work, tasks))
    else:
        yield from filter(None, _forked(work, tasks, jobs))


def _is_one_core(jobs: int, tasks: Sized) -> bool:
    """Workers inherit the tasks by forking, which Windows cannot do."""
    return min(jobs, len(tasks)) <= 1 or not hasattr(os, "fork")


def _forked(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Iterator[tuple[int, Result] | None]:
    """Like `each`, with a None now and then while no task finishes."""
    import multiprocessing  # slow to import, and most commands never need it

    context = multiprocessing.get_context("fork")
    with context.Pool(min(jobs, len(tasks)), _start_worker, (work, tasks)) as pool:
        results = pool.imap_unordered(_run, range(len(tasks)))
        while True:
            try:
                yield results.next(_SECONDS_BETWEEN_LOOKS)
            except multiprocessing.TimeoutError:
                yield None
            except StopIteration:
                return


def _start_worker(work: Callable[[Any], Any], tasks: Sequence[Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C, and ends us
    _in_worker.update(work=work, tasks=tasks)


def _run(index: int) -> tuple[int, Any]:
    return index, _in_worker["work"](_in_worker["tasks"][index])


def whole_strategy(problem: Problem, opener: str, effort: Effort, jobs: int) -> Job[Strategy]:
    """`strategy_after` on several cores. Each bucket starts afresh, so the tree is the same."""
    buckets = sorted(problem.after(opener).values(), key=lambda b: len(b.weights), reverse=True)
    if _is_one_core(jobs, buckets):
        return (yield from strategy_after(problem, opener, effort))
    shares = [len(bucket.weights) ** 2 for bucket in buckets]
    percents = mmap.mmap(-1, len(buckets))  # a byte for each bucket, which the workers share

    def solve(index: int) -> tuple[Json, bool]:
        def tell(news: Json) -> None:
            percents[index] = max(percents[index], int(100 * news.get("progress", 0)))

        strategy = finish(relayed(best_strategy(buckets[index], effort), tell))
        percents[index] = 100
        return strategy.paths, strategy.proven

    parts = []
    for finished in _forked(solve, range(len(buckets)), jobs):
        if finished:
            index, (paths, proven) = finished
            parts.append(Strategy(buckets[index], paths, proven))
        done = sum(share * percents[index] / 100 for index, share in enumerate(shares))
        yield progress(done / sum(shares), "Searching")
    return joined(problem, opener, parts)
