"""The boards of a game and its keys. A typed letter draws only the open rows again."""

from __future__ import annotations

from wordle.page.core.tree import el, kept
from wordle.page.parts.keyboard import keyboard
from wordle.page.parts.tiles import STATES, board_row, spoken_tile
from wordle.rules import GREEN, GREY, MAX_ROWS, YELLOW, is_won, key_colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game
    from wordle.page.core.tree import Action, Node


def boards(game: Game, typed: str) -> Node:
    count, is_over = len(game.guesses), game.is_over
    used = count if is_over else count + 1
    limit = game.kind.rows or max(MAX_ROWS, used)
    open_row = None if is_over else _row(count, typed, "", game.length, game.alphabet)

    def board(number: int, answer: str) -> Node:
        is_solved = answer in game.guesses
        label = f"Board {number}" + (", solved" if is_solved else "")
        first_spare = game.row_of(answer) or used
        return el(
            "div",
            kept(_played_rows, game, number - 1),
            None if is_solved else open_row,
            kept(_spare_rows, first_spare, limit, game.length),
            cls="play-board",
            role="group",
            aria_label=label if game.kind.boards > 1 else "Board",
            data_testid="board",
            data_solved="" if is_solved else None,
        )

    drawn = [board(number, answer) for number, answer in enumerate(game.answers, 1)]
    may_scroll = game.kind.boards > 1 or limit > MAX_ROWS
    frame = el(
        "div",
        el("div", drawn, cls="play-boards"),
        cls="play-frame",
        role="group",
        aria_label="Boards",
        tabindex=0 if may_scroll else None,
    )
    sizes = {"--rows": limit, "--used": max(used, 1)}
    return el("div", frame, cls="play-area", style=sizes, key=game.id)


def keys(game: Game, press: Action) -> Node:
    if game.kind.boards == 1:
        drawn = keyboard(game.alphabet, key_colours(game.rows), press)
    else:
        known = [None if is_won(rows) else key_colours(rows) for rows in game.boards]
        marks = {
            letter: [None if each is None else each.get(letter, "") for each in known]
            for letter in game.alphabet
        }
        spent = {letter: GREY for letter in marks if set(marks[letter]) - {None} == {GREY}}
        notes = {letter: _key_note(letter, marks[letter]) for letter in marks}
        drawn = keyboard(game.alphabet, spent, press, notes=notes)
    return el("div", drawn, cls="play-keys")


def _played_rows(game: Game, board: int) -> Node:
    rows = enumerate(game.rows_on(board))
    return [_row(index, word, marks, game.length, game.alphabet) for index, (word, marks) in rows]


def _spare_rows(first: int, limit: int, length: int) -> Node:
    """The rows still to come, which a screen reader is spared."""
    row = el(
        "div",
        [el("div", cls="tile", data_state="empty")] * length,
        cls="tiles play-spare",
        aria_hidden="true",
    )
    return [row] * (limit - first)


def _row(index: int, word: str, pattern: str, length: int, alphabet: str) -> Node:
    return board_row(f"Row {index + 1}", word, pattern, length, alphabet, data_row=index)


def _key_note(letter: str, marks: list[str | None]) -> tuple[Node, str]:
    """A letter's colour on each board, drawn and spoken. A solved board has None."""
    said = []
    for colour in GREEN, YELLOW, GREY:
        numbers = [str(number) for number, mark in enumerate(marks, 1) if mark == colour]
        if numbers:
            said.append(f"{spoken_tile('', STATES[colour])} on board {', '.join(numbers)}")
    drawn = [el("i", data_state=STATES.get(mark or "")) for mark in marks]
    return el("span", drawn, cls="key-marks"), letter.upper() + ";".join(said) if said else ""
