"""The offer to record a finished game's answer as the Times' puzzle of a day."""

from __future__ import annotations

from wordle.game.days import day_before, is_day
from wordle.page import questions
from wordle.page.core import effects
from wordle.page.core.tree import act, does, el, kept, performed
from wordle.page.parts.controls import button
from wordle.page.parts.layout import fine
from wordle.page.phrases import date
from wordle.page.stores import history
from wordle.times_days import FIRST_DAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Action, Node, State
    from wordle.page.shared import Shared


def answer_offer(answer: str, day: str, set_day: Action, shared: Shared, ask: Ask) -> Node:
    """It is only for the `today` list, and never for a game from Play. `set_day` gets a day."""
    today, whole = shared.today, questions.whole_history()
    if shared.history.get(history.DAY + day) == answer:
        said = f"{answer.upper()} is recorded as the Times' answer of {date(day)}."
        undo = button("Undo", does(history.remove, history.DAY + day), "small quiet")
        return el("div", fine(said), undo, cls="offer", data_testid="recorded")
    if not ask(
        questions.history.answers.is_worth_recording(whole, answer=answer, day=None, today=today)
    ).answer:
        return None
    check = ask(questions.history.answers.recordable(whole, answer=answer, day=day, today=today))
    yesterday = day_before(today)
    earlier = day if day < yesterday else day_before(yesterday)
    days = ((today, "today?"), (yesterday, "yesterday?"), (earlier, "on a date?"))
    options = [el("option", label, value=value) for value, label in days]
    record = act(_record, set_day, day, answer) if check.is_done else None
    return el(
        "div",
        el(
            "label",
            el("span", "Was ", el("b", answer.upper()), " the Times' answer "),
            el("select", options, value=day, on_change=set_day),
        ),
        kept(day_field, day, today, set_day) if day == earlier else None,
        button("Yes, record it", record, "small"),
        fine(check.failure and check.failure["message"], role="status"),
        cls="offer",
        data_testid="history-offer",
    )


def day_field(day: str, today: str, set_day: Action) -> Node:
    """Draw it as a kept part, so that a half-typed date is left alone."""
    return el(
        "input",
        type="date",
        value=day,
        min=FIRST_DAY,
        max=today,
        aria_label="The puzzle's date",
        on_change=act(_set_if_whole, set_day, today),
    )


def _set_if_whole(state: State, set_day: Action, today: str, day: str) -> State:
    """A date field reports each half-typed year too."""
    return performed(set_day, state, day) if is_day(day) and FIRST_DAY <= day <= today else state


def _record(state: State, set_day: Action, day: str, answer: str) -> State:
    """Recording an answer also settles its game's day."""
    history.record({day: answer})
    effects.announce("Recorded.")
    return performed(set_day, state, day)
