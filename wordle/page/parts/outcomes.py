"""Outcomes: each set of colours that a guess can get, with its words and its chance."""

from __future__ import annotations

from wordle.page.core.tree import el, given
from wordle.page.parts.layout import badge, fine
from wordle.page.parts.tiles import tiles
from wordle.rules import is_all_green
from wordle.text import counted, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.tree import Action, Element, Node
    from wordle.page.spelling import Spelling
    from wordle.reports.guess import Side
    from wordle.reports.outcomes import Outcome

_MOST_LETTERS = 15  # of the words that are named on a bar
_MOST_COMPARED = 5
_TONES = {"Best": "good", "Excellent": "good", "Good": "good", "Fair": "fair"}


def outcomes(
    found: Sequence[Outcome],
    spelling: Spelling,
    most: int | None = None,
    on_pick: Action | None = None,
    marked: str = "",
    scale: float = 0,  # the chance that fills a bar, if not that of the likeliest outcome
) -> Element:
    """The win comes first, and then the likeliest. `on_pick` gets the pattern that is tapped.

    `marked` is a pattern to pick out. It is shown even if it is not among the `most`.
    """
    ordered = [each for each in found if is_all_green(each["pattern"])]
    ordered += [each for each in found if not is_all_green(each["pattern"])]
    shown = ordered[:most]
    shown += [each for each in ordered[len(shown) :] if each["pattern"] == marked]
    likeliest = max([each["chance"] for each in found] + [scale])
    rows = [
        _outcome(each, likeliest, spelling, on_pick, each["pattern"] == marked) for each in shown
    ]
    return el("ul", rows, cls="outcomes")


def side_by_side(sides: Sequence[tuple[str, Side]], spelling: Spelling, came: str = "") -> Element:
    """The outcomes of two guesses, each with a caption. The first got the pattern `came`."""
    scale = max(each["chance"] for _, side in sides for each in side["outcomes"])
    drawn = [
        _side(caption, side, "" if place else came, scale, spelling)
        for place, (caption, side) in enumerate(sides)
    ]
    return el("div", drawn, cls="sides")


def grade(name: str) -> Element:
    return badge(name, _TONES.get(name, "bad"))


def _side(caption: str, side: Side, came: str, scale: float, spelling: Spelling) -> Element:
    count = counted(len(side["outcomes"]), "outcome")
    found = [each.copy() for each in side["outcomes"]]
    for each in found:  # half a phone's width has room to name one word
        each["likeliest"] = each["likeliest"][:1]
    return el(
        "div",
        el("h3", el("small", caption), " ", spelling.capitals(side["guess"])),
        outcomes(found, spelling, _MOST_COMPARED, marked=came, scale=scale),
        fine(f"{count}. It takes {side['expected']:.2f} guesses on average."),
    )


def _outcome(
    outcome: Outcome, likeliest: float, spelling: Spelling, on_pick: Action | None, is_marked: bool
) -> Element:
    pattern, named = outcome["pattern"], outcome["likeliest"]
    can_name = len(named) == outcome["words"] and len("".join(named)) <= _MOST_LETTERS
    some = spelling.capitals(" ".join(named))
    words: Node = el("b", some)
    if not can_name:
        words = [counted(outcome["words"], "word"), el("small", some + "…", cls="wide-only")]
    share = {"--share": outcome["chance"] / likeliest if likeliest else 0}
    content = [
        tiles("", pattern, size="tiny"),
        el("span", words, cls="outcome-bar", style=share),
        el("span", percent(outcome["chance"]), cls="figure"),
    ]
    current = "true" if is_marked else None
    if not on_pick:
        return el("li", el("div", content, cls="outcome", aria_current=current), key=pattern)
    tapped = el(
        "button",
        content,
        type="button",
        cls="outcome",
        aria_current=current,
        data_testid="outcome",
        data_pattern=pattern,
        data_once="",
        on_click=given(on_pick, pattern),
    )
    return el("li", tapped, key=pattern)
