"""Openings side by side. An opening is named as in the link: "crane", or "arose-until"."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page import dom, links, notices, questions, settings, spelling
from wordle.page.field_form import FieldForm
from wordle.page.openers.card import Card, name_of
from wordle.page.openers.figures import side_by_side
from wordle.page.request import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.page.links import Params
    from wordle.reports.openers import Description, OpenerCost
    from wordle.reports.settings import Asked

MAX_OPENINGS = 6


def read_openings(text: str, list_name: str) -> list[str]:
    def opening(piece: str) -> str:
        words = [links.read_word(word, list_name) for word in piece.split("-")]
        return "-".join(map(spelling.of(list_name).typed, words))

    openings = _distinct([opening(piece) for piece in text.split(",") if piece])
    if len(openings) > MAX_OPENINGS:
        raise InputError(f"It compares more than {MAX_OPENINGS} openers.")
    return openings


def _distinct(openings: list[str]) -> list[str]:
    return [one for index, one in enumerate(openings) if one not in openings[:index]]


class ComparisonPane:
    """Asks for one missing thing at a time, the quick ones first."""

    def __init__(self, root: Element, change: Callable[[Params], object]) -> None:
        self._root, self._change = root, change
        self._entry = FieldForm(root, "opener", self._read)
        self._openings: list[str] = []
        self._best = self._in_hand = ""
        self._shapes: dict[str, Description] = {}
        self._costs: dict[str, OpenerCost] = {}
        self._faults: set[str] = set()
        self._cards: dict[str, Card] = {}
        self._request = Request("openers-compare", dom.part(root, "cost-progress"), self._refused)
        settings.watch(self._show_own_opener)

    def start_over(self, asked: Asked) -> None:
        self._asked, self._best = asked, ""
        self._setting = questions.setting(asked["list"], asked["hard"], site_history=True)
        self._pause_cards()
        for known in self._shapes, self._costs, self._faults, self._cards:
            known.clear()
        dom.fill(dom.part(self._root, "cards"))

    def show(self, openings: list[str]) -> None:
        self._entry.reset()
        self._openings = openings
        self._work()

    def pause(self) -> None:
        self._request.cancel()
        self._entry.reset()
        self._pause_cards()

    def _pause_cards(self) -> None:
        for card in self._cards.values():
            card.pause()

    def add(self, *openings: str) -> None:
        shown = _distinct(list(openings) + self._openings)
        kept, dropped = shown[:MAX_OPENINGS], shown[MAX_OPENINGS:]
        if dropped:
            names = ", ".join(name_of(opening) for opening in dropped)
            verb = "was" if len(dropped) == 1 else "were"
            notices.toast(f"There is room for six openers, so {names} {verb} removed.")
        self._change({"openers": ",".join(kept)})
        self._entry.field.closest("section").scrollIntoView(True)

    def _show_own_opener(self) -> None:
        for card in self._cards.values():
            card.show_whether_own()

    def _replace(self, old: str, new: str) -> None:
        openings = _distinct([new if opening == old else opening for opening in self._openings])
        self._change({"openers": ",".join(filter(None, openings))})
        dom.part(self._root, "figures").focus()

    def _read(self, text: str) -> None:
        def add(openings: list[tuple[str, ...]]) -> None:
            if len(openings) > MAX_OPENINGS:
                self._entry.blame(f"That is {len(openings)} openers, but there is room for six.")
                return
            self._entry.field.value = ""
            self.add(*["-".join(words) for words in openings])

        self._entry.ask(questions.openers.read(self._setting, text=text), add)

    def _shown(self) -> list[str]:
        is_extra = self._best and self._best not in self._openings
        return self._openings + [self._best] * bool(is_extra)

    def _work(self) -> None:
        self._draw()
        wanted = [opening for opening in self._shown() if opening not in self._faults]
        unseen = [opening for opening in wanted if opening not in self._shapes]
        unrated = [opening for opening in wanted if opening not in self._costs]
        self._in_hand = (unseen or unrated or [""])[0]
        ask, setting, words = self._request.ask, self._setting, self._in_hand.split("-")
        if unseen:
            shape = questions.openers.describe(setting, words=words)
            ask(shape, self._keep_shape, stage="Sorting the words")
        elif unrated:
            ask(questions.openers.cost(setting, words=words), self._keep_cost)
        elif not self._best:
            best = questions.openers.best(setting)
            ask(best, self._keep_best, stage="Finding the best known opener")
        else:
            self._request.cancel()

    def _keep_shape(self, shape: Description) -> None:
        self._shapes[self._in_hand] = shape
        self._cards[self._in_hand].show(shape)
        self._work()

    def _keep_cost(self, cost: OpenerCost) -> None:
        self._costs[self._in_hand] = cost
        name = name_of(self._in_hand)
        notices.announce(f"{name} takes {cost['expected']:.3f} guesses on average.")
        self._work()

    def _keep_best(self, cost: OpenerCost) -> None:
        self._best = cost["word"]
        self._costs[self._best] = cost
        self._work()

    def _refused(self, failure: Failure) -> None:
        if self._in_hand:
            self._faults.add(self._in_hand)
            self._cards[self._in_hand].show_fault(failure)
            self._work()
        else:
            self._entry.refuse(failure, is_at_fault=False)

    def _draw(self) -> None:
        shown, holder = self._shown(), dom.part(self._root, "cards")
        for opening in list(self._cards):
            card = self._cards[opening]
            if opening not in shown or card.is_removable != (opening in self._openings):
                card.pause()
                self._cards.pop(opening).element.remove()
                self._faults.discard(opening)
        for index, opening in enumerate(shown):
            if opening not in self._cards:
                self._cards[opening] = self._new_card(opening)
            # A card that stays in its place keeps the focus.
            element, there = self._cards[opening].element, holder.children.item(index)
            if not element.isSameNode(there):
                holder.insertBefore(element, there)
        sound = [opening for opening in shown if opening not in self._faults]
        figures = dom.part(self._root, "figures")
        figures.hidden = not sound
        dom.set_share(figures, "columns", len(sound))
        dom.fill(figures, side_by_side(sound, self._shapes, self._costs, self._best))

    def _new_card(self, opening: str) -> Card:
        is_removable = opening in self._openings  # the best known opener is always there
        card = Card(
            opening, self._asked, lambda new: self._replace(opening, new), self.add, is_removable
        )
        if opening in self._shapes:
            card.show(self._shapes[opening])
        return card
