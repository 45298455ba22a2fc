"""The best fixed second word for an opener, searched on request."""

from __future__ import annotations

from wordle.page import dom, notices, questions
from wordle.page.dom import el
from wordle.page.report_parts import failure_notice
from wordle.page.request import Request
from wordle.page.spelling import capitals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.reports.partners import PartnerRanking
    from wordle.reports.settings import Asked


class Partner:
    """`on_compare` gets the pair, named as in the link."""

    def __init__(self, opener: str, asked: Asked, on_compare: Callable[[str], object]) -> None:
        self._opener, self._on_compare = opener, on_compare
        self._setting = questions.setting(asked["list"], site_history=True)
        self._is_found = False
        self._offer = dom.button("Find its best second word", self._search, "button small")
        self._offer.setAttribute("data-once", "")
        self._result, progress = el("div", self._offer, cls="cluster"), el("div")
        self._request = Request("partner-" + opener, progress, self._show_error, self._cancelled)
        self.element = el("div", self._result, progress, data_testid="partner")

    def pause(self) -> None:
        self._request.cancel()
        if not self._is_found:
            dom.fill(self._result, self._offer)

    def _cancelled(self) -> None:
        self.pause()
        self._offer.focus()

    def _search(self) -> None:
        dom.fill(self._result)
        question = questions.partners.rank(self._setting, after=self._opener, top=1)
        self._request.ask(
            question, self._show, self._show_draft, stage="Screening every second word"
        )
        self._request.focus()

    def _show_draft(self, word: str) -> None:
        dom.fill(self._result, el("p", f"So far: {capitals(word)}.", cls="muted"))

    def _show_error(self, failure: Failure) -> None:
        dom.fill(self._result, failure_notice(failure), self._offer)

    def _show(self, ranking: PartnerRanking) -> None:
        self._is_found, best = True, ranking["openers"][0]
        found = "" if ranking["complete"] else " found"
        sentence = (
            f"The best second word{found} is {capitals(best['word'])}."
            + f" The pair takes {best['expected']:.3f} guesses on average."
        )
        pair = self._opener + "-" + best["word"]
        compare = dom.button("Compare the pair", lambda: self._on_compare(pair), "button small")
        dom.fill(self._result, el("p", sentence), compare)
        notices.announce(sentence)
