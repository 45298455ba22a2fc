"""Advice while the engine loads, from a small file that the builder wrote with the engine's."""

from __future__ import annotations

from wordle.list_names import TODAY
from wordle.page import first_advice_format as form
from wordle.page.core import engine, fetching
from wordle.page.core.tree import act
from wordle.page.solve.actions import keep_first_advice
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.shared import Shared
    from wordle.page.solve.state import Solving
    from wordle.reports.solve import Advice


def first_advice(state: Solving, opener: str, shared: Shared, ask: Ask) -> Advice | None:
    """If there is none, or its file does not come, the engine's advice is all there will be."""
    rows, now = state.sheet.rows, state.sheet.now
    is_wanted = shared.engine != engine.READY
    if now["max"] != MAX_ROWS or not (is_wanted or state.first_advice[0]):
        return None
    index = ask(fetching.bundled_json(form.INDEX)).answer
    name = form.setting_name(now["list"], now["hard"], state.common)
    stems = index and index["stems"].get(name)
    if not (index and stems):
        return None
    # Only the engine can tell which words an addition to the history changes.
    is_added_to = shared.history or shared.has_served_history
    if now["list"] == TODAY and (is_added_to or shared.today < index["today_from"]):
        return None
    stem = form.stem_for(rows[0][0] if rows else opener or stems[0], rows)
    path = form.path_of(name, stem)
    if path == state.first_advice[0]:
        return form.headline_in(state.first_advice[1], rows, now["hard"])
    if is_wanted and stem in stems:
        ask(fetching.site_files(str, "The advice", path), then=act(keep_first_advice, path))
    return None
