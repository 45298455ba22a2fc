"""Nudge's card: hints one at a time, of which only the last names a word."""

from __future__ import annotations

from wordle.page import questions
from wordle.page.core.tree import el
from wordle.page.parts.controls import button, icon
from wordle.page.parts.layout import card, notice
from wordle.page.parts.replies import pending
from wordle.page.solve.state import HINT_COUNT, want_hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.solve.findings import Findings
    from wordle.page.solve.state import Solving

_TOPICS = (
    "How many words are left",
    "Whether a letter repeats",
    "Which letters to try",
    "Where one of them goes",
    "The best guess",
)


def hints(state: Solving, found: Findings, ask: Ask) -> Node:
    question = questions.hints.nudge(found.setting, rows=state.sheet.rows)
    reply = ask(question) if state.hints else None
    given = ((reply and reply.latest) or [])[: state.hints]
    is_waiting = len(given) < state.hints
    label = [icon("lightbulb"), "Another hint" if state.hints else "Give me a hint"]
    lines = [
        el("li", given[index], cls="given") if index < len(given) else el("li", topic)
        for index, topic in enumerate(_TOPICS)
    ]
    is_spent = len(given) == HINT_COUNT
    return card(
        "Hints, gentlest first",
        [notice(note) for note in found.standing["notes"]] if found.standing else None,
        el("ol", lines, cls="solve-hints", aria_live="polite", data_testid="nudge"),
        pending(reply) if reply and is_waiting else None,
        None if is_spent else button(label, None if is_waiting else want_hint, "primary wide"),
    )
