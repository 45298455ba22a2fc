"""A question that may take long: it shows progress, and can be stopped and resumed."""

from __future__ import annotations

from wordle.page import dom, engine
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.jobs import Draft, DraftingJob, T
    from wordle.page.dom import Element

_QUIET_MS = 250  # most questions end sooner, and a bar would only flicker


class Request:
    """Fills the empty element `progress`, and keeps it hidden while there is no job.

    Cancel offers to resume, unless `on_cancel` is given to take over.
    """

    def __init__(
        self,
        channel: str,
        progress: Element,
        on_error: Callable[[Failure], object],
        on_cancel: Callable[[], object] | None = None,
    ) -> None:
        self._channel, self._on_error, self._on_cancel = channel, on_error, on_cancel
        self._call_off = dom.later(0, lambda: None)
        self._is_waiting = False
        self._element, self._label, self._bar = progress, el("span"), el("progress", max=1)
        self._button = dom.button("", self._press, "button small")
        self._button.setAttribute("data-once", "")
        progress.className, progress.hidden = "progress", True
        dom.fill(progress, self._label, self._bar, self._button)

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

        self._resume: Callable[[], object] = lambda: self.ask(
            question, on_reply, on_draft, stage, attached
        )
        self._stage, self._is_waiting = stage, True
        self._call_off()
        if self._element.hidden:
            self._call_off = dom.later(_QUIET_MS, self._show)
        else:
            self._show()
        engine.ask(self._channel, question, reply, fail, on_draft, self._advance, attached)

    def focus(self) -> None:
        """Show the progress at once, for a job whose button has gone from under the keyboard."""
        self._show()
        self._button.focus()

    def cancel(self) -> None:
        engine.cancel(self._channel)
        self._call_off()
        self._is_waiting, self._element.hidden = False, True

    def offer_resume(self, resume: Callable[[], object]) -> None:
        """Put a Resume button in place of the bar. `resume` must ask again."""
        self._resume = resume
        self._label.textContent, self._button.textContent = "The search was stopped.", "Resume"
        self._element.hidden, self._bar.hidden = False, True
        self._button.focus()

    def _show(self) -> None:
        self._call_off()
        self._bar.removeAttribute("value")
        self._name_stage(engine.activity(self._stage))
        self._button.textContent = "Cancel"
        self._element.hidden = self._bar.hidden = False

    def _advance(self, fraction: float, stage: str) -> None:
        self._stage = stage or self._stage
        self._name_stage(self._stage)
        self._bar.value = fraction

    def _name_stage(self, text: str) -> None:
        self._label.textContent = text
        self._bar.setAttribute("aria-label", text)

    def _end(self, hand_on: Callable[[], object]) -> None:
        self._is_waiting = False
        hand_on()
        if self._is_waiting:  # for the next question of a chain
            return
        if self._button.isSameNode(dom.document.activeElement):  # it stays by the result
            self._element.parentElement.tabIndex = -1
            self._element.parentElement.focus()
        self.cancel()

    def _press(self) -> None:
        if not self._is_waiting:
            self._resume()
            return
        self.cancel()
        if self._on_cancel:
            self._on_cancel()
        else:
            self.offer_resume(self._resume)
