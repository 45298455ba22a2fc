"""Run a job, with a progress bar on a terminal."""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing

from wordle.alphabets import capitals
from wordle.jobs import DraftingJob, Progress, T, finish, relayed

_SECONDS_BEFORE_BAR = 0.4
_SECONDS_TO_JUDGE_PACE = 2
_SECONDS_BETWEEN_BARS, _SECONDS_BETWEEN_LINES = 0.1, 10


def run_with_progress(job: DraftingJob[object, T]) -> T:
    """The job's result. Its progress goes to standard error: a bar, or a line now and then."""
    with ExitStack() as stack:
        stack.enter_context(closing(job))
        is_terminal = sys.stderr.isatty()
        pause = _SECONDS_BETWEEN_BARS if is_terminal else _SECONDS_BETWEEN_LINES
        due = time.monotonic() + max(pause, _SECONDS_BEFORE_BAR)
        show = None if is_terminal else _print_line
        clock = _Clock()

        def hear(step: object) -> None:
            nonlocal due, show
            if isinstance(step, Progress) and time.monotonic() > due:
                show = show or _new_bar(stack)
                show(step, clock.time_left(step, time.monotonic()))
                due = time.monotonic() + pause

        return finish(relayed(job, hear))


class _Clock:
    """The time left in a stage, at the pace so far. A stage may be resumed part of the way."""

    def __init__(self) -> None:
        self._first, self._since = Progress(0, ""), 0.0

    def time_left(self, step: Progress, now: float) -> str:
        if step.stage != self._first.stage or step.fraction < self._first.fraction:
            self._first, self._since = step, now
        done, seconds = step.fraction - self._first.fraction, now - self._since
        if not done or seconds < _SECONDS_TO_JUDGE_PACE:
            return ""
        left = seconds * (1 - step.fraction) / done
        return f"about {left / 60:,.0f} min left" if left >= 90 else f"about {left:.0f} s left"


def _new_bar(stack: ExitStack) -> Callable[..., None]:
    # Slow to import, so only once the job has proved slow.
    from rich import console, progress

    # Its own refreshing would take a thread, and a process with threads cannot fork safely.
    *columns, _ = progress.Progress.get_default_columns()
    bar = progress.Progress(
        *columns,
        "{task.fields[left]}",
        console=console.Console(stderr=True),
        transient=True,
        auto_refresh=False,
    )
    task = stack.enter_context(bar).add_task("", total=1, left="")
    return lambda step, left: bar.update(
        task, completed=step.fraction, description=_label(step), left=left, refresh=True
    )


def _print_line(progress: Progress, left: str) -> None:
    print(f"{_label(progress)}: {progress.fraction:.0%}{left and ', '}{left}", file=sys.stderr)


def _label(progress: Progress) -> str:
    """A long search is of use early, so its best guess is named."""
    return progress.stage + (f" (so far: {capitals(progress.best)})" if progress.best else "")
