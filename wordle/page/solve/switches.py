"""Nudge and Everyday words, each on if a setting or the link says so; the rows; the boards."""

from __future__ import annotations

from wordle.page import dom, links, settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element
    from wordle.page.links import Params

_NAMES = ("nudge", "common")


class Switches:
    def __init__(
        self,
        root: Element,
        on_flip: Callable[[], object],
        on_limit: Callable[[int], object],
        on_boards: Callable[[int], object],
    ) -> None:
        boxes = [dom.part(root, name + "-switch") for name in _NAMES]
        self._boxes = {box.name: box for box in boxes if box}  # several boards have no Nudge
        self._linked = dict.fromkeys(_NAMES, False)
        self._on_flip = on_flip
        for box in self._boxes.values():
            box.addEventListener("change", lambda event: self._flip(event.target))
        self._limit = dom.part(root, "max-rows")
        self._limit.addEventListener("change", lambda _: on_limit(int(self._limit.value)))
        self._boards = dom.part(root, "boards")
        self._boards.addEventListener("change", lambda _: on_boards(int(self._boards.value)))

    def follow(self, params: Params) -> Params:
        """Take the switches from a link. Returns its other keys."""
        self._linked = {name: links.read_flag(params, name) for name in _NAMES}
        return {key: value for key, value in params.items() if key not in _NAMES}

    def add_from(self, params: Params) -> None:
        """A pasted link can turn a switch on, but not off."""
        for name in _NAMES:
            self._linked[name] = self._linked[name] or params.get(name) == "1"

    def is_on(self, name: str) -> bool:
        return self._linked[name] or settings.flag(name)

    def params(self) -> dict[str, object]:
        return {name: self.is_on(name) for name in self._boxes}

    def draw(self, max_rows: int, boards: int) -> None:
        self._limit.value, self._boards.value = str(max_rows), str(boards)
        for name, box in self._boxes.items():
            box.checked = self.is_on(name)

    def give_up_focus(self) -> None:
        """The player is typing, and a stray space must not turn Nudge off."""
        if "nudge" in self._boxes:
            self._boxes["nudge"].blur()

    def _flip(self, box: Element) -> None:
        self._linked[box.name] = False
        settings.put(box.name, bool(box.checked))
        self._on_flip()
