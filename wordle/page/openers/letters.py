"""The Letters topic: counts, coverage, a breakdown and the frequency method."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import the_list
from wordle.page import dom, engine, links, notices, questions, spelling
from wordle.page.dom import el
from wordle.page.field_form import FieldForm
from wordle.page.openers import charts
from wordle.page.request import Request
from wordle.page.widgets import failure_text, word_rows
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.jobs import Job, T
    from wordle.page.dom import Element
    from wordle.page.links import Params
    from wordle.reports.letters import Counts, Record
    from wordle.reports.settings import Asked
    from wordle.rules import Position

_LONGEST_TEXT = 300  # enough for the engine to refuse, and short enough for a link


class Letters:
    def __init__(self, root: Element, change: Callable[[Params], object]) -> None:
        self._parts, self._change = dom.parts(root), change
        self._entries = {
            "rows": FieldForm(root, "rows", self._read_rows),
            "cover": FieldForm(root, "cover", lambda text: change({"cover": _for_link(text)})),
            "split": FieldForm(root, "split", lambda text: change({"split": _for_link(text)})),
        }
        self._texts: dict[str, str] = {}  # what each entry's result is for
        self._is_method_due = False
        self._method = Request(
            "letters-method", self._parts["method-progress"], self._refused, self._cancelled
        )
        dom.on_click(self._parts["from-solve"], lambda: change(_position_in_solve()))

    def start_over(self, asked: Asked) -> None:
        self._setting, self._texts = (
            questions.setting(asked["list"], asked["hard"], site_history=True),
            {},
        )

    def show(self, rows: Position, cover: str, split: str) -> None:
        setting, text = self._setting, links.rows_text(rows)
        self._parts["from-solve"].hidden = _position_in_solve().get("rows", "") in ("", text)
        if text != self._texts.get("rows"):
            self._rows, self._texts, self._is_method_due = rows, {"rows": text}, True
            self._entries["rows"].reset()
            self._parts["rows"].value = text.replace(":", " ").replace(",", ", ")
            self._parts["words-left"].textContent = "Counting…"
            self._parts["analysis"].hidden = True
            self._parts["position"].hidden = not rows
            dom.fill(self._parts["position"], word_rows(rows))
            dom.fill(self._parts["method"])
            counts = questions.letters.count(setting, rows=rows)
            engine.ask("letters-count", counts, self._draw, self._show_no_words)
        coverage = questions.letters.cover(setting, text=cover, rows=rows)
        self._ask_about("cover", cover, coverage, charts.coverage, charts.coverage_text)
        breakdown = questions.letters.split(setting, text=split, rows=rows)
        self._ask_about("split", split, breakdown, charts.breakdown, charts.breakdown_text)
        if self._is_method_due:
            self._ask_method()

    def pause(self) -> None:
        self._method.cancel()
        self._entries["rows"].cancel()

    def _read_rows(self, text: str) -> None:
        question = questions.rows.read(self._setting, text=text)
        self._entries["rows"].ask(
            question, lambda rows: self._change({"rows": links.rows_text(rows)})
        )

    def _show_no_words(self, failure: Failure) -> None:
        self._parts["words-left"].textContent = "No words to count"
        self._entries["rows"].refuse(failure, is_at_fault=bool(self._rows))

    def _draw(self, report: Counts) -> None:
        words = counted(report["words"], "word" if report["listed"] else "rarer word")
        heading = f"{words}{' left' if report['rows'] else ''} on {the_list(report['list'])}"
        self._parts["words-left"].textContent = heading
        self._parts["analysis"].hidden = False
        dom.fill(self._parts["counts"], charts.counts(report))
        dom.fill(self._parts["places"], charts.places(report))
        length = spelling.in_use.length
        groups = [charts.group(group, 1 + length * n) for n, group in enumerate(report["groups"])]
        dom.fill(self._parts["groups"], groups)
        notices.announce(heading)

    def _ask_about(
        self,
        name: str,
        text: str,
        question: Job[T],
        draw: Callable[[T], object],
        spoken: Callable[[T], str],
    ) -> None:
        def answered(report: T) -> None:
            dom.fill(result, draw(report))
            notices.announce(spoken(report))

        entry, result = self._entries[name], self._parts[name + "-result"]
        if self._texts.get(name) != text:
            self._texts[name] = text
            entry.field.value = " ".join(text.replace(",", " ").split())
            entry.reset()
            dom.fill(result)
            if text:
                entry.ask(question, answered)

    def _ask_method(self) -> None:
        def played(method: Record) -> None:
            dom.fill(self._parts["method"], charts.method(method, None))
            question = questions.letters.optimum(self._setting, rows=self._rows)
            self._method.ask(question, lambda best: self._finish(charts.method(method, best)))

        self._is_method_due = True
        question = questions.letters.method(self._setting, rows=self._rows)
        self._method.ask(question, played, stage="Playing every word")

    def _finish(self, content: object) -> None:
        self._is_method_due = False
        dom.fill(self._parts["method"], content)

    def _refused(self, failure: Failure) -> None:
        self._finish(el("p", failure_text(failure), cls="muted"))

    def _cancelled(self) -> None:
        self._is_method_due = False
        self._method.offer_resume(self._ask_method)


def _for_link(text: str) -> str:
    return ",".join(spelling.small(text[:_LONGEST_TEXT]).split())


def _position_in_solve() -> Params:
    """The rows, the list and the mode that Solve last showed. Its tab's link holds them."""
    try:
        link = dom.document.querySelector('#views a[href^="#solve"]').getAttribute("href")
        params = links.params_of(link)
        rows, name = links.rows_text(links.read_rows(params)), links.read_list(params)
    except InputError:
        return {}
    return {"rows": rows, "list": name, "hard": params.get("hard", "")}
