"""The Statistics dialog."""

from __future__ import annotations

from wordle.game.state import DAILY, UNLIMITED
from wordle.page import clock, dom
from wordle.page.dialog import open_dialog
from wordle.page.dom import el
from wordle.page.play import games
from wordle.page.widgets import bar_chart, stat
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game
    from wordle.page.dom import Element


def open_statistics(game: Game | None) -> None:
    """Open at the kind of the game on the board, with its result picked out."""
    panel = el("div", cls="stack statistics", data_testid="statistics", aria_live="polite")

    def tab(kind: str, label: str) -> Element:
        return el("button", label, type="button", value=kind, on_click=lambda _: show(kind))

    def show(kind: str) -> None:
        for button in tabs:
            button.setAttribute("aria-pressed", "true" if button.value == kind else "false")
        dom.fill(panel, _figures(kind, game))

    tabs = [tab(DAILY, "Daily"), tab(UNLIMITED, "Unlimited")]
    show(UNLIMITED if game and game.kind == UNLIMITED else DAILY)
    open_dialog("Statistics", el("div", tabs, cls="segmented"), panel)


def _figures(kind: str, game: Game | None) -> list[Element]:
    statistics = games.store.totals(kind, clock.today())
    marked = None
    if game and game.kind == kind and game.is_over:
        marked = len(game.guesses) - 1 if game.is_won else MAX_ROWS
    pairs = [stat(name, value) for name, value in statistics.figures()]
    return [
        el("dl", pairs, cls="stats"),
        bar_chart("Games by number of guesses (X is a loss)", statistics.bars(), marked=marked),
    ]
