"""The Openers screen. It first answers "is my opener good?", and then compares and ranks."""

from __future__ import annotations

from wordle.list_names import LABELS
from wordle.page import questions
from wordle.page.core import dialogs
from wordle.page.core.router import Screen
from wordle.page.core.tree import does, el
from wordle.page.core.values import replace
from wordle.page.openers import comparison, verdict
from wordle.page.openers import state as states
from wordle.page.openers.state import Studying
from wordle.page.parts.controls import WORD_FIELD, icon, link_button, menu, menu_row
from wordle.page.parts.layout import title_bar
from wordle.page.parts.list_picker import hard_switch, list_picker, other_list_notice
from wordle.page.parts.replies import pending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared


def view(state: Studying, shared: Shared, ask: Ask) -> Node:
    topic, spelling = state.topic, shared.spelling(state.topic.list)
    # The rankings were built with the site's history, so the player's additions are left out.
    setting = questions.setting(topic.list, None, topic.hard, site_history=True)
    other = replace(topic, is_letters=not topic.is_letters).link()
    back = (
        link_button([icon("chevron-left"), "Openers"], other, "quiet small")
        if topic.is_letters
        else None
    )
    head = [
        title_bar(LABELS[topic.list], "Hard" * topic.hard, does(dialogs.show, _options), back),
        other_list_notice(state.linked_own, shared.own_list, states.choose_list),
    ]
    if topic.is_letters:
        from wordle.page.openers import letters  # most visits do without

        return letters.pane(head, state, setting, spelling, ask)
    own = shared.text("opener")
    openings = topic.openings or ((own,) if spelling.spells(own) else ())
    rated = comparison.rated(openings, setting, ask)
    reading = None
    if state.is_sent:
        reading = ask(
            questions.openers.first_words.read(setting, text=state.typed), then=states.take_openings
        )
    return el(
        "section",
        el(
            "div",
            head,
            _field(state.typed, spelling.has_odd_capitals),
            pending(reading, "Reading…") if reading else None,
            verdict.of_first(rated, state, own, setting, spelling, ask),
            cls="stack",
        ),
        el(
            "div",
            comparison.side_by_side(rated, state, setting, spelling, ask),
            comparison.ranking(state, setting, spelling, ask),
            menu(menu_row("chart-column", "Letters", "Which are commonest, and where", other)),
            cls="stack openers-side",
        ),
        cls="screen split openers",
    )


def first_paint() -> Node:
    title = title_bar(LABELS[Studying().topic.list], "", does(dialogs.show, _options))
    return el("section", el("div", title, cls="stack"), cls="screen split openers")


def _field(typed: str, keeps_case: bool) -> Node:
    entry = el(
        "input",
        cls="" if keeps_case else "word",
        value=typed,
        placeholder="Is my opener good? Type it here",
        enterkeyhint="go",
        aria_label="An opener, or a fixed pair of words",
        on_input=states.type_text,
        **WORD_FIELD,
    )
    return el("form", icon("search"), entry, cls="search", on_submit=states.send)


def _options(state: Studying, shared: Shared, _: Ask) -> tuple[str, Node]:
    return "Options", [
        list_picker(state.topic.list, shared.own_list, states.choose_list),
        hard_switch(state.topic.hard, states.set_hard),
    ]


SCREEN = Screen(view, states.follow, states.link, states.refresh)
