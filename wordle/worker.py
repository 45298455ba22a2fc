"""The engine's end of the page's messages: a JSON request in, news and one reply out.

A request is {id, op, channel, args}. What goes back is {id, news}, {id, reply} or {id, error}.
A channel runs one job at a time, and jobs on different channels take turns.
"""

import asyncio
import json
import time
import traceback
from collections.abc import Awaitable, Callable
from contextlib import closing
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from wordle.engine.words.data_files import DATA
from wordle.errors import DataError, InputError, WordleError
from wordle.jobs import Job, Json

SLICE_SECONDS = 0.008
PROGRESS_SECONDS = 0.1
_DICTIONARY = "words/dictionary.txt"


def operation(op: str) -> Callable[[Json], Job[Json]]:
    """The op "solve.advise" is `advise` in reports/solve.py, if its `__all__` lists it."""
    module_name, _, name = op.partition(".")
    path = f"wordle.reports.{module_name}"
    if module_name.isidentifier() and find_spec(path):
        module = import_module(path)
        if name in getattr(module, "__all__", ()):
            found: Callable[[Json], Job[Json]] = getattr(module, name)
            return found
    raise InputError(f"The engine has no operation {op!r}.")


class Worker:
    def __init__(
        self,
        send: Callable[[str], object],
        download: Callable[[str], Awaitable[bytes]],
        memory: Callable[[], int],
    ) -> None:
        self._send = send
        self._download = download
        self._memory = memory
        self._site = ""
        self._running: dict[str, asyncio.Task[None]] = {}

    def receive(self, text: str) -> None:
        """Start a request, in place of its channel's last one. The op "cancel" starts nothing."""
        request = json.loads(text)
        if previous := self._running.pop(request["channel"], None):
            previous.cancel()
        if request["op"] != "cancel":
            self._running[request["channel"]] = asyncio.ensure_future(self._answer(request))

    async def _answer(self, request: Json) -> None:
        try:
            self._post(request, reply=await self._reply(request))
        except WordleError as error:
            details = {**error.details, "message": error.message, "kind": error.kind}
            self._post(request, error=details)
        except Exception as error:
            traceback.print_exc()
            message = f"The solver hit an unexpected fault ({type(error).__name__})."
            self._post(request, error={"message": message, "kind": "crash"})

    async def _reply(self, request: Json) -> Json:
        op, args = request["op"], request["args"]
        if op == "start":
            self._site = args["site"]
            return {}
        if op == "memory":
            return {"bytes": self._memory()}
        if args.get("list") == "dictionary" and not (DATA / _DICTIONARY).exists():
            (DATA / _DICTIONARY).write_bytes(
                await self._download(f"{self._site}data/{_DICTIONARY}")
            )
        with closing(operation(op)(args)) as job:
            return await self._run(request, job)

    async def _run(self, request: Json, job: Job[Json]) -> Json:
        breathed, reported = time.monotonic(), -PROGRESS_SECONDS
        while True:
            try:
                news = next(job)
            except StopIteration as stop:
                reply: Json = stop.value
                return reply
            now = time.monotonic()
            if news is not None and not news.keys() <= {"progress", "stage"}:
                self._post(request, news=news)
            elif news is not None and now - reported >= PROGRESS_SECONDS:
                self._post(request, news=news)
                reported = now
            if now - breathed >= SLICE_SECONDS:
                await asyncio.sleep(0)  # lets in new requests, and so a cancellation
                breathed = time.monotonic()

    def _post(self, request: Json, **body: Json) -> None:
        # MicroPython reads an escaped emoji as two broken halves, so text goes unescaped.
        self._send(json.dumps({"id": request["id"], **body}, ensure_ascii=False, allow_nan=False))


def listen(xworker: Any) -> None:
    """Answer the page. Runs only under Pyodide, in PyScript's worker."""
    import pyodide_js

    async def download(url: str) -> bytes:
        from pyodide.http import pyfetch

        try:
            response = await pyfetch(url)
            response.raise_for_status()
            return bytes(await response.bytes())
        except OSError as error:
            raise DataError("The dictionary could not be loaded: check your connection.") from error

    worker = Worker(xworker.postMessage, download, lambda: int(pyodide_js._module.HEAPU8.length))
    xworker.onmessage = lambda event: worker.receive(event.data)
