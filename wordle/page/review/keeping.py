"""A review's place in the journal: the player's own game goes in, and any other when asked."""

from __future__ import annotations

from wordle.game import journal
from wordle.page import clock, dom, journal_store
from wordle.page.dom import el
from wordle.page.journal_store import store
from wordle.page.review import seen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.journal import Entry
    from wordle.page.dom import Element
    from wordle.reports.games import WrittenGame
    from wordle.reports.review import Review


def known(game: WrittenGame) -> Entry | None:
    return store.find(journal.name_of(game["rows"]), game["day"])


def dating(game: WrittenGame) -> tuple[str, int | None]:
    return journal.dating(game["day"], known(game), clock.today())


class Keeping:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._status = el("span", role="status", cls="fine", data_testid="journal-status")
        self._button = dom.button("", self._toggle, "button quiet small")
        self._button.setAttribute("data-once", "")
        self._entry: Entry | None = None
        self._added: Entry | None = None  # the game that went in last
        self.redated: Entry | None = None  # the entry whose day the player has just changed
        dom.fill(element, self._status, self._button)
        journal_store.watch(self._draw)

    def clear(self) -> None:
        self._entry = None
        self._draw()

    def show(self, game: WrittenGame, report: Review, day: str, number: int | None) -> None:
        if report["status"] == "open":
            return
        entry, earlier = journal.entry_of(report, day, number), self.redated or known(game)
        self._entry = entry
        if seen.to_journal.has(game):
            if not earlier or earlier == self._added:
                self._added = entry
            store.put(entry, earlier)
            seen.to_journal.drop(game)
        self.redated = None
        self._draw()

    def take_back(self, game: WrittenGame) -> None:
        """The game was not as it was entered."""
        seen.to_journal.drop(game)
        if self._added and self._added["rows"] == journal.name_of(game["rows"]):
            store.remove(self._added)

    def _kept(self) -> Entry | None:
        return store.find(self._entry["rows"], self._entry["day"]) if self._entry else None

    def _toggle(self) -> None:
        if kept := self._kept():
            store.remove(kept)
        elif self._entry:
            store.put(self._entry)
        self._draw()

    def _draw(self) -> None:
        self._element.hidden = not self._entry
        status, label = "Not in your journal", "Add it"
        if kept := self._kept():
            is_saved = store.is_saved(kept)
            status, label = "In your journal" if is_saved else "Kept only in this tab", "Remove"
        self._status.textContent = status
        self._button.textContent = label
