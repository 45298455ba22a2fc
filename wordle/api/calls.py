"""Run a report's job for the API, and tell the caller of its progress."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeAlias

from wordle.errors import InputError
from wordle.jobs import DraftingJob, Progress, T, finish, relayed

OnProgress: TypeAlias = Callable[[Progress], object] | None


def run(job: DraftingJob[object, T], progress: OnProgress) -> T:
    """Ctrl-C, or any error in the callback, closes the job, and that ends its processes."""
    if progress is not None and not callable(progress):
        raise InputError("`progress` must be a function of one argument.", field="progress")

    def hear(step: object) -> None:
        if progress is not None and isinstance(step, Progress):
            progress(step)

    with closing(job):
        return finish(relayed(job, hear))
