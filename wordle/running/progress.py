"""Run a job, with a progress bar on a terminal."""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing

from wordle.alphabets import capitals
from wordle.jobs import DraftingJob, Progress, T, finish, relayed

_SECONDS_BEFORE_BAR = 0.4
_SECONDS_BETWEEN_BARS, _SECONDS_BETWEEN_LINES = 0.1, 10


def run_with_progress(job: DraftingJob[object, T]) -> T:
    """The job's result. Its progress goes to standard error: a bar, or a line now and then."""
    with ExitStack() as stack:
        stack.enter_context(closing(job))
        is_terminal = sys.stderr.isatty()
        pause = _SECONDS_BETWEEN_BARS if is_terminal else _SECONDS_BETWEEN_LINES
        due = time.monotonic() + max(pause, _SECONDS_BEFORE_BAR)
        show = None if is_terminal else _print_line

        def hear(step: object) -> None:
            nonlocal due, show
            if isinstance(step, Progress) and time.monotonic() > due:
                show = show or _new_bar(stack)
                show(step)
                due = time.monotonic() + pause

        return finish(relayed(job, hear))


def _new_bar(stack: ExitStack) -> Callable[..., None]:
    # Slow to import, so only once the job has proved slow.
    from rich import console, progress

    # Its own refreshing would take a thread, and a process with threads cannot fork safely.
    bar = progress.Progress(
        console=console.Console(stderr=True), transient=True, auto_refresh=False
    )
    task = stack.enter_context(bar).add_task("", total=1)
    return lambda step: bar.update(
        task, completed=step.fraction, description=_label(step), refresh=True
    )


def _print_line(progress: Progress) -> None:
    print(f"{_label(progress)}: {progress.fraction:.0%}", file=sys.stderr)


def _label(progress: Progress) -> str:
    """A long search is of use early, so its best guess is named."""
    return progress.stage + (f" (so far: {capitals(progress.best)})" if progress.best else "")
