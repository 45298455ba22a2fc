"""Run independent jobs on several cores."""

import mmap
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from operator import mul
from typing import TYPE_CHECKING

from wordle.errors import WordleError
from wordle.jobs import Job, Progress, RunAll, T, Task, finish, in_turn, relayed

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

MOST_CORES = 1024
_SECONDS_BETWEEN_LOOKS = 0.2
_BATCHES = 400  # most tasks are tiny, and sending each on its own would cost more than its work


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
    from multiprocessing.connection import wait  # slow to import, and seldom needed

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
    with _workers(min(cores, len(batches)), run_task) as idle:
        busy: list[Connection] = []
        while batches or busy:
            with _ending_if_a_worker_died():
                while idle and batches:
                    busy.append(idle.pop())
                    busy[-1].send(batches.pop(0))
                ready = wait(busy, _SECONDS_BETWEEN_LOOKS)
                replies = {line: line.recv() for line in busy if line in ready}
            for line, reply in replies.items():
                if isinstance(reply, Exception):
                    raise reply
                results.update(reply)
                busy.remove(line)
                idle.append(line)
            yield Progress(sum(map(mul, sizes, percents[:])) / sum(sizes) / 100, stage)
    return [results[index] for index in range(len(tasks))]


@contextmanager
def _workers(count: int, run_task: Callable[[int], object]) -> Iterator[list["Connection"]]:
    """A line to each of some new processes, which end with the block.

    A pool would wait for ever for the task of a worker that was killed. A line of its own closes.
    """
    import multiprocessing

    context = multiprocessing.get_context("fork")
    lines: list[Connection] = []
    with ExitStack() as stack:
        for _ in range(count):
            ours, theirs = context.Pipe()
            lines.append(stack.enter_context(ours))
            process = context.Process(target=_serve, args=(theirs, lines, run_task), daemon=True)
            with theirs:
                process.start()
            stack.callback(process.join)
            stack.callback(process.kill)
        yield lines


def _serve(
    line: "Connection", parents_ends: list["Connection"], run_task: Callable[[int], object]
) -> None:
    """Answer each batch of tasks with its results, or with the error that it raised."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C, and ends us
    for end in parents_ends:  # or else no line would close when the parent ends
        end.close()
    with suppress(EOFError, OSError):
        while True:
            batch = line.recv()
            try:
                line.send(list(map(run_task, batch)))
            except Exception as error:
                line.send(error)


@contextmanager
def _ending_if_a_worker_died() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WordleError(
            "A worker process was killed, perhaps for want of memory. Try again with fewer jobs."
        ) from None
