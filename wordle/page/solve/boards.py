"""Solve's rows: the trail for one board, and a card each for several."""

from __future__ import annotations

from wordle.page.core.tree import act, el, kept
from wordle.page.parts.controls import icon_button
from wordle.page.parts.tiles import board_row, tiles
from wordle.page.parts.trail import count, step, trail
from wordle.page.solve import actions
from wordle.page.solve.sheet import colours_of
from wordle.rules import is_all_green
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Details
    from wordle.page.core.tree import Node
    from wordle.page.solve.findings import Findings
    from wordle.page.solve.sheet import Sheet
    from wordle.rules import Position, Row


def one(sheet: Sheet, found: Findings, doubtful: list[int]) -> Node:
    """Only the rows in use."""
    fault: Details = found.reply.failure or {}
    tile, alphabet = fault.get("tile"), found.spelling.alphabet
    counts = list(found.counts) or [None] * len(sheet.rows)
    if found.headline and sheet.rows:
        counts[-1] = found.headline["left"]
    steps: list[Node] = []
    for index, row in enumerate(sheet.rows):
        is_wrong = not tile and index in fault.get("rows", ())
        mark = "fault" if is_wrong else "doubtful" if index in doubtful else None
        place = tile[1] if tile and tile[0] == index else None
        if index == sheet.index:
            steps.append(_open_step(sheet, alphabet, count(None, "editing")))
        else:
            steps.append(kept(_played_step, index, row, alphabet, counts[index], mark, place))
    waiting = sheet.now["next"]
    if sheet.has_next_row() and not sheet.is_editing():
        beside = count(None, "next")
        if found.headline and not sheet.rows:
            beside = count(found.headline["left"], "words")
        steps.append(_open_step(sheet, alphabet, beside))
    elif sheet.has_next_row() and waiting:  # until the earlier row has been edited
        label = f"Row {len(sheet.rows) + 1}"
        shown = board_row(label, waiting["word"], waiting["pattern"], sheet.length, alphabet)
        steps.append(step(shown, count(None, "next"), True))
    return trail(steps, sheet.length, data_testid="board", aria_label="Board")


def _played_step(
    index: int, row: Row, alphabet: str, left: int | None, mark: str | None, fault: int | None
) -> Node:
    word, pattern = row
    taps = [act(actions.tap, "", index, 0, place) for place in range(len(word))]
    label = f"Row {index + 1}"
    shown = board_row(
        label, word, pattern, len(word), alphabet, taps, fault, data_row=index, data_mark=mark
    )
    note = count(None, "found") if is_all_green(pattern) else left and count(left)
    edit = icon_button(
        "pencil", f"Edit row {index + 1}", act(actions.edit, index), cls="solve-edit"
    )
    return step(shown, [note or None, edit], key=index)


def _open_step(sheet: Sheet, alphabet: str, beside: Node) -> Node:
    entry = sheet.entry()
    row = _open_row(f"Row {sheet.index + 1}", sheet, 0, entry["word"], entry["pattern"], alphabet)
    return step(row, beside, True, key=sheet.index)


def _open_row(label: str, sheet: Sheet, board: int, word: str, colours: str, alphabet: str) -> Node:
    taps = [act(actions.tap, sheet.suggestion, sheet.index, board, i) for i in range(len(word))]
    return board_row(label, word, colours, sheet.length, alphabet, taps, data_role="open")


def strip(sheet: Sheet, found: Findings, doubtful: list[int]) -> Node:
    """The words that several boards share, each of which opens its row."""
    fault: Details = found.reply.failure or {}
    words = [found.spelling.capitals(word) for word, _ in sheet.rows]
    turn = f"Row {sheet.index + sheet.is_open()} of {sheet.now['max']}"
    return kept(_strip, words, sheet.index, turn, doubtful, fault.get("rows", []))


def _strip(
    words: list[str], current: int, turn: str, doubtful: list[int], wrong: list[int]
) -> Node:
    chips = [
        el(
            "button",
            el("b", word),
            type="button",
            cls="chip",
            aria_label=f"Edit row {index + 1}, {word}",
            aria_current="true" if index == current else None,
            data_mark="fault" if index in wrong else "doubtful" if index in doubtful else None,
            data_once="",
            on_click=None if index == current else act(actions.edit, index),
        )
        for index, word in enumerate(words)
    ]
    return el("div", chips, el("span", turn, cls="fine", data_testid="turn"), cls="solve-strip")


def several(sheet: Sheet, found: Findings) -> Node:
    entry, alphabet = sheet.entry(), found.spelling.alphabet
    colours = colours_of(entry["pattern"]) if entry["pattern"] else [""] * sheet.boards
    fault: Details = found.reply.failure or {}
    cards = []
    for board in range(sheet.boards):
        last, is_wrong = sheet.solved_in[board], fault.get("board") == board
        is_solved = sheet.is_solved(board, sheet.index)
        is_open = sheet.is_open() and not is_solved
        note = ""
        if is_solved and last is not None:
            note = f"Solved in {last + 1}"
        elif found.joint and not sheet.is_editing():
            own = found.joint["boards"][board]
            note = counted(own["left"], "word" if own["listed"] else "rare word")
        is_whole = len(entry["word"]) == sheet.length
        all_green = is_all_green(colours[board]) if is_open and is_whole else None
        cards.append(
            el(
                "div",
                kept(_caption, board, note, is_open, all_green, sheet.suggestion),
                kept(_earlier, sheet.rows[: sheet.index], board, is_solved, alphabet),
                _open_row("Colours", sheet, board, entry["word"], colours[board], alphabet)
                if is_open
                else None,
                cls="solve-board",
                role="group",
                aria_label=f"Board {board + 1}" + ", solved" * is_solved,
                data_solved="" if is_solved else None,
                data_mark="fault" if is_wrong else None,
            )
        )
    return el("div", cards, cls="solve-boards", data_testid="boards")


def _caption(board: int, note: str, is_open: bool, all_green: bool | None, suggestion: str) -> Node:
    """`all_green` is None while the open row has no whole word."""
    toggle = icon_button(
        "check",
        f"Board {board + 1} all correct",
        None if all_green is None else act(actions.toggle_solved, suggestion, board),
        aria_pressed="true" if all_green else "false",
    )
    return el(
        "div",
        el("b", board + 1),
        el("small", note),
        toggle if is_open else None,
        cls="solve-caption",
    )


def _earlier(rows: Position, board: int, is_solved: bool, alphabet: str) -> Node:
    """A solved board folds away to its answer."""
    own = [(word, colours_of(pattern)[board]) for word, pattern in rows]
    shown = [tiles(word, colours, alphabet) for word, colours in own if colours]
    return el("div", shown[-1:] if is_solved else shown, cls="solve-earlier")
