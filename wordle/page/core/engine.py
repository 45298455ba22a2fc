"""The page's end of the engine's messages. Requests wait here until the engine is ready."""

from __future__ import annotations

import json

from wordle.page.core import browser, turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordle.errors import Failure

    # Gets the kind of a message ("progress", "draft", "reply" or "error") and its content.
    OnMessage = Callable[[str, Any], object]

LOADING, READY, FAILED = "loading", "ready", "failed"

status = LOADING
failure: Failure | None = None  # why the engine could not start
revision = 0  # grows whenever the same question may get another answer
lists_used: set[str] = set()  # which the offline copy should hold
restart: Callable[[], object] = lambda: None  # noqa: E731 (events/worker.py sets it)
_context: dict[str, dict[str, Any]] = {}
_unanswered: dict[int, tuple[str, object, OnMessage]] = {}
_last_number = 0


def ask(op: str, args: dict[str, Any], attached: object, on_message: OnMessage) -> int:
    """Returns the number by which the request can be cancelled."""
    global _last_number
    _last_number += 1
    lists_used.add(args.get("list", ""))
    request = request_text(_last_number, op, args)
    _unanswered[_last_number] = request, attached, on_message
    if status == READY:
        browser.post(request, attached)
    return _last_number


def cancel(number: int) -> None:
    if _unanswered.pop(number, None) and status == READY:
        browser.post(request_text(number, "cancel", {}))


def use(op: str, args: dict[str, Any]) -> None:
    """Tell the engine something that holds for every later question, such as the own list."""
    global revision
    is_new = args != _context[op] if op in _context else any(args.values())
    if is_new:
        _context[op] = args
        revision += 1
        if status == READY:
            browser.post(request_text(op, op, args))


def request_text(number: int | str, op: str, args: dict[str, Any]) -> str:
    return json.dumps({"id": number, "op": op, "channel": str(number), "args": args})


def receive(number: int, kind: str, content: object) -> None:
    if number in _unanswered:
        on_message = _unanswered[number][2]
        if kind in ("reply", "error"):
            del _unanswered[number]
        on_message(kind, content)


def set_status(new: str, why: Failure | None = None) -> None:
    global status, failure
    status, failure = new, why
    if status == READY:
        for op, args in _context.items():
            browser.post(request_text(op, op, args))
        for number in sorted(_unanswered):
            browser.post(*_unanswered[number][:2])
    browser.mark_page("engine", status)
    turns.redraw()
