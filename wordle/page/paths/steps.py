"""A path as a board of tiles, each row of which opens to its explanation."""

from __future__ import annotations

import js

from wordle.page import dom, links, notices
from wordle.page.board import tile_row
from wordle.page.dom import el, part
from wordle.page.text import digits, the_list
from wordle.page.widgets import word_list
from wordle.rules import MAX_ROWS
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.dom import Element, Json
    from wordle.rules import Row

_OTHERS_NAMED = 8


def path_text(path: Sequence[str]) -> str:
    return ", ".join(path).upper()


def solve_link(rows: Sequence[Row], report: Json, cls: str = "button small") -> Element:
    """A link that opens a position in Solve, on the list and in the mode of a report."""
    params = {"rows": links.rows_text(rows), "list": report["list"], "hard": report["hard"]}
    return el("a", "Open in Solve", href=links.link_to("solve", params), cls=cls)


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

    def toggle(self, row: Element, report: Json, index: int) -> None:
        was_open = row.getAttribute("aria-expanded") == "true"
        self.close()
        if was_open:
            return
        self._open_row = row
        row.setAttribute("aria-expanded", "true")
        title, content = _explained(report, index)
        heading = el("h3", title)
        dom.fill(self.element, heading, content)
        heading.scrollIntoView(_nearest())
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

    def show(self, report: Json) -> None:
        self._line.textContent = path_text(report["path"] or ()) or "No path"
        self._line.setAttribute("aria-busy", "false")
        rows = [el("li", self._row(report, index)) for index in range(len(report["steps"]))]
        dom.fill(self._steps, rows)
        dom.fill(self._outcome, _outcome(report))

    def _row(self, report: Json, index: int) -> Element:
        step = report["steps"][index]
        solved = step["guess"] == report["word"]
        row = el(
            "button",
            tile_row(step["guess"], step["pattern"]),
            el("span", "solved" if solved else digits(step["left"]) + " left", cls="paths-left"),
            type="button",
            aria_expanded="false",
            aria_controls=self._explanation.element.id,
        )
        dom.on_click(row, lambda: self._explanation.toggle(row, report, index))
        return row


def _outcome(report: Json) -> list[Element]:
    if not report["path"]:
        return [el("p", report["verdict"], cls="notice")]
    length = len(report["path"])
    badges = [el("span", counted(length, "guess", "guesses"), cls="badge")]
    if length > MAX_ROWS:
        badges.append(el("span", "Lost", cls="badge bad"))
    elif report["lucky"]:
        badges.append(el("span", "Lucky", cls="badge"))
    else:
        badges.append(el("span", "No luck needed", cls="badge good"))
    if report.get("proven") is False:
        badges.append(el("span", "Best found", cls="badge"))
    verdict = report["verdict"]
    if verdict and "shortest" in report:
        if report["lucky"]:
            verdict += " Still fitting: " + _named(report["still_fitting"]) + "."
        if report["shortest"] and len(report["shortest"]) != length:
            verdict += " Shortest: " + path_text(report["shortest"]) + "."
    return [el("p", badges, cls="cluster"), el("p", verdict, cls="fine") if verdict else None]


def _named(words: Sequence[str]) -> str:
    more = len(words) - _OTHERS_NAMED
    return path_text(words[:_OTHERS_NAMED]) + (f" and {digits(more)} more" if more > 0 else "")


def _explained(report: Json, index: int) -> tuple[str, list[Element]]:
    step, others = report["steps"][index], report["still_fitting"]
    guess = step["guess"].upper()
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
        chips = [el("li", el("span", letter, el("small", digits(n)))) for letter, n in letters]
        content.append(el("p", "How many of them hold each untried letter", cls="fine"))
        content.append(el("ul", chips, cls="words paths-letters", data_testid="letters"))
    rows = [(played["guess"], played["pattern"]) for played in report["steps"][: index + 1]]
    if len(rows) <= MAX_ROWS:
        content.append(el("p", solve_link(rows, report)))
    return title, content


def _nearest() -> object:
    options = js.Object.new()
    options.block = "nearest"
    return options
