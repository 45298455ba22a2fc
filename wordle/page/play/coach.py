"""The coach's strip above the keyboard. A hint counts once it is shown, not when it is asked."""

from __future__ import annotations

from wordle.game import coach
from wordle.game.state import HINT_STEPS
from wordle.page import dom, engine, notices, settings
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.game.state import Game
    from wordle.page.dom import Element, Json

_CHANNEL = "coach"


class Coach:
    def __init__(self, root: Element, on_hint: Callable[[Game], object]) -> None:
        """`on_hint` gets the game with one more hint, and leads back to `show`."""
        self._strip, self._hints, self._button = (
            dom.part(root, name) for name in ("coach", "hints", "hint")
        )
        self._on_hint = on_hint
        self._game: Game | None = None
        self._question: Json | None = None  # the one that the engine was last asked
        self._advice: Json | None = None
        self._is_wanted = False
        dom.on_click(self._button, self._want)

    def show(self, game: Game | None) -> None:
        self._strip.hidden = not settings.flag("coach") or bool(game and game.is_over)
        if self._strip.hidden:
            game = None
        if self._question and (not game or coach.question(game) != self._question):
            self._forget()
        self._game = game
        if game and game.hint_step:
            self._ask(game)
        self._draw()

    def _forget(self) -> None:
        engine.cancel(_CHANNEL)
        self._question = self._advice = None
        self._is_wanted = False

    def _want(self) -> None:
        if self._game and self._game.hint_step < HINT_STEPS:
            self._is_wanted = True
            self._ask(self._game)
            self._deliver()

    def _ask(self, game: Game) -> None:
        if not self._question:
            self._question = coach.question(game)
            engine.ask(_CHANNEL, "solve.advise", self._question, self._take, self._fail, self._take)

    def _take(self, news: Json) -> None:
        if "guess" in news:
            self._advice = news
            self._deliver()

    def _fail(self, error: Json) -> None:
        self._forget()
        self._draw()
        notices.toast(error["message"])

    def _deliver(self) -> None:
        game = self._game
        text = game and self._is_wanted and self._hint(game, game.hint_step + 1)
        if game and text:
            self._is_wanted = False
            self._on_hint(game.with_hint())
            notices.announce(text)
        self._draw()

    def _hint(self, game: Game, step: int) -> str:
        """The hint, or "" until the engine has got that far."""
        if not self._advice or not coach.can_hint(step, self._advice, game.mode):
            return ""
        return coach.hint(step, self._advice, game.rows, game.mode)

    def _draw(self) -> None:
        game = self._game
        step = game.hint_step if game else 0
        texts = [self._hint(game, shown + 1) for shown in range(step)] if game else []
        lines = [el("p", text) for text in texts if text]
        is_waiting = self._is_wanted or len(lines) < step
        if is_waiting:
            lines.append(el("p", engine.activity("Thinking…"), cls="muted"))
        dom.fill(self._hints, lines or el("p", "Stuck? Ask the coach.", cls="muted"))
        self._hints.setAttribute("aria-busy", "true" if is_waiting else "false")
        label = coach.STEP_NAMES[min(step, HINT_STEPS - 1)]
        dom.fill(self._button, dom.icon("hint"), label)
        self._button.setAttribute("aria-label", "Hint: " + label)
        if step == HINT_STEPS and self._button.matches(":focus"):
            self._hints.focus()
        self._button.hidden = step == HINT_STEPS  # three hints need the whole width
