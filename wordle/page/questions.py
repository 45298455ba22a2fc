"""The engine's reports, as the page calls them: `questions.solve.advise(setting, rows=rows)`.

To mypy these are the modules of wordle/reports/ themselves, so it checks each argument and each
key of a reply. In the browser a call only writes down the question, for `ask` to send.
"""

from __future__ import annotations

from wordle.list_names import TODAY
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    # mypy sees a module inside a folder only once it is imported.
    import wordle.reports.history.answers
    import wordle.reports.history.importing
    import wordle.reports.history.layers
    import wordle.reports.inputs.chats
    import wordle.reports.inputs.games
    import wordle.reports.inputs.own_list
    import wordle.reports.inputs.pictures
    import wordle.reports.inputs.rows
    import wordle.reports.inputs.word_files
    import wordle.reports.openers.first_words
    import wordle.reports.openers.letters
    import wordle.reports.openers.partners
    import wordle.reports.strategies.all_paths
    import wordle.reports.strategies.paths
    import wordle.reports.strategies.tree_nodes  # noqa: F401
    from wordle.reports import adversary as adversary
    from wordle.reports import ahead as ahead
    from wordle.reports import boards as boards
    from wordle.reports import group as group
    from wordle.reports import guess as guess
    from wordle.reports import hints as hints
    from wordle.reports import history as history
    from wordle.reports import inputs as inputs
    from wordle.reports import openers as openers
    from wordle.reports import outcomes as outcomes
    from wordle.reports import position as position
    from wordle.reports import practice as practice
    from wordle.reports import review as review
    from wordle.reports import solve as solve
    from wordle.reports import strategies as strategies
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

    class _Path:
        """A dotted name under wordle/reports/. Calling it gives the question."""

        def __init__(self, path: str) -> None:
            self._path = path

        def __getattr__(self, name: str) -> _Path:
            return _Path(self._path + "." + name)

        def __call__(self, setting=(), **args):
            return self._path, dict(setting, **args)

    def __getattr__(name: str) -> _Path:
        if name.startswith("_"):
            raise AttributeError(name)
        return _Path(name)

    def setting(list_name, day, hard=False, common=False, max_rows=MAX_ROWS, site_history=False):
        history = {"before": day, "site_only": site_history}
        rules = {"hard": hard, "common": common, "max_rows": max_rows}
        return dict(rules, list=list_name, history=history)

    def whole_history() -> dict[str, object]:
        return {"list": TODAY}
