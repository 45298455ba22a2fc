"""Turns keys and taps into moves on a sheet, and saves it. A subclass asks and draws."""

from __future__ import annotations

import js

from wordle.errors import InputError
from wordle.page import (
    dom,
    history_store,
    keys,
    links,
    notices,
    own_list,
    router,
    settings,
    sharing,
    spelling,
    storage,
)
from wordle.page.clock import today
from wordle.page.picker import Picker
from wordle.page.solve import wording
from wordle.page.solve.entry import COLOUR_KEYS, awaits_colours
from wordle.page.solve.keeper import Keeper
from wordle.page.solve.rows_dialog import RowsDialog, cancel_paste, paste_rows
from wordle.page.solve.sheet import is_blank
from wordle.page.solve.switches import Switches
from wordle.page.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element, Event
    from wordle.page.links import Params
    from wordle.page.solve.picture import PictureRows
    from wordle.page.solve.rows_dialog import Read
    from wordle.page.solve.sheet import Sheet
    from wordle.rules import Position, Row


class SheetView(View):
    takes_keys = True
    _picture: PictureRows

    def __init__(
        self, root: Element, stored_as: str, new_sheet: Callable[..., Sheet], read: Read
    ) -> None:
        super().__init__(root)
        self._keeper = Keeper(
            lambda: storage.read(stored_as),
            lambda text: storage.write(stored_as, text),
            today,
            new_sheet,
        )
        self._sheet, self._read = self._keeper.sheet, read
        self._linked_word = ""  # which a link has put in the next row
        self._parts = parts = dom.parts(root)
        self._picker = Picker(parts["picker"], self._choose)
        self._switches = Switches(root, self._flip, self._limit, _choose_boards)
        dom.on_click(parts["undo"], lambda: self._change(self._sheet.undo))
        dom.on_click(parts["restart"], self._start_over)
        dom.on_click(parts["paste"], lambda: RowsDialog(self._sheet, read, self._replace))
        dom.on_click(
            parts["share"], lambda: sharing.share(sharing.full_link("solve", self._link()))
        )
        dom.on_click(parts["more"], self._show_details)
        dom.document.addEventListener("paste", self._paste)
        for watch in (settings.watch, history_store.watch):
            watch(lambda: self._refresh() if root.isConnected else None)

    def show(self, params: Params) -> None:
        params = self._switches.follow(params)
        params.pop("boards", None)  # which has led to this view
        word = params.get("word", "")
        word = self._linked_word = word and links.read_word(word, links.read_list(params))
        self._keeper.follow(params, self._usual(), _is_reload())
        sheet = self._sheet = self._keeper.sheet
        if word:
            sheet.put_word(word)
        if not params:
            sheet.choose(own_list.or_default(sheet.board["list"]), sheet.board["hard"])
        self._refresh()  # first, so that the engine works while the sheet is saved
        self._keeper.save()
        if word or (not params and any(self._link().values())):
            router.save(self._link(), replace=True)
        self._picker.check_link(params)

    def hide(self) -> None:
        cancel_paste()
        self._picture.clear_refusal()

    def letter(self, letter: str) -> None:
        self._type(lambda: self._sheet.type_letter(letter))

    def backspace(self) -> None:
        self._type(self._sheet.backspace)

    def enter(self) -> None:
        index, before = self._sheet.index, self._sheet.rows
        self._type(self._sheet.confirm)
        if self._sheet.rows != before:
            notices.announce(self._spoken(self._sheet.rows[index]))
            if self._sheet.is_won():
                self._animate(index, "dance")

    def other_key(self, event: Event) -> bool:
        key = event.key
        if key == "Escape":
            self._change(self._sheet.drop_draft)
        elif key in COLOUR_KEYS or (key == "3" and self._sheet.entry()["word"]):
            self._type(lambda: self._sheet.type_colour(key))
        else:  # let "crane:--y-g" and "crane --y-g" be typed as they are written
            joins = key in (":", "=", "/") or (key == " " and not keys.is_for_control(event.target))
            return joins and awaits_colours(self._sheet.entry(), self._sheet.blank())
        return True

    def _change(self, move: Callable[[], object]) -> None:
        before = self._link()
        try:
            move()
        except InputError as error:
            notices.toast(error.message)
            if self._sheet.is_open():
                self._animate(self._sheet.index, "shake")
        self._refresh()
        self._keeper.save()
        if self._link() != before:
            router.save(self._link())

    def _type(self, move: Callable[[], object]) -> None:
        self._switches.give_up_focus()
        if self._sheet.is_open():
            self._change(move)

    def _open_or_confirm(self, index: int) -> None:
        if index == self._sheet.index:
            self.enter()
        else:
            self._picture.trust([self._sheet.rows[index]])
            self._change(lambda: self._sheet.edit(index))

    def _remove(self, index: int) -> None:
        self._change(lambda: self._sheet.remove(index))
        notices.announce(f"Row {index + 1} removed.")
        self._parts["undo"].focus()  # the button that was pressed may be gone

    def _repair(self, index: int, pattern: str) -> None:
        self._change(lambda: self._sheet.recolour(index, pattern))
        self._parts["undo"].focus()

    def _start_over(self) -> None:
        self._linked_word, board = "", self._sheet.board
        self._change(lambda: self._sheet.start_over(board["list"], board["hard"], board["max"]))

    def _replace(self, rows: Position, list_name: str, hard: bool, link: Params) -> None:
        def move() -> None:
            max_rows = links.read_max_rows(link) if link else self._sheet.board["max"]
            self._sheet.replace(rows, list_name, hard, max_rows)

        self._switches.add_from(link)
        self._change(move)
        self._picker.check_link(link)

    def _take_rows(self, rows: Position) -> None:
        board = self._sheet.board
        self._change(lambda: self._sheet.replace(rows, board["list"], board["hard"], board["max"]))

    def _flip(self) -> None:
        self._refresh()
        router.save(self._link(), replace=True)

    def _max_rows(self) -> int:
        return self._sheet.board["max"]

    def _limit(self, max_rows: int) -> None:
        self._change(lambda: self._sheet.limit(max_rows))

    def _pick(self, word: str) -> None:
        if self._sheet.has_next_row():
            self._change(lambda: self._sheet.put_word(word))
            notices.announce(spelling.capitals(word) + " is on the board.")
            self.root.querySelector(".board-area").scrollIntoView(False)

    def _choose(self, name: str, hard: bool) -> None:
        was_blank = is_blank(self._sheet.board)
        self._change(lambda: self._sheet.choose(name, hard))
        if is_blank(self._sheet.board) and not was_blank:
            notices.toast(wording.SET_ASIDE)
        router.save(self._link(), replace=True)  # the own list may have other words

    def _paste(self, event: Event) -> None:
        if not (self.root.isConnected and keys.is_for_view(event.target)):
            return
        event.preventDefault()
        text = event.clipboardData.getData("text").strip()
        word = spelling.in_use.typed(text)
        if spelling.in_use.spells(word):
            self._pick(word)
        elif text:
            paste_rows(text, self._sheet, self._read, self._replace)

    def _show_details(self) -> None:
        self._parts["details"].scrollIntoView()
        self._parts["details"].focus()

    def _link(self) -> dict[str, object]:
        return dict(self._game(), **self._switches.params())

    def _game(self) -> dict[str, object]:
        return dict(self._keeper.params(), own=own_list.fingerprint(self._sheet.board["list"]))

    def _refresh(self) -> None:
        board = self._sheet.board
        self._picker.show(board["list"], board["hard"])
        openers = filter(spelling.in_use.spells, (self._linked_word, settings.text("opener")))
        self._ask(next(openers, ""))
        self._switches.draw(board["max"], self._sheet.boards)
        self._parts["list-note"].textContent = wording.list_note(board["list"])
        self._parts["undo"].setAttribute("aria-disabled", "false" if self._sheet.past else "true")
        self._draw()

    # What differs between one board and several

    def _usual(self) -> tuple[str, bool]:
        """The list and the mode for a new game."""
        raise NotImplementedError

    def _ask(self, opener: str) -> None:
        raise NotImplementedError

    def _draw(self) -> None:
        raise NotImplementedError

    def _spoken(self, row: Row) -> str:
        raise NotImplementedError

    def _animate(self, index: int, motion: str) -> None:
        raise NotImplementedError


def _choose_boards(count: int) -> None:
    is_by_keys = keys.is_for_control(dom.document.activeElement)
    router.resume("solve", {"boards": count if count > 1 else None})
    if is_by_keys:  # each arrow key is a choice, and the next one must find the control again
        dom.part(router.current().root, "boards").focus()


def _is_reload() -> bool:
    """Whether the page is starting, and the player has reloaded it."""
    if dom.html.getAttribute("data-page") == "ready":
        return False
    return any(visit.type == "reload" for visit in js.performance.getEntriesByType("navigation"))
