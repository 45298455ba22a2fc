"""The Solve view: keeps the sheet, the link and the engine's advice in step."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import DEFAULT_LIST
from wordle.page import dom, engine, keys, links, notices, own_list, questions, router, settings
from wordle.page.board import spoken_row
from wordle.page.picker import Picker
from wordle.page.request import Request
from wordle.page.solve import wording
from wordle.page.solve.editor import Editor
from wordle.page.solve.own_word import OwnWord
from wordle.page.solve.panel import Panel
from wordle.page.solve.rows_dialog import ask_for_rows, read_rows
from wordle.page.solve.sheet import COLOUR_KEYS, Sheet
from wordle.page.view import View
from wordle.rules import ALPHABET, LENGTH, is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure, Repair
    from wordle.page.dom import Element, Event
    from wordle.page.links import Params
    from wordle.reports.solve import Advice
    from wordle.rules import Position

_CHANNEL = "solve"
_MOST_REPAIRS = 6


def create(root: Element) -> View:
    return SolveView(root)


class SolveView(View):
    takes_keys = True

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._sheet = Sheet()
        self._list, self._hard = DEFAULT_LIST, False
        self._asked: object = None  # the position that the advice is, or will be, for
        self._advice: Advice | None = None
        self._shown_before = False
        self._parts = parts = dom.parts(root)
        self._editor = Editor(root, self._tap, self._open_or_confirm, self._remove)
        self._panel = Panel(root, self._pick)
        self._own_word = OwnWord(root, self._pick)
        self._picker = Picker(parts["picker"], self._choose)
        self._proof = Request(
            "solve.prove",
            parts["proof-progress"],
            self._proof_failed,
            lambda: parts["prove"].focus(),
        )
        dom.on_click(parts["undo"], lambda: self._change(self._sheet.undo))
        dom.on_click(parts["restart"], lambda: self._replace(()))
        dom.on_click(parts["paste"], lambda: ask_for_rows(self._rows_text(), self._replace))
        dom.on_click(parts["more"], self._show_details)
        dom.on_click(parts["prove"], self._prove)
        dom.document.addEventListener("paste", self._paste)
        settings.watch(self._follow_settings)

    def show(self, params: Params) -> None:
        rows, name = links.read_rows(params), links.read_list(params)
        self._list, self._hard = name, links.read_flag(params, "hard")
        remembers = not (params or self._shown_before)
        if remembers:
            self._list = own_list.or_default(settings.text("list"))
            self._hard = settings.flag("hard")
        if rows != self._sheet.rows:
            self._sheet = Sheet(rows)
        self._shown_before = True
        self._refresh()
        if remembers and any(self._params().values()):
            router.save(self._params(), replace=True)

    def hide(self) -> None:
        engine.cancel(_CHANNEL)
        self._proof.cancel()
        self._asked = None

    def letter(self, letter: str) -> None:
        self._type(lambda: self._sheet.type_letter(letter))

    def backspace(self) -> None:
        self._type(self._sheet.backspace)

    def enter(self) -> None:
        index, before = self._sheet.index, self._sheet.rows
        self._type(self._sheet.confirm)
        if self._sheet.rows != before:
            notices.announce(spoken_row(*self._sheet.rows[index]))
            if is_won(self._sheet.rows):
                self._editor.board.animate(index, "dance")

    def other_key(self, event: Event) -> bool:
        key = event.key
        if key == "Escape":
            self._change(self._sheet.drop_draft)
        elif key in COLOUR_KEYS or (key == "3" and self._sheet.word()):
            self._type(lambda: self._sheet.type_colour(key))
        else:  # let "crane:--y-g" and "crane --y-g" be typed as they are written
            joins = key in (":", "=") or (key == " " and not keys.is_for_control(event.target))
            return joins and self._sheet.awaits_colours()
        return True

    # The player's changes

    def _change(self, change: Callable[[], object]) -> None:
        before = self._params()
        try:
            change()
        except InputError as error:
            notices.toast(error.message)
            if self._sheet.is_open():
                self._editor.board.animate(self._sheet.index, "shake")
        self._refresh()
        if self._params() != before:
            router.save(self._params())

    def _type(self, change: Callable[[], object]) -> None:
        if self._sheet.is_open():
            self._change(change)

    def _tap(self, index: int, place: int) -> None:
        self._change(lambda: self._sheet.tap(index, place))
        notices.announce(self._editor.board.tiles[index][place].getAttribute("aria-label"))

    def _open_or_confirm(self, index: int) -> None:
        if index == self._sheet.index:
            self.enter()
        else:
            self._change(lambda: self._sheet.edit(index))

    def _remove(self, index: int) -> None:
        self._change(lambda: self._sheet.remove(index))
        notices.announce(f"Row {index + 1} removed.")
        self._parts["undo"].focus()  # the button that was pressed may be gone

    def _replace(self, rows: Position) -> None:
        self._change(lambda: self._sheet.replace(rows))

    def _pick(self, word: str) -> None:
        if self._sheet.is_open():
            self._change(lambda: self._sheet.put_word(word))
            notices.announce(word.upper() + " is on the board.")
            self._editor.board.element.scrollIntoView(False)

    def _choose(self, name: str, hard: bool) -> None:
        self._list, self._hard = name, hard
        self._refresh()
        router.save(self._params())
        settings.put("list", name)
        settings.put("hard", hard)

    def _paste(self, event: Event) -> None:
        if not (self.root.isConnected and keys.is_for_view(event.target)):
            return
        event.preventDefault()
        text = event.clipboardData.getData("text").strip()
        if len(text) == LENGTH and all(letter in ALPHABET for letter in text.lower()):
            self._pick(text.lower())
            return

        def add(rows: Position) -> None:
            if self.root.isConnected:
                held = self._sheet.rows
                self._replace(rows if rows[: len(held)] == held else held + rows)

        if text:
            read_rows(text, add, lambda why: ask_for_rows(text, add, why))

    def _follow_settings(self) -> None:
        if self.root.isConnected and self._shown_before:
            self._refresh()

    def _show_details(self) -> None:
        self._parts["details"].scrollIntoView()
        self._parts["details"].focus()

    # The engine's advice

    def _refresh(self) -> None:
        rows = self._sheet.rows
        opener = None if rows else settings.text("opener")
        position = (rows, self._list, self._hard, own_list.revision, opener)
        if position != self._asked:
            self._asked, self._advice, self._sheet.suggestion = position, None, ""
            self._proof.cancel()
            setting = questions.setting(self._list, self._hard)
            question = questions.solve.advise(setting, rows=rows, opener=opener)
            engine.ask(_CHANNEL, question, self._advise, self._fail, self._advise)
            self._show_fault(None)
            self._panel.clear(engine.activity("Thinking…"), True)
            self._own_word.move_to(setting, rows)
            self._picker.show(self._list, self._hard)
            self._parts["list-note"].textContent = wording.LIST_NOTES[self._list]
        self._draw()

    def _advise(self, advice: Advice) -> None:
        said = self._advice and self._advice["settled"] and wording.announcement(self._advice)
        self._advice, self._sheet.suggestion = advice, advice["guess"] or ""
        self._panel.show(advice)
        self._draw()
        if advice["settled"]:
            self._own_word.compare_with(advice)
            if wording.announcement(advice) != said:
                notices.announce(wording.announcement(advice))

    def _fail(self, error: Failure) -> None:
        self._panel.clear("Check the colours" if error.get("rows") else "No advice", False)
        self._show_fault(error)
        notices.announce(error["message"])

    def _prove(self) -> None:
        def done(advice: Advice) -> None:
            engine.cancel(_CHANNEL)  # its runners-up may still be on their way
            self._advise(advice)
            notices.announce(self._parts["verdict"].textContent)

        setting = questions.setting(self._list, self._hard)
        question = questions.solve.advise(setting, rows=self._sheet.rows, prove=True)
        self._proof.ask(question, done, stage="Trying every guess…")
        self._proof.focus()

    def _proof_failed(self, error: Failure) -> None:
        self._parts["prove"].focus()
        notices.toast(error["message"])

    # Drawing

    def _draw(self) -> None:
        sheet, parts = self._sheet, self._parts
        self._editor.show(sheet)
        parts["hint"].textContent = wording.hint(sheet, self._advice, settings.flag("contrast"))
        parts["undo"].setAttribute("aria-disabled", "false" if sheet.can_undo() else "true")
        parts["review"].hidden = sheet.is_open() or not self._advice
        if not sheet.is_open():
            game = dict(self._params(), list=self._list)
            parts["review"].setAttribute("href", links.link_to("review", game))

    def _show_fault(self, error: Failure | None) -> None:
        repairs = (error.get("repairs", []) if error else [])[:_MOST_REPAIRS]
        self._editor.mark_faults(error or {})
        self._parts["problem"].hidden = not error
        self._parts["fault"].textContent = error["message"] if error else ""
        dom.fill(self._parts["repairs"], [self._repair_button(repair) for repair in repairs])

    def _repair_button(self, repair: Repair) -> Element:
        def apply() -> None:
            self._change(lambda: self._sheet.recolour(repair["row"], repair["pattern"]))
            self._parts["undo"].focus()

        return dom.button(repair["text"], apply, "button small")

    def _params(self) -> dict[str, object]:
        name = None if self._list == DEFAULT_LIST else self._list
        return {"rows": links.rows_text(self._sheet.rows), "list": name, "hard": self._hard}

    def _rows_text(self) -> str:
        return "".join(f"{guess} {pattern}\n" for guess, pattern in self._sheet.rows)
