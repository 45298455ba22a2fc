"""The other ways to read a file of words. Each shows only if the file gives cause."""

from __future__ import annotations

from wordle.page import dom, engine, questions
from wordle.page.dom import el
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.page.dom import Element
    from wordle.reports.word_files import Language

_WHICH_ALPHABET = "Many words have letters beyond A to Z. Which alphabet are they in?"


class Options:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self._length = el("select", on_change=lambda _: self._note_length())
        self._alphabet_label = el("span")
        self._alphabet = el("select", _option("A to Z only", ""), _option("As in the file", "auto"))
        self._weighted = el("input", type="checkbox", role="switch")
        self._fields = (
            el("label", el("span", "Word length"), self._length, cls="field"),
            el("label", self._alphabet_label, self._alphabet, cls="field"),
            el("label", self._weighted, "Use the numbers as weights", cls="switch"),
        )
        self.element = el("div", self._fields, cls="cluster", on_change=lambda _: on_change())
        self._has_languages = False
        self.reset()

    def reset(self) -> None:
        self.length: int | None = None  # until one is chosen, another alphabet may find another
        self._alphabet.value, self._weighted.checked = "", False
        self.offer((), None, False, False)

    def offer(
        self, lengths: Sequence[int], length: int | None, needs_alphabet: bool, has_numbers: bool
    ) -> None:
        """`length` is the one that was read, if any was. What has been chosen stays in sight."""
        choices = [_option(f"{spelled(each)} letters", str(each)) for each in lengths]
        dom.fill(self._length, None if length else _option("Choose…", ""), choices)
        self._length.value = str(length or "")
        self._alphabet_label.textContent = _WHICH_ALPHABET if needs_alphabet else "Alphabet"
        shown = (
            any(each != length for each in lengths),
            needs_alphabet or bool(self.alphabet()),
            has_numbers or self.weighted(),
        )
        for index, field in enumerate(self._fields):
            field.hidden = not shown[index]
        self.element.hidden = not any(shown)
        if shown[1] and not self._has_languages:
            engine.ask("own-list-languages", questions.word_files.languages(), self._add_languages)

    def offer_after_failure(self, lengths: Sequence[int], needs_alphabet: bool) -> None:
        if lengths or needs_alphabet:  # after any other fault, the choices can be taken back
            self.length = None
            self.offer(lengths, None, needs_alphabet, False)

    def alphabet(self) -> str | None:
        return str(self._alphabet.value) or None

    def weighted(self) -> bool:
        return bool(self._weighted.checked)

    def _note_length(self) -> None:
        self.length = int(self._length.value) if self._length.value else None

    def _add_languages(self, languages: list[Language]) -> None:
        self._has_languages = True
        for name, code in sorted((each["name"], each["code"]) for each in languages):
            self._alphabet.append(_option(name, code))


def _option(label: str, value: str) -> Element:
    return el("option", label[:1].upper() + label[1:], value=value)
