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
        self._is_waiting = self._is_shown = False

    def ask(
        self,
        question: DraftingJob[Draft, T],
        on_reply: Callable[[T], object],
        on_draft: Callable[[Draft], object] | None = None,
        stage: str = "Searching",
        attached: object = None,
    ) -> None:
        """A bar that is showing stays, so a chain of questions keeps one Cancel under the focus."""

        def reply(result: T) -> None:
            self._end(lambda: on_reply(result))

        def fail(failure: Failure) -> None:
            self._end(lambda: self._on_error(failure))

        self._again: Callable[[], None] = lambda: self.ask(
            question, on_reply, on_draft, stage, attached
        )
        self._stage, self._is_waiting = stage, True
        if self._is_shown:
            self._show()
        else:
            self._settle()
            self._call_off = dom.later(_QUIET_MS, self._show)
        engine.ask(self._channel, question, reply, fail, on_draft, self._advance, attached)

    def focus(self) -> None:
        """Show the progress at once, for a job whose button has gone from under the keyboard."""
        self._show()
        self._progress.focus()

    def cancel(self) -> None:
        engine.cancel(self._channel)
        self._settle()

    def offer_resume(self, resume: Callable[[], object]) -> None:
        """Put a Resume button in place of the bar. `resume` must ask again."""

        def press() -> None:
            resume()
            self.focus()

        self._progress.offer_resume(press)

    def _show(self) -> None:
        self._call_off()
        self._is_shown = True
        self._progress.start(self._stage)

    def _advance(self, fraction: float, stage: str) -> None:
        self._stage = stage or self._stage
        self._progress.update(self._stage, fraction)

    def _end(self, hand_on: Callable[[], object]) -> None:
        self._is_waiting = False
        hand_on()
        if not self._is_waiting:
            self._settle()

    def _settle(self) -> None:
        self._call_off()
        self._is_shown = False
        self._progress.stop()

    def _stop(self) -> None:
        self.cancel()
        if self._on_cancel:
            self._on_cancel()
        else:
            self.offer_resume(self._again)
