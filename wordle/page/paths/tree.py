"""The solver's whole strategy as a tree, which opens along the branch that the player follows."""

from __future__ import annotations

from wordle.page import links, questions
from wordle.page.core.tree import el, kept
from wordle.page.core.values import replace
from wordle.page.parts.charts import stats
from wordle.page.parts.controls import link_button
from wordle.page.parts.layout import badge, card, fine, notice
from wordle.page.parts.replies import pending
from wordle.page.parts.tiles import tiles
from wordle.page.parts.words import more_button, word_chips
from wordle.page.paths.lookup import refusal
from wordle.page.paths.state import show_node
from wordle.page.phrases import digits
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.parts.words import Unfolded
    from wordle.page.paths.state import Browsing, Place
    from wordle.page.spelling import Spelling
    from wordle.reports.settings import Setting
    from wordle.reports.strategies.tree_nodes import Branch, TreeNode

_OPEN_BRANCHES, _PASSED_BRANCHES = 10, 4  # shown at first: at the last node, and on the way to it
_LEGEND = "Each branch shows the colours, the next guess, the words left and their average guesses."


def pane(head: Node, state: Browsing, setting: Setting, spelling: Spelling, ask: Ask) -> Node:
    place = state.place

    def node_after(count: int) -> TreeNode | None:
        rows = place.rows[:count]
        return ask(
            questions.strategies.tree_nodes.node(setting, opener=place.opener, rows=rows)
        ).answer

    question = questions.strategies.tree_nodes.node(setting, opener=place.opener, rows=place.rows)
    reply = ask(question, then=show_node)
    content: Node = pending(reply, "Searching…", can_stop=True)
    nodes = [] if reply.failure else [node_after(count) for count in range(len(place.rows) + 1)]
    if reply.failure:
        start = link_button("Start from the opener", replace(place, rows=()).link(), "small")
        content = [
            refusal(reply.failure, reply.retry, place, spelling),
            el("div", start) if place.rows else None,
        ]
    elif reply.answer:
        content = kept(_about, reply.answer, place, spelling, state.unfolded)
    # The way to a node is known before its ancestors' other branches may be.
    known = (
        [node for node in nodes if node]
        if nodes and nodes[0]
        else [reply.answer]
        if reply.answer
        else []
    )
    drawn = kept(_tree, known, place, spelling, state.unfolded) if known else None
    return el(
        "section",
        el("div", head),
        el("div", content, cls="stack"),
        drawn,
        cls="screen stack paths paths-walk",
        data_testid="tree",
    )


def _about(node: TreeNode, place: Place, spelling: Spelling, unfolded: Unfolded) -> Node:
    rows, guess = node["rows"], node["guess"] or ""
    figures = stats(
        ("word left" if node["words"] == 1 else "words left", digits(node["words"])),
        ("guesses on average", f"{node['mean']:.2f}"),
        ("at worst", node["worst"]),
    )
    standing = badge("Proven best", "good") if node["proven"] else badge("Best found")
    to_solve = links.to_solve(place.list, place.hard, place.own, rows, guess)
    return card(
        ("Then play " if rows else "Open with ") + spelling.capitals(guess),
        figures,
        None if rows else fine(_LEGEND),
        fine("The average favours the likelier answers.") if node["weighted"] else None,
        [notice(text) for text in node["notes"]],
        word_chips("left", node["candidates"], spelling, unfolded, node["avoided"], at_first=12)
        if rows
        else None,
        link_button("Open in Solve", to_solve, "quiet small"),
        aside=standing if rows else None,  # the opener is the player's choice
    )


def _tree(nodes: list[TreeNode], place: Place, spelling: Spelling, unfolded: Unfolded) -> Node:
    first = nodes[0]
    root = el(
        "a",
        el("b", spelling.capitals(first["guess"] or "")),
        el("small", counted(first["words"], "word")),
        href=replace(place, rows=()).link(),
        cls="paths-node root",
    )
    tree = el("div", root, _branches(nodes, place, spelling, unfolded), cls="paths-fork")
    return el("nav", tree, cls="scrolls", aria_label="The strategy")


def _branches(nodes: list[TreeNode], place: Place, spelling: Spelling, unfolded: Unfolded) -> Node:
    """The first node's branches, with the later nodes inside the one that was followed."""
    node, depth = nodes[0], len(nodes[0]["rows"])
    followed = place.rows[depth][1] if depth < len(place.rows) else None
    name = f"branches {depth}"
    count = unfolded.count(name, _PASSED_BRANCHES if followed else _OPEN_BRANCHES)
    branches = node["branches"]
    shown = branches[:count] + [each for each in branches[count:] if each["pattern"] == followed]
    items = []
    for branch in shown:
        is_followed = branch["pattern"] == followed
        rows = place.rows[:depth] + ((node["guess"] or "", branch["pattern"]),)  # noqa: RUF005 (MicroPython)
        is_known = is_followed and len(nodes) > 1 and len(nodes[1]["rows"]) == depth + 1
        deeper = _branches(nodes[1:], place, spelling, unfolded) if is_known else None
        link = _node(branch, replace(place, rows=rows), spelling, is_followed)
        items.append(
            el(
                "li",
                link,
                deeper,
                cls="paths-fork followed" if is_followed else "paths-fork",
                key=branch["pattern"],
            )
        )
    if more := more_button(name, len(shown), len(branches), 50):
        items.append(el("li", more, cls="paths-fork", key="more"))
    return el("ul", items, cls="paths-branches" if followed else "paths-branches last")


def _node(branch: Branch, place: Place, spelling: Spelling, is_followed: bool) -> Node:
    row = tiles(*place.rows[-1], spelling.alphabet, "tiny")
    if not branch["guess"]:
        return el("span", row, el("span", el("b", "Won")), cls="paths-node")
    figures = f"{counted(branch['words'], 'word')} · {branch['mean']:.2f}"
    return el(
        "a",
        row,
        el("span", el("b", spelling.capitals(branch["guess"])), " ", el("small", figures)),
        href=place.link(),
        cls="paths-node",
        aria_current="step" if is_followed else None,
    )
