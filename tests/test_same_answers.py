"""The command, the API and the page's worker give one answer to one question."""

import asyncio
import dataclasses
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import wordle
from wordle.game.kinds import DAILY
from wordle.game.share import share_text
from wordle.game.state import HARD, Game
from wordle.worker import Worker

OWN_SHARE = share_text(Game(DAILY, "2026-03-06", "blink", HARD, ("slate", "clunk", "blink")))


def worker(op, **args):
    async def talk():
        messages = asyncio.Queue()
        engine = Worker(lambda text: messages.put_nowait(json.loads(text)), None, None)
        engine.receive(json.dumps({"id": 1, "channel": "test", "op": op, "args": args}))
        while "reply" not in (message := await messages.get()):
            assert "error" not in message, message
        return message["reply"]

    # In a thread of its own, since Playwright may be running an event loop in this one.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, talk()).result()


@pytest.fixture
def command(cli, monkeypatch):
    def ask(*arguments, list=None, hard=False, pasted=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(pasted.encode())))
        outcome = cli(*arguments, "--json", *["--list", list] * bool(list), *["--hard"] * hard)
        assert outcome.code == 0, outcome.err
        return json.loads(outcome.out)

    return ask


def fields_of(result):
    return json.loads(json.dumps(dataclasses.asdict(result)))


def assert_part_of(part, whole):
    """The whole may have more keys, at any depth."""
    if isinstance(part, dict):
        for key in part:
            assert_part_of(part[key], whole[key])
    elif isinstance(part, list):
        for item, other in zip(part, whole, strict=True):
            assert_part_of(item, other)
    else:
        assert part == whole


@pytest.mark.parametrize(
    ("text", "name", "hard"),
    [
        ("", "today", False),
        ("1. crane --y-g", "original", False),
        ("TRILL=02222", "likely", True),
        ("tarse:----g,lucid:---yy,diode:-y-gg", "today", False),
    ],
)
def test_advice(command, text, name, hard):
    asked = {"list": name, "hard": hard}
    report = command("solve", *text.split(), **asked)
    asked["rows"] = worker("inputs.rows.read", text=text, **asked)
    outcomes = worker("outcomes.of_guess", word=report["guess"], **asked)
    assert {**worker("solve.advise", **asked), "outcomes": outcomes} == report
    assert_part_of(fields_of(wordle.advise(text, word_list=name, hard=hard)), report)


@pytest.mark.parametrize("strategy", [False, True])
@pytest.mark.parametrize(
    ("word", "opener", "name", "hard"),
    [("ACUTE", "slate", "original", False), ("roses", "crane", "likely", True)],
)
def test_paths(command, word, opener, name, hard, strategy):
    asked, op = (
        {"list": name, "hard": hard},
        "strategies.paths.strategy" if strategy else "strategies.paths.lookup",
    )
    report = command("path", word, "--opener", opener, *["--strategy"] * strategy, **asked)
    assert_part_of(worker(op, word=word, opener=opener, **asked), report)
    found = wordle.path(word, opener=opener, word_list=name, hard=hard, strategy=strategy)
    assert_part_of(fields_of(found), {**report, "guesses": report["path"]})


@pytest.mark.parametrize(
    ("text", "chosen", "reviewed_on"),
    [
        ("slate clunk blink", None, ("today", False)),
        ("1. crane --y-g", "original", ("original", False)),
        (f"{OWN_SHARE}\nslate clunk blink", None, ("original", True)),
        (f"{OWN_SHARE}\nslate clunk blink", "likely", ("likely", True)),
    ],
    ids=["words", "a numbered row", "an own share", "an own share on another list"],
)
def test_reviews(command, text, chosen, reviewed_on):
    report = command("review", "-", list=chosen, pasted=text)
    assert (report["list"], report["hard"]) == reviewed_on
    game = worker("inputs.games.read", text=text, list=chosen or "today", keep_list=bool(chosen))
    assert worker("review.review", **game) == report
    assert_part_of(fields_of(wordle.review(text, word_list=chosen)), report)


def test_letters(command):
    flags = ["--cover", "until", "dumpy", "--split", "until", "--method"]
    asked = {"list": "original", "rows": [["arose", "--y-g"]]}
    assert command("letters", "arose:--y-g", *flags, list="original") == {
        **worker("openers.letters.count", **asked),
        **worker("openers.letters.cover", text="until dumpy", **asked),
        "split": worker("openers.letters.split", text="until", **asked),
        "method": worker("openers.letters.method", **asked),
        "optimum": worker("openers.letters.optimum", **asked),
    }


def test_openers(command):
    report = command("opener", "crane", "slate", list="original")
    assert worker("openers.first_words.compare", text="crane, slate", list="original") == report
    for op in (
        "openers.first_words.describe",
        "openers.first_words.cost",
    ):  # the page asks for the parts in turn
        assert_part_of(worker(op, words=["crane"], list="original"), report["openers"][0])
    assert_part_of(worker("openers.first_words.best", list="original"), report["best"])


def test_rank(command):
    assert worker("openers.first_words.rank", top=3, list="likely") == command(
        "rank", "--top", 3, list="likely"
    )
