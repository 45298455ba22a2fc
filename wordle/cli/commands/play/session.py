"""The dialogue of one game in a terminal."""

from dataclasses import dataclass

import click

from wordle.cli import history_store
from wordle.cli.commands.play import screen
from wordle.cli.commands.play import store as play_store
from wordle.cli.output import bold, has_colour
from wordle.cli.prompts import typed_line
from wordle.errors import InputError
from wordle.game import coach
from wordle.game.kinds import DAILY, TIMES
from wordle.game.state import NORMAL, STRICT, Game
from wordle.game.words import Words
from wordle.jobs import finish
from wordle.reports import hints
from wordle.reports.settings import Setting, WordList, named_list
from wordle.text import spelled


@dataclass
class Dialogue:
    game: Game
    words: Words
    store: play_store.Store
    aside: bool  # whether the dialogue goes to standard error, leaving the output to JSON
    own_list: WordList | None  # that the hints count, in place of the game's usual one

    def play(self) -> Game:
        game = self.game
        mode = "" if game.mode == NORMAL else f", {game.mode} mode"
        days = {DAILY: f" ({game.key}, not the Times' puzzle)", TIMES: f" ({game.key})"}
        day = days.get(game.kind, "")
        self._say(bold(game.title) + day + mode)
        if given := game.challenge:
            for remark in filter(None, (given.clue and "Clue: " + given.clue, given.rules)):
                self._say(remark)
        if not game.is_over:
            word = f"{'an' if game.length == 8 else 'a'} {spelled(game.length)}-letter word"
            hint = ", ? for a hint" if game.has_coach else ""
            leave = "q" if game.length == len("quit") else "quit"
            self._say(f"Type {word}{hint}, `give up` or `{leave}`.")
        self._show_rows(0)
        while not self.game.is_over and (line := self._read()) is not None:
            try:
                self._obey(line)
            except InputError as error:
                self._say(error.message)
        if not self.game.is_over and self.game.guesses and self.store.path:
            self._say("Saved. The same command resumes this game.")
        return self.game

    def _read(self) -> str | None:
        game, limit = self.game, self.game.kind.rows
        prompt = f"{len(game.guesses) + 1}" + (f"/{limit}> " if limit else "> ")
        line = typed_line(prompt, self.aside, game.length)
        return "?" if line == "hint" and game.length != len(line) else line

    def _obey(self, line: str) -> None:
        with self.store.held():
            saved = self.store.games.get(self.game.id, self.game)
            went_on = saved.guesses != self.game.guesses or saved.is_over
            if went_on:
                self.game = saved
            elif line:
                self.game = self._after(line)
                self.store.add([self.game])
        if went_on:
            self._say("This game went on in another terminal, so that line was not played.")
            self._show_rows(0)
        elif line == "?":
            self._say(self._hint())
        elif line and not self.game.gave_up:
            self._show_rows(0 if has_colour() else len(self.game.guesses) - 1)

    def _after(self, line: str) -> Game:
        if line == "?":
            return self.game.with_hint()
        if line == "give up":
            return self.game.given_up()
        return self.words.played(self.game, line)

    def _hint(self) -> str:
        game = self.game
        setting = Setting(self.own_list or _usual_list(game), hard=game.mode != NORMAL)
        steps = finish(hints.coach(setting, rows=game.rows, strict=game.mode == STRICT))
        return steps[game.hint_step - 1]

    def _show_rows(self, start: int) -> None:
        lines = screen.board_lines(self.game, start)
        if lines and not self.game.is_over:
            lines += screen.letter_lines(self.game)
        for line in lines:
            self._say("  " + line)

    def _say(self, line: str) -> None:
        click.echo(line, err=self.aside)


def _usual_list(game: Game) -> WordList:
    day = coach.day_for(game)
    return named_list(coach.list_for(game), history_store.current() if day else None, day)
