"""Importing past answers from a file or from pasted text."""

from __future__ import annotations

import js

from wordle.page import clock, dom, files, history_store, questions
from wordle.page.dom import el
from wordle.page.request import Request
from wordle.text import and_more, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.reports.history_import import StoredLayer

_MAX_BYTES = 1000000  # the engine's limit, checked here before a large file is read
_MOST_NOTES = 3
_NOT_SAVED = (
    "This was not saved, as this browser's storage is full or blocked."
    " It serves until you close or reload this tab."
)


class Importer:
    """Works the parts of section.html that belong to an import."""

    def __init__(self, parts: dict[str, Element]) -> None:
        self._parts = parts
        self._content: object = None
        self._column: str | None = None
        self._request = Request("history-import", parts["progress"], self._refused, lambda: None)
        parts["through"].max = clock.today()
        dom.on_click(parts["importing"].firstElementChild, self._show_sources)

    def tell(
        self, text: str, cls: str, notes: list[str] | None = None, take_focus: bool = False
    ) -> None:
        message = self._parts["message"]
        message.className = "notice " + cls
        dom.fill(message, el("p", text), [el("p", note) for note in notes or ()])
        dom.fill(self._parts["choices"])
        if take_focus:  # from a button that is gone
            message.tabIndex = -1
            message.focus()

    def _show_sources(self) -> None:
        choose = files.file_button(
            "Choose a file", _MAX_BYTES, self._start, self._refuse, as_base64=True
        )
        dom.fill(self._parts["sources"], dom.button("Add pasted answers", self._use_pasted), choose)

    def _use_pasted(self) -> None:
        pasted = js.Object.new()
        pasted.content = text = self._parts["pasted"].value
        if text.strip():
            self._start("", pasted)
        else:
            self.tell("Paste some answers first.", "error")

    def _start(self, _name: str, content: object) -> None:
        self._content = content
        self._read(None)

    def _read(self, column: str | None, skip_unknown: bool = False) -> None:
        history_store.catch_up()
        self._column = column
        question = questions.history_import.store(
            questions.whole_history(),
            today=clock.today(),
            through=self._parts["through"].value,
            column=column,
            skip_unknown=skip_unknown,
        )
        self._request.ask(question, self._keep, stage="Reading the answers", attached=self._content)

    def _keep(self, layer: StoredLayer) -> None:
        notes = layer["notes"][:_MOST_NOTES]
        if len(layer["notes"]) > _MOST_NOTES:
            notes.append("…" + and_more(len(layer["notes"]) - _MOST_NOTES) + " such notes.")
        summary = "The history has all of these already."
        if layer["stored"]:
            history_store.add_import(layer["stored"])
            words, days = counted(layer["words"], "answer"), counted(layer["days"], "date")
            summary = f"Added {words} and {days}." if layer["days"] else f"Added {words}."
        if history_store.is_saved():
            self._parts["pasted"].value = self._parts["through"].value = ""
            self.tell(summary, "good", notes, take_focus=True)
        else:
            self.tell(summary + " " + _NOT_SAVED, "error", notes, take_focus=True)

    def _refuse(self, message: str) -> None:
        self.tell(message + " Nothing was imported.", "error", take_focus=True)

    def _refused(self, error: Failure) -> None:
        self._refuse(error["message"])
        choices = [self._column_button(name) for name in error.get("columns", [])]
        if error.get("field") == "word":
            label = "Import without unknown words"
            choices = [dom.button(label, lambda: self._read(self._column, True), "button small")]
        dom.fill(self._parts["choices"], choices)

    def _column_button(self, name: str) -> Element:
        label = f"Column {name}" if name.isdigit() else name
        return dom.button(label, lambda: self._read(name), "button small")
