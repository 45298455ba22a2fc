"""One position after another, by prompts."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from wordle.cli.kept_files import PRACTICE, add_progress
from wordle.cli.output import bold, explained, listed, note, print_items, print_paragraph, tiles
from wordle.cli.prompts import typed_line
from wordle.cli.sides import print_sides
from wordle.errors import DataError, InputError
from wordle.game import practice_progress
from wordle.jobs import finish
from wordle.reports import practice
from wordle.reports.practice import Posed, Verdict
from wordle.reports.settings import Setting
from wordle.running.progress import run_with_progress
from wordle.text import counted

if TYPE_CHECKING:
    from wordle.game.practice_progress import Progress

# None of these is a word, at any length that a list can have.
HELP = "Type a guess, ? for a hint, w for the words left, Enter to go on, or q to stop."


def print_position(posed: Posed, heading: str) -> None:
    mode = ", hard mode" * posed["hard"]
    click.echo("\n" + bold(f"{heading}: {counted(posed['left'], 'word')} left{mode}"))
    for row in posed["rows"]:
        click.echo(f"  {tiles(*row)}")


class Session:
    """The tries of one run. A fault in the progress file never ends it."""

    def __init__(self, day: str, saves: bool, as_json: bool) -> None:
        self.day, self._saves, self._as_json = day, saves, as_json
        self.verdicts: list[Verdict] = []
        self.progress: Progress = {}
        try:
            self.progress = PRACTICE.read() if saves else {}
        except DataError as error:
            self._stop_saving(error)

    def play(self, posed: Posed, setting: Setting, heading: str) -> bool:
        """Returns whether the player wants to go on."""
        if not self._as_json:
            print_position(posed, heading)
            print_paragraph(posed["task"])
        rows, hints_given = posed["rows"], 0
        while line := typed_line("Guess> ", self._as_json, setting.vocabulary.length):
            if line == "?":
                hints = run_with_progress(practice.hints(setting, rows=rows))
                self._record(posed, solved=False)
                self._say(hints[min(hints_given, len(hints) - 1)])
                hints_given += 1
            elif line == "w":
                self._show_words(posed, setting)
            elif self._solves(posed, setting, line):
                return True
        return line is not None

    def _show_words(self, posed: Posed, setting: Setting) -> None:
        left = finish(practice.words_left(setting, rows=posed["rows"]))
        if left["is_a_hint"]:
            self._record(posed, solved=False)
        words = listed(left["words"], left["avoided"])
        note(", ".join(words)) if self._as_json else print_items(words)

    def _solves(self, posed: Posed, setting: Setting, word: str) -> bool:
        try:
            verdict = run_with_progress(practice.verdict(setting, rows=posed["rows"], word=word))
        except InputError as error:
            note(explained(error))
            return False
        self.verdicts.append(verdict)
        self._record(posed, verdict["solved"])
        if not self._as_json:
            _print_verdict(verdict)
        return verdict["solved"]

    def _say(self, text: str) -> None:
        (note if self._as_json else print_paragraph)(text)

    def _record(self, posed: Posed, solved: bool) -> None:
        self.progress = practice_progress.after_try(self.progress, posed, self.day, solved)
        try:
            if self._saves and posed["theme"]:
                self.progress = add_progress(self.progress)
        except DataError as error:
            self._stop_saving(error)

    def _stop_saving(self, error: DataError) -> None:
        note(f"{error.message} Your progress will not be saved.")
        self._saves = False


def _print_verdict(verdict: Verdict) -> None:
    standing = "proven" if verdict["proven"] else "best found"
    result = "Solved" if verdict["solved"] else "Not solved"
    click.echo(bold(f"{result}. {verdict['grade']}, cost {verdict['cost']:.2f} ({standing})"))
    print_paragraph(" ".join(filter(None, [verdict["headline"], verdict["why"]])))
    if verdict["left"] > 1:
        print_sides(verdict["sides"])
