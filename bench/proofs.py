"""The published optima, proven from nothing, beside alex1770/wordle if its binary is given."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from bench.process import WORDLE, Run, timed
from bench.report import heading, show
from wordle.engine.words.data_files import DATA
from wordle.running.cores import all_cores

_RUNS = 3
_MOST_MEGABYTES = 2000
_GUESS_FILES = {"original": "original-guesses", "likely": "valid-guesses"}


@dataclass(frozen=True)
class Proof:
    list_name: str
    opener: str
    hard: bool
    most_ratio: float

    def ours(self, jobs: int, wordle: Sequence[str] = WORDLE) -> tuple[Run, int]:
        options = ["--opener", self.opener, "--list", self.list_name, *["--hard"] * self.hard]
        run = timed([*wordle, "tree", *options, "--prove", "--jobs", str(jobs), "--json"])
        tree = json.loads(run.output)
        if not tree["proven"]:
            raise click.ClickException("Our tree is not proven.")
        return run, tree["total"]

    def peers(self, binary: Path) -> tuple[Run, int]:
        guesses = DATA / f"words/{_GUESS_FILES[self.list_name]}.txt"
        answers = DATA / f"words/{self.list_name}-answers.txt"
        options = ["-a", str(guesses), "-h", str(answers), "-w", self.opener, *["-H"] * self.hard]
        run = timed([str(binary), *options])
        if not (total := re.search(r"Best first guess score = (\d+)", run.output)):
            raise click.ClickException(f"{binary} printed no total. Is it alex1770/wordle?")
        return run, int(total[1])


PROOFS = (
    Proof("original", "salet", hard=False, most_ratio=0.25),
    Proof("original", "salet", hard=True, most_ratio=0.25),
    Proof("likely", "tarse", hard=False, most_ratio=0.5),
    Proof("likely", "tarse", hard=True, most_ratio=1.0),
)


def measure(peer: Path | None, count: int | None) -> None:
    for proof in PROOFS:
        _measure(proof, peer, count or _RUNS)


def _measure(proof: Proof, peer: Path | None, count: int) -> None:
    """The solvers take turns, so that a slow spell of the machine falls on both."""
    runs: dict[str, list[tuple[Run, int]]] = {"one": [], "all": [], "peer": []}
    for _ in range(count):
        runs["one"].append(proof.ours(jobs=1))
        runs["all"].append(proof.ours(all_cores()))
        if peer:
            runs["peer"].append(proof.peers(peer))
    totals = {total for results in runs.values() for _, total in results}
    if len(totals) > 1:
        raise click.ClickException(f"The totals differ: {sorted(totals)}.")
    mode = "hard" if proof.hard else "normal"
    heading(f"Proof of {proof.opener.upper()}, {proof.list_name}, {mode}: {totals.pop()} guesses")
    one = _median(runs["one"])
    show(f"ours, one core, median of {count}", one.seconds, "s")
    show("ours, peak memory", one.megabytes, "MB", at_most=_MOST_MEGABYTES)
    show(f"gain from {all_cores()} cores", one.seconds / _median(runs["all"]).seconds, "x")
    if peer:
        other = _median(runs["peer"])
        show(f"the peer, median of {count}", other.seconds, "s")
        show("our time over the peer's", one.seconds / other.seconds, "", at_most=proof.most_ratio)
        show("our memory over the peer's", one.megabytes / other.megabytes, "")


def _median(results: list[tuple[Run, int]]) -> Run:
    return sorted((run for run, _ in results), key=lambda run: run.seconds)[len(results) // 2]
