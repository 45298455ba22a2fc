"""`wordle play`: the page's game, in a terminal."""

import random
import re
import sys
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import BinaryIO

import click

from wordle.cli import play_store
from wordle.cli.output import bold, has_colour, note, print_bars, print_json, tiles
from wordle.engine.files import words_in
from wordle.engine.jobs import Json, finish
from wordle.engine.reports.solve import advise
from wordle.errors import InputError
from wordle.game import challenge, coach, collection
from wordle.game.share import share_text
from wordle.game.state import CHALLENGE, DAILY, HARD, NORMAL, STRICT, UNLIMITED, Game
from wordle.game.statistics import Statistics
from wordle.game.words import FILES, Words
from wordle.rules import ALPHABET, GREEN, GREY, MAX_ROWS, YELLOW, key_colours

_MAX_LINE = 1000


@click.command()
@click.option("--unlimited", is_flag=True, help="Play a random word.")
@click.option("--day", metavar="YYYY-MM-DD", help="Play a past day's puzzle.")
@click.option("--challenge", "link", metavar="LINK", help="Play a friend's link, or its code.")
@click.option("--hard", is_flag=True, help="Greens stay, and shown letters must be used.")
@click.option("--strict", is_flag=True, help="Each guess must fit every clue.")
@click.option("--no-save", is_flag=True, help="Neither resume nor record the game.")
@click.option("--make-challenge", "secret", metavar="WORD", help="Print a word's challenge code.")
@click.option("--stats", is_flag=True, help="Show the statistics.")
@click.option("--import", "file", type=click.File("rb"), help="Merge games from the page's export.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
def command(
    unlimited: bool,
    day: str | None,
    link: str | None,
    hard: bool,
    strict: bool,
    no_save: bool,
    secret: str | None,
    stats: bool,
    file: BinaryIO | None,
    as_json: bool,
) -> None:
    """Play Wordpath's daily puzzle, or another.

    Type a word to guess it, ? for a hint, `give up`, or `quit` to go on later. The daily word is
    the same as on the page. It is not the New York Times' puzzle.
    """
    if unlimited + stats + sum(value is not None for value in (day, link, secret, file)) > 1:
        raise InputError(
            "Choose one of --unlimited, --day, --challenge, --make-challenge, --stats and --import."
        )
    words = Words(*("\n".join(words_in(name)) + "\n" for name in FILES))
    if secret is not None:
        code = challenge.code_of(words.checked_answer(secret))
        text = (
            f"wordle play --challenge {code}\nor add #play?challenge={code} to the page's address"
        )
        _print({"code": code}, text, as_json)
        return
    store = play_store.Store(None if no_save else play_store.location())
    if file:
        summary = store.import_file(file)
        _print({"games": len(store.games)}, summary, as_json)
    elif stats:
        _show_statistics(store.games, (DAILY, UNLIMITED), as_json)
    else:
        game = _chosen_game(store.games, words, unlimited, day, link)
        mode = STRICT if strict else HARD if hard else NORMAL
        if mode not in (NORMAL, game.with_mode(mode).mode):
            note(f"This game began in {game.mode} mode, and stays in it.")
        game = Session(game.with_mode(mode), words, store, as_json).play()
        if as_json:
            print_json(_result(game))
        elif game.is_over:
            _show_ending(game, store)


def _chosen_game(
    games: dict[str, Game], words: Words, unlimited: bool, day: str | None, link: str | None
) -> Game:
    if link is not None:
        in_link = re.search(r"challenge=([^&\s]*)", link)
        return collection.challenge_game(games, words, in_link[1] if in_link else link.strip())
    if not unlimited:
        return collection.daily_game(games, words, _today() if day is None else day, _today())
    latest = collection.latest_unlimited(games)
    if latest and not latest.is_over:
        return latest
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    return collection.new_unlimited(games, words, now, random.random())


def _today() -> str:
    return date.today().isoformat()


@dataclass
class Session:
    game: Game
    words: Words
    store: play_store.Store
    aside: bool  # whether the dialogue goes to standard error, leaving the output to JSON

    def play(self) -> Game:
        game = self.game
        mode = "" if game.mode == NORMAL else f", {game.mode} mode"
        day = f" ({game.key}, not the Times' puzzle)" if game.kind == DAILY else ""
        self._say(bold(f"Wordpath {game.name}") + day + mode)
        if not game.is_over:
            self._say("Type a five-letter word, ? for a hint, `give up` or `quit`.")
        self._show_rows(0)
        while not self.game.is_over and (line := self._read()) not in ("quit", "q", "exit"):
            try:
                self._obey(line)
            except InputError as error:
                self._say(error.message)
        if not self.game.is_over and self.game.guesses and self.store.path:
            self._say("Saved. The same command resumes this game.")
        return self.game

    def _read(self) -> str:
        if sys.stdin.isatty():
            click.echo(f"{len(self.game.guesses) + 1}/{MAX_ROWS}> ", nl=False, err=self.aside)
        try:
            line = sys.stdin.readline(_MAX_LINE)
        except UnicodeError as error:
            raise InputError("The input is not text.") from error
        if len(line) == _MAX_LINE:
            raise InputError(f"A line of the input has {_MAX_LINE:,} characters or more.")
        return " ".join(line.lstrip("\ufeff").lower().split()) if line else "quit"

    def _obey(self, line: str) -> None:
        self.store.refresh()
        saved = self.store.games.get(self.game.id, self.game)
        if saved.guesses != self.game.guesses or saved.is_over:
            self._say("This game went on in another terminal, so that line was not played.")
            self.game = saved
            self._show_rows(0)
        elif line in ("?", "hint"):
            self._keep(self.game.with_hint())
            self._say(_hint(self.game))
        elif line == "give up":
            self._keep(self.game.given_up())
        elif line:
            self._keep(self.game.with_guess(self.words.checked_guess(line)))
            self._show_rows(0 if has_colour() else len(self.game.guesses) - 1)

    def _keep(self, game: Game) -> None:
        self.game = game
        self.store.add([game])

    def _show_rows(self, start: int) -> None:
        rows = self.game.rows
        for row in rows[start:]:
            self._say("  " + tiles(*row))
        if rows and not self.game.is_over:
            colours = key_colours(rows)
            groups = {"placed": GREEN, "elsewhere": YELLOW, "out": GREY, "untried": None}
            letters = {
                name: "".join(c for c in ALPHABET if colours.get(c) == colour).upper()
                for name, colour in groups.items()
            }
            self._say("  " + "  ".join(f"{name} {text}" for name, text in letters.items() if text))

    def _say(self, text: str) -> None:
        click.echo(text, err=self.aside)


def _hint(game: Game) -> str:
    return coach.hint(game.hint_step, finish(advise(coach.question(game))), game.rows, game.mode)


def _result(game: Game) -> Json:
    return {
        "kind": game.kind,
        "key": game.key,
        "mode": game.mode,
        "rows": game.rows,
        "hints": sum(game.hints),
        "status": "won" if game.is_won else "lost" if game.is_over else "open",
        "answer": game.answer if game.is_over else None,
        "share": share_text(game) if game.is_over else None,
    }


def _show_ending(game: Game, store: play_store.Store) -> None:
    click.echo(f"{game.verdict()}\n")
    encoding = sys.stdout.encoding or "utf-8"  # a pipe on Windows may have no emoji
    click.echo(share_text(game).encode(encoding, "replace").decode(encoding) + "\n")
    if store.path and game.kind != CHALLENGE:
        _show_statistics(store.games, (game.kind,), as_json=False)
    click.echo(f"Its paths: wordle path {game.answer}")
    if game.guesses:
        flags = f"--answer {game.answer} --list {coach.list_for(game)}"
        hard = "" if game.mode == NORMAL else " --hard"
        click.echo(f"A review:  wordle review {' '.join(game.guesses)} {flags}{hard}")


def _show_statistics(games: dict[str, Game], kinds: tuple[str, ...], as_json: bool) -> None:
    by_kind = {kind: Statistics(games, kind, _today()) for kind in kinds}
    if as_json:
        print_json({kind: vars(statistics) for kind, statistics in by_kind.items()})
        return
    for kind, statistics in by_kind.items():
        figures = ", ".join(f"{name.lower()} {value}" for name, value in statistics.figures())
        click.echo(f"{bold(kind.capitalize())}: {figures}")
        print_bars(dict(statistics.bars()))


def _print(value: Json, text: str, as_json: bool) -> None:
    if as_json:
        print_json(value)
    else:
        click.echo(text)
