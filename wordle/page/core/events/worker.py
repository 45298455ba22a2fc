"""Takes up the engine's worker, notices when it cannot start, and starts it again."""

from __future__ import annotations

import json

import js

from wordle.page.core import browser, engine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PROBE_MS, _GIVE_UP_MS = 3000, 90000
_NO_DOWNLOAD = "The solver could not be loaded. Check your connection; nothing you typed is lost."


def start(on_ready: Callable[[], object]) -> None:
    """Connect to the worker that index.html has begun to load."""
    script = browser.worker_script()

    def is_awaited() -> bool:
        return bool(script.isConnected) and engine.status == engine.LOADING

    def fail(kind: object = None) -> None:
        if not is_awaited():
            return
        message = _NO_DOWNLOAD
        if kind == "webassembly":
            message = js.document.getElementById("unsupported").textContent
        else:
            js.glue.missFile()
        engine.set_status(engine.FAILED, {"message": message, "kind": "engine"})

    def receive(event: Any) -> None:
        text = event.data
        if not isinstance(text, str):
            return
        message = json.loads(text)
        number = message.pop("id")
        kind, content = message.popitem()
        if number != 0:
            engine.receive(number, kind, content)
        elif kind == "error":  # from interpreter.mjs
            script.xworker.terminate()
            fail(content["kind"])
        else:
            engine.set_status(engine.READY)
            # Until the matrix has come, or if it never does, the engine computes the same rows.
            engine.ask("load_matrix", {}, None, _note_matrix)
            on_ready()

    def connect() -> None:
        if not hasattr(script, "xworker"):  # PyScript adds it once it has seen the element
            browser.later(10, connect)
            return
        script.xworker.addEventListener("message", receive)
        script.xworker.addEventListener("error", fail)
        where = {"site": js.glue.app, "served": browser.served_history()}
        hello = engine.request_text(0, "start", where)
        browser.settle(script.xworker.ready, lambda _: browser.post(hello), fail)

    def probe() -> None:
        # A worker that cannot get these files neither starts nor fails.
        runtime, app = js.glue.runtime, js.glue.app
        for url in runtime + "pyodide.asm.wasm", runtime + "python_stdlib.zip", app + "engine.zip":
            if is_awaited():
                browser.settle(js.glue.fetchText(url, "HEAD"), lambda _: None, fail)

    def restart() -> None:
        if hasattr(script, "xworker"):
            script.xworker.terminate()
        fresh = js.document.createElement("script")
        for name in ("type", "src", "worker"):
            fresh.setAttribute(name, script.getAttribute(name))
        script.replaceWith(fresh)
        engine.set_status(engine.LOADING)
        start(on_ready)

    engine.restart = restart
    connect()
    browser.later(_PROBE_MS, probe)
    browser.later(_GIVE_UP_MS, fail)


def _note_matrix(kind: str, _: object) -> None:
    if kind == "reply":
        browser.mark_page("matrix", "ready")
