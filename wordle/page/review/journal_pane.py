"""The journal: what the player's reviews show, and each game to reopen or remove."""

from __future__ import annotations

from wordle.alphabets import capitals
from wordle.game import journal
from wordle.game.journal_summary import summary
from wordle.page import dom, journal_store, links, notices, spelling, text
from wordle.page.dom import el
from wordle.page.journal_store import store
from wordle.page.review import address, headline, trend
from wordle.page.widgets import batched, stat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.game.journal import Entry
    from wordle.game.journal_summary import Opener, Period, Summary
    from wordle.page.dom import Element

_FIRST_GAMES, _MORE_GAMES, _OPENERS = 14, 100, 6


class JournalPane:
    def __init__(self, element: Element) -> None:
        self._element = element
        # Each keeps its line, with Undo, until the pane closes.
        self._removed: dict[str, Entry] = {}
        self._figures = el("div", cls="stack")
        journal_store.watch(self._refresh)

    def show(self) -> None:
        self._removed = {}
        self._draw()

    def _refresh(self) -> None:
        if self._element.getClientRects().length:
            self._draw()

    def _draw(self) -> None:
        kept = store.entries()
        self._removed = {key: entry for key, entry in self._removed.items() if key not in kept}
        entries = journal.in_order(list(kept.values()) + list(self._removed.values()))
        games = el("ol", cls="journal-games")
        more = batched(
            games, len(entries), lambda i: self._line(entries[-1 - i]), _FIRST_GAMES, _MORE_GAMES
        )
        listing = el("div", el("h2", "Games"), games, more, cls="card stack tight")
        self._draw_figures([entry for entry in entries if journal.key_of(entry) in kept])
        dom.fill(self._element, self._figures, listing if entries else None)

    def _draw_figures(self, entries: Sequence[Entry]) -> None:
        report = summary(entries)
        overall = report["overall"]
        cards = _cards(report, overall) if overall else [dom.template("review-no-journal")]
        dom.fill(self._figures, cards)

    def _line(self, entry: Entry) -> Element:
        line, key = el("li", data_testid="journal-game"), journal.key_of(entry)
        answer = capitals(entry["answer"] or "", spelling.of(entry["list"]).alphabet)
        won = journal.is_won(entry)
        name = f"{answer} in {journal.guesses(entry)}" if won else f"{answer or 'Game'} not solved"

        def toggle() -> None:
            if self._removed.pop(key, None):
                store.put(entry)
            else:
                self._removed[key] = entry
                store.remove(entry)
            notices.announce(name + (" is removed." if key in self._removed else " is back."))
            draw()
            self._draw_figures(journal.in_order(store.entries().values()))
            line.querySelector("button").focus()

        def draw() -> None:
            if key in self._removed:
                undo = dom.button("Undo", toggle, "button small")
                dom.fill(line, el("span", f"Removed: {name}", cls="muted"), undo)
                return
            when = el("small", headline.puzzle(entry["day"], entry["number"]), cls="fine")
            link = links.link_to("review", address.params_of(address.game_in(entry)))
            skill = el("span", el("small", "skill ", cls="fine"), el("b", entry["skill"]))
            remove = dom.icon_button("close", "Remove " + name, toggle)
            dom.fill(line, el("a", el("b", name), when, href=link), skill, remove)

        draw()
        return line


def _cards(report: Summary, overall: Period) -> list[Element]:
    averages = [
        stat("Games", text.digits(overall["games"]), "games"),
        stat("Skill", round(overall["skill"]), "skill"),
        stat("Luck", round(overall["luck_score"]), "luck"),
        stat("Guesses", f"{overall['guesses']:.2f}", "guesses"),
    ]
    chart = [el("p", "A chart appears with your second game.", cls="fine")]
    if len(report["trend"]) > 1:
        chart = trend.charts(report["trend"])
    versus, habit = report["versus"], report["habit"]
    return [
        _card("Your averages", el("dl", averages, cls="stats"), chart),
        _card("You and the solver", el("p", versus["text"])) if versus else None,
        _card("Your costliest habit", el("p", habit["text"])) if habit else None,
        _card("Your openers", _openers(report["openers"][:_OPENERS])),
    ]


def _card(title: str, *content: object) -> Element:
    return el("div", el("h2", title), content, cls="card stack tight")


def _openers(openers: Sequence[Opener]) -> Element:
    titles = [el("th", name, scope="col", cls="number") for name in ("Games", "Cost in guesses")]
    lines = [
        el(
            "tr",
            el("th", capitals(opener["word"]), scope="row"),
            el("td", text.digits(opener["games"]), cls="number"),
            el("td", f"{opener['cost']:.2f}", cls="number"),
        )
        for opener in openers
    ]
    head = el("thead", el("tr", el("th", "Opener", scope="col"), titles))
    return el("table", head, el("tbody", lines), cls="table")
