"""What the views use of the player's own history. Its larger parts load when first shown."""

from __future__ import annotations

from wordle.page import clock, text
from wordle.page.history_store import revision, watch
from wordle.page.questions import whole_history as whole
from wordle.times_days import is_stale

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element

__all__ = ["offer", "revision", "settings_section", "stale_line", "watch", "whole"]


def stale_line(through: str) -> str | None:
    if not is_stale(through, clock.today()):
        return None
    return f"Past answers end on {text.brief_date(through)} {through[:4]}: import more in Settings."


def offer(element: Element, answer: str, day: str | None = None) -> None:
    """Offer to record the answer as the Times' puzzle. An answer of "" takes the offer away.

    It is only for the `today` list, and never for a game from Play.
    """
    from wordle.page.past_answers.offer import show_offer

    show_offer(element, answer, day)


def settings_section(element: Element) -> None:
    from wordle.page.past_answers.section import Section

    Section(element)
