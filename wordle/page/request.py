"""A question that may take long: it shows progress, and can be stopped and resumed."""

from __future__ import annotations

from wordle.page import dom, engine
from wordle.page.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.jobs import Draft, DraftingJob, T
    from wordle.page.dom import Element

_QUIET_MS = 250  # most questions end sooner, and a bar would only flicker


class Request:
    """Cancel offers to resume, unless `on_cancel` is given to take over."""

    def __init__(
        self,
        channel: str,
        progress: Element,
        on_error: Callable[[Failure], object],
        on_cancel: Callable[[], object] | None = None,
    ) -> None:
        self._channel, self._on_error, self._on_cancel = channel, on_error, on_cancel
        self._progress = Progress(progress, self._stop)
        self._call_off = dom.later(0, lambda: None)

    def ask(
        self,
        question: DraftingJob[Draft, T],
        on_reply: Callable[[T], object],
        on_draft: Callable[[Draft], object] | None = None,
        stage: str = "Searching",
        attached: object = None,
    ) -> None:
        self._again: Callable[[], None] = lambda: self.ask(
            question, on_reply, on_draft, stage, attached
        )
        self._settle()
        self._stage = stage
        self._call_off = dom.later(_QUIET_MS, lambda: self._progress.start(self._stage))

        def reply(result: T) -> None:
            self._settle()
            on_reply(result)

        def fail(error: Failure) -> None:
            self._settle()
            self._on_error(error)

        engine.ask(self._channel, question, reply, fail, on_draft, self._advance, attached)

    def focus(self) -> None:
        """Show the progress at once, for a job whose button has gone from under the keyboard."""
        self._call_off()
        self._progress.start(self._stage)
        self._progress.focus()

    def cancel(self) -> None:
        engine.cancel(self._channel)
        self._settle()

    def _advance(self, fraction: float, stage: str) -> None:
        self._stage = stage or self._stage
        self._progress.update(self._stage, fraction)

    def _settle(self) -> None:
        self._call_off()
        self._progress.stop()

    def _stop(self) -> None:
        self.cancel()
        if self._on_cancel:
            self._on_cancel()
        else:
            self._progress.offer_resume(self._resume)

    def _resume(self) -> None:
        self._again()
        self.focus()
