"""Whatever changes the page takes its turn here, so that no change lands in the middle of another.

A turn does all the work that is waiting, draws the page once, and then runs the effects.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Work = Callable[[], object]

_work: list[Work] = []
_effects: list[Work] = []
_draw: Work | None = None
_is_turning = False


def start(draw: Work) -> None:
    global _draw
    _draw = draw
    redraw()


def take(work: Work) -> None:
    """Do the work and draw the result: at once, or as soon as the current action has ended."""
    global _is_turning
    _work.append(work)
    if _is_turning or not _draw:
        return
    _is_turning = True
    try:
        while _work:
            while _work:
                _work.pop(0)()
            _draw()
            while _effects and not _work:
                _effects.pop(0)()
    finally:
        _is_turning = False


def redraw() -> None:
    take(lambda: None)


def after_drawing(effect: Work) -> None:
    _effects.append(effect)
    if not _is_turning:
        redraw()
