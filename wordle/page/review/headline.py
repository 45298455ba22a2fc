"""The top of a review: how the game ended, and its totals."""

from __future__ import annotations

from wordle.page import dom, spelling, text
from wordle.page.dom import el
from wordle.page.review.figures import guesses
from wordle.page.widgets import stat
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.reports.review import Outline, Review


def title(outline: Outline) -> str:
    played = counted(len(outline["turns"]), "guess", "guesses")
    answer = spelling.capitals(outline["answer"] or "")
    if outline["status"] == "won":
        return f"{answer} in {played}"
    ending = "Not solved" if outline["status"] == "lost" else "Unfinished"
    return f"{ending}: the answer was {answer}" if answer else ending


def puzzle(day: str, number: int | None) -> str:
    date = f"{text.brief_date(day)} {day[:4]}"
    return date if number is None else f"No. {text.digits(number)} · {date}"


def scores(report: Review | None) -> list[Element]:
    skill, luck = (report["skill"], report["luck_score"]) if report else (None, None)
    return [
        _score("Skill", skill, "skill", "99 is best play"),
        _score("Luck", luck, "luck-score", "50 is average"),
    ]


def _score(label: str, points: int | None, name: str, scale: str) -> Element:
    figure = el("dd", "…" if points is None else points, data_testid=name)
    dom.set_share(figure, "share", (points or 0) / 99)
    return el("div", el("dt", label), figure, el("dd", scale, cls="fine"))


def totals(played: int, report: Review | None) -> list[Element]:
    """The guesses, with any still to go, are par plus cost minus luck."""
    par = loss = luck = to_go = None
    if report:
        shown, proven = report["rounded"], report["proven"]
        par = guesses(shown["par"], report["par_proven"])
        loss = guesses(shown["loss"], proven and report["par_proven"])
        luck = guesses(shown["luck"], proven, signed=True)
        if report["status"] != "won":
            to_go = stat("Still to go", guesses(shown["remaining"], proven), "remaining")
    parts = [stat("Par", par, "par"), stat("Cost", loss, "loss"), stat("Luck", luck, "luck")]
    return [stat("Guesses", played, "guesses"), to_go, parts]
