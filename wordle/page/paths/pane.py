"""What the three panes share: their shape, and a long request with its progress."""

from __future__ import annotations

from wordle.page import dom, engine
from wordle.page.dom import el
from wordle.page.widgets import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Json
    from wordle.page.engine import Handler
    from wordle.page.paths.state import State

_QUIET_MS = 250  # most requests end sooner, and a bar would only flicker


class Pane:
    def show(self, state: State) -> None:
        """Show this state."""

    def hide(self) -> None:
        """Stop whatever is being searched for."""


class Request:
    """A channel to the engine. Its `element` shows progress, and can cancel and resume."""

    def __init__(self, channel: str, on_error: Handler) -> None:
        self._channel, self._on_error = channel, on_error
        self._progress = Progress(self._pause)
        self._resume = dom.button("Resume the search", self._restart, "button small")
        self._resume.hidden = True
        self._call_off = dom.later(0, lambda: None)
        self.element = el("div", self._progress.element, self._resume, cls="paths-status")

    def ask(self, op: str, args: Json, on_reply: Handler, on_part: Handler | None = None) -> None:
        self._asked = op, args, on_reply, on_part
        self._settle()
        self._stage = "Searching" if engine.is_ready() else "Loading the solver"
        self._call_off = dom.later(_QUIET_MS, lambda: self._progress.start(self._stage))

        def reply(result: Json) -> None:
            self._settle()
            on_reply(result)

        def fail(error: Json) -> None:
            self._settle()
            self._on_error(error)

        def hear(news: Json) -> None:
            if "progress" in news:
                self._stage = news["stage"]
                self._progress.update(news)
            elif on_part:
                on_part(news)

        engine.ask(self._channel, op, args, reply, fail, hear)

    def cancel(self) -> None:
        engine.cancel(self._channel)
        self._settle()

    def _settle(self) -> None:
        self._call_off()
        self._progress.stop()
        self._resume.hidden = True

    def _pause(self) -> None:
        self.cancel()
        self._resume.hidden = False
        self._resume.focus()

    def _restart(self) -> None:
        self.ask(*self._asked)
