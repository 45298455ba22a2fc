"""Advice while the engine loads, from a small file that the builder wrote with the engine's."""

from __future__ import annotations

import json

from wordle.list_names import TODAY
from wordle.page import clock, engine, files, history_store
from wordle.page import first_advice_format as form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.reports.solve import Advice
    from wordle.rules import Position

with open("/page/" + form.INDEX) as _file:  # see static/start_page.py
    _index = json.load(_file)
_texts: dict[str, str] = {}  # by path


def look_up(
    list_name: str,
    hard: bool,
    common: bool,
    rows: Position,
    own_opener: str,
    on_found: Callable[[Advice], object],
) -> None:
    """If there is none, or its file does not come, the engine's advice is all there will be."""
    name = form.setting_name(list_name, hard, common)
    stems = _index["stems"].get(name)
    if not stems or (list_name == TODAY and not _has_shipped_history()):
        return
    stem = form.stem_for(rows[0][0] if rows else own_opener or stems[0], rows)
    path = form.path_of(name, stem)

    def read(text: str) -> None:
        _texts[path] = text
        if headline := form.headline_in(text, rows, hard):
            on_found(headline)

    if path in _texts:
        read(_texts[path])
    elif stem in stems and not engine.is_ready():
        files.fetch_text(path, read, lambda _: None)


def _has_shipped_history() -> bool:
    """Only the engine can tell which words an addition changes."""
    is_added_to = history_store.entries or engine.served_history()
    return not is_added_to and bool(clock.today() >= _index["today_from"])
