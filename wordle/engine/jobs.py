"""Long work as generators, so that a caller can show progress and cancel between steps."""

from collections.abc import Generator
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
