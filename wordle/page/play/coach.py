"""The coach's strip above the keys. A hint counts once it is shown, not when it is asked for."""

from __future__ import annotations

from wordle.game import coach
from wordle.game.state import HINT_STEPS, NORMAL, STRICT
from wordle.page import questions
from wordle.page.core import effects
from wordle.page.core.tree import el
from wordle.page.core.values import replace
from wordle.page.parts.controls import button
from wordle.page.parts.replies import pending
from wordle.page.play.actions import keep
from wordle.page.stores import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game
    from wordle.jobs import DraftingJob
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.play.state import Playing


def coach_strip(state: Playing, ask: Ask) -> Node:
    game = state.shown
    step = game.hint_step
    given = ask(_hints(game, step)) if step else None
    awaited = ask(_hints(game, step + 1), then=_count_hint) if state.wants_hint else given
    texts = (given and given.latest) or []
    label = coach.STEP_NAMES[min(step, HINT_STEPS - 1)]
    return el(
        "div",
        el(
            "div",
            [el("p", text) for text in texts],
            pending(awaited) if awaited else el("p", "Stuck? Ask the coach.", cls="muted"),
            role="group",
            aria_label="Hints",
            aria_busy="true" if awaited and awaited.is_busy else "false",
            tabindex=0,
            data_testid="hints",
        ),
        button(label, _want_hint if state.game else None, "small", aria_label="Hint: " + label)
        if step < HINT_STEPS and not (awaited and awaited.failure)
        else None,
        cls="play-coach",
    )


def _hints(game: Game, count: int) -> DraftingJob[list[str], list[str]]:
    """The engine is told the colours, and never the answer."""
    setting = questions.setting(coach.list_for(game), coach.day_for(game), game.mode != NORMAL)
    return questions.hints.coach(setting, rows=game.rows, strict=game.mode == STRICT, count=count)


def _want_hint(state: Playing) -> Playing:
    return replace(state, wants_hint=True)


def _count_hint(state: Playing, texts: list[str]) -> Playing:
    shown = state.shown
    game = games.as_stored(shown).with_mode(shown.mode)
    if game == shown:  # otherwise another tab has moved on, and the hint is not shown
        game = game.with_hint()
        effects.announce(texts[-1])
        effects.scroll_to(".play-coach p:last-of-type")
    return keep(replace(state, wants_hint=False), game)
