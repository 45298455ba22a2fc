"""The Letters topic: counts, coverage, a breakdown and the frequency method."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page import dom, engine, links, notices
from wordle.page.board import tile_rows
from wordle.page.dom import el
from wordle.page.openers import charts, parts
from wordle.page.progress import Progress
from wordle.page.text import the_list
from wordle.rules import LENGTH
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element, Json
    from wordle.page.links import Params
    from wordle.rules import Position

_METHOD = "letters-method"
_LONGEST_TEXT = 300  # enough for the engine to refuse, and short enough for a link


class Letters:
    def __init__(self, root: Element, change: Callable[[Params], object]) -> None:
        self._root, self._parts, self._change = root, dom.parts(root), change
        self._request: Json = {}
        self._asked: dict[str, str] = {}  # the text of "cover" and of "split"
        self._is_method_due = False
        self._progress = Progress(self._parts["method-progress"], self._cancel_method)
        dom.on_submit(self._parts["rows-form"], self._read_rows)
        dom.on_submit(self._parts["cover-form"], lambda: self._submit("cover"))
        dom.on_submit(self._parts["split-form"], lambda: self._submit("split"))
        dom.on_click(self._parts["from-solve"], lambda: self._change(_position_in_solve()))

    def show(self, request: Json, rows: Position, cover: str, split: str) -> None:
        request = dict(request, rows=rows)
        in_solve = _position_in_solve()
        self._parts["from-solve"].hidden = in_solve.get("rows", "") in ("", links.rows_text(rows))
        if request != self._request:
            self._request, self._asked, self._is_method_due = request, {}, True
            self._parts["rows"].value = links.rows_text(rows).replace(":", " ").replace(",", ", ")
            self._parts["words-left"].textContent = "Counting…"
            self._parts["analysis"].hidden = True
            self._parts["position"].hidden = not rows
            dom.fill(self._parts["position"], tile_rows(rows))
            dom.fill(self._parts["method"])
            parts.show_fault(self._root, "rows", "")
            engine.ask("letters-count", "letters.count", request, self._draw, self._show_no_words)
        self._ask_about("cover", cover, charts.coverage, charts.coverage_text)
        self._ask_about("split", split, charts.breakdown, _breakdown_text)
        if self._is_method_due:
            self._ask_method()

    def pause(self) -> None:
        engine.cancel(_METHOD)
        engine.cancel("letters-rows")

    def _read_rows(self) -> None:
        def read(reply: Json) -> None:
            parts.show_fault(self._root, "rows", "")
            self._change({"rows": links.rows_text(reply["rows"])})

        args = {"text": self._parts["rows"].value}
        engine.ask("letters-rows", "solve.read", args, read, self._fault_of("rows"))

    def _fault_of(self, field: str) -> Callable[[Json], None]:
        return lambda error: parts.show_fault(self._root, field, error["message"])

    def _show_no_words(self, error: Json) -> None:
        self._parts["words-left"].textContent = "No words to count"
        if self._request["rows"]:
            self._fault_of("rows")(error)
        else:  # the list is at fault, and not the empty field
            self._parts["rows-fault"].textContent = error["message"]

    def _draw(self, report: Json) -> None:
        words = counted(report["words"], "word" if report["listed"] else "rarer word")
        heading = f"{words}{' left' if report['rows'] else ''} on {the_list(report['list'])}"
        self._parts["words-left"].textContent = heading
        self._parts["analysis"].hidden = False
        dom.fill(self._parts["counts"], charts.counts(report))
        dom.fill(self._parts["places"], charts.places(report))
        groups = [charts.group(group, 1 + LENGTH * n) for n, group in enumerate(report["groups"])]
        dom.fill(self._parts["groups"], groups)
        notices.announce(heading)

    def _submit(self, field: str) -> None:
        self._change({field: ",".join(self._parts[field].value[:_LONGEST_TEXT].lower().split())})

    def _ask_about(
        self, field: str, text: str, draw: Callable[[Json], object], spoken: Callable[[Json], str]
    ) -> None:
        if self._asked.get(field) == text:
            return
        self._asked[field] = text
        self._parts[field].value = " ".join(text.replace(",", " ").split())
        parts.show_fault(self._root, field, "")
        dom.fill(self._parts[field + "-result"])

        def answered(report: Json) -> None:
            dom.fill(self._parts[field + "-result"], draw(report))
            notices.announce(spoken(report))

        if text:
            args = dict(self._request, text=text)
            engine.ask(
                "letters-" + field, "letters." + field, args, answered, self._fault_of(field)
            )
        else:
            engine.cancel("letters-" + field)

    def _ask_method(self) -> None:
        def ask(op: str, on_reply: Callable[[Json], None]) -> None:
            engine.ask(_METHOD, op, self._request, on_reply, refused, self._progress.update)

        def played(method: Json) -> None:
            dom.fill(self._parts["method"], charts.method(method, None))
            ask("letters.optimum", lambda optimum: finish(charts.method(method, optimum)))

        def refused(error: Json) -> None:
            finish(el("p", error["message"], cls="muted"))

        def finish(content: object) -> None:
            self._is_method_due = False
            self._progress.stop()
            dom.fill(self._parts["method"], content)

        self._is_method_due = True
        self._progress.start("Playing every word")
        ask("letters.method", played)

    def _cancel_method(self) -> None:
        engine.cancel(_METHOD)
        self._is_method_due = False
        self._progress.offer_resume(self._ask_method)


def _breakdown_text(report: Json) -> str:
    return f"{report['guess'].upper()} has {counted(len(report['patterns']), 'bucket')}."


def _position_in_solve() -> Params:
    """The rows, the list and the mode that Solve last showed. Its tab's link holds them."""
    try:
        link = dom.document.querySelector('#views a[href^="#solve"]').getAttribute("href")
        params = links.params_of(link)
        rows = links.rows_text(links.read_rows(params))
    except InputError:
        return {}
    return {"rows": rows, "list": params.get("list", ""), "hard": params.get("hard", "")}
