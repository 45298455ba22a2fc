"""The engine's letter reports as elements."""

from __future__ import annotations

from wordle.page import dom, widgets
from wordle.page.dom import el
from wordle.page.openers import parts
from wordle.page.spelling import capitals, face
from wordle.page.text import digits
from wordle.rules import ORDINALS
from wordle.text import counted, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.dom import Element
    from wordle.reports.letters import Counts, Coverage, LetterGroup, LettersPart, Record, Split

_EXAMPLES = 8


def counts(report: Counts) -> Element:
    bars = [(capitals(letter), report["counts"][letter]) for letter in _occurring(report)]
    return widgets.bar_chart("Letter counts", bars)


def places(report: Counts) -> Element:
    """A heat map that is also a table of its figures."""
    most = max(max(row) for row in report["places"].values())

    def cell(number: int) -> Element:
        element = el("td", digits(number))
        dom.set_share(element, "heat", (number / most) ** 0.7)
        return element

    rows = [
        el(
            "tr",
            el("th", capitals(letter), scope="row"),
            [cell(n) for n in report["places"][letter]],
        )
        for letter in _occurring(report)
    ]
    ordinals = ORDINALS[: max(map(len, report["places"].values()))]
    head = el("tr", el("td"), [el("th", ordinal, scope="col") for ordinal in ordinals])
    caption = el("caption", "Letters by place")
    return el("table", caption, el("thead", head), el("tbody", rows), cls="openers-heat")


def group(found: LetterGroup, first_place: int) -> Element:
    letters, repeats = found["letters"], found["with_repeats"]
    last_place = first_place + len(letters) - 1
    span = f"letters {first_place} to {last_place}" if len(letters) > 1 else f"letter {last_place}"
    heading = el(
        "h3", el("span", face(" ".join(letters)), cls="word"), " ", el("small", span, cls="fine")
    )
    return el(
        "div",
        heading,
        None if found["words"] else el("p", "No word has each once. The nearest:", cls="fine"),
        widgets.word_list(found["words"] or found["nearest"], first=_EXAMPLES),
        _folded_words(f"{digits(len(repeats))} with a repeated letter", repeats),
        cls="stack tight",
    )


def coverage(report: Coverage) -> list[Element]:
    words, missed = report["cover"], report["uncovered"]
    bars = [(capitals(word), report["covered_by"][word]) for word in words]
    if len(words) > 1:
        bars.append(("Any", report["covered"]))
    none = f"{counted(len(missed), 'word')} {'shares' if len(missed) == 1 else 'share'} none:"
    return [
        el("p", coverage_text(report)),
        widgets.bar_chart("Words that share a letter", bars, scale=report["words"]),
        el("p", none) if missed else None,
        widgets.word_list(missed),
    ]


def coverage_text(report: Coverage) -> str:
    covered, words = report["covered"], report["words"]
    return f"{digits(covered)} of {counted(words, 'word')} ({percent(covered / words)}) covered."


def breakdown(report: Split) -> list[Element]:
    guess, subsets, patterns = report["guess"], report["subsets"], report["patterns"]

    def words_of(subset: LettersPart) -> list[str]:
        chosen = [part for part in patterns if part["letters"] == subset["letters"]]
        return sorted(word for part in chosen for word in part["words"])

    def letters_of(subset: LettersPart) -> Element:
        return el("span", face(subset["letters"]), cls="word") if subset["letters"] else "none"

    return [
        el("h3", f"By the letters that match: {counted(len(subsets), 'bucket')}"),
        parts.bucket_list(subsets, letters_of, words_of),
        el("h3", f"By colours: {counted(len(patterns), 'bucket')}"),
        parts.bucket_list(
            patterns,
            lambda part: widgets.word_row(guess, part["pattern"], "tiny"),
            lambda part: part["words"],
        ),
    ]


def breakdown_text(report: Split) -> str:
    return f"{capitals(report['guess'])} has {counted(len(report['patterns']), 'bucket')}."


def method(played: Record, optimum: Record | None) -> list[Element]:
    def figures(play: Record | None) -> list[str]:
        if not play:
            return ["…"] * 4
        mean = f"{play['mean']:.3f}"
        return [capitals(play["guess"]), mean, str(play["worst"]), digits(play["losses"])]

    labels = ("Starts with", "Average guesses", "Worst case", "Games lost")
    rows = list(zip(labels, figures(played), figures(optimum)))  # noqa: B905 (MicroPython)
    title = "Proven best" if optimum and optimum.get("proven") else "Best found"
    then = f", then {capitals(played['then'])}" if played["then"] else ""
    return [
        el("p", f"Here that is {capitals(played['guess'])}{then}."),
        parts.table([None, "This method", title], rows),
        _folded_words("The words that it loses", played["lost"]),
    ]


def _folded_words(summary: str, words: Sequence[str]) -> Element:
    return widgets.folded(summary, lambda: widgets.word_list(words), "fine") if words else None


def _occurring(report: Counts) -> list[str]:
    return [letter for letter in report["order"] if report["counts"][letter]]
