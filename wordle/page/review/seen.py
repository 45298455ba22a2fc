"""The games whose answer this tab has shown, so that a reload or Back does not warn again."""

from __future__ import annotations

from wordle.page import dom, links, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.reports.games import WrittenGame

_KEY = storage.PREFIX + "reviewed:1"
_KEPT = 20
_stored, _ = dom.attempt("sessionStorage.getItem", _KEY)
_seen: list[str] = _stored.split() if isinstance(_stored, str) else []


def has(game: WrittenGame) -> bool:
    return _name(game) in _seen


def add(game: WrittenGame) -> None:
    if not has(game):
        _seen.append(_name(game))
        dom.attempt("sessionStorage.setItem", _KEY, " ".join(_seen[-_KEPT:]))


def _name(game: WrittenGame) -> str:
    rows = game["rows"]
    return links.rows_text(rows) + "/" + str(game["answer"] or rows[-1][0])
