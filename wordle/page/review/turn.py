"""The card of one turn. It shows the facts at once, and the figures when they are ready."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.dom import el
from wordle.page.review.buckets import picture
from wordle.page.review.figures import guesses
from wordle.page.spelling import face
from wordle.page.text import digits
from wordle.page.widgets import folded, stat, word_list, word_row
from wordle.rules import is_all_green
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.reports.review import TurnFacts, TurnFigures

_TONES = {"Best": " good", "Excellent": " good", "Costly": " bad", "Risky": " bad"}


class TurnCard:
    def __init__(self, number: int, turn: TurnFacts) -> None:
        self._turn = turn
        self._badges = el("span", cls="review-badges")
        self._stats = el("dl", self._figures(None), cls="stats")
        self._comment = el("p", "Working it out…", cls="muted")
        self._warning, self._clue = el("p", cls="notice"), el("p", cls="notice")
        tiles = word_row(turn["guess"], turn["pattern"])
        title = el("h2", el("span", f"Guess {number}", cls="visually-hidden"), tiles)
        chart = picture(turn)
        self.element: Element = el(
            "li",
            el("div", title, self._badges, cls="cluster spread"),
            self._stats,
            self._comment,
            self._warning,
            self._clue,
            chart[:1],
            el("div", chart[1:], _words_left(turn), cls="review-more"),
            cls="card stack",
            aria_busy="true",
            data_testid="turn",
        )

    def show(self, figures: TurnFigures) -> None:
        grade = el("span", figures["grade"], cls="badge" + _TONES.get(figures["grade"], ""))
        luck = el("span", figures["fortune"], cls="badge") if self._turn["before"] > 1 else None
        dom.fill(self._badges, grade, luck)
        dom.fill(self._stats, self._figures(figures))
        self._comment.textContent, self._comment.className = figures["comment"], ""
        self._warning.textContent = figures["warning"] or ""
        self._clue.textContent = figures["ignored_clue"] or ""
        self._warning.className = "notice error" if figures["grade"] == "Risky" else "notice"
        self.element.setAttribute("aria-busy", "false")

    def stop(self) -> None:
        if self.element.getAttribute("aria-busy") == "true":
            self._comment.textContent = "Not worked out."
            self.element.setAttribute("aria-busy", "false")

    def _figures(self, known: TurnFigures | None) -> list[Element]:
        turn, best, loss, luck = self._turn, None, None, None
        if known:
            best = el("span", face(known["best"]), cls="word")
            loss = guesses(known["rounded"]["loss"], known["loss_proven"])
            luck = guesses(known["rounded"]["luck"], known["luck_proven"], signed=True)
        left = stat("Words left", f"{digits(turn['before'])} → {digits(turn['left'])}", "left")
        scores = [stat("Cost", loss, "loss"), stat("Luck", luck, "luck")]
        return [left, stat("Best guess", best, "best"), scores]


def _words_left(turn: TurnFacts) -> Element | None:
    if is_all_green(turn["pattern"]):
        return None
    words = "word" if turn["left"] == 1 else counted(turn["left"], "word")
    return folded(
        f"The {words} that still fitted", lambda: word_list(turn["words"], used=turn["used"])
    )
