"""The one way to ask the engine or to fetch something. A view names the answer that it wants.

A question runs for as long as a view asks it. Once no view does, it is cancelled and its error is
forgotten, so a late reply can never stand beside a newer position.
"""

from __future__ import annotations

from wordle.page.core import actions, browser, engine, turns
from wordle.page.core.tree import does
from wordle.page.core.values import Value, replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Generic, Never

    from typing_extensions import TypeVar

    from wordle.errors import Failure
    from wordle.jobs import DraftingJob
    from wordle.page.core.engine import OnMessage
    from wordle.page.core.tree import Action, Model

    Draft = TypeVar("Draft", covariant=True, default=Never)  # most questions have no drafts
    Answer = TypeVar("Answer", covariant=True, default=object)
else:
    from wordle.page.core.values import Generic

    Answer = Draft = None

_MOST_REMEMBERED = 16


class Reply(Value, Generic[Draft, Answer]):
    """How a question stands. With no answer, failure or stop, it is still being worked on."""

    answer: Answer | None = None
    is_done: bool = False
    draft: Draft | None = None  # the latest, until the answer comes
    failure: Failure | None = None
    fraction: float | None = None  # of the work, if the engine has said
    stage: str = ""
    is_stopped: bool = False
    stop: Action | None = None
    retry: Action | None = None

    @property
    def latest(self) -> Draft | Answer | None:
        return self.answer if self.is_done else self.draft

    @property
    def is_busy(self) -> bool:
        return not (self.is_done or self.failure or self.is_stopped)


class Ask:
    """The `ask` that a view is handed."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def __call__(
        self,
        question: DraftingJob[Draft, Answer],
        then: Action | None = None,
        otherwise: Action | None = None,
        attached: object = None,
    ) -> Reply[Draft, Answer]:
        """Ask one of `questions` or of `core/fetching.py`.

        `then` gets the answer once, and `otherwise` a failure. They are for an answer that changes
        the state, such as pasted rows. `attached` is the question's `content`: text, a `File`, or
        a picture's pixels.
        """
        query = _query_for(question, attached)
        reply = query.reply
        if reply.is_busy and query.is_for_engine and engine.status != engine.READY:
            return _without_engine(reply)
        action = then if reply.is_done else otherwise if reply.failure else None
        if action and not query.is_delivered:
            query.is_delivered = True
            actions.send(self._model, action, reply.answer if reply.is_done else reply.failure)
        return reply


class _Query:
    """A question is an op of the engine or a function of `fetching.py`, and its arguments."""

    def __init__(self, question: Any, attached: object) -> None:
        self.question, self.attached = question, attached
        self.is_for_engine = isinstance(question[0], str)
        self.revision = engine.revision
        self._run: object = None  # stands for the attempt whose messages count
        self._request = 0
        self._start()

    def is_for(self, question: object, attached: object) -> bool:
        is_current = self.revision == engine.revision or not self.is_for_engine
        return is_current and self.question == question and self.attached == attached

    def cancel(self) -> None:
        self._run = None
        engine.cancel(self._request)

    def _start(self) -> None:
        self.reply: Reply[Any, Any] = Reply(stop=does(self._stop), retry=does(self._start))
        self.is_delivered = False
        run = self._run = object()

        def on_message(kind: str, content: Any) -> None:
            if run is self._run:
                self.reply = _after(self.reply, kind, content)
                turns.redraw()

        def send(attached: object) -> None:
            if run is self._run:
                self._request = engine.ask(source, arguments, attached, on_message)

        source, arguments = self.question
        if not self.is_for_engine:
            source(on_message, *arguments)
        elif isinstance(self.attached, browser.File):
            browser.read_base64(self.attached, send, lambda _: unreadable(on_message))
        else:
            send(self.attached)

    def _stop(self) -> None:
        if self.reply.is_busy:
            self.cancel()
            self.reply = replace(self.reply, is_stopped=True)


_asked: list[_Query] = []  # by the views that are being drawn
_earlier: list[_Query] = []  # by the last drawing, and not yet again
_remembered: list[_Query] = []  # answered, so that Undo and Back need not wait


def end_drawing() -> None:
    """Let go of the questions that no view has asked this time."""
    for query in _earlier:
        query.cancel()
        if query.reply.is_done and query.is_for_engine and query.attached is None:
            query.is_delivered = False
            _remembered.insert(0, query)
    del _remembered[_MOST_REMEMBERED:]
    _earlier[:] = _asked
    _asked.clear()


def unreadable(on_message: OnMessage) -> None:
    on_message("error", {"message": "That file could not be read.", "kind": "input"})


def _query_for(question: object, attached: object) -> _Query:
    for known in (_earlier, _asked, _remembered):
        for query in known:
            if query.is_for(question, attached):
                known.remove(query)
                _asked.append(query)
                return query
    _asked.append(_Query(question, attached))
    return _asked[-1]


def _after(reply: Reply[Any, Any], kind: str, content: Any) -> Reply[Any, Any]:
    if kind == "progress":
        return replace(reply, fraction=content[0], stage=content[1] or reply.stage)
    if kind == "draft":
        return replace(reply, draft=content)
    if kind == "reply":
        return replace(reply, answer=content, is_done=True, draft=None)
    return replace(reply, failure=content, draft=None)


def _without_engine(reply: Reply[Any, Any]) -> Reply[Any, Any]:
    if engine.status == engine.LOADING:
        return replace(reply, stage="Loading the solver…")
    return replace(reply, failure=engine.failure, retry=does(engine.restart))
