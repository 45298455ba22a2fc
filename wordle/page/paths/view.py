"""The Paths screen: a word's path, with the table of all paths and the tree one tap deeper."""

from __future__ import annotations

from wordle.list_names import LABELS
from wordle.page import questions
from wordle.page.core import dialogs
from wordle.page.core.router import Screen
from wordle.page.core.tree import does, el
from wordle.page.core.values import replace
from wordle.page.parts.controls import WORD_FIELD, field, icon, link_button, submit_button
from wordle.page.parts.layout import title_bar
from wordle.page.parts.list_picker import hard_switch, list_picker, other_list_notice
from wordle.page.paths import lookup
from wordle.page.paths import state as states
from wordle.page.paths.state import TABLE, WORD, Browsing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared


def view(state: Browsing, shared: Shared, ask: Ask) -> Node:
    place = state.place
    setting, spelling = shared.setting(place.list, place.hard), shared.spelling(place.list)
    named = (("From " + spelling.capitals(place.opener), place.opener), ("Hard", place.hard))
    back = link_button(
        [icon("search"), "Look up a word"], replace(place, pane=WORD).link(), "quiet small"
    )
    head = [
        title_bar(
            LABELS[place.list],
            " · ".join(text for text, is_so in named if is_so),
            does(dialogs.show, _options),
            None if place.pane == WORD else back,
        ),
        other_list_notice(state.linked_own, shared.own_list, states.choose_list),
    ]
    if place.pane == WORD:
        return lookup.pane(head, state, setting, spelling, ask)
    from wordle.page.paths import table, tree  # most visits do without

    pane = table.pane if place.pane == TABLE else tree.pane
    return pane(head, state, setting, spelling, ask)


def first_paint() -> Node:
    title = title_bar(LABELS[Browsing().place.list], "", does(dialogs.show, _options))
    return el("section", el("div", title, cls="stack"), cls="screen split paths")


def _options(state: Browsing, shared: Shared, ask: Ask) -> tuple[str, Node]:
    place = state.place
    usual = ask(questions.strategies.paths.prepare(shared.setting(place.list, place.hard))).answer
    opener = el(
        "input",
        name="opener",
        cls="word",
        key=place.opener,
        defaultValue=place.opener,
        placeholder=usual and shared.spelling(place.list).capitals(usual["opener"]),
        **WORD_FIELD,
    )
    return "Options", [
        el(
            "form",
            field("Opener", opener),
            submit_button("Use it"),
            cls="entry",
            on_submit=states.submit_opener,
        ),
        list_picker(place.list, shared.own_list, states.choose_list),
        hard_switch(place.hard, states.set_hard),
    ]


SCREEN = Screen(view, states.follow, states.link, states.refresh)
