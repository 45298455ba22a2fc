"""The dialog in which a player chooses or pastes their own word list."""

from __future__ import annotations

import js

from wordle.page import dom, engine, files, notices, own_list, questions
from wordle.page.dialog import open_dialog
from wordle.page.dom import el
from wordle.page.request import Request
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.reports.own_list import Contents
    from wordle.reports.word_files import StoredWords

_MAX_BYTES = 20000000  # the engine's limit, checked here before a large file is read
_ABOUT = (
    "Any text, CSV or JSON file of five-letter words will do: up to 20,000 words and 20 MB."
    " It stays in this browser."
)


class OwnListDialog:
    """`on_changed` is called once the dialog has closed, if the list is another than before."""

    def __init__(self, on_changed: Callable[[], object]) -> None:
        self._on_changed = on_changed
        self._revision = own_list.revision
        self._pasted = el("textarea", rows=3, autocapitalize="off", spellcheck="false")
        progress = el("div")
        self._reading = Request("own-list-file", progress, self._refused, lambda: None)
        self._message = el("p", cls="notice")
        self._current = el("p", data_testid="own-list")
        self._add_guesses = self._file_button("Add valid guesses", "guesses")
        self._when_loaded = el(
            "div",
            dom.button("Done", self._close, "button primary"),
            self._add_guesses,
            dom.button("Remove list", self._remove, "button quiet"),
            cls="cluster",
            hidden=True,
        )
        self._dialog = open_dialog(
            "Your own list",
            el("p", _ABOUT, cls="muted"),
            el("div", self._file_button("Choose a file", "answers"), cls="cluster"),
            el("label", el("span", "Or paste the words"), self._pasted, cls="field"),
            el("div", dom.button("Use pasted words", self._use_pasted), cls="cluster"),
            progress,
            self._message,
            self._current,
            self._when_loaded,
            on_close=self._closed,
        )
        if own_list.stored():
            self._describe()

    def _file_button(self, label: str, part: str) -> Element:
        def picked(name: str, content: object) -> None:
            self._read(part, name, content)

        return files.file_button(label, _MAX_BYTES, picked, self._refuse, as_base64=True)

    def _use_pasted(self) -> None:
        pasted = js.Object.new()
        pasted.content = text = self._pasted.value
        if text.strip():
            self._read("answers", "pasted text", pasted)
        else:
            self._refuse("Paste some words first.")

    def _read(self, part: str, name: str, content: object) -> None:
        # New answers start afresh, since the old guesses went with the old answers.
        stored = own_list.stored() if part == "guesses" else ""
        self._message.textContent = ""
        question = questions.word_files.store(name=name, guesses_for=stored)
        self._reading.ask(question, self._keep, stage="Reading the words", attached=content)

    def _refused(self, error: Failure) -> None:
        self._refuse(error["message"])

    def _keep(self, reply: StoredWords) -> None:
        own_list.replace(reply["stored"])
        self._tell(reply["summary"], "good")
        self._describe()

    def _describe(self) -> None:
        question = questions.own_list.contents(stored=own_list.stored())
        engine.ask("own-list-contents", question, self._show_list, self._show_damage)

    def _show_list(self, contents: Contents) -> None:
        self._when_loaded.hidden = self._add_guesses.hidden = False
        self._current.textContent = _description(contents)
        self._when_loaded.scrollIntoView(False)

    def _show_damage(self, error: Failure) -> None:
        self._tell(error["message"], "error")
        self._when_loaded.hidden = False
        self._add_guesses.hidden = True

    def _remove(self) -> None:
        own_list.replace("")
        self._close()

    def _close(self) -> None:
        self._dialog.close()

    def _refuse(self, message: str) -> None:
        self._tell(message + (" Your list is unchanged." if own_list.stored() else ""), "error")

    def _tell(self, text: str, cls: str) -> None:
        self._message.className = "notice " + cls
        self._message.textContent = text
        notices.announce(text)

    def _closed(self) -> None:
        self._reading.cancel()
        if own_list.revision != self._revision:
            self._on_changed()


def _description(contents: Contents) -> str:
    answers, guesses = contents["answers"], contents["guesses"]
    text = f"Your list: {counted(answers['count'], 'answer')} from {answers['name']}"
    if guesses:
        return (
            f"{text}, and {counted(guesses['count'], 'guess', 'guesses')} from {guesses['name']}."
        )
    return text + ". Only these are suggested, unless you add valid guesses."
