"""The Review screen: its first page, the warning before a link, a review, journal or group."""

from __future__ import annotations

from wordle.page.core import effects
from wordle.page.core.router import Screen
from wordle.page.core.tree import act, does, el, on_paste
from wordle.page.parts.controls import button, icon, icon_button, menu, menu_row
from wordle.page.parts.layout import card, title_bar
from wordle.page.parts.list_picker import other_list_notice
from wordle.page.parts.pictures import choose_picture, picture_input, picture_reading
from wordle.page.parts.tiles import tiles
from wordle.page.review import form, options, result
from wordle.page.review import state as states
from wordle.page.review.findings import findings_for
from wordle.page.review.game import GameToReview
from wordle.page.review.state import GROUP, JOURNAL, RESULT, START, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.review.state import Reviewing
    from wordle.page.shared import Shared

_PITCH = "Each guess is compared with the best play, and you get one thing to learn."


def view(state: Reviewing, shared: Shared, ask: Ask) -> Node:
    if state.is_owed and state.page in (START, JOURNAL, GROUP):
        findings_for(state, shared, ask)  # a game that was left in haste still reaches the journal
    if state.page == GROUP:
        from wordle.page.review.group.view import group_page  # a review can do without it

        return group_page(state.grouping, ask)
    notes = [
        other_list_notice(state.linked_own, shared.own_list, options.choose_list)
        if state.page != JOURNAL
        else None,
        picture_reading(state.picture, ask, form.take_pictured_rows, form.refuse_picture)
        if state.picture
        else None,
    ]
    if state.page == RESULT:
        head = _title(state.game, shared, _new_review())
        page = result.result(state, shared, ask, [head, notes])
    elif state.page == JOURNAL:
        from wordle.page.review.journal_page import journal_page  # a review can do without it

        page = journal_page(state, shared, [title_bar("Journal", "", None, _new_review()), notes])
    elif state.page == WARNING:
        page = _warning(state.game, notes)
    else:
        page = _start(state, shared, ask, notes)
    return [page, picture_input(form.take_picture), on_paste(form.take_text)]


def first_paint() -> Node:
    return el("section", title_bar("Review", "", None), cls="screen stack")


def _title(game: GameToReview, shared: Shared, tool: Node = None) -> Node:
    journal = el(
        "a",
        icon("chart-column"),
        href="#review?journal=1",
        cls="icon-button",
        aria_label="Journal",
        title="Journal",
        data_testid="journal-open",
    )
    return options.title(game, shared.today, shared.flag("common"), journal, tool)


def _new_review() -> Node:
    return icon_button("plus", "New review", form.start_anew)


def _start(state: Reviewing, shared: Shared, ask: Ask, notes: Node) -> Node:
    game, headline = state.form.game, "Was it skill or luck?"
    is_begun = game.rows or state.form.is_edit
    if is_begun:
        headline = "Your words" if game.rows else "Edit the words"
    example = menu_row("book-open", "See an example", "WATCH in four", "#review?example=1")
    group = menu_row(
        "users", "Your group's table", "From the shares in its chat", "#review?group=1"
    )
    return el(
        "section",
        _title(game, shared),
        notes,
        el("h2", headline, cls="headline"),
        None if is_begun else [el("p", _PITCH, cls="muted"), _ways_in(state, shared)],
        form.form_view(state.form, shared, ask),
        None if is_begun else menu(group, example),
        cls="screen stack",
        key=START,
    )


def _ways_in(state: Reviewing, shared: Shared) -> Node:
    offers = [
        menu_row(
            "lightbulb" if source == "Solve" else "grid-2x2",
            "Today's game in " + source,
            result.outcome(game, shared.spelling(game.list_name)),
            act(states.shown, game, True),
        )
        for source, game in state.offered
    ]
    picture = does(choose_picture, shared.spelling(state.usual.list_name))
    return menu(offers, menu_row("image", "Use a screenshot", "It is read on this device", picture))


def _warning(game: GameToReview, notes: Node) -> Node:
    grid = [tiles("", pattern, size="small") for _, pattern in game.rows]
    return el(
        "section",
        title_bar("A shared game", "", None),
        notes,
        card(
            "This review shows the answer",
            el("p", "If you have yet to play this puzzle, come back afterwards."),
            el("div", grid, cls="review-grid"),
            el(
                "div",
                button("Not now", form.start_anew),
                button("Show the review", _reveal, "primary"),
                cls="buttons",
            ),
        ),
        cls="screen stack",
        key=WARNING,
    )


def _reveal(state: Reviewing) -> Reviewing:
    effects.focus("[data-testid=review-headline]")
    return states.shown(state, state.game)


SCREEN = Screen(view, states.follow, states.link, states.refresh)
