"""The pane for all answers: how long the paths are, and a table that the engine sorts and pages."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.page import questions
from wordle.page.core.tree import act, el, kept
from wordle.page.core.values import replace
from wordle.page.parts.charts import bar_chart
from wordle.page.parts.controls import WORD_FIELD, button, icon
from wordle.page.parts.layout import card, fine, notice
from wordle.page.parts.replies import pending
from wordle.page.paths import state as states
from wordle.page.paths.lookup import refusal
from wordle.page.paths.state import LUCK_FREE, STRATEGY, WORD
from wordle.page.phrases import digits
from wordle.text import counted, masked, some_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.paths.state import Browsing, Place
    from wordle.page.spelling import Spelling
    from wordle.reports.settings import Setting
    from wordle.reports.strategies.all_paths import Figures, Summary, TablePage

_COLUMNS = (("", "Answer"), (LUCK_FREE, "Luck-free"), (STRATEGY, "Solver"))
_DIFFERENCE = (
    "A luck-free path is chosen with hindsight, and never gambles."
    " The solver does not know the word, and may be quicker by luck."
)


def pane(head: Node, state: Browsing, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    place = state.place
    summing = ask(questions.strategies.all_paths.summary(setting, opener=place.opener))
    if summing.failure:
        fault = refusal(summing.failure, summing.retry, place, spelling)
        return el("section", head, fault, cls="screen stack paths")
    lengths = card(
        "How long the paths are",
        kept(_charts, summing.latest) if summing.latest else None,
        pending(summing, "Searching…", can_stop=True),
        fine(_DIFFERENCE),
    )
    table = _answers(state, setting, spelling, summing.is_done, ask) if summing.latest else None
    return el(
        "section",
        el("div", head, lengths, cls="stack"),
        el("div", table, cls="stack paths-side"),
        cls="screen split paths",
    )


def _charts(summary: Summary) -> Node:
    known = [(summary["luck_free"], "Luck-free")]
    if summary["strategy"]:
        known.append((summary["strategy"], "As the solver plays"))
    lengths = [int(n) for figures, _ in known for n in figures["distribution"]]
    most = max([n for figures, _ in known for n in figures["distribution"].values()] + [1])
    # Both charts get the same labels, so that their bars line up and share a scale.
    labels = [str(length) for length in range(1, max(lengths or [1]) + 1)]
    labels += ["none"] * bool(summary["luck_free"]["no_path"])

    def chart(figures: Figures, title: str) -> Node:
        counts = dict(figures["distribution"], none=len(figures.get("no_path", ())))
        bars = [(label, counts.get(label, 0)) for label in labels]
        return el(
            "div", bar_chart(title, bars, scale=most), fine(_totals(figures)), cls="stack tight"
        )

    return [
        el("div", [chart(*each) for each in known], cls="paths-charts", data_testid="histogram"),
        [notice(text) for figures, _ in known for text in figures["notes"]],
    ]


def _totals(figures: Figures) -> str:
    if not figures["words"]:
        return "No answer has a path"
    standing = ", best found" if figures.get("proven") is False else ""
    return f"{figures['mean']:.4f} guesses a word, {digits(figures['total'])} in all{standing}"


def _answers(
    state: Browsing, setting: Setting, spelling: Spelling, is_whole: bool, ask: Ask
) -> Node:
    place = state.place
    question = questions.strategies.all_paths.table(
        setting,
        opener=place.opener,
        with_strategy=is_whole,
        search=place.search,
        sort=place.sort,
        descending=place.descending,
        page=place.page - 1,
    )
    table = ask(question, then=states.take_table).answer or state.table
    writing = None
    if state.is_downloading:
        writing = ask(
            questions.strategies.all_paths.as_csv(setting, opener=place.opener),
            then=states.download,
        )
    search = el(
        "input",
        type="search",
        cls="word",
        value=place.search,
        placeholder="Any letters",
        maxlength=20,
        aria_label="Search",
        on_input=states.search,
        **WORD_FIELD,
    )
    return card(
        "All answers",
        pending(writing, "Writing the file…", can_stop=True) if writing else None,
        el("div", icon("search"), search, cls="search"),
        kept(_page, table, place, spelling) if table else None,
        aside=button([icon("download"), "Download CSV"], states.start_download, "quiet small"),
    )


def _page(table: TablePage, place: Place, spelling: Spelling) -> Node:
    def heading(column: str, title: str) -> Node:
        order = (
            ("descending" if place.descending else "ascending") if column == place.sort else None
        )
        sorter = el(
            "button", title, type="button", cls="link", on_click=act(states.sort_by, column)
        )
        return el("th", sorter, scope="col", aria_sort=order)

    def cell(path: Sequence[str] | None, otherwise: str) -> Node:
        if not path:
            return el("td", otherwise, cls="muted")
        words = some_of(path, None, ", ", spelling.alphabet, table["avoided"])
        return el("td", el("b", len(path)), " ", words)

    def row(word: str, luck_free: Sequence[str] | None, planned: Sequence[str] | None) -> Node:
        address = replace(place, pane=WORD, word=word, path="").link()
        link = el(
            "a", spelling.capitals(masked(word, table["avoided"])), href=address, data_answer=word
        )
        return el(
            "tr", el("th", link, scope="row"), cell(luck_free, "none"), cell(planned, "…"), key=word
        )

    rows, page, start = table["rows"], table["page"] + 1, table["start"]
    found = f"No answer on {the_list(place.list)} matches."
    if rows:
        span = f"{digits(start + 1)} to {digits(start + len(rows))}"
        found = f"{span} of {counted(table['found'], 'answer')}"
    has_next = page <= table["last_page"]
    pager = [
        button("Previous", act(states.turn_to, page - 1) if page > 1 else None, "small"),
        button("Next", act(states.turn_to, page + 1) if has_next else None, "small"),
    ]
    return [
        el(
            "table",
            el("thead", el("tr", [heading(*column) for column in _COLUMNS])),
            el("tbody", [row(*each) for each in rows]),
            cls="table paths-table",
            aria_label="All answers",
            data_testid="paths-table",
        ),
        el(
            "div", fine(found, role="status"), el("div", pager, cls="cluster"), cls="cluster spread"
        ),
    ]
