"""The page's end of the engine's messages. Requests wait here until the engine is ready."""

from __future__ import annotations

import json

import js

from wordle.page import dom, notices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element, Event, Json

    Handler = Callable[[Json], object]

_PROBE_MS, _GIVE_UP_MS = 3000, 90000


class _Request:
    def __init__(
        self,
        message: Json,
        attached: object,
        on_reply: Handler,
        on_error: Handler,
        on_news: Handler | None,
    ) -> None:
        self.message, self.attached = message, attached
        self.on_reply, self.on_error, self.on_news = on_reply, on_error, on_news


_requests: dict[int, _Request] = {}  # the unanswered ones, by id
lists_used: set[str] = set()  # offline.py stores the dictionary only if it is among them
_ready_actions: list[Callable[[], object]] = []
_script: Element = None
_last_id = 0


def ask(
    channel: str,
    op: str,
    args: Json,
    on_reply: Handler,
    on_error: Handler | None = None,
    on_news: Handler | None = None,
    attached: object = None,
) -> None:
    """Run an op, in place of the channel's last request, whose handlers are never called again.

    An error is {message, kind, ...details}; without `on_error` it is shown as a toast.
    `attached` is a JavaScript object of further args, which are too large to pass through Python.
    """
    global _last_id
    _last_id += 1
    _forget(channel)
    lists_used.add(args.get("list", ""))
    message = {"id": _last_id, "op": op, "channel": channel, "args": args}
    _requests[_last_id] = _Request(message, attached, on_reply, on_error or _show_error, on_news)
    if is_ready():
        _send(message, attached)


def cancel(channel: str) -> None:
    if _forget(channel) and is_ready():
        _send({"op": "cancel", "channel": channel})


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
        hello = {"id": 0, "op": "start", "channel": "start", "args": {"site": js.glue.app}}
        dom.settle(script.xworker.ready, lambda _: _send(hello), fail)

    def probe() -> None:
        # A worker that cannot get these files neither starts nor fails.
        if script is _script and not is_ready():
            for name in ("pyodide.asm.wasm", "python_stdlib.zip"):
                dom.settle(js.glue.fetchText(js.glue.runtime + name, "HEAD"), lambda _: None, fail)

    connect()
    dom.later(_PROBE_MS, probe)
    dom.later(_GIVE_UP_MS, fail)


def _restart() -> None:
    if hasattr(_script, "xworker"):
        _script.xworker.terminate()
    _script.replaceWith(dom.el("script", type="py", src=_script.src, worker=True))
    notices.clear_banner("engine")
    dom.html.setAttribute("data-engine", "loading")
    start()


def _fail() -> None:
    dom.html.setAttribute("data-engine", "failed")
    text = "The solver could not be loaded. Check your connection; nothing you typed is lost."
    notices.banner("engine", text, dom.button("Retry", _restart))


def _become_ready() -> None:
    waiting = sorted(_requests)
    notices.clear_banner("engine")
    dom.html.setAttribute("data-engine", "ready")
    for action in _ready_actions:
        action()
    for number in waiting:
        if number in _requests:
            _send(_requests[number].message, _requests[number].attached)


def _receive(event: Event) -> None:
    text = event.data
    if not isinstance(text, str):
        return
    message = json.loads(text)
    if message["id"] == 0:
        _become_ready()
    request = _requests.get(message["id"])
    if not request:
        return
    if "news" in message:
        if request.on_news:
            request.on_news(message["news"])
        return
    del _requests[message["id"]]
    if "error" in message:
        request.on_error(message["error"])
    else:
        request.on_reply(message["reply"])


def _send(message: Json, attached: object = None) -> None:
    if attached is None:
        _script.xworker.postMessage(json.dumps(message))
    else:
        js.glue.postWith(_script.xworker, json.dumps(message), attached)


def _forget(channel: str) -> bool:
    for number, request in _requests.items():
        if request.message["channel"] == channel:
            del _requests[number]
            return True
    return False


def _show_error(error: Json) -> None:
    notices.toast(error["message"])
