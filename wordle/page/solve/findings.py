"""What Solve asks the engine about the sheet, and what it has learnt so far.

With Nudge it asks only whether the rows are sound, so no spoiler reaches the page unasked.
"""

from __future__ import annotations

from wordle.page import questions
from wordle.page.core.values import Value
from wordle.page.solve import wording
from wordle.page.solve.first_advice import first_advice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.query import Ask, Reply
    from wordle.page.shared import Shared
    from wordle.page.solve.state import Solving
    from wordle.page.spelling import Spelling
    from wordle.reports.boards import BoardsAdvice
    from wordle.reports.position import Standing
    from wordle.reports.settings import Setting
    from wordle.reports.solve import Advice

MOST_WORDS = 300  # that are sent for each of several boards


class Findings(Value):
    spelling: Spelling
    setting: Setting
    reply: Reply[object, object]  # to the main question
    suggestion: str = ""
    is_own_opener: bool = False
    headline: Advice | None = None  # the suggestion and its figures, perhaps before the engine's
    advice: Advice | None = None  # for one board, with the words left
    standing: Standing | None = None  # for one board, once the engine has accepted the rows
    joint: BoardsAdvice | None = None  # for several boards
    proof: Reply[object, object] | None = None
    counts: tuple[int | None, ...] = ()  # the words left after each row

    @property
    def announcement(self) -> str:
        best = self.headline or self.joint
        if not (best and best["settled"] and best["expected"] is not None):
            return ""
        return wording.announcement(best, self.headline and self.headline["left"], self.spelling)


def findings_for(state: Solving, shared: Shared, ask: Ask) -> Findings:
    sheet, now = state.sheet, state.sheet.now
    rows, spelling = sheet.rows, shared.spelling(now["list"])
    setting = shared.setting(now["list"], now["hard"], state.common, now["max"])
    openers = () if rows else (state.opener, shared.text("opener"))
    opener = next((word for word in openers if spelling.spells(word)), "")
    if sheet.boards > 1:
        joint = ask(
            questions.boards.advise(
                setting, boards=sheet.boards, rows=rows, opener=opener, most_words=MOST_WORDS
            )
        )
        return Findings(
            spelling=spelling,
            setting=setting,
            reply=joint,
            suggestion=(joint.latest and joint.latest["guess"]) or "",
            is_own_opener=bool(opener),
            joint=joint.latest,
        )
    if state.nudge:
        check = ask(questions.position.standing(setting, rows=rows))
        counts = _counts(state, setting, ask) if state.hints else ()
        if check.answer:
            _think_ahead(state, setting, "", ask)
        return Findings(
            spelling=spelling, setting=setting, reply=check, standing=check.answer, counts=counts
        )
    reply = ask(questions.solve.advise(setting, rows=rows, opener=opener or None))
    proof = (
        ask(questions.solve.advise(setting, rows=rows, prove=True)) if state.is_proving else None
    )
    headline = advice = (proof and proof.answer) or reply.latest
    is_refused = reply.failure and reply.failure["kind"] != "engine"
    if not (is_refused or (advice and advice["settled"] and advice["expected"] is not None)):
        headline = first_advice(state, opener, shared, ask) or advice
    if advice:
        _think_ahead(state, setting, (advice["settled"] and advice["guess"]) or "", ask)
    return Findings(
        spelling=spelling,
        setting=setting,
        reply=reply,
        suggestion=(headline and headline["guess"]) or "",
        is_own_opener=bool(headline and headline["source"] == "own opener"),
        headline=headline,
        advice=advice,
        standing=advice,
        proof=proof,
        counts=_counts(state, setting, ask),
    )


def _think_ahead(state: Solving, setting: Setting, suggestion: str, ask: Ask) -> None:
    """Have the engine prepare for the colours of the next row's word, and for a review."""
    sheet = state.sheet.suggesting(suggestion)
    if not sheet.is_editing():
        word = sheet.entry()["word"] if sheet.has_next_row() else ""
        whole = word if len(word) == sheet.length else None
        ask(questions.ahead.think(setting, rows=sheet.rows, word=whole))


def _counts(state: Solving, setting: Setting, ask: Ask) -> tuple[int | None, ...]:
    """A question for each row, so that the earlier counts stay when a row is added."""
    rows = state.sheet.rows
    asked = [questions.position.words_left(setting, rows=rows[: i + 1]) for i in range(len(rows))]
    return tuple(ask(question).answer for question in asked)
