"""Draws a BoardsSheet: the words played, a card for each board, and the keys."""

from __future__ import annotations

from wordle.page import dom, spelling
from wordle.page.board import Keyboard
from wordle.page.boards.sheet import colours_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.errors import Details
    from wordle.page.boards.card import Card
    from wordle.page.boards.guesses import Guesses
    from wordle.page.boards.sheet import BoardsSheet
    from wordle.page.dom import Element


class BoardsEditor:
    def __init__(self, root: Element, guesses: Guesses, cards: list[Card]) -> None:
        self._guesses, self.cards, self._keyboard = guesses, cards, Keyboard(root)
        self._grid = dom.part(root, "cards")
        self._shown_past: object = None
        dom.fill(self._grid, [card.element for card in cards])

    def show(self, sheet: BoardsSheet, doubtful: Sequence[int], notes: Sequence[str]) -> None:
        """`notes` has a few words for each board that is not solved."""
        self._guesses.show(sheet, doubtful)
        self._show_past(sheet)
        entry = sheet.entry()
        word, colours = entry["word"], colours_of(entry["pattern"])
        role = "suggested" if word and not sheet.has_draft() else "open"
        for board, card in enumerate(self.cards):
            last = sheet.solved_in[board]
            if last is not None and last < sheet.index:
                card.show(
                    "solved", "", "", f"{spelling.capitals(sheet.rows[last][0])} in {last + 1}"
                )
            elif sheet.is_open():
                card.show(role, word, colours[board] if entry["pattern"] else "", notes[board])
            else:
                card.show("over", "", "", notes[board])

    def at_fault(self, error: Details) -> list[Element]:
        """The rows that an error names, its board, and there the tile if it is in sight."""
        indexes, tile = error.get("rows") or [], error.get("tile")
        found = [self._guesses.chips[index] for index in indexes]
        if indexes:
            self._guesses.scroll_to(indexes[-1])
        if "board" in error:
            card = self.cards[error["board"]]
            found.append(card.element)
            if tile and tile[0] < len(card.past):
                found.append(card.past[tile[0]].children.item(tile[1]))
        return found

    def _show_past(self, sheet: BoardsSheet) -> None:
        alphabet, earlier = spelling.of(sheet.board["list"]).alphabet, sheet.rows[: sheet.index]
        if self._shown_past == (earlier, sheet.length, alphabet):
            return
        self._shown_past = (earlier, sheet.length, alphabet)
        self._keyboard.fit(alphabet)
        dom.set_share(self._grid, "length", sheet.length)
        rows = [(word, colours_of(pattern)) for word, pattern in earlier]
        for board, card in enumerate(self.cards):
            card.fit(sheet.length, alphabet)
            own = [(word, colours[board]) for word, colours in rows if colours[board]]
            card.show_past(() if sheet.is_solved(board, sheet.index) else own)
