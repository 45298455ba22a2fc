"""Run a job, with a progress bar on a terminal."""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TypeVar

from wordle.jobs import Job, Json, finish, relayed

T = TypeVar("T")

_SECONDS_BEFORE_BAR = 0.4
_SECONDS_BETWEEN_LINES = 10


def run_with_progress(job: Job[T]) -> T:
    """The job's result. Its progress goes to standard error."""
    with ExitStack() as stack:
        stack.enter_context(closing(job))
        show = _bar(stack) if sys.stderr.isatty() else _lines()

        def hear(news: Json) -> None:
            if "progress" in news:
                show(news)

        return finish(relayed(job, hear))


def _bar(stack: ExitStack) -> Callable[[Json], None]:
    """A bar that appears only once the job has proved slow, since rich is slow to import."""
    due = time.monotonic() + _SECONDS_BEFORE_BAR
    update: Callable[[Json], None] | None = None

    def show(news: Json) -> None:
        nonlocal update
        if update:
            update(news)
        elif time.monotonic() > due:
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            task = bar.add_task(news["stage"], total=1, completed=news["progress"])

            def update(news: Json) -> None:
                bar.update(task, completed=news["progress"], description=news["stage"])

    return show


def _lines() -> Callable[[Json], None]:
    """For a log: a line now and then."""
    due = time.monotonic() + _SECONDS_BETWEEN_LINES

    def show(news: Json) -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(f"{news['stage']}: {news['progress']:.0%}", file=sys.stderr)

    return show
