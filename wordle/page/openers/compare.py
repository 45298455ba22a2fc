"""Openings side by side. An opening is named as in the link: "crane", or "arose-until"."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page import dom, engine, notices, settings
from wordle.page.dom import el
from wordle.page.openers import parts
from wordle.page.openers.card import Card, name_of
from wordle.page.progress import Progress
from wordle.page.text import digits
from wordle.rules import checked_word
from wordle.text import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element, Json
    from wordle.page.links import Params

MAX_OPENINGS = 6
_CHANNEL = "openers-compare"
_UNKNOWN = "…"


def read_openings(text: str) -> list[str]:
    openings = []
    for piece in filter(None, text.split(",")):
        opening = "-".join(checked_word(word) for word in piece.split("-"))
        if opening not in openings:
            openings.append(opening)
    if len(openings) > MAX_OPENINGS:
        raise InputError(f"It compares more than {MAX_OPENINGS} openers.")
    return openings


class Comparison:
    """Asks for one missing thing at a time, the quick ones first."""

    def __init__(self, root: Element, change: Callable[[Params], object]) -> None:
        self._root, self._change = root, change
        self._field = dom.part(root, "opener")
        self._request: Json = {}
        self._openings: list[str] = []
        self._best = ""
        self._shapes: dict[str, Json] = {}
        self._costs: dict[str, Json] = {}
        self._faults: set[str] = set()
        self._cards: dict[str, Card] = {}
        self._progress = Progress(dom.part(root, "cost-progress"), self._cancel)
        dom.on_submit(dom.part(root, "opener-form"), self._read_field)
        settings.watch(self._show_own_opener)

    def show(self, request: Json, openings: list[str]) -> None:
        if request != self._request:
            self._request, self._best = request, ""
            for known in self._shapes, self._costs, self._faults, self._cards:
                known.clear()
            dom.fill(dom.part(self._root, "cards"))
        parts.show_fault(self._root, "opener", "")
        self._openings = openings
        self._work()

    def pause(self) -> None:
        engine.cancel(_CHANNEL)
        engine.cancel("openers-read")
        self._progress.stop()

    def add(self, opening: str) -> None:
        others = [other for other in self._openings if other != opening]
        if len(others) == MAX_OPENINGS:
            notices.toast(f"There is room for six openers, so {name_of(others.pop())} was removed.")
        others.insert(0, opening)
        self._change({"openers": ",".join(others)})
        self._field.closest("section").scrollIntoView(True)

    def _show_own_opener(self) -> None:
        for card in self._cards.values():
            card.show_whether_own()

    def _remove(self, opening: str) -> None:
        self._change({"openers": ",".join(other for other in self._openings if other != opening)})
        dom.part(self._root, "figures").focus()

    def _read_field(self) -> None:
        def read(reply: Json) -> None:
            self._field.value = ""
            self.add("-".join(reply["words"]))

        args = dict(self._request, text=self._field.value)
        engine.ask("openers-read", "openers.read", args, read, self._show_error)

    def _show_error(self, error: Json) -> None:
        parts.show_fault(self._root, "opener", error["message"])

    def _shown(self) -> list[str]:
        is_extra = self._best and self._best not in self._openings
        return self._openings + [self._best] * bool(is_extra)

    def _work(self) -> None:
        self._draw()
        wanted = [opening for opening in self._shown() if opening not in self._faults]
        unseen = [opening for opening in wanted if opening not in self._shapes]
        unrated = [opening for opening in wanted if opening not in self._costs]
        if unseen:
            self._ask("describe", unseen[0], "Sorting the words", self._keep_shape)
        elif unrated:
            self._ask("cost", unrated[0], "Searching", self._keep_cost)
        elif not self._best:
            self._ask("best", "", "Finding the best known opener", self._keep_best)
        else:
            engine.cancel(_CHANNEL)
            self._progress.stop()

    def _ask(self, op: str, opening: str, stage: str, keep: Callable[[str, Json], None]) -> None:
        def answered(reply: Json) -> None:
            keep(opening, reply)
            self._work()

        def refused(error: Json) -> None:
            if opening:
                self._faults.add(opening)
                self._cards[opening].show_fault(error["message"])
                self._work()
            else:
                self._progress.stop()
                dom.part(self._root, "opener-fault").textContent = error["message"]

        self._progress.start(stage)
        args = dict(self._request, text=opening)
        engine.ask(_CHANNEL, "openers." + op, args, answered, refused, self._progress.update)

    def _keep_shape(self, opening: str, shape: Json) -> None:
        self._shapes[opening] = shape
        self._cards[opening].show(shape, self._request)

    def _keep_cost(self, opening: str, cost: Json) -> None:
        self._costs[opening] = cost
        notices.announce(f"{name_of(opening)} takes {cost['expected']:.3f} guesses on average.")

    def _keep_best(self, _: str, cost: Json) -> None:
        self._best = cost["word"]
        self._costs[self._best] = cost

    def _cancel(self) -> None:
        engine.cancel(_CHANNEL)
        self._progress.offer_resume(self._work)

    def _draw(self) -> None:
        shown, holder = self._shown(), dom.part(self._root, "cards")
        for opening in list(self._cards):
            card = self._cards[opening]
            if opening not in shown or card.is_removable != (opening in self._openings):
                self._cards.pop(opening).element.remove()
                self._faults.discard(opening)
        for index, opening in enumerate(shown):
            if opening not in self._cards:
                self._cards[opening] = self._new_card(opening)
            # A card that stays in its place keeps the focus.
            element, there = self._cards[opening].element, holder.children.item(index)
            if not element.isSameNode(there):
                holder.insertBefore(element, there)
        self._draw_figures([opening for opening in shown if opening not in self._faults])

    def _new_card(self, opening: str) -> Card:
        card = Card(opening, (lambda: self._remove(opening)) if opening in self._openings else None)
        if opening in self._shapes:
            card.show(self._shapes[opening], self._request)
        return card

    def _draw_figures(self, openings: list[str]) -> None:
        best = self._costs.get(self._best)

        def row(label: str, known: dict[str, Json], text: Callable[[Json], object]) -> list[object]:
            cells: list[object] = [label]
            return cells + [text(known[one]) if one in known else _UNKNOWN for one in openings]

        def extra(cost: Json) -> str:
            if not best:
                return _UNKNOWN
            return "best" if cost == best else f"{cost['expected'] - best['expected']:+.3f}"

        costs, shapes = self._costs, self._shapes
        rows = [
            row("Average guesses", costs, _average),
            row("Above the best", costs, extra),
            row("Worst case", costs, lambda cost: str(cost["worst"])),
            row("Games won", costs, lambda cost: percent(cost["win"])),
            row("Largest bucket", shapes, lambda shape: digits(shape["largest"])),
            row("Entropy, in bits", shapes, lambda shape: f"{shape['entropy']:.2f}"),
            row("Coverage", shapes, _coverage),
        ]
        names = [
            el("span", name_of(opening).replace("+ ", "+\u00a0"), cls="word")
            for opening in openings
        ]
        names.insert(0, None)
        holder = dom.part(self._root, "figures")
        holder.hidden = not openings
        dom.fill(holder, parts.table(names, rows))


def _average(cost: Json) -> list[Element]:
    return [el("b", f"{cost['expected']:.3f}"), parts.standing(cost["proven"])]


def _coverage(shape: Json) -> list[object]:
    share = percent(shape["covered"] / shape["answers"])
    return [digits(shape["covered"]), el("small", share, cls="muted")]
