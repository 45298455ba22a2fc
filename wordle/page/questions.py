"""The engine's reports, as the page calls them: `questions.solve.advise(setting, rows=rows)`.

To mypy these are the modules of wordle/reports/ themselves, so it checks each argument and each
key of a reply. In the browser a call only writes down the question, for `ask` to send.
"""

from __future__ import annotations

from wordle.list_names import TODAY
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.reports import adversary as adversary
    from wordle.reports import all_paths as all_paths
    from wordle.reports import boards as boards
    from wordle.reports import games as games
    from wordle.reports import guess as guess
    from wordle.reports import hints as hints
    from wordle.reports import history as history
    from wordle.reports import history_import as history_import
    from wordle.reports import history_layers as history_layers
    from wordle.reports import letters as letters
    from wordle.reports import openers as openers
    from wordle.reports import outcomes as outcomes
    from wordle.reports import own_list as own_list
    from wordle.reports import partners as partners
    from wordle.reports import paths as paths
    from wordle.reports import pictures as pictures
    from wordle.reports import position as position
    from wordle.reports import practice as practice
    from wordle.reports import review as review
    from wordle.reports import rows as rows
    from wordle.reports import solve as solve
    from wordle.reports import tree_nodes as tree_nodes
    from wordle.reports import word_files as word_files
    from wordle.reports.settings import Setting

    def setting(
        list_name: str,
        day: str | None,  # `today` knows the answers before it
        hard: bool = False,
        common: bool = False,
        max_rows: int = MAX_ROWS,
        site_history: bool = False,  # without the player's additions
    ) -> Setting: ...

    def whole_history() -> Setting:
        """`today` with every known answer, also this day's: for the reports on the history."""

else:

    class _Reports:
        def __init__(self, module: str) -> None:
            self._module = module

        def __getattr__(self, name: str) -> object:
            return lambda setting=(), **args: (self._module + "." + name, dict(setting, **args))

    def __getattr__(module: str) -> _Reports:
        if module.startswith("_"):
            raise AttributeError(module)
        return _Reports(module)

    def setting(list_name, day, hard=False, common=False, max_rows=MAX_ROWS, site_history=False):
        history = {"before": day, "site_only": site_history}
        rules = {"hard": hard, "common": common, "max_rows": max_rows}
        return dict(rules, list=list_name, history=history)

    def whole_history() -> dict[str, object]:
        return {"list": TODAY}
