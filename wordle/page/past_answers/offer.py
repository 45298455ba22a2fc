"""The offer to record a finished game's answer as the Times' puzzle of a day."""

from __future__ import annotations

from wordle.game.days import day_before, is_day
from wordle.page import clock, dom, engine, history_store, notices, questions, text
from wordle.page.dom import el
from wordle.page.history_store import DAY
from wordle.times_days import FIRST_DAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.reports.history import Puzzle

_offers: list[_Offer] = []
_recorded_here: dict[str, str] = {}  # each answer's day, while this tab can undo it


def show_offer(element: Element, answer: str, day: str | None) -> None:
    known = [offer for offer in _offers if offer.element.isSameNode(element)]
    if not known:
        _offers.append(_Offer(element, f"history-offer-{len(_offers)}"))
    (known or _offers)[-1].show(answer, day)


class _Offer:
    def __init__(self, element: Element, channel: str) -> None:
        self.element, self._channel = element, channel
        self._answer = ""
        self._day: str | None = None
        self._drawn_for: object = None
        self._takes_focus = False
        history_store.watch(self._refresh)

    def show(self, answer: str, day: str | None) -> None:
        if answer != self._answer:
            dom.fill(self.element)
        wanted = (answer, day, history_store.revision())
        if wanted == self._drawn_for and self.element.childElementCount:
            return
        self._answer, self._day, self._drawn_for = answer, day, wanted
        engine.cancel(self._channel)
        recorded_day = _recorded_here.get(answer, "")
        if history_store.entries.get(DAY + recorded_day) == answer:
            self._draw_recorded(recorded_day)
        elif answer:
            question = questions.history.is_worth_recording(
                questions.whole_history(), answer=answer, day=day, today=clock.today()
            )
            engine.ask(self._channel, question, self._draw_offer, lambda _: dom.fill(self.element))

    def _refresh(self) -> None:
        if self.element.childElementCount:
            self.show(self._answer, self._day)

    def _draw_offer(self, is_wanted: bool) -> None:
        if not is_wanted:
            dom.fill(self.element)
            return
        today = clock.today()
        day = self._day or today
        card = dom.template("past_answers-offer")
        parts = dom.parts(card)
        field, choice, fault = parts["date"], parts["choice"], parts["fault"]
        days = {"today": today, "yesterday": day_before(today)}
        field.min, field.max, field.value = FIRST_DAY, today, day
        choice.value = {days[name]: name for name in days}.get(day, "other")

        def show_field(_: object = None) -> None:
            field.hidden, fault.textContent = choice.value != "other", ""

        parts["answer"].textContent = self._answer.upper()
        choice.addEventListener("change", show_field)
        dom.on_click(parts["yes"], lambda: self._record(days.get(choice.value, field.value), fault))
        show_field()
        self._put(card, parts["yes"])

    def _record(self, day: str, fault: Element) -> None:
        def keep(puzzle: Puzzle) -> None:
            _recorded_here[puzzle["answer"]] = day
            self._takes_focus = True
            history_store.record({day: puzzle["answer"]})
            notices.announce("Recorded.")

        if not is_day(day):
            fault.textContent = "Choose the puzzle's date."
            return
        history_store.catch_up()
        question = questions.history.recordable(
            questions.whole_history(), answer=self._answer, day=day, today=clock.today()
        )
        engine.ask(self._channel, question, keep, lambda error: dom.fill(fault, error["message"]))

    def _draw_recorded(self, day: str) -> None:
        def undo() -> None:
            self._takes_focus = True
            history_store.remove(DAY + day)

        said = f"{self._answer.upper()} is recorded as the Times' answer of {text.date(day)}"
        said += "." if history_store.is_saved() else ", but only until this tab is closed."
        button = dom.button("Undo", undo, "button small quiet")
        line = el("p", said, cls="fine")
        self._put(el("div", line, button, cls="past-recorded", data_testid="recorded"), button)

    def _put(self, content: Element, control: Element) -> None:
        dom.fill(self.element, content)
        if self._takes_focus:  # the button that was pressed is gone
            self._takes_focus = False
            control.focus()
