"""A screenshot for a view: chosen, pasted, dropped, or shared to the installed app."""

from __future__ import annotations

import js

from wordle import picture_limits
from wordle.errors import InputError
from wordle.page import dom, engine, keys, notices, questions, router, spelling
from wordle.page.dom import el
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordle.errors import Failure
    from wordle.page.dom import Element, Event
    from wordle.reports.pictures import ScreenshotRows

_CHANNEL = "picture"
_inputs: dict[str, PictureInput] = {}  # by view

_LABEL = "Picture"


class PictureInput:
    """Fills `slot` with a button. It hands on nothing once the slot has left the document."""

    def __init__(
        self,
        view: str,
        slot: Element,
        on_board: Callable[[ScreenshotRows], object],
        on_error: Callable[[str], object],
        on_text: Callable[[str], object] | None = None,
        cls: str = "button",
        needs_letters: bool = False,
        boards: int = 1,
        max_rows: Callable[[], int] = lambda: MAX_ROWS,
    ) -> None:
        _inputs[view] = self
        self._slot, self._needs_letters, self._boards = slot, needs_letters, boards
        self._max_rows = max_rows
        self._on_board, self._on_error, self._on_text = on_board, on_error, on_text
        self._latest: object = None  # stands for the picture being read
        self._field = el(
            "input", type="file", accept="image/*", hidden=True, data_testid="image-input"
        )
        self._field.addEventListener("change", self._chosen)
        self._caption = el("span", _LABEL)
        self._button = dom.button([dom.icon("picture"), self._caption], self._choose, cls)
        self._button.setAttribute("data-once", "")
        dom.fill(slot, self._button, self._field)
        dom.document.addEventListener("paste", self._pasted, True)  # ahead of the view's own
        dom.document.addEventListener("dragover", self._dragged)
        dom.document.addEventListener("drop", self._dropped)
        if js.location.search == "?shared":
            self._collect_shared()

    def take(self, file: Any, is_shared: bool = False) -> None:
        """Read this picture, in place of any that is still being read."""
        turn = self._latest = object()

        def step(action: Callable[[Any], object]) -> Callable[[Any], None]:
            return lambda value: self._go_on(turn, lambda: action(value))

        def open_file(_: object) -> None:
            _check_list()
            picture_limits.check_bytes(file.size)
            _prepare_reader()
            dom.settle(js.glue.openPicture(file), step(scale), step(explain))

        def scale(image: Any) -> None:
            size = picture_limits.reading_size(image.naturalWidth, image.naturalHeight)
            scaled = js.glue.pixels(image, *size)
            dom.settle(scaled, step(lambda pixels: read(pixels, *size)), step(explain))

        def read(pixels: object, width: int, height: int) -> None:
            question = questions.pictures.read(
                width=width,
                height=height,
                needs_letters=self._needs_letters,
                boards=self._boards,
                max_rows=self._max_rows(),
            )
            engine.ask(_CHANNEL, question, step(self._hand_on), step(refuse), attached=pixels)

        def explain(_: str) -> None:
            head = js.glue.head(file, picture_limits.HEAD_BYTES)
            dom.settle(
                head,
                step(lambda values: self._fail(picture_limits.why_unopened(bytes(list(values))))),
                step(lambda _: self._fail("That file could not be read.")),
            )

        def refuse(failure: Failure) -> None:
            if is_shared and failure.get("field") == "letters":
                self._rest()
                router.go("review")
                _inputs["review"].take(file)
            else:
                self._fail(failure["message"])

        self._button.setAttribute("aria-busy", "true")
        self._caption.textContent = "Reading…"
        (notices.announce if engine.is_ready() else notices.toast)(
            engine.activity("Reading the picture…")
        )
        step(open_file)(None)

    def _go_on(self, turn: object, action: Callable[[], object]) -> None:
        if turn is not self._latest:
            return
        if not self._slot.isConnected:
            self._rest()
            return
        try:
            action()
        except InputError as error:
            self._fail(error.message)

    def _hand_on(self, board: ScreenshotRows) -> None:
        self._rest()
        self._on_board(board)

    def _fail(self, message: str) -> None:
        self._rest()
        self._on_error(message)

    def _rest(self) -> None:
        self._latest = None
        self._button.removeAttribute("aria-busy")
        self._caption.textContent = _LABEL

    def _choose(self) -> None:
        try:
            _check_list()
        except InputError as error:
            self._on_error(error.message)
        else:
            self._field.click()
            _prepare_reader()

    def _chosen(self, _: Event) -> None:
        file = self._field.files.item(0)
        if file:
            self.take(file)
        self._field.value = ""  # so that the same file can be picked again

    def _pasted(self, event: Event) -> None:
        # Office programs copy text with a picture of it, and a text field wants the text.
        if keys.is_for_view(event.target) or not event.clipboardData.getData("text"):
            self._take_file_of(event, event.clipboardData)

    def _dragged(self, event: Event) -> None:
        if self._is_shown() and "Files" in list(event.dataTransfer.types):
            event.preventDefault()  # which allows the drop

    def _dropped(self, event: Event) -> None:
        self._take_file_of(event, event.dataTransfer)

    def _take_file_of(self, event: Event, transfer: Any) -> None:
        if self._is_shown() and transfer.files.length:
            event.preventDefault()
            event.stopImmediatePropagation()
            self.take(transfer.files.item(0))

    def _is_shown(self) -> bool:
        return bool(self._slot.isConnected) and not dom.document.querySelector("dialog[open]")

    def _collect_shared(self) -> None:
        """The service worker has sent text to Review or a picture to Solve, and gives it once."""
        dom.attempt("history.replaceState", "", "", js.location.pathname + js.location.hash)

        def arrive(shared: Any) -> None:
            if not isinstance(shared, str):
                self.take(shared, is_shared=True)
            elif self._on_text:
                self._on_text(shared)

        lost = "What you shared did not arrive. Share it again."
        dom.settle(js.glue.shared(), arrive, lambda _: self._on_error(lost))


def _check_list() -> None:
    picture_limits.check_words(spelling.in_use.length, spelling.in_use.alphabet)


def _prepare_reader() -> None:
    """The engine compiles the reader while the player chooses, or the browser decodes."""
    engine.ask(_CHANNEL + "-ahead", questions.pictures.prepare(), lambda _: None, lambda _: None)
