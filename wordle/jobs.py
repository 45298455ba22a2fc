"""Long work as generators, so that a caller can show progress and cancel between steps."""

from collections.abc import Callable, Generator
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

Json: TypeAlias = dict[str, Any]

# A job yields None to let others run, or a Json with news: a partial result, or
# {"progress": 0.0 to 1.0, "stage": text}. It returns its result. Closing it cancels it.
Job: TypeAlias = Generator[Json | None, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end, ignoring its news."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: T = stop.value
        return result


def relayed(job: Job[T], change: Callable[[Json], Json | None]) -> Job[T]:
    """The same job, with each piece of its news changed, or dropped by returning None."""
    while True:
        try:
            news = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield news and change(news)


def as_part(job: Job[T], start: float, share: float, stage: str) -> Job[T]:
    """The same job, with its progress told as a share of a larger one's, and no other news."""
    return relayed(job, lambda news: progress(start + share * news.get("progress", 0), stage))


def progress(fraction: float, stage: str) -> Json:
    return {"progress": fraction, "stage": stage}
