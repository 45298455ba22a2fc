"""The pane for all answers: the histogram, and a table that the engine sorts and pages."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.page import dom, engine, files, notices, questions, spelling
from wordle.page.dom import el, part
from wordle.page.paths.steps import path_text
from wordle.page.report_parts import notes
from wordle.page.request import Request
from wordle.page.text import digits
from wordle.page.widgets import bar_chart
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.dom import Element, Event
    from wordle.page.paths.controls import Controls
    from wordle.page.paths.state import State
    from wordle.reports.all_paths import Download, Figures, Summary, TablePage

    Path = Sequence[str]


class TablePane:
    def __init__(self, view_root: Element, controls: Controls) -> None:
        self._controls = controls
        self._root = root = part(view_root, "table-pane")
        self._summing = Request("paths-summary", part(root, "table-progress"), controls.complain)
        self._exporting = Request("paths-csv", part(root, "csv-progress"), controls.complain)
        self._search = part(root, "search")
        self._last_page = 1
        self._has_paths = False
        self._opened = ""  # the answer whose link led away from the table
        part(root, "rows").addEventListener("click", self._note_link)
        self._search.addEventListener(
            "input", lambda _: self._arrange(search=self._search.value, page=1)
        )
        root.querySelector("thead").addEventListener("click", self._sort)
        dom.on_click(part(root, "previous"), lambda: self._turn(-1))
        dom.on_click(part(root, "next"), lambda: self._turn(1))
        dom.on_click(part(root, "download"), self._download)

    def show(self, state: State) -> None:
        self._has_paths = False
        self._search.value = state.search
        for name in ("charts", "table-notes", "rows", "found"):
            part(self._root, name).replaceChildren()
        self._show_pager(1, 1)
        question = questions.all_paths.summary(state.setting, opener=state.opener)
        self._summing.ask(question, self._summed, self._summed)

    def hide(self) -> None:
        self._summing.cancel()
        self._exporting.cancel()
        engine.cancel("paths-table")

    def _summed(self, summary: Summary) -> None:
        known = [(summary["luck_free"], "Luck-free")]
        if summary["strategy"]:
            known.append((summary["strategy"], "Strategy"))
        lengths = [int(n) for figures, _ in known for n in figures["distribution"]]
        most = max([n for figures, _ in known for n in figures["distribution"].values()] + [1])
        # Both charts get the same labels, so that their bars line up and share a scale.
        labels = [str(length) for length in range(1, max(lengths or [1]) + 1)]
        if summary["luck_free"]["no_path"]:
            labels.append("none")
        charts = [_chart(figures, title, labels, most) for figures, title in known]
        dom.fill(part(self._root, "charts"), charts)
        dom.fill(part(self._root, "table-notes"), [notes(figures["notes"]) for figures, _ in known])
        figures, title = known[-1]
        notices.announce(title + ": " + _totals(figures))
        self._has_paths = True
        self._fetch()

    def _arrange(self, **changes: object) -> None:
        """Search, sort or turn a page. That leaves a running search for the paths alone."""
        self._controls.amend(**changes)
        self._fetch()

    def _sort(self, event: Event) -> None:
        heading, state = event.target.closest("button"), self._controls.state
        if heading:
            again = heading.value == state.sort
            self._arrange(sort=heading.value, descending=again and not state.descending, page=1)

    def _turn(self, pages: int) -> None:
        page = self._controls.state.page + pages
        if 1 <= page <= self._last_page:
            self._arrange(page=page)

    def _note_link(self, event: Event) -> None:
        link = event.target.closest("a")
        self._opened = link.textContent if link else ""

    def _fetch(self) -> None:
        if self._has_paths:
            state = self._controls.state
            question = questions.all_paths.table(
                state.setting,
                opener=state.opener,
                search=state.search,
                sort=state.sort,
                descending=state.descending,
                page=state.page - 1,
            )
            engine.ask("paths-table", question, self._draw, self._controls.complain)

    def _draw(self, table: TablePage) -> None:
        page, last_page = table["page"] + 1, table["last_page"] + 1
        if not 1 <= self._controls.state.page <= last_page:
            self._controls.amend(page=page)  # a link may name a page past the end
        state, rows = self._controls.state, table["rows"]
        for heading in dom.find_all(self._root, "thead button"):
            order = "descending" if state.descending else "ascending"
            is_sorted = heading.value == state.sort
            dom.set_attribute(heading.parentElement, "aria-sort", order if is_sorted else None)
        self._fill_rows([self._row(*row) for row in rows])
        found = f"No answer on {the_list(state.list)} matches."
        if rows:
            span = f"{digits(table['start'] + 1)} to {digits(table['start'] + len(rows))}"
            found = f"{span} of {counted(table['found'], 'answer')} on {the_list(state.list)}"
        part(self._root, "found").textContent = found
        self._show_pager(page, last_page)

    def _fill_rows(self, rows: list[Element]) -> None:
        """The focus returns to the answer that was opened, or else stays with the one it is on."""
        body = part(self._root, "rows")
        focused = body.querySelector("a:focus")
        dom.fill(body, rows)
        for link in dom.find_all(body, "a"):
            if link.textContent == (focused.textContent if focused else self._opened):
                link.focus()
        self._opened = ""

    def _show_pager(self, page: int, last_page: int) -> None:
        self._last_page = last_page
        # A button that is really disabled would drop the keyboard's focus.
        for name, at_end in (("previous", page == 1), ("next", page == last_page)):
            dom.set_attribute(part(self._root, name), "aria-disabled", "true" if at_end else None)

    def _row(self, word: str, luck_free: Path | None, planned: Path | None) -> Element:
        address = self._controls.state.link(show="word", word=word, path=None)
        link = el("a", spelling.capitals(word), href=address)
        return el("tr", el("th", link, scope="row"), _cell(luck_free, "none"), _cell(planned, "…"))

    def _download(self) -> None:
        def save(file: Download) -> None:
            files.download(file["name"], file["text"], "text/csv")

        state = self._controls.state
        self._exporting.ask(questions.all_paths.as_csv(state.setting, opener=state.opener), save)


def _cell(path: Path | None, otherwise: str) -> Element:
    if not path:
        return el("td", otherwise, cls="muted")
    return el("td", el("b", str(len(path))), " " + path_text(path))


def _chart(figures: Figures, title: str, labels: list[str], most: int) -> Element:
    counts = dict(figures["distribution"], none=len(figures.get("no_path", ())))
    bars = [(label, counts.get(label, 0)) for label in labels]
    chart = bar_chart(title, bars, scale=most)
    return el("div", chart, el("p", _totals(figures), cls="fine"), cls="stack tight")


def _totals(figures: Figures) -> str:
    if not figures["words"]:
        return "No answer has a path"
    standing = ", best found" if figures.get("proven") is False else ""
    return f"{figures['mean']:.4f} guesses a word, {digits(figures['total'])} in all{standing}"
