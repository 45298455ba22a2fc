"""The Statistics dialog, whose figures and chart the ending shows too."""

from __future__ import annotations

from wordle.game.kinds import BY_NAME, DAILY, UNLIMITED, VARIANTS
from wordle.game.statistics import bar_of
from wordle.page.core import dialogs, effects
from wordle.page.core.tree import el
from wordle.page.core.values import Value, replace
from wordle.page.parts.charts import bar_chart, stats
from wordle.page.parts.controls import segmented, select
from wordle.page.stores import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.kinds import Kind
    from wordle.game.state import Game
    from wordle.game.statistics import Totals
    from wordle.page.core.tree import Node


class Counting(Value):
    game: Game  # on the board
    variants: list[Kind]  # that have been played
    kind: Kind
    totals: Totals


def open_statistics(game: Game) -> None:
    """Open at the kind of the game on the board, with its result picked out."""
    kind = game.kind if game.kind.is_unlimited else DAILY
    variants = [each for each in VARIANTS if each is kind or games.months(each)]
    totals = games.totals(kind, effects.today())
    dialogs.start(_statistics, Counting(game=game, variants=variants, kind=kind, totals=totals))


def record(totals: Totals, finished: Game | None, **attributes: object) -> Node:
    """The figures and the distribution, in which a finished game's bar is picked out."""
    marked = bar_of(finished) if finished else None
    chart = bar_chart("Guesses per game (X is a loss)", totals.bars(), marked)
    return el("div", stats(*totals.figures()), chart, cls="play-record", **attributes)


def _statistics(state: Counting, *_: object) -> tuple[str, Node]:
    game, kind = state.game, state.kind
    tabs = [(each, each.label) for each in (DAILY, UNLIMITED)]
    options = [(UNLIMITED.name, "5 letters")] + [(each.name, each.label) for each in state.variants]
    has_choice = kind is not DAILY and state.variants
    finished = game if game.kind is kind and game.is_over else None
    return "Statistics", [
        segmented("Kind of game", tabs, DAILY if kind is DAILY else UNLIMITED, _show),
        select("Game", options, kind.name, _show_named) if has_choice else None,
        record(state.totals, finished, data_testid="statistics", aria_live="polite"),
    ]


def _show(state: Counting, kind: Kind) -> Counting:
    return replace(state, kind=kind, totals=games.totals(kind, effects.today()))


def _show_named(state: Counting, name: str) -> Counting:
    return _show(state, BY_NAME[name])
