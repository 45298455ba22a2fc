"""The groups into which a guess splits the words: as a picture, and as bars that open."""

from __future__ import annotations

from wordle.page.core.tree import act, el
from wordle.page.openers.state import toggle_group
from wordle.page.openers.treemap import treemap
from wordle.page.parts.charts import bar
from wordle.page.parts.tiles import STATES
from wordle.page.parts.words import more_button, word_chips
from wordle.page.phrases import digits
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.page.core.tree import Node
    from wordle.page.openers.state import Studying
    from wordle.page.spelling import Spelling
    from wordle.reports.openers.first_words import Description

    Group = tuple[Node, Sequence[str]]  # its label and its words

_WIDTH, _HEIGHT = 300, 180  # the picture at its usual size, in pixels
_MOST_BOXES = 160
_FIRST_BARS, _MORE_BARS = 8, 40


def picture(shape: Description) -> Node:
    """A box for each group, shaded by how many words it holds."""
    buckets, answers = shape["buckets"], shape["answers"]
    sizes = [bucket["count"] for bucket in buckets[:_MOST_BOXES]]
    rest = answers - sum(sizes)
    boxes = []
    for index, (left, top, width, height) in enumerate(
        treemap(sizes + [rest] * bool(rest), _WIDTH, _HEIGHT)
    ):
        style = {
            "--x": left / _WIDTH,
            "--y": top / _HEIGHT,
            "--w": width / _WIDTH,
            "--h": height / _HEIGHT,
        }
        if index == len(sizes):
            text = digits(len(buckets) - index) + " smaller" if min(width, height) > 50 else None
            boxes.append(el("span", text, cls="rest", style=style))
            continue
        style["--heat"] = min(1, (5 * sizes[index] / answers) ** 0.5)
        is_roomy = width > 8 * len(shape["words"][0]) + 6 and height > 36
        marks = [_marks(pattern) for pattern in buckets[index]["patterns"]] if is_roomy else None
        fits = width > 9 * len(str(sizes[index])) + 4 and height > 17
        boxes.append(el("span", digits(sizes[index]) if fits else None, marks, style=style))
    label = (
        f"{counted(len(buckets), 'group')}, drawn by size."
        + f" The largest holds {digits(shape['largest'])} of {counted(answers, 'word')}."
    )
    return el("div", boxes, cls="openers-map", role="img", aria_label=label)


def bars(
    name: str,  # tells this list from the screen's others
    total: int,
    group_at: Callable[[int], Group],  # the largest first
    avoided: Sequence[str],
    state: Studying,
    spelling: Spelling,
) -> Node:
    largest = len(group_at(0)[1])

    def line(index: int) -> Node:
        (label, words), key = group_at(index), f"{name} {index}"
        is_open = state.opened_group == key
        opener = el(
            "button",
            el("span", label),
            el("span", bar(len(words) / largest)),
            el(
                "span",
                digits(len(words)),
                el("span", " words", cls="visually-hidden"),
                cls="figure",
            ),
            type="button",
            cls="openers-group",
            aria_expanded="true" if is_open else "false",
            on_click=act(toggle_group, key),
        )
        return el(
            "div",
            opener,
            word_chips(key, words, spelling, state.unfolded, avoided) if is_open else None,
        )

    shown = min(state.unfolded.count(name, _FIRST_BARS), total)
    return el(
        "div", [line(index) for index in range(shown)], more_button(name, shown, total, _MORE_BARS)
    )


def _marks(pattern: str) -> Node:
    return el("span", [el("i", cls=STATES[mark]) for mark in pattern], cls="openers-marks")
