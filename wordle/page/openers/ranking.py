"""The best openers: shown at once if they were built ahead, else searched on request."""

from __future__ import annotations

from wordle.page import dom, engine, notices
from wordle.page.dom import el
from wordle.page.openers import parts
from wordle.page.progress import Progress
from wordle.page.text import digits
from wordle.text import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element, Json

_CHANNEL = "openers-ranking"
_SEARCHED_TOP = 5
_NOT_BUILT = (
    "There is no ready-made ranking for this list and mode. A search takes seconds for a"
    " short list, minutes for a long one, and far longer for a dictionary."
)


class Ranking:
    def __init__(self, root: Element, on_pick: Callable[[str], object]) -> None:
        self._on_pick = on_pick
        self._holder = dom.part(root, "ranking")
        self._request: Json = {}
        self._is_complete = False
        self._progress = Progress(dom.part(root, "ranking-progress"), self._cancel)

    def show(self, request: Json) -> None:
        if request != self._request:
            self.pause()
            self._request, self._is_complete = request, False
            dom.fill(self._holder, el("p", engine.activity("Loading…"), cls="muted"))
            args = dict(request, search=False)
            engine.ask(_CHANNEL, "openers.rank", args, self._draw, self._show_error)

    def pause(self) -> None:
        engine.cancel(_CHANNEL)
        self._progress.stop()
        if not self._is_complete:
            self._request = {}

    def _search(self) -> None:
        def found(ranking: Json) -> None:
            self._draw(ranking)
            notices.announce(f"The best opener found is {ranking['openers'][0]['word'].upper()}.")

        dom.fill(self._holder)
        self._progress.start("Screening every guess")
        self._progress.focus()
        args = dict(self._request, top=_SEARCHED_TOP)
        engine.ask(_CHANNEL, "openers.rank", args, found, self._show_error, self._progress.update)

    def _cancel(self) -> None:
        engine.cancel(_CHANNEL)
        self._offer_search().focus()

    def _offer_search(self) -> Element:
        button = dom.button(f"Find the best {_SEARCHED_TOP}", self._search)
        dom.fill(self._holder, el("p", _NOT_BUILT, cls="muted"), el("div", button))
        return button

    def _show_error(self, error: Json) -> None:
        self._progress.stop()
        dom.fill(self._holder, el("p", error["message"], cls="notice error"))

    def _draw(self, ranking: Json) -> None:
        self._progress.stop()
        if not ranking["openers"]:
            self._offer_search()
            return
        self._is_complete = True
        rows = [self._row(place, cost) for place, cost in enumerate(ranking["openers"], 1)]
        remark = (
            f"Of {digits(ranking['screened'])} guesses, the {digits(ranking['searched'])} most"
            + " promising were searched. Proven means that no play after that opener does better."
        )
        if ranking["searched"] < ranking["screened"]:
            remark += " An opener that was not searched could still belong here."
        dom.fill(
            self._holder,
            el("p", "Choose one to compare it.", cls="fine"),
            parts.table(["Opener", "Average guesses", "Status"], rows),
            el("p", remark, cls="fine"),
        )

    def _row(self, place: int, cost: Json) -> list[object]:
        word = cost["word"]
        pick = dom.button(word, lambda: self._on_pick(word), "button small quiet word")
        wins = f", wins {percent(cost['win'])}" if cost["win"] < 1 else ""
        name = [el("span", place, cls="openers-place"), pick]
        return [name, f"{cost['expected']:.4f}" + wins, parts.standing(cost["proven"])]
