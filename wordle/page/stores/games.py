"""The player's games, the same in every view and tab.

They are stored in batches, mostly a month each, and a batch is read only when it is needed. So
neither the start nor a guess handles more games after ten years than after one.
"""

from __future__ import annotations

from wordle.game import collection, saves
from wordle.game.kinds import BY_NAME, CHALLENGE, DAILY, TIMES
from wordle.game.state import id_of
from wordle.game.statistics import Totals
from wordle.page.core import stored
from wordle.page.core.stored import Shelf, Stored, strict_json
from wordle.page.stores import game_summaries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from wordle.game.collection import Games
    from wordle.game.kinds import Kind
    from wordle.game.state import Game
    from wordle.page.stores.game_summaries import Summary

# The games of a batch share this much of their keys. Any other kind's key is its starting time.
_SHARED_LENGTH = {DAILY: len("2026-03"), CHALLENGE: 2, TIMES: len("2022-03")}


def _entry(name: str, merge: Callable[[Games, list[Game]], Games]) -> Stored[Games]:
    return Stored(
        name,
        {},
        lambda text: saves.decoded(text, strict_json)[0],
        lambda games: saves.encoded(games, {}),
        merge,
        subject="games",
    )


def _without(games: Games, moved: list[Game]) -> Games:
    gone = {game.id for game in moved if games.get(game.id) == game}
    return {name: game for name, game in games.items() if name not in gone}


_batches = Shelf("games-2:", lambda name: _entry(name, collection.merged))
_first_layout = _entry("games", _without)
_seen: dict[str, Games] = {}  # each batch that this tab has read, as it last was
_caught_up_at = -1


def get(kind: Kind, key: str) -> Game | None:
    _catch_up()
    return _batch(_batch_name(kind, key)).get(id_of(kind, key))


def as_stored(game: Game) -> Game:
    """The game as the storage has it this instant, even if no news of another tab has come yet."""
    _batches[_batch_name(game.kind, game.key)].put([])
    return get(game.kind, game.key) or game


def finished_daily(day: str) -> Game | None:
    """That day's daily game, if it has been played to its end."""
    game = get(DAILY, day)
    return game if game and game.is_over else None


def add(games: Iterable[Game]) -> None:
    _catch_up()
    _add(games)


def is_saved() -> bool:
    """Whether the storage has taken every game. The others last until the tab is closed."""
    return all(_batches[name].is_saved() for name in _seen)


def everything() -> Games:
    """Every stored game. This is slow after many years, so it is only for export and import."""
    return _games_in([name for kind in BY_NAME.values() for name in _names(kind)])


def to_export() -> Games:
    return collection.portable(everything())


def take_import(in_file: Games) -> str:
    """Merge in the games of a file, and say what that did.

    Without room for them nothing changes, and the InputError can follow "It was not imported: ".
    """
    before, incoming = everything(), collection.portable(in_file)
    saves.check_room(before, incoming)
    add(incoming.values())
    after = everything()
    sentences = [collection.import_summary(before, after, incoming)]
    waiting = [after[name] for name in incoming if after[name].is_begun and not after[name].is_over]
    if waiting:
        places = sorted({"Archive" if game.kind.is_dated else game.kind.label for game in waiting})
        sentences.append(f"Unfinished games wait in Play, under {', '.join(places)}.")
    if not is_saved():
        sentences.append("The games could not be stored, so keep the file.")
    return " ".join(sentences)


def has_any() -> bool:
    return bool(_batches.keys_in_use())


def latest(kind: Kind) -> Games:
    """The games of the last batch of this kind that holds any."""
    for name in reversed(_names(kind)):
        if _batch(name):
            return _batch(name)
    return {}


def months(kind: Kind) -> list[str]:
    """The months with a game of a dated kind, as in "2026-03". No game is read."""
    return [name.partition(":")[2] for name in _names(kind)]


def of_month(kind: Kind, month: str) -> list[Game]:
    _catch_up()
    return collection.of_kind(_batch(_batch_name(kind, month)), kind)


def unfinished(kind: Kind) -> list[Game]:
    names = [name for name in _names(kind) if _summary(name)["unfinished"]]
    return [game for game in collection.of_kind(_games_in(names), kind) if not game.is_over]


def totals(kind: Kind, today: str) -> Totals:
    return Totals([_summary(name) for name in _names(kind)], today, kind)


def answers(kinds: Iterable[Kind]) -> list[str]:
    return " ".join(_summary(name)["answers"] for kind in kinds for name in _names(kind)).split()


def _batch_name(kind: Kind, key: str) -> str:
    return id_of(kind, key[: _SHARED_LENGTH.get(kind, len("202603"))])


def _names(kind: Kind) -> list[str]:
    _catch_up()
    start = id_of(kind, "")
    return [name for name in _batches.keys_in_use() if name.startswith(start)]


def _games_in(names: list[str]) -> Games:
    return {game.id: game for name in names for game in _batch(name).values()}


def _batch(name: str) -> Games:
    """Read a batch, and bring its stored summary into line with it.

    When two tabs write at once, one undoes the other's write, which is then made again here.
    A batch that was erased or set aside stays so.
    """
    entry, seen = _batches[name], list(_seen.get(name, {}).values())
    games = entry.get()
    has_changed = games is not _seen.get(name) and entry.holds_anything
    if has_changed and collection.merged(games, seen) != games:
        entry.put(seen)
    games = _seen[name] = entry.get()
    if games:
        game_summaries.note(name, games if entry.is_saved() else None)
    return games


def _summary(name: str) -> Summary:
    known = None if name in _seen else game_summaries.stored(name)
    return known or game_summaries.summary_of(name, _batch(name))


def _add(games: Iterable[Game]) -> None:
    by_batch: dict[str, list[Game]] = {}
    for game in games:
        by_batch.setdefault(_batch_name(game.kind, game.key), []).append(game)
    for name, incoming in by_batch.items():
        _batches[name].put(incoming)
        _batch(name)


def _catch_up() -> None:
    """Take in what other tabs have written."""
    global _caught_up_at
    if _caught_up_at == stored.outside_changes:
        return
    _caught_up_at = stored.outside_changes
    _migrate()
    for name in list(_seen):
        _batch(name)


def _migrate() -> None:
    """Move the first layout's games, which a tab of that release may write again at any time.

    Where the storage cannot hold both layouts, the old entry shrinks step by step to make room.
    """
    while left := list(_first_layout.get().values()):
        _add(left)
        moved = [game for game in left if _batches[_batch_name(game.kind, game.key)].is_saved()]
        if not (moved and _first_layout.put(moved)):
            return
