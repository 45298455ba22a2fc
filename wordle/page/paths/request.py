"""A request to the engine that may take long: it shows progress, and can be stopped and resumed."""

from __future__ import annotations

from wordle.page import dom, engine
from wordle.page.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element, Json
    from wordle.page.engine import Handler

_QUIET_MS = 250  # most requests end sooner, and a bar would only flicker


class Request:
    def __init__(self, channel: str, progress: Element, on_error: Handler) -> None:
        self._channel, self._on_error = channel, on_error
        self._progress = Progress(progress, self._pause)
        self._call_off = dom.later(0, lambda: None)

    def ask(self, op: str, args: Json, on_reply: Handler, on_part: Handler | None = None) -> None:
        self._asked = op, args, on_reply, on_part
        self._settle()
        self._stage = "Searching"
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

    def _pause(self) -> None:
        self.cancel()
        self._progress.offer_resume(self._resume)

    def _resume(self) -> None:
        self.ask(*self._asked)
        self._progress.start(self._stage)
