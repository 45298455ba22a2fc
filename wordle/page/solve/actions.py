"""What the player's keys and taps do in Solve."""

from __future__ import annotations

from wordle import picture_limits
from wordle.errors import InputError
from wordle.page import links
from wordle.page.core import dialogs, effects, router
from wordle.page.core.values import replace
from wordle.page.parts.tiles import STATES, spoken_boards, spoken_tile
from wordle.page.solve import wording
from wordle.page.solve.entry import COLOUR_KEYS
from wordle.page.solve.sheet import (
    Sheet,
    colours_of,
)
from wordle.page.solve.state import Solving, link, trusting, usual_game, with_doubts, with_sheet
from wordle.page.stores import own_list, settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure, Repair
    from wordle.page.core.browser import File
    from wordle.reports.inputs.pictures import ScreenshotRows
    from wordle.rules import Position

JOINING_KEYS = ":=/ "  # so that "crane:--y-g" and "crane --y-g" can be typed as they are written
OTHER_KEYS = "".join(COLOUR_KEYS) + "3" + JOINING_KEYS
_OPEN_ROW = "[data-role=open]"


# Entering rows. `suggestion` is the word that the next row shows until the player changes it.


def press(state: Solving, suggestion: str, key: str) -> Solving:
    """A key of a real keyboard."""
    sheet = state.sheet.suggesting(suggestion)
    if key == "escape":
        return replace(with_sheet(state, sheet.drop_draft()), has_keyboard=False)
    if not sheet.is_open() or key in JOINING_KEYS:
        return state
    if key == "enter":
        return confirm(state, suggestion)
    try:
        if key == "backspace":
            return with_sheet(state, sheet.backspace())
        is_letter = key in own_list.spelling_of(sheet.now["list"]).alphabet
        return with_sheet(state, sheet.type_letter(key) if is_letter else sheet.type_colour(key))
    except InputError:
        effects.animate(_OPEN_ROW, "shake")
        raise


def press_on_screen(state: Solving, suggestion: str, key: str) -> Solving:
    """Its Enter only puts the keyboard away, since the word has yet to get its colours."""
    return replace(state, has_keyboard=False) if key == "enter" else press(state, suggestion, key)


def show_keyboard(state: Solving) -> Solving:
    effects.scroll_to(_OPEN_ROW)
    return replace(with_sheet(state, state.sheet.to_be_typed_over()), has_keyboard=True)


def confirm(state: Solving, suggestion: str) -> Solving:
    sheet = state.sheet.suggesting(suggestion)
    try:
        return _after_row(state, sheet.confirm())
    except InputError:
        effects.animate(_OPEN_ROW, "shake")
        raise


def enter_outcome(state: Solving, word: str, pattern: str) -> Solving:
    return _after_row(state, state.sheet.put_row((word, pattern)))


def tap(state: Solving, suggestion: str, index: int, board: int, place: int) -> Solving:
    sheet = state.sheet.suggesting(suggestion).tap(index, board, place)
    entry = sheet.entry()
    word, pattern = (entry["word"], entry["pattern"]) if index == sheet.index else sheet.rows[index]
    colour = STATES[colours_of(pattern)[board][place]]
    effects.announce(spoken_tile(word[place], colour, _alphabet(sheet)))
    is_typing = state.has_keyboard and len(entry["word"]) < sheet.length
    return replace(with_sheet(trusting(state, index), sheet), has_keyboard=is_typing)


def toggle_solved(state: Solving, suggestion: str, board: int) -> Solving:
    return with_sheet(state, state.sheet.suggesting(suggestion).toggle_solved(board))


def pick(state: Solving, word: str) -> Solving:
    """Put a word from the advice in the next row."""
    if not state.sheet.has_next_row():
        return state
    dialogs.close_all()
    effects.announce(
        own_list.spelling_of(state.sheet.now["list"]).capitals(word) + " is on the board."
    )
    effects.scroll_to(_OPEN_ROW)
    return with_sheet(state, state.sheet.put_word(word))


def drop_draft(state: Solving) -> Solving:
    return with_sheet(state, state.sheet.drop_draft())


def edit(state: Solving, index: int) -> Solving:
    return _warned_if_reopened(trusting(state, index), state.sheet.edit(index))


def remove(state: Solving, index: int) -> Solving:
    effects.announce(f"Row {index + 1} removed.")
    return _warned_if_reopened(state, state.sheet.remove(index))


def repair(state: Solving, change: Repair) -> Solving:
    sheet = state.sheet.recolour(change["row"], change.get("board", 0), change["pattern"])
    return with_sheet(state, sheet)


def take_rows(state: Solving, rows: Position, list_name: str, hard: bool) -> Solving:
    return with_sheet(state, state.sheet.replace(rows, list_name, hard, state.sheet.now["max"]))


def undo(state: Solving) -> Solving:
    return with_sheet(state, state.sheet.undo())


def redo(state: Solving) -> Solving:
    return with_sheet(state, state.sheet.redo())


def start_over(state: Solving) -> Solving:
    now = state.sheet.now
    dialogs.close_all()
    is_back = state.is_borrowed and state.sheet.boards == 1
    list_name, hard = usual_game(1) if is_back else (now["list"], now["hard"])
    sheet = state.sheet.start_over(list_name, hard, now["max"])
    return replace(with_sheet(state, sheet), opener="", is_borrowed=False)


def _after_row(state: Solving, sheet: Sheet) -> Solving:
    index = state.sheet.index
    if sheet.rows != state.sheet.rows:
        word, pattern = sheet.rows[index]
        effects.announce(spoken_boards(word, colours_of(pattern), _alphabet(sheet)))
        effects.scroll_to(_OPEN_ROW if sheet.is_open() else ".solve-ending")
        if sheet.is_won():
            effects.animate(f"[data-row='{len(sheet.rows) - 1}']", "dance")
    return _warned_if_reopened(state, sheet)


def _warned_if_reopened(state: Solving, sheet: Sheet) -> Solving:
    """A board that had been solved has no colours of its own in the rows since."""
    count = len(state.sheet.rows)
    for board, last in enumerate(state.sheet.solved_in):
        if last is not None and last + 1 < count and sheet.solved_in[board] is None:
            effects.toast(wording.reopened(board, count - last - 1))
    return with_sheet(state, sheet)


def _alphabet(sheet: Sheet) -> str:
    return own_list.spelling_of(sheet.now["list"]).alphabet


# Pictures


def take_picture(state: Solving, file: File) -> Solving:
    spelling = own_list.spelling_of(state.sheet.now["list"])
    picture_limits.check_words(spelling.length, spelling.alphabet)
    return replace(state, picture=file, picture_fault="")


def take_pictured_rows(state: Solving, read: ScreenshotRows) -> Solving:
    rows, now = tuple((word, pattern) for word, pattern in read["rows"]), state.sheet.now
    said = [spoken_boards(word, colours_of(pattern)) for word, pattern in rows]
    effects.announce(" ".join([text.rstrip(".") + "." for text in said] + read["notes"]))
    state = take_rows(replace(state, picture=None), rows, now["list"], now["hard"])
    return with_doubts(state, [rows[index] for index in read["doubtful"]])


def refuse_picture(state: Solving, failure: Failure) -> Solving:
    if state.picture and state.picture.is_shared and failure.get("field") == "letters":
        effects.pass_file("review", state.picture)  # which can do with colours alone
        return replace(state, picture=None)
    return replace(state, picture=None, picture_fault=failure["message"])


def trust_picture(state: Solving) -> Solving:
    return with_doubts(state, ())


# Advice and options


def keep_first_advice(state: Solving, path: str, text: str) -> Solving:
    return replace(state, first_advice=(path, text))


def rate(state: Solving, word: str) -> Solving:
    return replace(state, rated=word)


def set_proving(state: Solving, is_proving: bool) -> Solving:
    return replace(state, is_proving=is_proving)


def set_day(state: Solving, day: str) -> Solving:
    return replace(state, day=day)


def set_nudge(state: Solving, is_on: bool) -> Solving:
    settings.put("nudge", is_on)
    router.amend()
    return replace(state, nudge=is_on, rated="")


def set_common(state: Solving, is_on: bool) -> Solving:
    settings.put("common", is_on)
    router.amend()
    return replace(state, common=is_on, is_proving=False)


def set_hard(state: Solving, is_on: bool) -> Solving:
    settings.put("hard", is_on)
    return with_sheet(state, state.sheet.choose(state.sheet.now["list"], is_on))


def limit_rows(state: Solving, max_rows: str) -> Solving:
    return with_sheet(state, state.sheet.limit(int(max_rows)))


def share(state: Solving) -> Solving:
    """The words are scrambled, so that the link itself spoils nothing in a chat."""
    params = link(state)
    if state.sheet.rows:
        params.update(rows=links.rows_text(links.scrambled(state.sheet.rows)), cipher=links.CIPHER)
    dialogs.close_all()
    effects.share(router.full_link("solve", params))
    return state
