"""The terminal's games: one file in the page's export format, so they can move either way."""

import itertools
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from wordle.cli import user_files
from wordle.cli.output import note
from wordle.errors import DataError, InputError
from wordle.game import collection, saves
from wordle.game.state import Game
from wordle.reports.inputs.files import text_of

FILE_VARIABLE = "WORDPATH_GAMES"
_LEFT_OUT = {
    "group": "The file's group table is for the page, and was left out.",
    "history": "The file's past answers are for the page, and were left out.",
    "journal": "For its journal, run `wordle journal --import` on it.",
    "practice": "For its progress in Practice, run `wordle practice --import` on it.",
}


def location() -> Path:
    chosen = os.environ.get(FILE_VARIABLE)
    return Path(chosen) if chosen else user_files.in_data_folder("games.json")


def _save_in(content: bytes) -> tuple[dict[str, Game], list[str]]:
    """Its games, and the names of the other parts that it carries."""
    if len(content) > saves.MAX_SIZE:
        raise InputError(saves.TOO_LARGE)
    try:
        text = text_of(content)
    except InputError as error:
        raise InputError("it is not text") from error
    games, _, parts = saves.decoded_export(text)
    return games, list(parts)


def stored_games(path: Path | None) -> dict[str, Game]:
    """Reading changes nothing. A damaged file is an InputError, and a newer one a DataError."""
    content = user_files.read_stored(path, saves.MAX_SIZE) if path else None
    try:
        return {} if content is None else _save_in(content)[0]
    except InputError as error:
        kind = DataError if isinstance(error, saves.NewerSaveError) else InputError
        raise kind(f"{path} cannot be read: {error.message}.") from error


class Store:
    """Games in memory, merged with the file at each step. A fault in the file never ends play."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.games: dict[str, Game] = {}
        with self.held():
            pass

    @contextmanager
    def held(self) -> Iterator[None]:
        """Take in what other terminals have saved, and keep them waiting meanwhile."""
        with ExitStack() as stack:
            if path := self.path:
                try:
                    stack.enter_context(user_files.locked(path))
                except DataError as error:
                    self._stop_saving(error.message)
                self._take_in(path)
            yield

    def add(self, games: Iterable[Game]) -> None:
        """Only while the store is `held`."""
        self.games = collection.merged(self.games, games)
        if self.path:
            content = saves.encoded(self.games, {}).encode()
            try:
                if len(content) > saves.MAX_SIZE:  # it could not be read again
                    raise DataError(f"{self.path} is full: name another file with {FILE_VARIABLE}.")
                user_files.write_atomically(self.path, content)
            except DataError as error:
                self._stop_saving(error.message)

    def import_file(self, file: Path) -> str:
        content = user_files.read_input(file, saves.MAX_SIZE)
        with self.held():
            try:
                in_file, parts = _save_in(content)
                incoming = collection.portable(in_file)
                saves.check_room(self.games, incoming)
            except InputError as error:
                raise InputError(f"The file was not imported: {error.message}.") from error
            before = self.games
            self.add(incoming.values())
        if not self.path:
            raise DataError("The file was not imported: games cannot be saved.")
        summary = collection.import_summary(before, self.games, incoming)
        return " ".join([summary, *(_LEFT_OUT[name] for name in parts)])

    def _take_in(self, path: Path) -> None:
        try:
            self.games = collection.merged(stored_games(path), self.games.values())
        except DataError as error:
            self._stop_saving(error.message)
        except InputError as error:
            if self.path:
                self._set_aside(path, error.message)

    def _set_aside(self, path: Path, reason: str) -> None:
        names = (path.with_name(f"{path.name}.damaged-{n}") for n in itertools.count(1))
        try:
            kept = path.rename(next(name for name in names if not name.exists()))
            note(f"{reason} It was set aside as {kept.name}.")
        except OSError:
            self._stop_saving(reason)

    def _stop_saving(self, reason: str) -> None:
        if self.path:
            note(f"{reason} Games will not be saved.")
        self.path = None
