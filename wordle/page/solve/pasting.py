"""Rows, a share or a link as text: pasted on the board, or typed in a dialog."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page import links, questions
from wordle.page.core import dialogs, effects, router
from wordle.page.core.tree import act, el
from wordle.page.core.values import replace
from wordle.page.parts.controls import WORD_FIELD, field, submit_button
from wordle.page.parts.layout import fine
from wordle.page.parts.replies import failure_notice, pending
from wordle.page.solve import actions, pasted
from wordle.page.solve.state import Paste, Solving
from wordle.page.stores.own_list import spelling_of
from wordle.rules import MAX_ROWS, default_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared
    from wordle.reports.inputs.games import WrittenGame
    from wordle.rules import Position

# Past the engine's own limit, so that it refuses with its message, and never sees a huge text.
_MOST_SENT = 100000
_NO_WORDS = "A share has the colours, but not the words. Type each word before its colours."
_COLOURS = "A word, then its colours: g or 2 for green, y or 1 for yellow, and - or 0 for grey. "


def open_dialog(state: Solving) -> Solving:
    """It opens with the board's rows, to be edited."""
    filled = pasted.text_of(state.sheet.rows)
    return _in_dialog(state, Paste(text=filled, filled=filled))


def paste_on_board(state: Solving, text: str) -> Solving:
    spelling, text = spelling_of(state.sheet.now["list"]), text.strip()
    if spelling.spells(spelling.typed(text)):
        return actions.pick(state, spelling.typed(text))
    return _sent(replace(state, paste=Paste(text=text, adds=True))) if text else state


def reading(state: Solving, paste: Paste, shared: Shared, ask: Ask) -> Node:
    """Has the engine read the text for as long as this is drawn."""
    sheet, now = state.sheet, state.sheet.now
    added = pasted.added_to(paste.filled, paste.text, shared.spelling(now["list"]))
    text, adds = (added or paste.text)[:_MOST_SENT], paste.adds or bool(added)
    if sheet.boards == 1:
        setting = shared.setting(now["list"], now["hard"], max_rows=max(now["max"], MAX_ROWS))
        then = act(_take_game, adds and not pasted.is_share(text))
        return pending(
            ask(questions.inputs.games.read(setting, text=text), then, _refuse), "Reading…"
        )
    # They are read after the rows before them, which say what boards are still open.
    held, typed = sheet.rows if adds else (), shared.spelling(now["list"]).small(text)
    start = pasted.start_among_boards(held, typed, sheet.has_next_row())
    setting = shared.setting(now["list"], max_rows=now["max"])
    whole = pasted.text_of(held[:start]) + text
    question = questions.boards.read(setting, boards=sheet.boards, text=whole)
    return pending(ask(question, act(_take_boards, held, start), _refuse), "Reading…")


def _dialog(state: Solving, shared: Shared, ask: Ask) -> tuple[str, Node]:
    paste, boards = state.paste or Paste(), state.sheet.boards
    example = "crane --y-g" + "/g----" * (boards - 1)
    text = el(
        "textarea",
        value=paste.text,
        rows=6,
        cls="code",
        placeholder=example if shared.spelling(state.sheet.now["list"]).is_classic else None,
        aria_invalid="true" if paste.failure else None,
        on_input=_type,
        **WORD_FIELD,
    )
    also = "Put / between the boards." if boards > 1 else "A share or a link will do too."
    return "Type or paste rows", el(
        "form",
        field("Your rows, one on each line", text),
        failure_notice(paste.failure) if paste.failure else None,
        fine(_COLOURS + also),
        reading(state, paste, shared, ask) if paste.is_sent else None,
        submit_button("Put on the board", "primary wide"),
        cls="stack",
        on_submit=_submit,
    )


def _in_dialog(state: Solving, paste: Paste) -> Solving:
    if not (paste.is_in_dialog and dialogs.stack):
        dialogs.close_all()
        dialogs.show(_dialog)
    effects.focus("dialog textarea")
    return replace(state, paste=replace(paste, is_in_dialog=True, is_sent=False))


def _type(state: Solving, text: str) -> Solving:
    return replace(state, paste=replace(state.paste or Paste(), text=text, is_sent=False))


def _submit(state: Solving, _: object) -> Solving:
    return _sent(state) if state.paste and state.paste.text.strip() else _accept(state, ())


def _sent(state: Solving) -> Solving:
    """A link is opened like any other. The engine reads all else."""
    paste = state.paste or Paste()
    try:
        if link := pasted.link_in(paste.text):
            boards = links.read_boards(link)
            links.read_rows(link, links.read_max_rows(link, default_rows(boards)), boards)
    except InputError as error:
        return _refuse(state, {"message": error.message, "kind": error.kind})
    if not link:
        return replace(state, paste=replace(paste, is_sent=True, failure=None))
    switches = {"nudge": state.is_nudging and boards == 1, "common": state.common}
    router.go("solve", dict(link, **{name: "1" for name, is_on in switches.items() if is_on}))
    return state


def _take_game(state: Solving, adds: bool, game: WrittenGame) -> Solving:
    sheet, paste = state.sheet, state.paste or Paste()
    try:
        rows = pasted.rows_in(game, sheet.rows, spelling_of(game["list"]))
        if not all(word for word, _ in rows):
            to_mend = replace(paste, text=pasted.text_of(rows, True), filled="")
            return _refuse(replace(state, paste=to_mend), {"message": _NO_WORDS, "kind": "input"})
        rows = pasted.joined(sheet.rows, rows, sheet.now["max"]) if adds else rows
        return _done(actions.take_rows(state, rows, game["list"], game["hard"]))
    except InputError as error:
        return _refuse(state, {"message": error.message, "kind": error.kind})


def _take_boards(state: Solving, held: Position, start: int, read: Position) -> Solving:
    rows = tuple((word, pattern) for word, pattern in read)
    is_one_mended = len(rows) == start + 1 <= len(held) and rows[-1][0] == held[start][0]
    return _accept(state, rows + held[start + 1 :] if is_one_mended else rows)


def _accept(state: Solving, rows: Position) -> Solving:
    return _done(actions.take_rows(state, rows, state.sheet.now["list"], state.sheet.now["hard"]))


def _done(state: Solving) -> Solving:
    if state.paste and state.paste.is_in_dialog:
        dialogs.close_all()
    return replace(state, paste=None)


def _refuse(state: Solving, failure: Failure) -> Solving:
    """The dialog keeps the text, so that it can be mended."""
    paste = state.paste or Paste()
    if state.sheet.boards > 1 and pasted.starts_with_squares(paste.text):
        failure = {"message": _NO_WORDS, "kind": "input"}
    return _in_dialog(state, replace(paste, failure=failure))
