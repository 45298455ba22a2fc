"""Draws the engine's advice: the headline, the runners-up and the words left."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.page import dom
from wordle.page.dom import el
from wordle.page.solve import wording
from wordle.page.solve.headline import Headline
from wordle.page.spelling import face
from wordle.page.text import date
from wordle.page.widgets import word_list
from wordle.rules import MAX_ROWS, is_won
from wordle.text import counted, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element
    from wordle.reports.ratings import Rating
    from wordle.reports.solve import Advice
    from wordle.rules import Position

_PROVEN = "Proven: the search ruled out every other guess."
_BEST_FOUND = "Best found: the search tried the most promising guesses, and not all of them."
_SPOILERS = (
    "everyday",
    "explanation",
    "notes",
    "runners",
    "left-title",
    "left-source",
    "words",
    "rare-title",
    "rare-words",
)


class Panel:
    def __init__(self, root: Element, on_pick: Callable[[str], object]) -> None:
        self._parts, self._headline = dom.parts(root), Headline(root)
        self._on_pick = on_pick
        self.max_rows = MAX_ROWS
        self._words_of: Advice | None = None  # the advice whose words are shown, or soon will be
        self._rare: list[str] = []
        self._parts["rare"].addEventListener("toggle", lambda _: self._show_rare_words())
        dom.on_click(self._parts["everyday"], lambda: on_pick(self._parts["everyday"].value))

    def clear(self, label: str, busy: bool) -> None:
        """No advice: it is on its way, or the rows are at fault."""
        self._headline.show(label, "", busy, "")
        self._headline.show_figures(wording.NO_FIGURES)
        self._words_of = None
        for name in ("why", "others", "left", "own", "everyday"):
            self._parts[name].hidden = True

    def erase(self) -> None:
        """Take the last advice out of the document, where `clear` only hides it."""
        self._rare = []
        for name in _SPOILERS:
            dom.fill(self._parts[name])
        self._parts["everyday"].value = self._parts["everyday"].title = ""

    def give_way(self) -> None:
        """Leave the headline to Nudge."""
        self.clear("", False)
        self._parts["headline"].setAttribute("data-nudge", "")

    def show_end(self, rows: Position) -> None:
        self.clear("Out of guesses", False)
        if is_won(rows):
            self._headline.show_win(rows, self.max_rows)

    def show(self, advice: Advice) -> None:
        if advice["status"] == "won":
            self.show_end(advice["rows"])
            return
        self._show_suggestion(advice)
        self._show_everyday(advice)
        self._show_runners_up(advice)
        self._parts["own"].hidden = False
        if self._words_of is None:  # they are the same in each improvement of the advice
            self._words_of = advice
            dom.after_paint(lambda: self._show_words(advice))

    def show_guess(self, advice: Advice) -> None:
        """The headline alone."""
        guess, busy = advice["guess"] or "", not advice["settled"]
        self._headline.show(wording.label(advice), guess, busy, wording.badge(advice))
        self._headline.show_figures(wording.figures(advice))

    def _show_suggestion(self, advice: Advice) -> None:
        settled, own = advice["settled"], advice["source"] == "own opener"
        self.show_guess(advice)
        parts = self._parts
        parts["why"].hidden = False
        condition = "" if advice["listed"] else "If the colours are right: "
        parts["explanation"].textContent = condition + " ".join(advice["outlook"])
        dom.fill(parts["notes"], [el("p", note, cls="notice") for note in advice["notes"]])
        parts["notes"].hidden = not advice["notes"]
        parts["proof"].hidden = own or not settled or not advice["listed"]
        parts["verdict"].textContent = _PROVEN if advice["proven"] else _BEST_FOUND
        # Proving an opener best means solving the game for every other one, which takes days.
        parts["prove"].hidden = advice["proven"] or not advice["rows"]

    def _show_everyday(self, advice: Advice) -> None:
        """It takes the room that a test word's chance leaves, so nothing moves when it comes."""
        button, rating = self._parts["everyday"], advice["everyday"]
        button.hidden = not rating or advice["status"] != "open"
        if rating:
            word = button.value = rating["guess"]
            cost = wording.extra(rating["expected"], advice["expected"])
            dom.fill(
                button,
                el("span", el("small", "or "), el("b", face(word), cls="word")),
                " ",
                el("small", cost),
            )
            button.title = wording.everyday(rating, advice)
            self._parts["explanation"].append(" " + button.title)

    def _show_runners_up(self, advice: Advice) -> None:
        others = advice["runners_up"] or []
        risky = any(wording.may_lose(rating["win"]) for rating in others)
        self._parts["others"].hidden = not others
        self._parts["win-column"].hidden = not risky
        dom.fill(self._parts["runners"], [self._runner(other, advice, risky) for other in others])

    def _runner(self, rating: Rating, advice: Advice, risky: bool) -> Element:
        word = rating["guess"]
        pick = dom.button(face(word), lambda: self._on_pick(word), "button small word")
        figures = [
            wording.extra(rating["expected"], advice["expected"]),
            str(rating["worst"] or wording.UNKNOWN),
        ]
        figures.append(percent(rating["chance"]))
        if risky:
            figures.append(wording.UNKNOWN if rating["win"] is None else percent(rating["win"]))
        cells = [el("td", figure, cls="number") for figure in figures]
        return el("tr", el("th", pick, scope="row"), cells)

    def _show_words(self, advice: Advice) -> None:
        if advice is not self._words_of:
            return
        parts, listed = self._parts, advice["listed"]
        words = advice["candidates"] if listed else advice["rare"]
        chances = advice["chances"] if listed else advice["rare_chances"]
        source = the_list(advice["list"])
        parts["left"].hidden = False
        parts["left-title"].textContent = counted(len(words), "word") + " left"
        parts["left-source"].textContent = (
            f"On {source}, likeliest first."
            if listed
            else f"Nothing on {source} fits, but these valid words do. Likeliest first."
        )
        through = advice["history_through"]
        parts["history"].hidden = not through
        parts["history"].textContent = through and f"Past answers are known up to {date(through)}."
        note = (lambda i: percent(chances[i])) if len(words) > 1 else None
        dom.fill(parts["words"], word_list(words, note, self._on_pick, 18, advice["used"]))
        rare = self._rare = advice["rare"] if listed else []
        parts["rare"].hidden = not rare
        parts["rare-title"].textContent = counted(len(rare), "rarer word fits", "rarer words fit")
        self._show_rare_words()

    def _show_rare_words(self) -> None:
        """Only once they are unfolded: drawing them would hold up the advice."""
        shown = word_list(self._rare, None, self._on_pick, 20) if self._parts["rare"].open else []
        dom.fill(self._parts["rare-words"], shown)
