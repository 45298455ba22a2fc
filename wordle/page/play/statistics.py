"""The Statistics dialog."""

from __future__ import annotations

from wordle.game.state import DAILY, UNLIMITED, VARIANTS, is_unlimited, label_of
from wordle.game.statistics import bar_of
from wordle.page import clock, dom
from wordle.page.dialog import open_dialog
from wordle.page.dom import el
from wordle.page.play import games
from wordle.page.widgets import bar_chart, stat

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
            is_pressed = button.value == (DAILY if kind == DAILY else UNLIMITED)
            button.setAttribute("aria-pressed", "true" if is_pressed else "false")
        choice.value, choice.hidden = kind, kind == DAILY or not variants
        dom.fill(panel, _figures(kind, game))

    shown = game.kind if game and is_unlimited(game.kind) else DAILY
    variants = [kind for kind in VARIANTS if kind == shown or games.store.months(kind)]
    options = [el("option", label_of(kind), value=kind) for kind in variants]
    classic = el("option", "5 letters", value=UNLIMITED)
    choice = el("select", classic, options, aria_label="Game")
    choice.addEventListener("change", lambda _: show(choice.value))
    tabs = [tab(DAILY, "Daily"), tab(UNLIMITED, "Unlimited")]
    show(shown)
    open_dialog("Statistics", el("div", tabs, cls="segmented"), choice, panel)


def _figures(kind: str, game: Game | None) -> list[Element]:
    statistics = games.store.totals(kind, clock.today())
    marked = bar_of(game) if game and game.kind == kind and game.is_over else None
    pairs = [stat(name, value) for name, value in statistics.figures()]
    return [
        el("dl", pairs, cls="stats"),
        bar_chart("Games by number of guesses (X is a loss)", statistics.bars(), marked=marked),
    ]
