"""The part of Settings that shows the history, looks a word up, and takes additions back."""

from __future__ import annotations

from wordle.game.days import is_day
from wordle.page import clock, dom, engine, history_store, questions, text, widgets
from wordle.page.dom import el
from wordle.page.history_store import DAY, IMPORT
from wordle.page.past_answers.importer import Importer
from wordle.text import counted
from wordle.times_days import number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.reports.history import Extent

_DAYS_AT_FIRST, _DAYS_LATER = 5, 30


class Section:
    def __init__(self, element: Element) -> None:
        history_store.catch_up()
        self._root = dom.template("past_answers-section")
        self._parts = dom.parts(self._root)
        self._importer = Importer(self._parts)
        self._stop_watching = history_store.watch(self._changed)
        dom.on_submit(self._parts["find"], self._find)
        dom.fill(element, self._root)
        self._draw()

    def _changed(self) -> None:
        if self._root.isConnected:
            self._parts["finding"].textContent = ""
            self._draw()
        else:
            self._stop_watching()

    def _draw(self) -> None:
        parts = self._parts
        parts["extent"].textContent = parts["extent"].textContent or engine.activity("")
        engine.ask("history", questions.history.extent(questions.whole_history()), self._describe)
        imports = history_store.names(IMPORT)
        undo = dom.button("Undo the last import", lambda: self._undo(imports[-1]), "button small")
        undo.setAttribute("data-once", "")
        dom.fill(parts["undo"], undo if imports else None)
        days = [name[len(DAY) :] for name in reversed(history_store.names(DAY))]
        days = [day for day in days if is_day(day)]
        parts["recorded"].hidden = not days
        rows = el("div")
        more = widgets.batched(
            rows, len(days), lambda index: self._row(days[index]), _DAYS_AT_FIRST, _DAYS_LATER
        )
        dom.fill(parts["days"], rows, more)
        if history_store.entries:
            question = questions.history_layers.damaged_entries(entries=history_store.entries)
            engine.ask("history-damage", question, self._show_damage)

    def _describe(self, extent: Extent) -> None:
        lacking = number_of(clock.today()) - 1 - number_of(extent["through"])
        answers = counted(extent["count"], "past answer")
        lag = f"That is {counted(lacking, 'day')} behind." if lacking > 0 else "That is up to date."
        known = f"Solve knows the Times' {answers} up to {text.date(extent['through'])}."
        self._parts["extent"].textContent = known + " " + lag

    def _show_damage(self, names: list[str]) -> None:
        if names:
            additions = counted(len(names), "stored addition")
            self._importer.tell(f"Solve does without {additions} that it cannot read.", "error")

    def _row(self, day: str) -> Element:
        def remove() -> None:
            history_store.remove(DAY + day)
            self._importer.tell(f"{word} of {text.date(day)} was removed.", "good", take_focus=True)

        word = history_store.entries[DAY + day].upper()
        button = dom.button("Remove", remove, "button small quiet")
        button.setAttribute("aria-label", f"Remove {word} of {text.date(day)}")
        line = el("p", el("b", word), f" {text.brief_date(day)} {day[:4]}")
        return el("div", line, button, cls="past-recorded")

    def _undo(self, name: str) -> None:
        history_store.remove(name)
        self._importer.tell("The last import was taken back.", "good", take_focus=True)

    def _find(self) -> None:
        field, finding = self._parts["word"], self._parts["finding"]

        def show(sentence: str, is_fault: bool = False) -> None:
            finding.textContent, finding.className = sentence, "error-text" if is_fault else ""
            dom.set_attribute(field, "aria-invalid", is_fault and "true")

        show(engine.activity(""))
        engine.ask(
            "history-find",
            questions.history.find(questions.whole_history(), word=field.value),
            lambda found: show(found["sentence"]),
            lambda error: show(error["message"], True),
        )
