"""The page's end of the engine's messages. Requests wait here until the engine is ready."""

from __future__ import annotations

import json

import js

from wordle.page import dom, notices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordle.errors import Failure
    from wordle.jobs import Draft, DraftingJob, T
    from wordle.page.dom import Element, Event

_PROBE_MS, _GIVE_UP_MS = 3000, 90000


class _Asked:
    """`handlers` has one for each kind of message that the worker may send about it."""

    def __init__(
        self,
        channel: str,
        text: str,
        attached: object,
        handlers: dict[str, Callable[[Any], object]],
    ) -> None:
        self.channel, self.text, self.attached, self.handlers = channel, text, attached, handlers


_unanswered: dict[int, _Asked] = {}  # by id
lists_used: set[str] = (
    set()
)  # offline.py stores a list that comes on demand only if it is among them
_ready_actions: list[Callable[[], object]] = []
_script: Element = None
_last_id = 0


def ask(
    channel: str,
    question: DraftingJob[Draft, T],
    on_reply: Callable[[T], object],
    on_error: Callable[[Failure], object] | None = None,
    on_draft: Callable[[Draft], object] | None = None,
    on_progress: Callable[[float, str], object] | None = None,
    attached: object = None,
) -> None:
    """Ask one of `questions` in place of the channel's last, whose handlers are then dropped.

    Without `on_error`, an error is shown as a toast. `attached` is a JavaScript object of further
    arguments, which are too large to pass through Python.
    """
    global _last_id
    _last_id += 1
    _forget(channel)
    written: Any = question  # see questions.py
    op, args = written
    lists_used.add(args.get("list", ""))
    handlers: dict[str, Callable[[Any], object]] = {
        "reply": on_reply,
        "error": on_error or _show_error,
        "draft": on_draft or (lambda _: None),
        "progress": lambda step: on_progress and on_progress(*step),
    }
    text = _request_text(channel, op, args, _last_id)
    _unanswered[_last_id] = _Asked(channel, text, attached, handlers)
    if is_ready():
        _send(text, attached)


def use_own_list(stored: str) -> None:
    """Make this text the list "own" for every later question. "" removes it."""
    if is_ready():
        _send(_request_text("own-list", "use_own_list", {"stored": stored}))


def use_history(entries: dict[str, str]) -> None:
    """Lay these entries of history_store.py over the site's history, for every later question."""
    if is_ready():
        _send(_request_text("own-history", "use_history", {"entries": entries}))


def cancel(channel: str) -> None:
    if _forget(channel) and is_ready():
        _send(_request_text(channel, "cancel", {}))


def is_ready() -> bool:
    return bool(dom.html.getAttribute("data-engine") == "ready")


def activity(work: str) -> str:
    """What to tell a player who waits: this work, or that the engine has yet to load."""
    return work if is_ready() else "Loading the solver…"


def on_ready(action: Callable[[], object]) -> None:
    """Run the action each time an engine has started, ahead of the waiting requests."""
    _ready_actions.append(action)
    if is_ready():
        action()


def start() -> None:
    """Take up the worker that index.html has begun to load."""
    global _script
    script = _script = dom.document.querySelector("script[worker]")

    def fail(_: object = None) -> None:
        if script is _script and not is_ready():
            _fail()

    def connect() -> None:
        if not hasattr(script, "xworker"):  # PyScript adds it once it has seen the element
            dom.later(10, connect)
            return
        script.xworker.addEventListener("message", _receive)
        script.xworker.addEventListener("error", fail)
        hello = _request_text(
            "start", "start", {"site": js.glue.app, "served": served_history()}, 0
        )
        dom.settle(script.xworker.ready, lambda _: _send(hello), fail)

    def probe() -> None:
        # A worker that cannot get these files neither starts nor fails.
        runtime = [js.glue.runtime + name for name in ("pyodide.asm.wasm", "python_stdlib.zip")]
        if script is _script and not is_ready():
            for url in runtime + [js.glue.app + "engine.zip"]:  # noqa: RUF005 (MicroPython)
                dom.settle(js.glue.fetchText(url, "HEAD"), lambda _: None, fail)

    connect()
    dom.later(_PROBE_MS, probe)
    dom.later(_GIVE_UP_MS, fail)


def served_history() -> str:
    """Where `wordle serve` has its user's history. Any other host sets no such cookie."""
    is_served = f"wordpath-history-{js.location.port}=" in dom.document.cookie
    return f"{js.location.origin}/user-history.json" if is_served else ""


def _restart() -> None:
    if hasattr(_script, "xworker"):
        _script.xworker.terminate()
    _script.replaceWith(dom.el("script", type="py", src=_script.src, worker=True))
    notices.clear_banner("engine")
    dom.html.setAttribute("data-engine", "loading")
    start()


def _fail(kind: str = "download") -> None:
    if dom.html.getAttribute("data-engine") == "failed":
        return
    dom.html.setAttribute("data-engine", "failed")
    if kind == "webassembly":
        text = dom.document.getElementById("unsupported").textContent
    else:
        text = "The solver could not be loaded. Check your connection; nothing you typed is lost."
        js.glue.missFile()
    notices.banner("engine", text, dom.button("Retry", _restart))


def _become_ready() -> None:
    waiting = sorted(_unanswered)
    notices.clear_banner("engine")
    dom.html.setAttribute("data-engine", "ready")
    for action in _ready_actions:
        action()
    for number in waiting:
        if number in _unanswered:
            _send(_unanswered[number].text, _unanswered[number].attached)
    # Until the matrix has come, or if it never does, the engine computes the same rows.
    load: Any = "load_matrix", {}
    ask("matrix", load, lambda _: dom.html.setAttribute("data-matrix", "ready"), lambda _: None)


def _receive(event: Event) -> None:
    text = event.data
    if not isinstance(text, str):
        return
    message = json.loads(text)
    number = message.pop("id")
    if number == 0 and "error" in message:  # from interpreter.mjs
        _script.xworker.terminate()
        _fail(message["error"]["kind"])
    elif number == 0:
        _become_ready()
    asked = _unanswered.get(number)
    if asked:
        kind, content = message.popitem()
        if kind in ("reply", "error"):
            del _unanswered[number]
        asked.handlers[kind](content)


def _request_text(channel: str, op: str, args: dict[str, object], number: int = -1) -> str:
    return json.dumps({"id": number, "op": op, "channel": channel, "args": args})


def _send(text: str, attached: object = None) -> None:
    if attached is None:
        _script.xworker.postMessage(text)
    else:
        js.glue.postWith(_script.xworker, text, attached)


def _forget(channel: str) -> bool:
    for number, asked in _unanswered.items():
        if asked.channel == channel:
            del _unanswered[number]
            return True
    return False


def _show_error(error: Failure) -> None:
    notices.toast(error["message"])
