"""Two, four or eight boards, and keys that show a letter's colour on each."""

from __future__ import annotations

from wordle.game.state import rows_in
from wordle.page import dom
from wordle.page.board import SPOKEN, STATES, new_board, spoken_boards
from wordle.page.dom import el
from wordle.rules import GREEN, GREY, YELLOW, is_won, key_colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game
    from wordle.page.board import Board, Keyboard
    from wordle.page.dom import Element

_SOLVED, _UNTRIED = "solved", "untried"


class SeveralBoards:
    """It stands in for the one board, and takes over the keys, until it is removed."""

    def __init__(self, root: Element, keyboard: Keyboard, game: Game) -> None:
        self.kind = game.kind
        self._root, self._keyboard = root, keyboard
        count, row_count = len(game.answers), rows_in(game.kind) or 0
        self._boards = [new_board(f"Board {n + 1}", game.length, row_count) for n in range(count)]
        grid = el("div", [board.element for board in self._boards], cls="play-boards")
        self._frame = el(
            "div", grid, cls="boards-frame", role="group", aria_label="Boards", tabindex=0
        )
        self._frame.setAttribute("data-testid", "boards")
        root.querySelector(".board-area").append(self._frame)
        root.setAttribute("data-boards", count)
        keyboard.show(())
        self._shown: dict[str, list[str]] = {}
        marks = el("span", [el("i") for _ in range(count)], cls="key-marks")
        for key in keyboard.keys.values():
            key.append(marks.cloneNode(True))

    def remove(self) -> None:
        self._frame.remove()
        self._root.removeAttribute("data-boards")
        for key in self._keyboard.keys.values():
            key.lastElementChild.remove()
            key.removeAttribute("aria-label")
            key.removeAttribute("data-spent")

    def show(self, game: Game, typed: str) -> None:
        used = len(game.guesses) + (0 if game.is_over else 1)
        dom.set_share(self._frame, "used", used)
        for index, rows in enumerate(game.boards):
            board, is_solved = self._boards[index], is_won(rows)
            board.show(rows, "" if is_solved else typed)
            label = f"Board {index + 1}" + (", solved" if is_solved else "")
            board.element.setAttribute("aria-label", label)
            dom.set_attribute(board.element, "data-solved", is_solved)
            for number, row in enumerate(board.rows):
                dom.set_attribute(row, "data-spare", number >= (len(rows) if is_solved else used))

    def show_typed(self, game: Game, typed: str) -> None:
        for board in self._open_at(game, len(game.guesses)):
            board.show_row(len(game.guesses), typed)

    def show_keys(self, game: Game) -> None:
        colours = [None if is_won(rows) else key_colours(rows) for rows in game.boards]
        for letter, key in self._keyboard.keys.items():
            states = [
                _SOLVED if known is None else STATES.get(known.get(letter, ""), _UNTRIED)
                for known in colours
            ]
            if states != self._shown.get(letter):
                self._shown[letter] = states
                _mark(key, letter, states)

    def animate(self, game: Game, row: int, motion: str) -> None:
        for board in self._open_at(game, row):
            board.animate(row, motion)

    def spoken(self, game: Game) -> str:
        count = len(game.guesses)
        patterns = [rows[-1][1] if len(rows) == count else "" for rows in game.boards]
        return spoken_boards(game.guesses[-1], patterns)

    def _open_at(self, game: Game, row: int) -> list[Board]:
        earlier = game.guesses[:row]
        return [self._boards[n] for n, word in enumerate(game.answers) if word not in earlier]


def _mark(key: Element, letter: str, states: list[str]) -> None:
    for index, mark in enumerate(dom.find_all(key, "i")):
        mark.setAttribute("data-state", states[index])
    said = []
    for state in STATES[GREEN], STATES[YELLOW], STATES[GREY]:
        numbers = [str(index + 1) for index in range(len(states)) if states[index] == state]
        if numbers:
            said.append(f"{SPOKEN[state]} on board {', '.join(numbers)}")
    dom.set_attribute(key, "aria-label", (letter.upper() + " " + "; ".join(said)) if said else None)
    dom.set_attribute(key, "data-spent", set(states) - {_SOLVED} == {STATES[GREY]})
