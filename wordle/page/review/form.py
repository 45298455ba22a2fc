"""Entering a game: typed guesses, a link, or a share or a picture and then its words."""

from __future__ import annotations

from wordle import picture_limits
from wordle.errors import InputError
from wordle.list_names import TODAY
from wordle.page import questions
from wordle.page.core import effects
from wordle.page.core.tree import act, el
from wordle.page.core.values import replace
from wordle.page.parts.controls import WORD_FIELD, button, field, submit_button
from wordle.page.parts.layout import badge, notice
from wordle.page.parts.replies import failure_notice, pending
from wordle.page.parts.tiles import STATES, face
from wordle.page.review import keeping
from wordle.page.review.game import GameToReview
from wordle.page.review.state import START, Form, opened, shown, started
from wordle.page.solve.pasted import link_in
from wordle.page.stores.own_list import spelling_of
from wordle.rules import COLOUR_NAMES, COLOURS, LONGEST_TYPED, is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordle.errors import Failure
    from wordle.game.group import Group
    from wordle.page.core.browser import File
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.review.state import Reviewing
    from wordle.page.shared import Shared
    from wordle.page.spelling import Spelling
    from wordle.reports.inputs.games import CheckedGame, WrittenGame
    from wordle.reports.inputs.pictures import ScreenshotRows
    from wordle.rules import Position

_MOST_SENT = 6000  # past the reader's limit, so it still refuses; far more would stall the page
_TEXT, _SUBMIT = ".review-form textarea", ".review-form .primary"


def form_view(form: Form, shared: Shared, ask: Ask) -> Node:
    game, failure = form.game, form.failure
    spelling = shared.spelling(game.list_name)
    is_answer_wrong = bool(failure and failure.get("field") == "answer")
    answer = el(
        "input",
        value=game.answer or "",
        cls="word",
        aria_invalid="true" if is_answer_wrong else None,
        on_input=_type_answer,
        **WORD_FIELD,
    )
    return el(
        "form",
        _rows(form, spelling) if game.rows else _text(form, spelling, is_answer_wrong),
        field("The answer, if you did not find it", answer)
        if game.answer is not None or not is_won(game.rows)
        else None,
        failure_notice(failure) if failure else None,
        _reading(form, shared, ask),
        el(
            "div",
            button("Cancel", _cancel) if game.rows or form.is_edit else None,
            submit_button("Review", "primary"),
            cls="buttons",
        ),
        cls="card stack review-form",
        on_submit=_submit,
    )


def _text(form: Form, spelling: Spelling, is_answer_wrong: bool) -> Node:
    text = el(
        "textarea",
        value=form.text,
        rows=6 if form.is_edit else 2,
        placeholder="slate crony blink" if spelling.is_classic else None,
        aria_invalid="true" if form.failure and not is_answer_wrong else None,
        on_input=_type,
        **WORD_FIELD,
    )
    return field("Your guesses" if form.is_edit else "Your guesses, or a pasted share", text)


def _rows(form: Form, spelling: Spelling) -> Node:
    wrong = form.failure.get("rows", []) if form.failure else []
    lines = []
    for index, (word, pattern) in enumerate(form.game.rows):
        letters = spelling.typed(word.strip())
        tiles = [
            _tile(index, place, letters[place : place + 1], colour, spelling)
            for place, colour in enumerate(pattern)
        ]
        typed = el(
            "input",
            value=word,
            cls="word",
            aria_label=f"Word of row {index + 1}",
            aria_invalid="true" if index in wrong else None,
            data_row=index,
            on_input=act(_type_word, index),
            **WORD_FIELD,
        )
        doubt = badge("Check", "fair") if index in form.doubtful else None
        row = el("span", tiles, cls="tiles", data_mark=doubt and "doubtful")
        lines.append(el("li", row, typed, doubt))
    return [
        notice(form.request) if form.doubtful else el("p", form.request),
        el("ol", lines, cls="review-blanks", data_length=len(form.game.rows[0][1])),
    ]


def _tile(index: int, place: int, letter: str, colour: str, spelling: Spelling) -> Node:
    shown = f"{spelling.capitals(letter)} {COLOUR_NAMES[colour]}"
    return el(
        "button",
        face(letter, spelling.alphabet),
        type="button",
        cls="tile",
        data_state=STATES[colour],
        aria_label=f"Row {index + 1}, tile {place + 1}: {shown}",
        on_click=act(_recolour, index, place),
    )


def _reading(form: Form, shared: Shared, ask: Ask) -> Node:
    """Has the engine read the text, and then check the game, for as long as this is drawn."""
    game = form.to_check or form.game
    setting = shared.setting(game.list_name, game.hard)
    if form.may_be_chat:
        return pending(
            ask(questions.inputs.chats.read(), _take_chat, _read_one, form.text), "Reading…"
        )
    if form.is_reading:
        reading = questions.inputs.games.read(setting, text=form.text[:_MOST_SENT])
        return pending(ask(reading, _take_written, _refuse), "Reading…")
    if form.to_check:
        checking = questions.inputs.games.check(setting, rows=game.rows, answer=game.answer)
        return pending(ask(checking, _take_checked, _refuse), "Reading…")
    return None


def start_anew(state: Reviewing) -> Reviewing:
    return started(replace(state, linked_own=""))


def edit(state: Reviewing, with_colours: bool = False) -> Reviewing:
    """Write the game into the form. With a known answer, the colours follow from the words."""
    game = state.game
    is_plain = game.answer and not with_colours
    text = "\n".join(word if is_plain else word + " " + pattern for word, pattern in game.rows)
    answer = None if game.answer == game.words[-1] else game.answer
    effects.focus(_TEXT)
    return started(state, Form(game=replace(game, rows=(), answer=answer), text=text, is_edit=True))


def take_text(state: Reviewing, text: str) -> Reviewing:
    """Text that was pasted outside the form, or shared from another app, is a new game."""
    return _submit(started(state, Form(game=state.usual, text=text)), None)


def take_picture(state: Reviewing, file: File) -> Reviewing:
    spelling = spelling_of(state.usual.list_name)
    picture_limits.check_words(spelling.length, spelling.alphabet)
    return replace(state, picture=file)


def take_pictured_rows(state: Reviewing, read: ScreenshotRows) -> Reviewing:
    rows, request = _position(read["rows"]), "The picture holds only colours."
    request += " Which words did you play?"
    if rows[0][0]:
        request = " ".join(read["notes"]) or "Tap a tile if its colour was misread."
    form = Form(game=replace(state.usual, rows=rows), doubtful=tuple(read["doubtful"]))
    return _asking(replace(state, picture=None), form, request)


def refuse_picture(state: Reviewing, failure: Failure) -> Reviewing:
    if state.page != START:
        effects.toast(failure["message"])
    return _changed(replace(state, picture=None), failure=failure)


def _changed(state: Reviewing, **changes: Any) -> Reviewing:
    """Any change of the form calls off what the engine was reading."""
    form = replace(state.form, may_be_chat=False, is_reading=False, to_check=None)
    return replace(state, form=replace(form, **changes))


def _type(state: Reviewing, text: str) -> Reviewing:
    return _changed(state, text=text)


def _type_answer(state: Reviewing, text: str) -> Reviewing:
    return _changed(state, game=replace(state.form.game, answer=text[:LONGEST_TYPED]))


def _type_word(state: Reviewing, index: int, text: str) -> Reviewing:
    game = state.form.game
    pattern = game.rows[index][1]
    is_whole = len(spelling_of(game.list_name).typed(text.strip())) == len(pattern)
    if is_whole and game.words[index + 1 : index + 2] == [""]:
        effects.focus(_row_field(index + 1))
    return _with_row(state, index, text[:LONGEST_TYPED], pattern)


def _recolour(state: Reviewing, index: int, place: int) -> Reviewing:
    word, pattern = state.form.game.rows[index]
    colour = COLOURS[(COLOURS.index(pattern[place]) + 1) % len(COLOURS)]
    return _with_row(state, index, word, pattern[:place] + colour + pattern[place + 1 :])


def _with_row(state: Reviewing, index: int, word: str, pattern: str) -> Reviewing:
    rows = list(state.form.game.rows)
    rows[index] = word, pattern
    return _changed(state, game=replace(state.form.game, rows=tuple(rows)))


def _cancel(state: Reviewing) -> Reviewing:
    return keeping.revised(state, state.game) if state.form.is_edit else started(state)


def _submit(state: Reviewing, _: object) -> Reviewing:
    form = state.form
    if form.game.rows:
        return _changed(state, to_check=form.game, failure=None)
    if form.text.count("/6") > 1 and not form.is_edit:
        return _changed(state, may_be_chat=True, failure=None)
    return _read_one(state, None)


def _take_chat(state: Reviewing, results: Group) -> Reviewing:
    """Several people's shares are for the group's table."""
    from wordle.page.review.group.actions import take_results  # a review can do without it

    if len(results["results"]) < 2:
        return _read_one(state, None)
    return take_results(started(state), results)


def _read_one(state: Reviewing, _: object) -> Reviewing:
    """A link is opened like any other from outside, behind its warning."""
    try:
        if link := link_in(state.form.text[:_MOST_SENT]):
            return opened(state, link, False)
    except InputError as error:
        return _refuse(state, {"message": error.message, "kind": error.kind})
    return _changed(state, is_reading=True, failure=None)


def _take_written(state: Reviewing, written: WrittenGame) -> Reviewing:
    form, name = state.form, written["list"]
    game = replace(
        form.game,
        rows=_position(written["rows"]),
        answer=(form.game.answer or "").strip() or written["answer"],
        list_name=name,
        hard=written["hard"],
        day=written["day"] or form.game.day,
        is_dated=bool(written["day"]) or form.game.is_dated,
        # Only Wordpath's own shares name another list.
        is_from_play=form.game.is_from_play or name not in (TODAY, form.game.list_name),
    )
    if all(game.words):
        return _changed(state, to_check=game)
    request = "A share holds only colours. Which words did you play?"
    return _asking(state, Form(game=game, is_edit=form.is_edit), request)


def _asking(state: Reviewing, form: Form, request: str) -> Reviewing:
    """Show the rows of a share or a picture, with the focus where the player has work to do."""
    words = form.game.words
    to_do = [index for index, word in enumerate(words) if index in form.doubtful or not word]
    effects.focus(_row_field(to_do[0]) if to_do else _SUBMIT)
    effects.announce(request)
    return started(state, replace(form, request=request))


def _take_checked(state: Reviewing, checked: CheckedGame) -> Reviewing:
    game = replace(
        state.form.to_check or state.form.game,
        rows=_position(checked["rows"]),
        answer=checked["answer"],
        is_assumed=checked["answer_assumed"],
    )
    effects.scroll_to("body", "start")
    if not state.form.is_edit:
        return shown(state, game, True)
    if _is_correction(game, state.game):
        return keeping.revised(state, game)
    is_dated = game.is_dated and game.day != state.game.day
    return shown(state, replace(game, is_dated=is_dated, is_from_play=False), True)


def _is_correction(game: GameToReview, before: GameToReview) -> bool:
    """Whether an edit mended the game. Another game that was typed over it must not replace it."""
    new_words = [word for word in game.words if word not in before.words]
    is_same_answer = game.answer is not None and game.answer == before.answer
    return is_same_answer or len(new_words) <= 1


def _refuse(state: Reviewing, failure: Failure) -> Reviewing:
    effects.focus(".review-form [aria-invalid]")
    return _changed(state, failure=failure)


def _row_field(index: int) -> str:
    return f".review-form [data-row='{index}']"


def _position(rows: Position) -> Position:
    """Rows come from the engine as lists, which would not equal the page's tuples."""
    return tuple((word, pattern) for word, pattern in rows)
