"""The coach's strip above the keyboard. A hint counts once it is shown, not when it is asked."""

from __future__ import annotations

from wordle.game import coach
from wordle.game.state import HINT_STEPS, NORMAL, STRICT
from wordle.page import dom, engine, notices, questions, settings
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.game.state import Game
    from wordle.page.dom import Element
    from wordle.rules import Position

_CHANNEL = "coach"


class Coach:
    def __init__(self, root: Element, on_hint: Callable[[Game], object]) -> None:
        """`on_hint` gets the game with one more hint, and leads back to `show`."""
        self._strip, self._hints, self._button = (
            dom.part(root, name) for name in ("coach", "hints", "hint")
        )
        self._on_hint = on_hint
        self._game: Game | None = None
        self._asked: tuple[Position, str, str, str | None] | None = None
        self._texts: list[str] = []  # the hints that the engine has found so far
        self._is_wanted = False
        dom.on_click(self._button, self._want)

    def show(self, game: Game | None, is_offered: bool = True) -> None:
        is_on = is_offered and settings.flag("coach")
        self._strip.hidden = not is_on or bool(game and game.is_over)
        if self._strip.hidden:
            game = None
        if self._asked and (not game or _situation(game) != self._asked):
            self._forget()
        self._game = game
        if game and game.hint_step:
            self._ask(game)
        self._draw()

    def _forget(self) -> None:
        engine.cancel(_CHANNEL)
        self._asked, self._texts = None, []
        self._is_wanted = False

    def _want(self) -> None:
        if self._game and self._game.hint_step < HINT_STEPS:
            self._is_wanted = True
            self._ask(self._game)
            self._deliver()

    def _ask(self, game: Game) -> None:
        if not self._asked:
            rows, list_name, mode, day = self._asked = _situation(game)
            setting = questions.setting(list_name, hard=mode != NORMAL, day=day)
            question = questions.hints.coach(setting, rows=rows, strict=mode == STRICT)
            engine.ask(_CHANNEL, question, self._take, self._fail, self._take)

    def _take(self, texts: list[str]) -> None:
        self._texts = texts
        self._deliver()

    def _fail(self, error: Failure) -> None:
        self._forget()
        self._draw()
        notices.toast(error["message"])

    def _deliver(self) -> None:
        game = self._game
        if game and self._is_wanted and game.hint_step < len(self._texts):
            self._is_wanted = False
            self._on_hint(game.with_hint())
            notices.announce(self._texts[game.hint_step])
        self._draw()

    def _draw(self) -> None:
        step = self._game.hint_step if self._game else 0
        lines = [el("p", text) for text in self._texts[:step]]
        is_waiting = self._is_wanted or len(lines) < step
        if is_waiting:
            lines.append(el("p", engine.activity("Thinking…"), cls="muted"))
        dom.fill(self._hints, lines or el("p", "Stuck? Ask the coach.", cls="muted"))
        if lines:
            self._hints.scrollTop = self._hints.scrollHeight
        self._hints.setAttribute("aria-busy", "true" if is_waiting else "false")
        label = coach.STEP_NAMES[min(step, HINT_STEPS - 1)]
        dom.fill(self._button, dom.icon("hint"), label)
        self._button.setAttribute("aria-label", "Hint: " + label)
        if step == HINT_STEPS and self._button.matches(":focus"):
            self._hints.focus()
        self._button.hidden = step == HINT_STEPS  # three hints need the whole width


def _situation(game: Game) -> tuple[Position, str, str, str | None]:
    """All that the engine is told, which leaves out the answer."""
    return game.rows, coach.list_for(game), game.mode, coach.day_for(game)
