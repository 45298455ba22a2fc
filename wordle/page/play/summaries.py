"""A summary of each stored batch of games, which spares reading them. No DOM in here.

It is only a cache: what is missing or damaged is worked out again from the games.
"""

from __future__ import annotations

import json

from wordle.game.statistics import tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.collection import Games
    from wordle.game.statistics import Tally
    from wordle.page.stored_save import Storage

    class Summary(Tally):
        answers: str  # with spaces between
        unfinished: int


NAME = "games-summary-1"  # the version is in the name, so that two releases never fight over it
_SHAPE = {
    "scores": str,
    "streak": str,
    "first": int,
    "last": int,
    "answers": str,
    "unfinished": int,
}


def summary_of(games: Games, kind: str) -> Summary:
    counts = tally(games, kind)
    return {
        "scores": counts["scores"],
        "streak": counts["streak"],
        "first": counts["first"],
        "last": counts["last"],
        "answers": " ".join(games[name].answer for name in sorted(games)),
        "unfinished": len(games) - len(counts["scores"]),
    }


def is_sound(summary: object) -> bool:
    return isinstance(summary, dict) and {name: type(summary[name]) for name in summary} == _SHAPE


class StoredSummaries:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._text: str | None = None
        self._by_batch: dict[str, Summary] = {}

    def read(self) -> dict[str, Summary]:
        """By the batch's name. Check each with `is_sound` before it is used."""
        text = self._storage.read(NAME)
        if text != self._text:
            try:
                stored = self._storage.strict_json(text or "{}")
            except (ValueError, RuntimeError):
                stored = None
            self._text, self._by_batch = text, stored if isinstance(stored, dict) else {}
        return self._by_batch

    def update(self, summaries: dict[str, Summary]) -> None:
        stored = self.read()
        if any(stored.get(name) != summaries[name] for name in summaries):
            stored.update(summaries)
            self._text = json.dumps(stored)
            self._storage.cache(NAME, self._text)
