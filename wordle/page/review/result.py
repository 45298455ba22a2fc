"""A review on the page, filled in as the engine's drafts arrive."""

from __future__ import annotations

from wordle.game.review_share import review_text
from wordle.list_names import TODAY
from wordle.page import dom, notices, own_history, own_list, questions, settings, sharing
from wordle.page.report_parts import notes
from wordle.page.request import Request
from wordle.page.review import headline, ways
from wordle.page.review.keeping import Keeping
from wordle.page.review.turn import TurnCard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.reports.games import WrittenGame
    from wordle.reports.review import Review, ReviewDraft


class Result:
    _asked: object = None

    def __init__(self, root: Element, on_error: Callable[[Failure], object]) -> None:
        self._parts, self._on_error = dom.parts(root), on_error
        self._cards: list[TurnCard] = []
        self._report: Review | None = None
        self._request = Request("review", self._parts["progress"], self._fail, self._cancelled)
        dom.on_click(self._parts["prove"], lambda: self._ask(prove=True))
        dom.on_click(self._parts["share"], self._share)
        self.keeping = Keeping(self._parts["keeping"])

    def start(self, game: WrittenGame, day: str, number: int | None, is_practice: bool) -> None:
        asked = game, day, number, own_list.revision, own_history.revision()
        is_ready = self._report and asked == self._asked
        self._asked = asked
        self._game, self._day, self._number, self._is_practice = game, day, number, is_practice
        self._parts["puzzle"].textContent = "" if number is None else headline.puzzle(day, number)
        if is_ready:
            self._show_offers()
        else:
            self._begin()

    def _begin(self) -> None:
        self._cards, self._report = [], None
        for name in ("turns", "notes"):
            dom.fill(self._parts[name])
        self._parts["headline"].textContent = "Reviewing…"
        self._show_report()
        self._ask(prove=False)

    def stop(self) -> None:
        self._request.cancel()
        self._settle()

    def _ask(self, prove: bool) -> None:
        self._parts["result"].setAttribute("aria-busy", "true")
        self._parts["prove"].hidden = True
        setting = questions.setting(self._game["list"], self._game["hard"], day=self._day)
        rows, answer = self._game["rows"], self._game["answer"]
        day = None if self._number is None else self._day
        question = questions.review.review(setting, rows=rows, answer=answer, prove=prove, day=day)
        # A deeper search replaces all figures at once, so that they add up.
        self._request.ask(question, self._finish, None if prove else self._draft, "Starting")
        if prove:
            self._request.focus()

    def _draft(self, draft: ReviewDraft) -> None:
        if "figures" in draft:
            self._cards[draft["index"]].show(draft["figures"])
            return
        outline = draft["outline"]
        self._cards = [TurnCard(index + 1, turn) for index, turn in enumerate(outline["turns"])]
        dom.fill(self._parts["turns"], [card.element for card in self._cards])
        dom.fill(self._parts["notes"], notes(outline["notes"]))
        self._parts["headline"].textContent = headline.title(outline)

    def _finish(self, report: Review) -> None:
        if self._report:
            for index, card in enumerate(self._cards):
                card.show(report["turns"][index])
        self._report = report
        self._show_report()
        self._settle()
        notices.announce(
            f"Skill {report['skill']}, luck {report['luck_score']}. {report['sentence']}"
        )

    def _fail(self, failure: Failure) -> None:
        self._settle()
        self._on_error(failure)

    def _cancelled(self) -> None:
        self._settle()
        if self._report:
            self._parts["prove"].focus()
        else:
            self._request.offer_resume(self._begin)

    def _settle(self) -> None:
        for card in self._cards:
            card.stop()
        self._parts["prove"].hidden = not self._report or self._report["proven"]
        self._parts["result"].setAttribute("aria-busy", "false")

    def _show_report(self) -> None:
        rows, report = self._game["rows"], self._report
        dom.fill(self._parts["totals"], headline.totals(len(rows), report))
        dom.fill(self._parts["ways"], ways.side_by_side(rows, report))
        dom.fill(self._parts["scores"], headline.scores(report))
        self._parts["sentence"].textContent = report["sentence"] if report else ""
        self._parts["share"].disabled = not report
        self._parts["summary"].textContent = report["summary"] if report else ""
        self._parts["sum"].hidden = not report or report["status"] == "won"
        self._parts["unproven"].hidden = not report or (report["proven"] and report["par_proven"])
        self._show_offers()

    def _show_offers(self) -> None:
        report, answer = self._report, ""
        self.keeping.clear()
        if report:
            self.keeping.show(self._game, report, self._day, self._number)
            if report["list"] == TODAY and not self._is_practice:
                answer = report["answer"] or ""
        own_history.offer(self._parts["record"], answer, self._day)

    def _share(self) -> None:
        if self._report:
            sharing.share(review_text(self._report, self._number, settings.flag("contrast")))
