"""The best opener of all, proven, beside alex1770/wordle if its binary is given."""

import json
import random
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click

from bench.positions import SEED
from bench.process import WORDLE, Run, timed
from bench.report import heading, show
from wordle.engine.analysis.opener_cost import OpenerCost
from wordle.engine.words.data_files import DATA, words_in

_SAMPLE = 40  # openers, from which the peer's hours are estimated
_OWN_ANSWERS = 1000
_MOST_MEGABYTES = 1000
ORIGINAL = ("--list", "original", "--fresh")


def measure(peer: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        _own_list(peer, Path(folder))
        _original(peer, Path(folder))


def _own_list(peer: Path | None, folder: Path) -> None:
    words = own_answers(folder)
    ours, total = _ours(f"{_OWN_ANSWERS:,} seeded answers", "--words", words, "--jobs", "1")
    if peer:
        other = timed([str(peer), "-a", words, "-h", words])
        if not re.search(rf"Best first guess score = {total}\b", other.output):
            raise click.ClickException("The peer finds another total.")
        _compare(ours, other.cpu_seconds, at_most=0.25)


def _original(peer: Path | None, folder: Path) -> None:
    ours, total = _ours("original", *ORIGINAL)
    if peer:
        guesses = words_in("original-guesses")
        command = [str(peer), "-s", f"-b{total + 1}"]
        command += ["-a", str(DATA / "words/original-guesses.txt")]
        command += ["-h", str(DATA / "words/original-answers.txt")]
        # A run on one opener shows its start-up, which the whole list would pay only once.
        one, many = (
            timed([*command, "-t", _file_of(guesses, size, folder / "sample.txt")]).cpu_seconds
            for size in (1, 1 + _SAMPLE)
        )
        _compare(ours, one + (many - one) / _SAMPLE * len(guesses), at_most=0.06)


def own_answers(folder: Path) -> str:
    return _file_of(words_in("likely-answers"), _OWN_ANSWERS, folder / "own.txt")


def best_opener(options: Sequence[str], wordle: Sequence[str] = WORDLE) -> tuple[Run, OpenerCost]:
    """The checkpoint lies in the run's scratch folder, so each run starts from nothing."""
    command = [*wordle, "rank", "--exhaustive", "--top", "1", "--checkpoint", "checkpoint.json"]
    run = timed([*command, *options, "--json"])
    (best,) = json.loads(run.output)["openers"]
    return run, best


def _ours(name: str, *options: str) -> tuple[Run, int]:
    run, best = best_opener(options)
    heading(f"The best opener of {name}: {best['word'].upper()}, {best['total']} guesses")
    show("ours, on the clock", run.seconds, "s")
    show("ours, CPU time", run.cpu_seconds, "s")
    show("ours, peak memory of a process", run.megabytes, "MB", at_most=_MOST_MEGABYTES)
    return run, best["total"]


def _compare(ours: Run, peer_seconds: float, at_most: float) -> None:
    show("the peer, CPU time", peer_seconds, "s")
    show("our time over the peer's", ours.cpu_seconds / peer_seconds, "", at_most=at_most)


def _file_of(words: tuple[str, ...], count: int, path: Path) -> str:
    """A seeded sample. A larger one begins with the words of a smaller."""
    shuffled = random.Random(SEED).sample(words, len(words))
    path.write_text("".join(f"{word}\n" for word in shuffled[:count]))
    return str(path)
