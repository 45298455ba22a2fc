"""What this tab remembers of its last games, through a reload or Back."""

from __future__ import annotations

from wordle.page import links, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.reports.games import WrittenGame

_KEPT = 20


class Games:
    def __init__(self, key: str) -> None:
        self._key, self._names = key, storage.read_draft(key).split()

    def has(self, game: WrittenGame) -> bool:
        return _name(game) in self._names

    def add(self, game: WrittenGame) -> None:
        if not self.has(game):
            self._keep(self._names + [_name(game)])  # noqa: RUF005 (MicroPython)

    def drop(self, game: WrittenGame) -> None:
        self._keep([name for name in self._names if name != _name(game)])

    def _keep(self, names: list[str]) -> None:
        self._names = names[-_KEPT:]
        storage.write_draft(self._key, " ".join(self._names))


revealed = Games("reviewed:1")  # their answer was shown, so they need no warning
practice = Games("practice:1")  # no Times puzzles, whatever list they are then reviewed on
to_journal = Games("to-journal:1")  # the player's own, until their review is ready


def _name(game: WrittenGame) -> str:
    rows = game["rows"]
    return links.rows_text(rows) + "/" + str(game["answer"] or rows[-1][0])
