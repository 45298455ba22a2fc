"""The headline in Nudge mode: hints one at a time, and an opinion of the player's own word."""

from __future__ import annotations

from wordle.page import dom, engine, notices, questions, spelling, storage
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.reports.settings import Setting
    from wordle.rules import Position

_HINTS, _OPINION = "solve.hints", "solve.opinion"
_STEPS = ("How many?", "Repeats?", "Letters", "A place", "The word")
_INVITATION = "No spoilers: the best word stays hidden. Stuck? Ask for a hint."


class Nudge:
    def __init__(self, root: Element) -> None:
        self._parts = dom.parts(root)
        self._key = ""  # of the position, under which the tab remembers its count of hints
        self._count = 0  # hints asked for
        self._texts: list[str] | None = None  # hints found so far, once the engine is asked
        self._word = self._opinion = ""
        dom.on_click(self._parts["next-hint"], self._want_hint)
        dom.on_click(self._parts["judge"], self._want_opinion)

    def move_to(self, setting: Setting, rows: Position, key: str) -> None:
        self.stop()
        self._setting, self._rows, self._key = setting, rows, "solve-hints-1:" + key
        stored = storage.read_draft(self._key)
        self._count = min(int(stored), len(_STEPS)) if stored.isdigit() else 0
        if self._count:
            self._ask_hints()
        self._draw()

    def stop(self) -> None:
        if self._key:
            engine.cancel(_HINTS)
            engine.cancel(_OPINION)
            self._key, self._count, self._texts = "", 0, None
            self._word = self._opinion = ""
            self._draw()

    def follow_word(self, word: str) -> None:
        """The whole word in the next row, or "". An opinion goes when its word does."""
        word = word if self._key else ""
        self._parts["judge"].hidden = not word
        if word != self._word:
            self._word = word
            self._drop_opinion()
            self._draw()

    def _want_hint(self) -> None:
        self._drop_opinion()
        if self._count < len(_STEPS) and self._count <= len(self._texts or ()):
            self._count += 1
            storage.write_draft(self._key, str(self._count))
            if self._texts is None:
                self._ask_hints()
        self._draw()

    def _ask_hints(self) -> None:
        self._texts = []
        question = questions.hints.nudge(self._setting, rows=self._rows)
        engine.ask(_HINTS, question, self._take_hints, self._fail, self._take_hints)

    def _take_hints(self, texts: list[str]) -> None:
        self._texts = texts
        self._draw()

    def _fail(self, error: Failure) -> None:
        self._count, self._texts = 0, None
        self._draw()
        notices.toast(error["message"])

    def _want_opinion(self) -> None:
        self._take_opinion(engine.activity(f"Working out {spelling.capitals(self._word)}…"))
        question = questions.hints.opinion(self._setting, rows=self._rows, word=self._word)
        engine.ask(
            _OPINION, question, self._take_opinion, lambda why: self._take_opinion(why["message"])
        )

    def _take_opinion(self, text: str) -> None:
        self._opinion = text
        self._draw()

    def _drop_opinion(self) -> None:
        if self._opinion:
            engine.cancel(_OPINION)
            self._opinion = ""

    def _draw(self) -> None:
        parts, count = self._parts, self._count
        given = (self._texts or [])[:count]
        is_waiting = len(given) < count
        latest = engine.activity("Thinking…") if is_waiting else given[-1] if given else ""
        text = self._opinion or latest or _INVITATION
        if parts["nudge-text"].textContent != text:  # it is a live region
            parts["nudge-text"].textContent = text
        parts["nudge-text"].classList.toggle("muted", not (self._opinion or given))
        step = min(count, len(_STEPS) - 1)
        parts["hint-number"].textContent = f"Hint {step + 1} of {len(_STEPS)}"
        parts["hint-name"].textContent = _STEPS[step]
        is_spent = is_waiting or count == len(_STEPS)
        parts["next-hint"].setAttribute("aria-disabled", "true" if is_spent else "false")
        dom.fill(parts["hints"], [el("li", hint) for hint in given])
        parts["given"].hidden = not given
