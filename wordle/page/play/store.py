"""The player's games, kept in step with storage and with other tabs. No DOM in here.

They are stored in batches, mostly a month each, and a batch is read only when it is needed. So
neither the start nor a guess handles more games after ten years than after one.
"""

from __future__ import annotations

from wordle.game.collection import merged, of_kind
from wordle.game.state import CHALLENGE, DAILY, KINDS, TIMES, id_of
from wordle.game.statistics import Totals
from wordle.page.play.summaries import StoredSummaries, is_sound, summary_of
from wordle.page.stored_save import StoredSave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordle.game.collection import Games
    from wordle.game.state import Game
    from wordle.page.play.summaries import Summary
    from wordle.page.stored_save import Storage

NAME = "games"  # the first layout's one entry, and the start of every name in this one
_BATCH = NAME + "-2:"
# The games of a batch share this much of their keys. Any other kind's key is its starting time.
_SHARED_LENGTH = {DAILY: len("2026-03"), CHALLENGE: 2, TIMES: len("2022-03")}


def _batch_name(game_id: str) -> str:
    kind, _, key = game_id.partition(":")
    return id_of(kind, key[: _SHARED_LENGTH.get(kind, len("202603"))])


class _Batch:
    """`games` has what storage refused too, which lasts for this visit."""

    def __init__(self, storage: Storage, name: str) -> None:
        self._save = StoredSave(storage, _BATCH + name, NAME)
        self.kind = name.partition(":")[0]
        self.games: Games = {}
        self.stored: Games = {}
        self.summary = summary_of({}, self.kind)  # of `stored`

    def merge(self, incoming: list[Game]) -> bool:
        """Bring storage and memory up to date. Returns whether the summary has changed."""
        save, before = self._save.read_if_changed(), self.stored
        if save:
            self.stored = save[0]
            self.games = merged(self.stored, self.games.values())
        self.games = merged(self.games, incoming)
        # This also repeats a write that was refused, or lost when two tabs wrote at once.
        if self.games != self.stored and self._save.write(self.games, {}):
            self.stored = self.games
        if self.stored is before:
            return False
        earlier, self.summary = self.summary, summary_of(self.stored, self.kind)
        return self.summary != earlier


class GameStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._batches: dict[str, _Batch] = {}  # those that have been read
        self._unsaved: set[str] = set()
        self._summaries = StoredSummaries(storage)
        self._first_layout = StoredSave(storage, NAME, NAME)
        self._migrate()

    def get(self, game_id: str) -> Game | None:
        return self._read([_batch_name(game_id)]).get(game_id)

    def add(self, games: Iterable[Game]) -> bool:
        """Merge the games in. Returns whether everything is stored."""
        incoming: dict[str, list[Game]] = {name: [] for name in self._unsaved}
        for game in games:
            incoming.setdefault(_batch_name(game.id), []).append(game)
        self._merge(incoming)
        return not self._unsaved

    def everything(self) -> Games:
        """Slow after many years: for export and import."""
        return self._read([name for kind in KINDS for name in self._names(kind)])

    def latest(self, kind: str) -> Games:
        """The last batch that holds any games."""
        for name in reversed(self._names(kind)):
            games = self._read([name])
            if games:
                return games
        return {}

    def months(self, kind: str) -> list[str]:
        """Those with a game of a dated kind, as in "2026-03". No game is read."""
        return [name.partition(":")[2] for name in self._names(kind)]

    def unfinished(self, kind: str) -> list[Game]:
        names = [name for name, summary in self._summarised(kind) if summary["unfinished"]]
        return [game for game in of_kind(self._read(names), kind) if not game.is_over]

    def totals(self, kind: str, today: str) -> Totals:
        return Totals([summary for _, summary in self._summarised(kind)], today, kind)

    def answers(self, kinds: Iterable[str]) -> list[str]:
        texts = [summary["answers"] for kind in kinds for _, summary in self._summarised(kind)]
        return " ".join(texts).split()

    def catch_up(self) -> None:
        """After another tab has written: take that in, and mend what its write has undone."""
        self._migrate()
        self._read(list(self._batches))
        self._note(list(self._batches))

    def _names(self, kind: str) -> list[str]:
        start = _BATCH + id_of(kind, "")
        stored = {name[len(_BATCH) :] for name in self._storage.names() if name.startswith(start)}
        return sorted(stored | {name for name in self._unsaved if name.startswith(kind)})

    def _summarised(self, kind: str) -> list[tuple[str, Summary]]:
        names = self._names(kind)
        known = self._summaries.read(names)
        unknown = [name for name in names if name in self._unsaved or not is_sound(known.get(name))]
        self._read(unknown)
        self._note(unknown)
        fresh = {name: summary_of(self._batches[name].games, kind) for name in unknown}
        return [(name, fresh.get(name) or known[name]) for name in names]

    def _read(self, names: list[str]) -> Games:
        self._merge({name: [] for name in names})
        return {game.id: game for name in names for game in self._batches[name].games.values()}

    def _merge(self, incoming: dict[str, list[Game]]) -> None:
        changed = []
        for name, games in incoming.items():
            if name not in self._batches:
                self._batches[name] = _Batch(self._storage, name)
            batch = self._batches[name]
            if batch.merge(games):
                changed.append(name)
            if batch.games == batch.stored:
                self._unsaved.discard(name)
            else:
                self._unsaved.add(name)
        self._note(changed)

    def _note(self, names: list[str]) -> None:
        batches = self._batches
        summaries = {name: batches[name].summary for name in names if batches[name].stored}
        self._summaries.update(summaries)

    def _migrate(self) -> None:
        """Move the first layout's games, which a tab of that release may write again at any time.

        Its entry is removed, never emptied: such a tab would answer that by filling it. Where the
        storage cannot hold both layouts, the entry shrinks step by step to make room.
        """
        save = self._first_layout.read_if_changed()
        left = save[0] if save else {}
        while left:
            self.add(left.values())
            refused = {name: left[name] for name in left if _batch_name(name) in self._unsaved}
            if not refused:
                self._first_layout.remove()
            elif len(refused) == len(left) or not self._first_layout.write(refused, {}):
                return
            left = refused
