"""A path as a board of tiles, each row of which opens to its explanation."""

from __future__ import annotations

import js

from wordle.list_names import the_list
from wordle.page import dom, notices, spelling
from wordle.page.dom import el, part
from wordle.page.report_parts import solve_link
from wordle.page.text import digits
from wordle.page.widgets import word_list, word_row
from wordle.rules import MAX_ROWS
from wordle.text import counted, some_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.dom import Element
    from wordle.reports.paths import PathReport


def path_text(path: Sequence[str] | None) -> str:
    return some_of(path or (), None, alphabet=spelling.in_use.alphabet)


class Explanation:
    """The panel that one or more boards open their rows into, one row at a time."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._open_row: Element = None
        self.close()

    def close(self) -> None:
        if self._open_row:
            self._open_row.setAttribute("aria-expanded", "false")
        self._open_row = None
        dom.fill(self.element, el("p", "Choose a row to see what it leaves.", cls="fine"))

    def toggle(self, row: Element, report: PathReport, index: int) -> None:
        was_open = row.getAttribute("aria-expanded") == "true"
        self.close()
        if was_open:
            return
        self._open_row = row
        row.setAttribute("aria-expanded", "true")
        title, content = _explained(report, index)
        heading = el("h3", title)
        dom.fill(self.element, heading, content)
        bring_into_view(heading)
        notices.announce(title)


class PathBoard:
    """Drives a .paths-board."""

    def __init__(self, root: Element, explanation: Explanation) -> None:
        self._line, self._steps = part(root, "line"), part(root, "steps")
        self._outcome = part(root, "outcome")
        self._explanation = explanation

    def clear(self) -> None:
        self._line.textContent = ""
        self._line.setAttribute("aria-busy", "true")
        self._steps.replaceChildren()
        self._outcome.replaceChildren()
        self._explanation.close()

    def show(self, report: PathReport, proven: bool = True, verdict: str = "") -> None:
        self._line.textContent = path_text(report["path"]) or "No path"
        self._line.setAttribute("aria-busy", "false")
        rows = [el("li", self._row(report, index)) for index in range(len(report["steps"]))]
        dom.fill(self._steps, rows)
        dom.fill(self._outcome, _outcome(report, proven, verdict or report["verdict"]))

    def _row(self, report: PathReport, index: int) -> Element:
        step = report["steps"][index]
        solved = step["guess"] == report["word"]
        row = el(
            "button",
            word_row(step["guess"], step["pattern"]),
            el("span", "solved" if solved else digits(step["left"]) + " left", cls="paths-left"),
            type="button",
            aria_expanded="false",
            aria_controls=self._explanation.element.id,
        )
        dom.on_click(row, lambda: self._explanation.toggle(row, report, index))
        return row


def _outcome(report: PathReport, proven: bool, verdict: str | None) -> list[Element]:
    if not report["path"]:
        return [el("p", verdict, cls="notice")]
    length = len(report["path"])
    badges = [el("span", counted(length, "guess", "guesses"), cls="badge")]
    if length > MAX_ROWS:
        badges.append(el("span", "Lost", cls="badge bad"))
    elif report["lucky"]:
        badges.append(el("span", "Lucky", cls="badge"))
    else:
        badges.append(el("span", "No luck needed", cls="badge good"))
    if not proven:
        badges.append(el("span", "Best found", cls="badge"))
    return [el("p", badges, cls="cluster"), el("p", verdict, cls="fine") if verdict else None]


def _explained(report: PathReport, index: int) -> tuple[str, list[Element]]:
    step, others = report["steps"][index], report["still_fitting"]
    guess = spelling.capitals(step["guess"])
    if step["guess"] == report["word"]:
        if others:
            title = f"{guess} was a lucky guess: {counted(len(others), 'other word')} still fitted"
            return title, [word_list(others)]
        why = "It is the opener." if index == 0 else "It was the one listed answer left."
        return f"{guess} needs no luck", [el("p", why)]
    title = f"{guess} leaves {counted(step['left'], 'word')} on {the_list(report['list'])}"
    content = [word_list(step["words"], first=60)]
    letters = sorted(step["letters"].items(), key=lambda pair: (-pair[1], pair[0]))
    if step["left"] > 1 and letters:
        chips = [el("li", el("span", spelling.face(c), el("small", digits(n)))) for c, n in letters]
        content.append(el("p", "How many of them hold each untried letter", cls="fine"))
        content.append(el("ul", chips, cls="words paths-letters", data_testid="letters"))
    rows = [(played["guess"], played["pattern"]) for played in report["steps"][: index + 1]]
    if len(rows) <= MAX_ROWS:
        content.append(el("p", solve_link(report, rows)))
    return title, content


def bring_into_view(element: Element) -> None:
    options = js.Object.new()
    options.block = "nearest"
    element.scrollIntoView(options)
