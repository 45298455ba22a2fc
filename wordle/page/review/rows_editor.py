"""The rows of a share or a picture, each with a field for its word and tiles to tap."""

from __future__ import annotations

from wordle.page import dom, spelling
from wordle.page.board import STATES
from wordle.page.dom import el
from wordle.rules import COLOUR_NAMES, COLOURS, LONGEST_TYPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.dom import Element
    from wordle.rules import Position, Row


class RowsEditor:
    def __init__(self, element: Element, model: Element) -> None:
        """`model` is a field for a word, which each row copies."""
        self._element, self._model = element, model
        self._patterns: list[list[str]] = []
        self._tiles: list[list[Element]] = []
        self.fields: list[Element] = []

    def rows(self) -> Position:
        words = [str(field.value[:LONGEST_TYPED]) for field in self.fields]
        return tuple((word, "".join(self._patterns[index])) for index, word in enumerate(words))

    def show(self, rows: Sequence[Row], doubtful: Sequence[int] = ()) -> None:
        self._patterns = [list(pattern) for _, pattern in rows]
        self.fields = [self._field(index, word) for index, (word, _) in enumerate(rows)]
        self._tiles = [
            [self._tile(i, place) for place in range(len(row[1]))] for i, row in enumerate(rows)
        ]
        lines = []
        for index, field in enumerate(self.fields):
            tiles = el("span", self._tiles[index], cls="tiles small")
            dom.set_share(tiles, "length", len(self._tiles[index]))
            doubt = el("b", "Check", cls="fine") if index in doubtful else None
            lines.append(el("li", tiles, field, doubt, data_doubtful=index in doubtful))
            self._draw(index)
        dom.fill(self._element, lines)

    def _field(self, index: int, word: str) -> Element:
        def typed(_: object) -> None:
            self._draw(index)
            following = self.fields[index + 1 : index + 2]
            is_whole = len(self._word(index)) == len(self._patterns[index])
            if is_whole and following and not following[0].value:
                following[0].focus()

        field = self._model.cloneNode(False)
        for name in ("data-part", "placeholder", "aria-invalid"):
            field.removeAttribute(name)
        field.setAttribute("aria-label", f"Word of row {index + 1}")
        field.value = word
        field.addEventListener("input", typed)
        return field

    def _tile(self, index: int, place: int) -> Element:
        def cycle() -> None:
            pattern = self._patterns[index]
            pattern[place] = COLOURS[(COLOURS.index(pattern[place]) + 1) % len(COLOURS)]
            self._draw(index)

        return dom.button("", cycle, "tile")

    def _word(self, index: int) -> str:
        return spelling.in_use.typed(self.fields[index].value.strip())

    def _draw(self, index: int) -> None:
        word = self._word(index)
        for place, tile in enumerate(self._tiles[index]):
            colour, letter = self._patterns[index][place], word[place : place + 1]
            tile.textContent = spelling.face(letter)
            tile.setAttribute("data-state", STATES[colour])
            shown = f"{spelling.capitals(letter)} {COLOUR_NAMES[colour]}"
            tile.setAttribute("aria-label", f"Row {index + 1}, tile {place + 1}: {shown}")
