"""Run independent jobs on several cores."""

import mmap
import os
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial
from operator import mul
from typing import Any

from wordle.jobs import Job, Progress, RunAll, T, Task, finish, in_turn, relayed

MOST_CORES = 1024
_SECONDS_BETWEEN_LOOKS = 0.2
_BATCHES = 400  # most tasks are tiny, and sending each on its own would cost more than its work
_in_worker: dict[str, Callable[[int], Any]] = {}


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_cores(cores: int) -> RunAll:
    """Workers inherit their tasks by forking, so Windows, which cannot, uses one core."""
    return partial(_forked, cores) if cores > 1 and hasattr(os, "fork") else in_turn


def _forked(
    cores: int,
    work: Callable[[Task], Job[T]],
    tasks: Sequence[Task],
    sizes: Sequence[int],
    stage: str,
) -> Job[list[T]]:
    if len(tasks) <= 1:
        return (yield from in_turn(work, tasks, sizes, stage))
    import multiprocessing  # slow to import, and most commands never need it

    largest_first = sorted(range(len(tasks)), key=sizes.__getitem__, reverse=True)
    batches = [largest_first[first::_BATCHES] for first in range(min(len(tasks), _BATCHES))]
    percents = mmap.mmap(-1, len(tasks))  # a byte for each task, which the workers share
    parent = os.getpid()

    def run_task(index: int) -> tuple[int, T]:
        def tell(progress: Progress) -> None:
            if os.getppid() != parent:  # it was killed, and so could not end us
                sys.exit()
            percents[index] = max(percents[index], int(100 * progress.fraction))

        result = finish(relayed(work(tasks[index]), tell))
        tell(Progress(1, stage))
        return index, result

    results: dict[int, T] = {}
    context = multiprocessing.get_context("fork")
    with context.Pool(min(cores, len(batches)), _start_worker, (run_task,)) as pool:
        running = pool.map_async(_run_batch, batches, chunksize=1)
        while not running.ready():
            yield Progress(sum(map(mul, sizes, percents[:])) / sum(sizes) / 100, stage)
            running.wait(_SECONDS_BETWEEN_LOOKS)
        for batch in running.get():
            results.update(batch)
    return [results[index] for index in range(len(tasks))]


def _start_worker(run_task: Callable[[int], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C, and ends us
    _in_worker["run_task"] = run_task


def _run_batch(indexes: list[int]) -> list[Any]:
    return list(map(_in_worker["run_task"], indexes))
