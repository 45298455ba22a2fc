"""What Solve says of the Times' past answers: that they are stale, and that one can be added."""

from __future__ import annotations

from wordle.list_names import TODAY
from wordle.page import dom, own_history
from wordle.page.clock import today
from wordle.rules import is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.page.solve.sheet import Sheet


class PastAnswers:
    def __init__(self, root: Element) -> None:
        self._stale, self._offer = dom.part(root, "stale"), dom.part(root, "offer")
        self._answer = self._day = ""

    def show(self, sheet: Sheet, through: str | None, is_checked: bool) -> None:
        """`is_checked` once the engine has accepted the rows. Until then the line stays."""
        is_times = sheet.board["list"] == TODAY
        if is_checked or not is_times:
            self._stale.textContent = (through and own_history.stale_line(through)) or ""
        answer = sheet.rows[-1][0] if is_times and is_won(sheet.rows) else ""
        if answer != self._answer:  # a tab left open overnight still offers the day of the win
            self._answer, self._day = answer, today()
            if not self._offer.hidden:
                own_history.offer(self._offer, "")
            self._offer.hidden = True
        if answer and is_checked:
            self._offer.hidden = False
            own_history.offer(self._offer, answer, self._day)
