"""A review on the page, filled in as the engine's news arrives."""

from __future__ import annotations

from wordle.page import dom, engine, notices, own_list
from wordle.page.board import tile_rows
from wordle.page.dom import el
from wordle.page.progress import Progress
from wordle.page.review.figures import guesses
from wordle.page.review.form import CHANNEL
from wordle.page.review.turn import TurnCard
from wordle.page.widgets import stat
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element, Json


class Result:
    def __init__(self, root: Element, on_error: Callable[[Json], object]) -> None:
        self._parts, self._on_error = dom.parts(root), on_error
        self._game: Json = {}
        self._cards: list[TurnCard] = []
        self._report: Json | None = None
        self._progress = Progress(self._parts["progress"], self._cancel)
        dom.on_click(self._parts["prove"], lambda: self._ask(prove=True))

    def start(self, game: Json) -> None:
        game = dict(game, revision=own_list.revision)
        if game == self._game and self._report:
            return
        self._game, self._cards, self._report = game, [], None
        for name in ("turns", "notes", "summary"):
            dom.fill(self._parts[name])
        self._parts["headline"].textContent = "Reviewing…"
        self._parts["unproven"].hidden = True
        self._show_totals(None)
        self._show_ways(None)
        self._ask(prove=False)

    def stop(self) -> None:
        engine.cancel(CHANNEL)
        self._settle()

    def _ask(self, prove: bool) -> None:
        self._parts["result"].setAttribute("aria-busy", "true")
        self._parts["prove"].hidden = True
        self._progress.start("Starting")
        args = dict(self._game, prove=prove)
        engine.ask(CHANNEL, "review.review", args, self._finish, self._fail, self._hear)
        if prove:
            self._progress.focus()

    def _hear(self, news: Json) -> None:
        if "figures" in news:
            if not self._report:  # a deeper search replaces all figures at once, so they add up
                self._cards[news["index"]].show(news["figures"])
        elif "turns" not in news:
            self._progress.update(news)
        elif not self._cards:
            self._cards = [TurnCard(index + 1, turn) for index, turn in enumerate(news["turns"])]
            dom.fill(self._parts["turns"], [card.element for card in self._cards])
            dom.fill(self._parts["notes"], [el("p", text, cls="notice") for text in news["notes"]])
            self._parts["headline"].textContent = _headline(news)

    def _finish(self, report: Json) -> None:
        if self._report:
            for index, card in enumerate(self._cards):
                card.show(report["turns"][index])
        self._report = report
        self._parts["summary"].textContent = report["summary"]
        self._parts["unproven"].hidden = report["proven"] and report["par_proven"]
        self._show_totals(report)
        self._show_ways(report)
        self._settle()
        notices.announce(report["summary"])

    def _fail(self, error: Json) -> None:
        self._settle()
        self._on_error(error)

    def _cancel(self) -> None:
        self.stop()
        if self._report:
            self._parts["prove"].focus()
        else:
            self._progress.offer_resume(lambda: self.start(self._game))

    def _settle(self) -> None:
        self._progress.stop()
        for card in self._cards:
            card.stop()
        self._parts["prove"].hidden = not self._report or self._report["proven"]
        self._parts["result"].setAttribute("aria-busy", "false")

    def _show_totals(self, report: Json | None) -> None:
        par = loss = luck = None
        if report:
            par = guesses(report, "par", report["par_proven"])
            loss = guesses(report, "loss", report["proven"] and report["par_proven"])
            luck = guesses(report, "luck", report["proven"])
        totals = [stat("Par", par, "par"), stat("Loss", loss, "loss"), stat("Luck", luck, "luck")]
        dom.fill(self._parts["totals"], stat("Guesses", len(self._game["rows"]), "guesses"), totals)

    def _show_ways(self, report: Json | None) -> None:
        ways = [_way("This game", self._game["rows"], "game")]
        remark = None
        if report and report["answer"]:
            ways.append(_way("The solver", report["engine"], "engine"))
            ways.append(_way("Luck-free", report["luck_free"], "luck-free"))
            remark = (
                "The solver sees only the colours. The luck-free path is the shortest from your "
                "opener that leaves just the answer before playing it."
            )
        elif report:
            remark = "Add the answer under Edit to see how the solver would have played."
        dom.fill(
            self._parts["ways"], el("div", ways, cls="review-ways"), el("p", remark, cls="fine")
        )


def _headline(outline: Json) -> str:
    played = counted(len(outline["turns"]), "guess", "guesses")
    answer = (outline["answer"] or "").upper()
    if outline["status"] == "won":
        return f"{answer} in {played}"
    text = "Not solved" if outline["status"] == "lost" else "Unfinished"
    return f"{text}: the answer was {answer}" if answer else text


def _way(title: str, rows: list[tuple[str, str]] | None, name: str) -> Element:
    picture = tile_rows(rows, "small") if rows else el("p", "None fits in six rows.", cls="fine")
    return el("div", el("h2", title), picture, data_way=name)
