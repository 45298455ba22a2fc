"""Long work as generators, so that a caller can show progress and cancel between steps."""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

T = TypeVar("T")
Draft = TypeVar("Draft")
Task = TypeVar("Task")


class Progress(NamedTuple):
    fraction: float
    stage: str
    best: str = ""  # the best guess so far, where a search has one


# A job yields its progress, or None just to let others run. Closing it cancels it.
Job: TypeAlias = Generator[Progress | None, None, T]
# A job that also yields drafts of its result, for a page to show meanwhile.
DraftingJob: TypeAlias = Generator[Draft | Progress | None, None, T]


def finish(job: DraftingJob[object, T]) -> T:
    """Run a job to its end, ignoring what it yields."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: T = stop.value
        return result


def relayed(
    job: Generator[Task | None, None, T], change: Callable[[Task], Draft | None]
) -> Generator[Draft | None, None, T]:
    """The same job, with each thing that it yields changed, or dropped by returning None."""
    while True:
        try:
            step = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield None if step is None else change(step)


def as_part(job: Job[T], start: float, share: float, stage: str) -> Job[T]:
    """The same job, with its progress told as a share of a larger one's."""
    return relayed(job, lambda progress: Progress(start + share * progress.fraction, stage))


class RunAll(Protocol):
    """Runs a job for each task: `in_turn`, or `running.cores.on_cores`.

    `sizes` tells roughly how long each task takes. Results must be fit to pickle.
    """

    def __call__(
        self,
        work: Callable[[Task], Job[T]],
        tasks: Sequence[Task],
        sizes: Sequence[int],
        stage: str,
    ) -> Job[list[T]]: ...


def in_turn(
    work: Callable[[Task], Job[T]], tasks: Sequence[Task], sizes: Sequence[int], stage: str
) -> Job[list[T]]:
    whole, done, results = sum(sizes), 0, []
    for task, size in zip(tasks, sizes, strict=True):
        results.append((yield from as_part(work(task), done / whole, size / whole, stage)))
        done += size
        yield Progress(done / whole, stage)
    return results
