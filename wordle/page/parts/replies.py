"""How a question that has no answer yet is drawn: its progress, its stop or its failure."""

from __future__ import annotations

from wordle.page.core.tree import el
from wordle.page.parts.controls import button
from wordle.page.parts.layout import notice
from wordle.page.parts.tiles import tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.core.query import Reply
    from wordle.page.core.tree import Action, Node

_WORTH_A_RETRY = ("data", "engine", "crash")


def pending(reply: Reply[object, object], work: str = "Thinking…", can_stop: bool = False) -> Node:
    """What stands in for the answer. It draws nothing once the answer has come."""
    if reply.failure:
        return failure_notice(reply.failure, reply.retry)
    if reply.is_stopped:
        resume = button("Resume", reply.retry, "small")
        return el("div", el("span", "The search was stopped."), resume, cls="progress stopped")
    if reply.is_done:
        return None
    return progress(reply, work, reply.stop if can_stop else None)


def progress(reply: Reply[object, object], work: str, on_cancel: Action | None = None) -> Node:
    """It fades in late, since most questions end before a bar would be of use."""
    label = reply.stage or work
    bar = el("span", style={"--share": reply.fraction or 0})
    return el(
        "div",
        el("span", label),
        button("Cancel", on_cancel, "small") if on_cancel else None,
        el("div", bar, cls="meter", role="progressbar", aria_label=label),
        cls="progress",
    )


def failure_notice(failure: Failure, retry: Action | None = None, *more: Node) -> Node:
    can_retry = retry and failure["kind"] in _WORTH_A_RETRY
    return notice(
        el("p", failure_text(failure)),
        button("Retry", retry, "small") if can_retry else None,
        list(more),
        tone="error",
        role="alert",
    )


def failure_text(failure: Failure) -> Node:
    """The message, with its patterns drawn as tiles."""
    parts = failure.get("parts") or [failure["message"]]
    return [tiles("", part, size="tiny") if index % 2 else part for index, part in enumerate(parts)]
