"""Review's title, and the sheet behind it: a game's day, answer, list and mode."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.days import day_before
from wordle.list_names import LABELS, OWN, TODAY
from wordle.page.core import dialogs, effects, router
from wordle.page.core.tree import does, el, kept
from wordle.page.core.values import replace
from wordle.page.parts.answer_offer import day_field
from wordle.page.parts.controls import WORD_FIELD, field, segmented, submit_button, switch
from wordle.page.parts.layout import fine, title_bar
from wordle.page.parts.list_picker import hard_switch, list_picker
from wordle.page.parts.replies import failure_notice
from wordle.page.phrases import digits, short_date
from wordle.page.review import keeping
from wordle.page.review.findings import findings_for
from wordle.page.review.state import RESULT, START
from wordle.page.stores import settings
from wordle.page.stores.own_list import spelling_of
from wordle.rules import fits, rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.review.game import GameToReview
    from wordle.page.review.state import Reviewing
    from wordle.page.shared import Shared

_EVERYDAY = "Keeps obscure words out of the review."
_WITHOUT_ANSWER = "If you do not know it, edit the words and give each row its colours."


def title(game: GameToReview, today: str, common: bool, *tools: Node) -> Node:
    """The title names the puzzle, and whatever else is not the default."""
    is_other_day = game.list_name == TODAY and game.day not in ("", today)
    named = (
        (game.is_dated, f"No. {digits(game.number or 0)}"),
        (game.hard, "Hard"),
        (common, "Everyday words"),
    )
    return title_bar(
        short_date(game.day) if is_other_day else LABELS[game.list_name],
        " · ".join(name for is_so, name in named if is_so),
        does(open_sheet),
        *tools,
    )


def open_sheet() -> None:
    dialogs.show(_sheet)


def deny_answer(state: Reviewing) -> Reviewing:
    open_sheet()
    effects.focus("dialog [name=answer]")
    return keeping.deny_answer(state)


def choose_list(state: Reviewing, name: str) -> Reviewing:
    game, spelling = _game_in_sheet(state), spelling_of(name)
    letters = "".join(game.words) + (game.answer or "") if state.page != START else ""
    is_misfit = game.rows and len(game.rows[0][1]) != spelling.length
    if (is_misfit or not spelling.has_letters(letters)) and not name == game.list_name == OWN:
        raise InputError("This game's words have another length or other letters.")
    return _chosen(replace(state, linked_own=""), replace(game, list_name=name))


def set_hard(state: Reviewing, is_on: bool) -> Reviewing:
    return _chosen(state, replace(_game_in_sheet(state), hard=is_on))


def _sheet(state: Reviewing, shared: Shared, ask: Ask) -> tuple[str, Node]:
    game, is_result = _game_in_sheet(state), state.page == RESULT
    failure = findings_for(state, shared, ask).reply.failure if is_result else None
    common = does(settings.put, "common")
    return "This game" if is_result else "Options", [
        _answer(state, shared) if is_result else None,
        _day(game, shared.today) if is_result and game.list_name == TODAY else None,
        el(
            "div",
            hard_switch(game.hard, set_hard),
            switch("Everyday words", _EVERYDAY, shared.flag("common"), common),
        ),
        failure_notice(failure) if failure else None,
        list_picker(game.list_name, shared.own_list, choose_list),
    ]


def _answer(state: Reviewing, shared: Shared) -> Node:
    known = "" if state.is_denied else state.game.answer or ""
    shown = shared.spelling(state.game.list_name).face(known)
    typed = el("input", name="answer", defaultValue=shown, key=shown, cls="word", **WORD_FIELD)
    return [
        el(
            "form",
            field("The answer", typed),
            submit_button("Change" if known else "Set"),
            cls="entry",
            on_submit=_set_answer,
        ),
        fine(_WITHOUT_ANSWER) if state.is_denied else None,
    ]


def _day(game: GameToReview, today: str) -> Node:
    days = ((today, "Today"), (day_before(today), "Yesterday"))
    return el(
        "fieldset",
        el("legend", "The Times' puzzle of"),
        el(
            "div",
            segmented("A recent day", days, game.day, keeping.set_day),
            kept(day_field, game.day, today, keeping.set_day),
            cls="review-day",
        ),
    )


def _set_answer(state: Reviewing, fields: dict[str, str]) -> Reviewing:
    """The colours follow from the answer, unless they were all that was known."""
    game, spelling = state.game, spelling_of(state.game.list_name)
    answer = spelling.checked_word(fields["answer"].strip())
    if answer in game.words[:-1]:
        raise InputError(f"The game would have ended at {spelling.capitals(answer)}.")
    if game.answer is None and not fits(answer, game.rows):
        raise InputError(f"{spelling.capitals(answer)} does not fit this game's colours.")
    dialogs.close_all()
    rows = rows_of(game.words, answer)
    return _chosen(state, replace(game, rows=rows, answer=answer, is_assumed=False))


def _game_in_sheet(state: Reviewing) -> GameToReview:
    return state.form.game if state.page == START else state.game


def _chosen(state: Reviewing, game: GameToReview) -> Reviewing:
    """Only what is chosen for an empty form lasts beyond one game."""
    router.amend()
    if state.page == RESULT:
        return keeping.revised(state, game)
    if state.page != START:  # an own list can be loaded while the warning is up
        return replace(state, game=game)
    form = replace(state.form, game=game, failure=None)
    if game.rows or form.is_edit:
        return replace(state, form=form)
    usual = replace(state.usual, list_name=game.list_name, hard=game.hard)
    return replace(state, form=form, usual=usual)
