"""The top of a review: how the game ended, and its totals."""

from __future__ import annotations

from wordle.page.review.figures import guesses
from wordle.page.widgets import stat
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.reports.review import Outline, Review


def title(outline: Outline) -> str:
    played = counted(len(outline["turns"]), "guess", "guesses")
    answer = (outline["answer"] or "").upper()
    if outline["status"] == "won":
        return f"{answer} in {played}"
    text = "Not solved" if outline["status"] == "lost" else "Unfinished"
    return f"{text}: the answer was {answer}" if answer else text


def totals(played: int, report: Review | None) -> list[Element]:
    """The guesses, with any still to go, are par plus loss minus luck."""
    par = loss = luck = to_go = None
    if report:
        shown, proven = report["rounded"], report["proven"]
        par = guesses(shown["par"], report["par_proven"])
        loss = guesses(shown["loss"], proven and report["par_proven"])
        luck = guesses(shown["luck"], proven, signed=True)
        if report["status"] != "won":
            to_go = stat("Still to go", guesses(shown["remaining"], proven), "remaining")
    scores = [stat("Par", par, "par"), stat("Loss", loss, "loss"), stat("Luck", luck, "luck")]
    return [stat("Guesses", played, "guesses"), to_go, scores]
