"""The explorer of the decision tree: one node at a time, with its branches drawn in batches."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.page import dom, links, notices, questions
from wordle.page.dom import el, part
from wordle.page.report_parts import notes, solve_link
from wordle.page.request import Request
from wordle.page.spelling import capitals, face
from wordle.page.text import digits
from wordle.page.widgets import batched, stat, word_list, word_row
from wordle.rules import MAX_ROWS
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.errors import Failure
    from wordle.page.dom import Element, Event
    from wordle.page.paths.controls import Controls
    from wordle.page.paths.state import State
    from wordle.reports.tree_nodes import Branch, TreeNode
    from wordle.rules import Row

_FIRST_BATCH, _LATER_BATCH = 20, 50


class TreePane:
    def __init__(self, root: Element, controls: Controls) -> None:
        self._controls = controls
        self._node = part(root, "node")
        self._request = Request("paths-tree", part(root, "tree-progress"), self._failed)
        self._takes_focus = False
        self._node.addEventListener("click", self._note_link)

    def show(self, state: State) -> None:
        self._node.replaceChildren()
        question = questions.tree_nodes.node(state.setting, opener=state.opener, rows=state.rows)
        self._request.ask(question, self._draw)

    def hide(self) -> None:
        self._request.cancel()

    def _note_link(self, event: Event) -> None:
        """A link that is followed goes with its node, so the next node takes the focus."""
        self._takes_focus = bool(event.target.closest('a[href^="#paths"]'))

    def _failed(self, failure: Failure) -> None:
        self._controls.complain(failure)
        if self._controls.state.rows:
            dom.fill(self._node, el("p", el("a", "Start from the opener", href=self._link(()))))

    def _draw(self, node: TreeNode) -> None:
        rows, guess = node["rows"], node["guess"] or ""
        title = ("Then play " if rows else "Open with ") + capitals(guess)
        heading = el("h2", title, tabindex="-1")
        about = el(
            "section",
            self._trail(rows),
            heading,
            _figures(node),
            notes(node["notes"]),
            word_list(node["candidates"], first=12) if rows else None,
            el("p", solve_link(node, rows, guess, "button")),
            cls="card stack",
        )
        dom.fill(self._node, about, self._branches(node, guess))
        if self._takes_focus:
            self._takes_focus = False
            heading.focus()
        notices.announce(f"{title}: {counted(node['words'], 'word')}, average {node['mean']:.2f}.")

    def _trail(self, rows: Sequence[Row]) -> Element:
        if not rows:
            return None
        steps = [el("a", "Start", href=self._link(()), cls="button small")]
        for index in range(len(rows) - 1):
            steps.append(el("a", word_row(*rows[index]), href=self._link(rows[: index + 1])))
        steps.append(el("span", word_row(*rows[-1]), aria_current="step"))
        return el("nav", steps, cls="paths-trail", aria_label="Rows so far")

    def _branches(self, node: TreeNode, guess: str) -> Element:
        branches, body = node["branches"], el("tbody")

        def line(index: int) -> Element:
            row = (guess, branches[index]["pattern"])
            return self._branch(branches[index], list(node["rows"]) + [row])  # noqa: RUF005 (MicroPython)

        more = batched(body, len(branches), line, _FIRST_BATCH, _LATER_BATCH)
        columns = (("Colours", None), ("Words", "number"), ("Next", None), ("Average", "number"))
        table = el(
            "table",
            el("caption", f"{counted(len(branches), 'set')} of colours for {capitals(guess)}"),
            el("thead", el("tr", [el("th", text, scope="col", cls=cls) for text, cls in columns])),
            body,
            cls="table paths-branches",
        )
        return el("section", table, more, cls="card stack")

    def _branch(self, branch: Branch, rows: Sequence[Row]) -> Element:
        tiles = word_row(*rows[-1])
        if branch["guess"] and len(rows) <= MAX_ROWS:
            tiles = el("a", tiles, href=self._link(rows))
        return el(
            "tr",
            el("th", tiles, scope="row"),
            el("td", digits(branch["words"]), cls="number"),
            el(
                "td",
                face(branch["guess"] or "") or "solved",
                cls="word" if branch["guess"] else "muted",
            ),
            el("td", f"{branch['mean']:.2f}", cls="number"),
        )

    def _link(self, rows: Sequence[Row]) -> str:
        return self._controls.state.link(rows=links.rows_text(rows))


def _figures(node: TreeNode) -> list[Element]:
    stats = [
        stat("Word left" if node["words"] == 1 else "Words left", digits(node["words"])),
        stat("Average guesses", f"{node['mean']:.4f}"),
        stat("Worst case", node["worst"]),
    ]
    standing = "Proven best after the opener" if node["proven"] else "The best strategy found"
    weighting = ", and likelier words count for more" if node["weighted"] else ""
    fine = (
        f"{standing}, on {the_list(node['list'])}."
        f" An average counts every guess from the opener on{weighting}."
    )
    return [el("dl", stats, cls="stats"), el("p", fine, cls="fine")]
