"""The card at the end of a game."""

from __future__ import annotations

from wordle.list_names import OWN, TODAY
from wordle.page.core.addresses import link_to
from wordle.page.core.tree import el
from wordle.page.parts.answer_offer import answer_offer
from wordle.page.parts.controls import button, link_button
from wordle.page.parts.layout import card
from wordle.page.solve import actions, wording
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared
    from wordle.page.solve.findings import Findings
    from wordle.page.solve.state import Solving


def ending(state: Solving, found: Findings, shared: Shared, ask: Ask) -> Node:
    sheet, now = state.sheet, state.sheet.now
    answer, is_checked = sheet.rows[-1][0], bool(found.standing)
    title: Node = f"All {spelled(now['max'])} rows are used"
    if sheet.is_won():
        word = el("span", found.spelling.face(answer), cls="word", data_testid="answer")
        title = [word if sheet.boards == 1 else "Solved", " in ", spelled(len(sheet.rows))]
    can_review = is_checked and wording.can_review(sheet)
    own = shared.own_list.fingerprint if now["list"] == OWN else None
    game = {"rows": now["rows"], "list": now["list"], "hard": now["hard"], "own": own}
    reason = "what was skill and what was luck" if sheet.is_won() else "where it slipped away"
    is_times = sheet.is_won() and is_checked and now["list"] == TODAY
    return card(
        title,
        el("p", f"A review shows {reason}.", cls="muted") if can_review else None,
        el(
            "div",
            button("New game", actions.start_over, "" if can_review else "primary"),
            link_button("Review game", link_to("review", game), "primary") if can_review else None,
            cls="buttons",
        ),
        answer_offer(answer, state.day, actions.set_day, shared, ask) if is_times else None,
        cls="solve-ending",
        data_testid="ending",
    )
