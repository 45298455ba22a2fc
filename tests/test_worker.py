import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from wordle import worker
from wordle.engine.analysis import book
from wordle.engine.words import built_files
from wordle.errors import InputError
from wordle.reports import settings


def exchange(*requests, until, download=None):
    """Send the requests a few slices apart, and collect messages until that id is answered."""

    async def talk():
        messages = []
        engine = worker.Worker(lambda text: messages.append(json.loads(text)), download, lambda: 42)
        for number, (channel, op, args) in enumerate(requests):
            engine.receive(json.dumps({"id": number, "channel": channel, "op": op, "args": args}))
            for _ in range(3):
                await asyncio.sleep(0)
        while not any(
            message["id"] == until and message.keys() & {"reply", "error"} for message in messages
        ):
            await asyncio.sleep(0)
        return messages

    # In a thread of its own, since Playwright may be running an event loop in this one.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, talk()).result()


@pytest.fixture
def log(monkeypatch):
    """Makes every op a job of `steps` slices, and lists what the jobs do."""
    events = []

    def job(name, steps):
        try:
            for _ in range(steps):
                events.append(name)
                yield None
            return {"quotient": 1 / steps}
        finally:
            events.append(name + " ended")

    monkeypatch.setattr(worker, "report_named", lambda op: job)
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)
    return events


def test_a_real_op_is_answered_and_an_error_carries_its_details():
    messages = exchange(
        ("a", "inputs.rows.read", {"list": "likely", "text": "crane 00102"}),
        ("b", "solve.advise", {"list": "likely", "rows": [["crane", "ggggy"]]}),
        ("c", "memory", {}),
        until=2,
    )
    by_id = {message["id"]: message for message in messages}
    assert by_id[0]["reply"] == [["crane", "--y-g"]]
    assert (by_id[1]["error"]["kind"], by_id[1]["error"]["rows"]) == ("input", [0])
    assert by_id[2]["reply"] == {"bytes": 42}


@pytest.mark.parametrize("op", ["solve.counted", "solve._advice", "nothing.x", "..x", ""])
def test_only_a_modules_own_reports_are_found(op):
    with pytest.raises(InputError, match="no operation"):
        worker.report_named(op)


def test_a_request_replaces_its_channels_job(log):
    old, new = {"name": "old", "steps": 1000}, {"name": "new", "steps": 10}
    messages = exchange(("a", "x", old), ("a", "x", new), until=1)
    assert messages == [{"id": 1, "reply": {"quotient": 0.1}}]
    assert log.index("old ended") < log.index("new")


def test_channels_take_turns_and_cancel_stops_only_its_own(log):
    first, second = {"name": "first", "steps": 1000}, {"name": "second", "steps": 20}
    messages = exchange(("a", "x", first), ("b", "x", second), ("a", "cancel", {}), until=1)
    assert [message["id"] for message in messages] == [1]
    assert "first" in log[log.index("second") :]
    assert log.index("first ended") < log.index("second ended")


def test_a_crash_is_reported_and_the_worker_goes_on(log):
    broken, sound = {"name": "broken", "steps": 0}, {"name": "sound", "steps": 1}
    messages = exchange(("a", "x", broken), ("b", "x", sound), until=1)
    assert messages[0]["error"]["kind"] == "crash"
    assert messages[1]["reply"] == {"quotient": 1}


def test_thinking_ahead_waits_for_as_long_as_a_question_is_under_way(log):
    idle, asked = {"name": "ahead", "steps": 30}, {"name": "asked", "steps": 20}
    exchange(("a", worker.BACKGROUND_OP, idle), ("b", "x", asked), until=0)
    start, end = log.index("asked"), log.index("asked ended")
    assert "ahead" in log[:start] and "ahead" in log[end:]
    assert "ahead" not in log[start:end]


@pytest.mark.parametrize("connection", ["sound", "failing", "hanging"])
def test_an_openers_leaf_is_fetched_or_else_done_without(connection, tmp_path, monkeypatch):
    content, asked = book.leaf_file("ouija").read_bytes(), []

    async def download(path):
        asked.append(path)
        if connection == "failing":
            raise OSError
        if connection == "hanging":
            await asyncio.Event().wait()
        return content

    (tmp_path / "built").mkdir()
    monkeypatch.setattr(built_files, "BUILT", tmp_path / "built")
    monkeypatch.setattr(settings, "DATA", tmp_path)
    monkeypatch.setattr(book, "_leaf", cache(book._leaf.__wrapped__))
    monkeypatch.setattr(worker, "_SECONDS_FOR_AN_OPTIONAL_FILE", 0.01)
    args = {"list": "today", "rows": [["ouija", "yy---"]], "runners_up": False}
    advice = exchange(("a", "solve.advise", args), until=0, download=download)[-1]["reply"]
    assert advice["source"] == ("book" if connection == "sound" else "search")
    assert asked == ["data/built/book-today/ouija.xz"]
