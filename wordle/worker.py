"""The engine's end of the page's messages: JSON in, a report's arguments, and JSON out.

A request is {id, op, channel, args}. What goes back is any number of {id, progress} and
{id, draft}, then {id, reply} or {id, error}. A channel runs one job at a time, and jobs on
different channels take turns. Thinking ahead gets a turn only while no other job is under way.
"""

import asyncio
import io
import json
import sys
import time
import traceback
import zipfile
from base64 import b64decode
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from wordle.errors import DataError, Failure, InputError, MissingFileError, WordleError
from wordle.jobs import DraftingJob, Progress
from wordle.list_names import DICTIONARY, OWN, TODAY

if TYPE_CHECKING:
    from wordle.reports.history.answers import History
    from wordle.reports.settings import Setting, WordList

SLICE_SECONDS = 0.008
PROGRESS_SECONDS = 0.1
_SECONDS_BEFORE_UNPACKING = 3
_FILE_READERS = "file-readers.zip"
_MATRIX = "data/built/matrix.xz"
_SECONDS_FOR_AN_OPTIONAL_FILE = 1
BACKGROUND_OP = "ahead.think"


class Message(TypedDict):
    id: int
    op: str
    channel: str
    args: dict[str, Any]  # a report's own, with those of page/questions.py for its setting


def report_named(op: str) -> Callable[..., DraftingJob[object, object]]:
    """The op "solve.advise" is the function `advise` of wordle/reports/solve.py."""
    module_name, _, name = op.rpartition(".")
    path = f"wordle.reports.{module_name}"
    file = Path(__file__).parent / "reports" / (module_name.replace(".", "/") + ".py")
    if all(map(str.isidentifier, op.split("."))) and not name.startswith("_") and file.exists():
        found: Callable[..., Any] | None = getattr(import_module(path), name, None)
        if found and getattr(found, "__module__", None) == path:
            return found
    raise InputError(f"The engine has no operation {op!r}.")


class Worker:
    """It imports a report only once it is asked for, since the browser compiles each module."""

    def __init__(
        self,
        send: Callable[[str], object],
        download: Callable[[str], Awaitable[bytes]],
        memory: Callable[[], int],
        pause: Callable[[], Awaitable[object]] = lambda: asyncio.sleep(0),
    ) -> None:
        self._send, self._download, self._memory = send, download, memory
        self._pause = pause
        self._site = ""
        self._own_list: Callable[[], WordList] | None = None
        self._served_history: bytes | None = None
        self._history: Callable[[], History] | None = None
        self._running: dict[str, asyncio.Task[None]] = {}
        self._awaited: set[asyncio.Task[None]] = set()  # the jobs that someone is waiting for

    def receive(self, text: str) -> None:
        """Start a request, in place of its channel's last one. The op "cancel" starts nothing."""
        request: Message = json.loads(text)
        if previous := self._running.pop(request["channel"], None):
            previous.cancel()
        if request["op"] != "cancel":
            self._running = {name: task for name, task in self._running.items() if not task.done()}
            task = self._running[request["channel"]] = asyncio.ensure_future(self._answer(request))
            if request["op"] != BACKGROUND_OP:
                self._awaited.add(task)
                task.add_done_callback(self._awaited.discard)

    async def _answer(self, request: Message) -> None:
        try:
            self._post(request, reply=await self._reply(request))
        except WordleError as error:
            failure = Failure(**error.details, message=error.message, kind=error.kind)
            self._post(request, error=failure)
        except Exception as error:
            traceback.print_exc()
            message = f"The solver hit an unexpected fault ({type(error).__name__})."
            self._post(request, error=Failure(message=message, kind="crash"))

    async def _reply(self, request: Message) -> object:
        op, args = request["op"], request["args"]
        if op == "start":
            self._site = args["site"]
            if args.get("served"):
                with suppress(OSError):  # the offline copy outlives `wordle serve`
                    self._served_history = await self._download(args["served"])
                    self._use_history({})
            return {}
        if op == "use_history":
            self._use_history(args["entries"])
            return {}
        if op == "load_matrix":
            await self._load_matrix()
            return {}
        if op == "memory":
            return {"bytes": self._memory()}
        if op == "use_own_list":
            stored = args["stored"]
            self._own_list = cache(partial(_own_list_in, stored)) if stored else None
            return {}
        if "base64" in args:
            args["content"] = b64decode(args.pop("base64"))
        has_readers = False
        while True:
            try:
                return await self._report(request)
            except ModuleNotFoundError:  # it reads files, and the readers come on first use
                if has_readers:
                    raise
                content = await self._fetched(_FILE_READERS, "The reader of files")
                _make_importable(Path(_FILE_READERS).resolve(), content)
                has_readers = True
            except MissingFileError as missing:  # as do the lists that few people choose
                await self._fetch_data(missing)

    async def _report(self, request: Message) -> object:
        await self._give_way(request)
        args = dict(request["args"])
        if "list" in args:
            args["setting"] = self._setting(args)
        with closing(report_named(request["op"])(**args)) as job:
            return await self._run(request, job)

    async def _fetch_data(self, missing: MissingFileError) -> None:
        from wordle.reports.settings import DATA

        path, file = f"data/{missing.name}", DATA / missing.name
        if missing.is_optional:
            content = b""  # which tells the engine to do without
            with suppress(OSError, TimeoutError):
                download = self._download(self._site + path)
                content = await asyncio.wait_for(download, _SECONDS_FOR_AN_OPTIONAL_FILE)
        else:
            what = "The dictionary" if DICTIONARY in missing.name else "The word list"
            content = await self._fetched(path, what)
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content)

    async def _load_matrix(self) -> None:
        """Unpacking cannot pause, so the questions that are under way go first."""
        content = await self._fetched(_MATRIX, "The pattern matrix")
        if others := self._awaited - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=_SECONDS_BEFORE_UNPACKING)
        from wordle.reports.patterns import install_matrix

        install_matrix(content)

    async def _fetched(self, path: str, name: str) -> bytes:
        try:
            return await self._download(self._site + path)
        except OSError as error:
            raise DataError(f"{name} could not be loaded: check your connection.") from error

    def _use_history(self, entries: dict[str, str]) -> None:
        self._history = cache(partial(_history_in, entries, self._served_history))

    def _setting(self, args: dict[str, Any]) -> "Setting":
        """Takes the setting's own keys out of the arguments."""
        from wordle.reports.settings import Setting
        from wordle.rules import default_rows

        hard, common = bool(args.pop("hard", False)), bool(args.pop("common", False))
        word_list = self._word_list(args.pop("list"), **args.pop("history", {}))
        return Setting(
            word_list, hard, args.pop("max_rows", default_rows(args.get("boards", 1))), common
        )

    def _word_list(
        self, list_name: str, before: str | None = None, site_only: bool = False
    ) -> "WordList":
        from wordle.reports.settings import named_list

        if list_name == TODAY and self._history and not site_only:
            return named_list(list_name, self._history(), before)
        if list_name != OWN:
            return named_list(list_name, day=before)
        if self._own_list is None:
            raise InputError("Your own word list is not loaded. Choose its file, or another list.")
        return self._own_list()

    async def _run(self, request: Message, job: DraftingJob[object, object]) -> object:
        breathed, reported = time.monotonic(), -PROGRESS_SECONDS
        while True:
            try:
                step = next(job)
            except StopIteration as stop:
                return stop.value
            now = time.monotonic()
            if isinstance(step, Progress):
                if now - reported >= PROGRESS_SECONDS:
                    self._post(request, progress=[step.fraction, step.stage])
                    reported = now
            elif step is not None:
                self._post(request, draft=step)
            if now - breathed >= SLICE_SECONDS:
                await self._pause()  # lets in new requests, and so a cancellation
                await self._give_way(request)
                breathed = time.monotonic()

    async def _give_way(self, request: Message) -> None:
        """Hold back work in the background for as long as anyone waits for an answer."""
        while request["op"] == BACKGROUND_OP and self._awaited:
            await asyncio.wait(self._awaited)

    def _post(self, request: Message, **body: object) -> None:
        # MicroPython reads an escaped emoji as two broken halves, so text goes unescaped.
        self._send(json.dumps({"id": request["id"], **body}, ensure_ascii=False, allow_nan=False))


def _make_importable(archive: Path, content: bytes) -> None:
    """Add an archive's modules, also those that belong to a package that is already here."""
    with zipfile.ZipFile(io.BytesIO(content)) as opened:
        names = opened.namelist()
    archive.write_bytes(content)
    sys.path.append(str(archive))
    modules = {name.rpartition(".")[0] for name in names}
    for package in {module.removesuffix("/__init__").rpartition("/")[0] for module in modules}:
        if package and f"{package}/__init__" not in modules:
            import_module(package.replace("/", ".")).__path__.append(f"{archive}/{package}")


def _history_in(entries: dict[str, str], served: bytes | None) -> "History":
    from wordle.reports.history.layers import layered

    return layered(entries, served).history


def _own_list_in(stored: str) -> "WordList":
    from wordle.reports.inputs.own_list import word_list_of

    return word_list_of(stored)


def _pause_by_message(channel: Any) -> Callable[[], Awaitable[None]]:
    """In Safari `sleep(0)` is a timer, and chained ones take 4 ms. A message ends the chain."""
    waiting: deque[asyncio.Event] = deque()
    channel.port1.onmessage = lambda _: waiting.popleft().set()

    async def pause() -> None:
        waiting.append(arrived := asyncio.Event())
        channel.port2.postMessage(0)
        await arrived.wait()

    return pause


def listen(xworker: Any) -> None:
    """Answer the page. Runs only under Pyodide, in PyScript's worker."""
    import js
    import pyodide_js

    async def download(url: str) -> bytes:
        from pyodide.http import pyfetch

        response = await pyfetch(url)
        response.raise_for_status()
        return bytes(await response.bytes())

    def memory() -> int:
        return int(pyodide_js._module.HEAPU8.length)

    pause = _pause_by_message(js.MessageChannel.new())
    worker = Worker(xworker.postMessage, download, memory, pause)
    xworker.onmessage = lambda event: worker.receive(event.data)
