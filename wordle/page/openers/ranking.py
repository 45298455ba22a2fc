"""The best openers: shown at once if they were built ahead, else searched on request."""

from __future__ import annotations

from wordle.page import dom, engine, notices, questions
from wordle.page.dom import el
from wordle.page.openers import parts
from wordle.page.report_parts import failure_notice
from wordle.page.request import Request
from wordle.page.spelling import capitals, face
from wordle.text import percent, ranking_remark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.reports.openers import OpenerCost, RankingReport
    from wordle.reports.settings import Asked

_CHANNEL = "openers-ranking"
_SEARCHED_TOP = 5
_NOT_BUILT = (
    "There is no ready-made ranking for this list and mode. A search takes seconds for a"
    " short list, minutes for a long one, and far longer for a dictionary."
)


class RankingPane:
    def __init__(self, root: Element, on_pick: Callable[[str], object]) -> None:
        self._on_pick = on_pick
        self._holder = dom.part(root, "ranking")
        self._is_begun = self._is_complete = False
        progress = dom.part(root, "ranking-progress")
        self._request = Request(
            _CHANNEL, progress, self._show_error, lambda: self._offer_search().focus()
        )

    def start_over(self, asked: Asked) -> None:
        self._setting = questions.setting(asked["list"], asked["hard"], site_history=True)
        self._is_complete = False
        self.pause()

    def show(self) -> None:
        if not self._is_begun:
            self._is_begun = True
            dom.fill(self._holder, el("p", engine.activity("Loading…"), cls="muted"))
            question = questions.openers.built_rank(self._setting)
            engine.ask(_CHANNEL, question, self._draw, self._show_error)

    def pause(self) -> None:
        self._request.cancel()
        self._is_begun = self._is_complete

    def _search(self) -> None:
        def found(ranking: RankingReport) -> None:
            self._draw(ranking)
            best = capitals(ranking["openers"][0]["word"])
            notices.announce(f"The best opener found is {best}.")

        dom.fill(self._holder)
        question = questions.openers.rank(self._setting, top=_SEARCHED_TOP)
        self._request.ask(question, found, stage="Screening every guess")
        self._request.focus()

    def _offer_search(self) -> Element:
        button = dom.button(f"Find the best {_SEARCHED_TOP}", self._search)
        dom.fill(self._holder, el("p", _NOT_BUILT, cls="muted"), el("div", button))
        return button

    def _show_error(self, failure: Failure) -> None:
        dom.fill(self._holder, failure_notice(failure))

    def _draw(self, ranking: RankingReport | None) -> None:
        if not ranking:
            self._offer_search()
            return
        self._is_complete = True
        rows = [self._row(place, cost) for place, cost in enumerate(ranking["openers"], 1)]
        remark = ranking_remark(ranking["screened"], ranking["searched"], ranking["complete"])
        dom.fill(
            self._holder,
            el("p", "Choose one to compare it.", cls="fine"),
            parts.table(["Opener", "Average guesses", "Status"], rows),
            el("p", remark, cls="fine"),
        )

    def _row(self, place: int, cost: OpenerCost) -> list[object]:
        word = cost["word"]
        pick = dom.button(face(word), lambda: self._on_pick(word), "button small quiet word")
        wins = f", wins {percent(cost['win'])}" if cost["win"] < 1 else ""
        name = [el("span", place, cls="openers-place"), pick]
        return [name, f"{cost['expected']:.4f}" + wins, parts.standing(cost["proven"])]
