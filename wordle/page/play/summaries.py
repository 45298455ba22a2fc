"""A summary of each stored batch of games, which spares reading them. No DOM in here.

It is only a cache: what is missing or damaged is worked out again from the games.
"""

from __future__ import annotations

import json

from wordle.game.statistics import tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordle.game.collection import Games
    from wordle.game.statistics import Tally
    from wordle.page.stored_save import Storage

    class Summary(Tally):
        answers: str  # with spaces between
        unfinished: int


NAME = "games-summary-1:"  # the version is in the name, so that two releases never fight over it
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


def _entry_name(batch: str) -> str:
    """An entry holds a year, so that a guess rewrites no more after ten years than after one."""
    return NAME + batch[: batch.index(":") + len(":2026")]


class StoredSummaries:
    """Summaries by the name of their batch."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._entries: dict[str, tuple[str | None, dict[str, Summary]]] = {}  # with their texts

    def read(self, batches: Iterable[str]) -> dict[str, Summary]:
        """Those of the batches' years. Check each with `is_sound` before it is used."""
        summaries: dict[str, Summary] = {}
        for name in set(map(_entry_name, batches)):
            summaries.update(self._entry(name))
        return summaries

    def update(self, summaries: dict[str, Summary]) -> None:
        by_entry: dict[str, list[str]] = {}
        for batch in summaries:
            by_entry.setdefault(_entry_name(batch), []).append(batch)
        for name, batches in by_entry.items():
            stored = self._entry(name)
            if any(stored.get(batch) != summaries[batch] for batch in batches):
                stored.update({batch: summaries[batch] for batch in batches})
                text = json.dumps(stored)
                self._entries[name] = (text, stored)
                self._storage.cache(name, text)

    def _entry(self, name: str) -> dict[str, Summary]:
        text = self._storage.read(name)
        if name not in self._entries or text != self._entries[name][0]:
            try:
                stored = self._storage.strict_json(text or "{}")
            except (ValueError, RuntimeError):
                stored = None
            self._entries[name] = (text, stored if isinstance(stored, dict) else {})
        return self._entries[name][1]
