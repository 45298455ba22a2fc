"""The Solve view: turns keys and taps into moves on the sheet, then saves, asks and draws."""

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
from wordle.page.board import spoken_row
from wordle.page.clock import today
from wordle.page.picker import Picker
from wordle.page.solve import wording
from wordle.page.solve.advice_feed import AdviceFeed
from wordle.page.solve.editor import Editor
from wordle.page.solve.entry import COLOUR_KEYS, awaits_colours
from wordle.page.solve.fault_notice import FaultNotice
from wordle.page.solve.keeper import Keeper
from wordle.page.solve.past_answers import PastAnswers
from wordle.page.solve.picture import PictureRows
from wordle.page.solve.rows_dialog import RowsDialog, cancel_paste, paste_rows
from wordle.page.solve.sheet import is_blank
from wordle.page.solve.switches import Switches
from wordle.page.view import View
from wordle.rules import is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Repair
    from wordle.page.dom import Element, Event
    from wordle.page.links import Params
    from wordle.rules import Position

_STORED_AS = "solve"


def create(root: Element) -> View:
    return SolveView(root)


class SolveView(View):
    takes_keys = True

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._keeper = Keeper(
            lambda: storage.read(_STORED_AS), lambda text: storage.write(_STORED_AS, text), today
        )
        self._sheet = self._keeper.sheet
        self._linked_word = ""  # which a link has put in the next row
        self._parts = parts = dom.parts(root)
        self._editor = Editor(root, self._tap, self._open_or_confirm, self._remove)
        problem = FaultNotice(root, self._editor.board, self._repair)
        self._feed = AdviceFeed(root, problem, self._pick, self._draw)
        self._picker = Picker(parts["picker"], self._choose)
        self._switches, self._past_answers = (
            Switches(root, self._flip, self._limit),
            PastAnswers(root),
        )
        self._picture = PictureRows(root, self._editor.board, self._take_rows, self._draw)
        dom.on_click(parts["undo"], lambda: self._change(self._sheet.undo))
        dom.on_click(parts["restart"], self._start_over)
        dom.on_click(parts["paste"], lambda: RowsDialog(self._sheet, self._replace))
        dom.on_click(
            parts["share"], lambda: sharing.share(sharing.full_link("solve", self._link()))
        )
        dom.on_click(parts["more"], self._show_details)
        dom.document.addEventListener("paste", self._paste)
        for watch in (settings.watch, history_store.watch):
            watch(lambda: self._refresh() if root.isConnected else None)

    def show(self, params: Params) -> None:
        params = self._switches.follow(params)
        word = params.get("word", "")
        word = self._linked_word = word and links.read_word(word, links.read_list(params))
        usual = own_list.or_default(settings.text("list")), settings.flag("hard")
        self._keeper.follow(params, usual, _is_reload())
        sheet = self._sheet = self._keeper.sheet
        if word:
            sheet.put_word(word)
        if not params:
            sheet.choose(own_list.or_default(sheet.board["list"]), sheet.board["hard"])
        self._keeper.save()
        self._refresh()
        if word or (not params and any(self._link().values())):
            router.save(self._link(), replace=True)
        self._picker.check_link(params)

    def hide(self) -> None:
        self._feed.stop()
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
            guess, pattern = self._sheet.rows[index]
            notices.announce(spoken_row(guess, pattern, spelling.in_use.alphabet))
            if is_won(self._sheet.rows):
                self._editor.board.animate(index, "dance")

    def other_key(self, event: Event) -> bool:
        key = event.key
        if key == "Escape":
            self._change(self._sheet.drop_draft)
        elif key in COLOUR_KEYS or (key == "3" and self._sheet.entry()["word"]):
            self._type(lambda: self._sheet.type_colour(key))
        else:  # let "crane:--y-g" and "crane --y-g" be typed as they are written
            joins = key in (":", "=") or (key == " " and not keys.is_for_control(event.target))
            return joins and awaits_colours(self._sheet.entry(), self._sheet.length)
        return True

    def _change(self, move: Callable[[], object]) -> None:
        before = self._link()
        try:
            move()
        except InputError as error:
            notices.toast(error.message)
            if self._sheet.is_open():
                self._editor.board.animate(self._sheet.index, "shake")
        self._feed.proof.give_up_focus()
        self._keeper.save()
        self._refresh()
        if self._link() != before:
            router.save(self._link())

    def _type(self, move: Callable[[], object]) -> None:
        self._switches.give_up_focus()
        if self._sheet.is_open():
            self._change(move)

    def _tap(self, index: int, place: int) -> None:
        self._picture.trust(self._sheet.rows[index : index + 1])
        self._change(lambda: self._sheet.tap(index, place))
        notices.announce(self._editor.board.tiles[index][place].getAttribute("aria-label"))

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

    def _repair(self, repair: Repair) -> None:
        self._change(lambda: self._sheet.recolour(repair["row"], repair["pattern"]))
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

    def _limit(self, max_rows: int) -> None:
        self._change(lambda: self._sheet.limit(max_rows))

    def _pick(self, word: str) -> None:
        if self._sheet.has_next_row():
            self._change(lambda: self._sheet.put_word(word))
            notices.announce(spelling.capitals(word) + " is on the board.")
            self._editor.frame.scrollIntoView(False)

    def _choose(self, name: str, hard: bool) -> None:
        was_blank = is_blank(self._sheet.board)
        self._change(lambda: self._sheet.choose(name, hard))
        if is_blank(self._sheet.board) and not was_blank:
            notices.toast(wording.SET_ASIDE)
        router.save(self._link(), replace=True)  # the own list may have other words
        settings.put("list", name)
        settings.put("hard", hard)

    def _paste(self, event: Event) -> None:
        if not (self.root.isConnected and keys.is_for_view(event.target)):
            return
        event.preventDefault()
        text = event.clipboardData.getData("text").strip()
        word = spelling.in_use.typed(text)
        if spelling.in_use.spells(word):
            self._pick(word)
        elif text:
            paste_rows(text, self._sheet, self._replace)

    def _show_details(self) -> None:
        self._parts["details"].scrollIntoView()
        self._parts["details"].focus()

    def _link(self) -> dict[str, object]:
        return dict(self._game(), **self._switches.params())

    def _game(self) -> dict[str, object]:
        return dict(self._keeper.params(), own=own_list.fingerprint(self._sheet.board["list"]))

    def _refresh(self) -> None:
        board, is_on = self._sheet.board, self._switches.is_on
        self._picker.show(board["list"], board["hard"])
        openers = filter(spelling.in_use.spells, (self._linked_word, settings.text("opener")))
        opener = next(openers, "")
        self._feed.follow(self._sheet, opener, is_on("nudge"), is_on("common"))
        self._switches.draw(board["max"])
        self._parts["list-note"].textContent = wording.list_note(board["list"])
        self._draw()

    def _draw(self) -> None:
        sheet, parts = self._sheet, self._parts
        sheet.suggestion = self._feed.guess
        self._editor.show(sheet)
        standing, doubt = self._feed.standing, self._picture.show_doubts(sheet.rows)
        nudge, typed = self._switches.is_on("nudge"), sheet.entry()["word"]
        is_whole = len(typed) == sheet.length and not (sheet.is_editing() or doubt)
        self._feed.nudge.follow_word(typed if is_whole else "")
        hint = doubt or wording.hint(sheet, standing, settings.flag("contrast"), nudge)
        parts["hint"].textContent = hint
        self._past_answers.show(
            sheet, standing["history_through"] if standing else None, bool(standing)
        )
        parts["undo"].setAttribute("aria-disabled", "false" if sheet.past else "true")
        parts["review"].hidden = not (standing and wording.can_review(sheet))
        if not sheet.is_open():
            game = dict(self._game(), list=sheet.board["list"], max=None)
            parts["review"].setAttribute("href", links.link_to("review", game))


def _is_reload() -> bool:
    """Whether the page is starting, and the player has reloaded it."""
    if dom.html.getAttribute("data-page") == "ready":
        return False
    return any(visit.type == "reload" for visit in js.performance.getEntriesByType("navigation"))
