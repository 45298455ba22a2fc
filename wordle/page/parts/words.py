"""Lists of words as chips. A slur or an obscenity among them is masked until it is asked for."""

from __future__ import annotations

from wordle.page.core.tree import act, el, given
from wordle.page.core.values import Value, replace
from wordle.page.parts.controls import button
from wordle.page.phrases import digits
from wordle.text import masked, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from wordle.page.core.tree import Action, Node
    from wordle.page.spelling import Spelling

_MORE_AT_ONCE = 200


class Unfolded(Value):
    """How far the player has opened the lists of a screen. Its state has this as `unfolded`."""

    counts: tuple[tuple[str, int], ...] = ()  # how many items each named list shows
    is_unmasked: bool = False

    def count(self, name: str, at_first: int) -> int:
        return dict(self.counts).get(name, at_first)


def word_chips(
    name: str,  # tells this list from the screen's others
    words: Sequence[str],
    spelling: Spelling,
    unfolded: Unfolded,
    avoided: Sequence[str],
    chances: Sequence[float] = (),
    used: Sequence[str] = (),  # past answers, which are drawn fainter
    on_pick: Action | None = None,
    at_first: int = 24,
) -> Node:
    shown = words[: unfolded.count(name, at_first)]
    hidden = [] if unfolded.is_unmasked else [word for word in shown if word in avoided]
    has_figures = bool(chances) and chances[0] != chances[-1]

    def chip(index: int, word: str) -> Node:
        content = [
            el("b", spelling.face(masked(word, hidden))),
            el("small", " ", percent(chances[index])) if has_figures else None,
            el("small", " used") if word in used else None,
        ]
        cls = "chip faint" if word in used or word in hidden else "chip"
        if not on_pick or word in hidden:
            return el("li", el("span", content, cls=cls))
        return el(
            "li", el("button", content, type="button", cls=cls, on_click=given(on_pick, word))
        )

    return [
        el("ul", [chip(index, word) for index, word in enumerate(shown)], cls="chips"),
        el(
            "div",
            more_button(name, len(shown), len(words)),
            button("Show offensive words", _unmask, "quiet small") if hidden else None,
            cls="cluster",
        ),
    ]


def more_button(name: str, shown: int, total: int, at_once: int = _MORE_AT_ONCE) -> Node:
    """The button under a long list, which makes `Unfolded.count` larger."""
    if shown >= total:
        return None
    left = total - shown
    label = f"Show {digits(left)} more" if left <= at_once else f"Show more ({digits(left)} left)"
    return button(label, act(_unfold, name, shown + at_once), "quiet small")


def _unfold(state: Any, name: str, count: int) -> Any:
    counts = tuple([pair for pair in state.unfolded.counts if pair[0] != name] + [(name, count)])
    return replace(state, unfolded=replace(state.unfolded, counts=counts))


def _unmask(state: Any) -> Any:
    return replace(state, unfolded=replace(state.unfolded, is_unmasked=True))
