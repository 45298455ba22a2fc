"""The dialog in which a player chooses, pastes or edits their own word list."""

from __future__ import annotations

import js

from wordle.page import dom, engine, files, notices, own_list, questions, spelling
from wordle.page.dialog import open_dialog
from wordle.page.dom import el
from wordle.page.own_list_options import Options
from wordle.page.request import Request
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.reports.own_list import Contents
    from wordle.reports.word_files import StoredWords, Use

_CONTENTS_CHANNEL = "own-list-contents"
_MAX_BYTES = 20000000  # the engine's limit, checked here before a large file is read
_ABOUT = (
    "Any text, CSV or JSON file will do, with words of four to eight letters in any alphabet:"
    " up to 20,000 words (40,000 from six letters) and 20 MB. It stays in this browser."
)
_NOT_SAVED = (
    "The list was not saved, as this browser's storage is full or blocked."
    " It serves until you close or reload this tab."
)
_CHANGED_ELSEWHERE = "Another tab has changed the list. Press again to replace it with these words."

_left_unused = ""  # words that were in the field when the dialog last closed


class _Source:
    """A file or pasted text, kept so that it can be read in another way."""

    def __init__(self, use: Use, name: str, content: object) -> None:
        self.use, self.name, self.content = use, name, content
        self.column: str | None = None
        self.before = own_list.stored()
        self.result = ""  # the stored text of its last reading


class OwnListDialog:
    """`on_changed` is called once the dialog has closed, if the list is another than before."""

    def __init__(self, on_changed: Callable[[], object]) -> None:
        own_list.catch_up()
        self._on_changed = on_changed
        self._revision = own_list.revision
        self._listed = ""  # the list's words
        self._described = ""  # the stored text that the dialog shows
        self._is_edited = bool(_left_unused)
        self._field = el("textarea", _left_unused, rows=5, autocapitalize="off", spellcheck="false")
        self._field.addEventListener("input", lambda _: self._note_edit())
        self._label = el("span", "Or paste the words")
        progress = el("div")
        self._reading = Request("own-list-file", progress, self._refused, lambda: None)
        self._message = el("p", cls="notice")
        self._columns = el("div", cls="cluster", role="group", aria_label="Columns", hidden=True)
        self._options = Options(self._read_again)
        self._current = el("p", data_testid="own-list")
        self._add_guesses = self._file_button("Add valid guesses", "guesses")
        self._download = dom.button("Download", _download, "button quiet")
        self._remove_button = dom.button("Remove list", self._remove, "button quiet")
        self._undo_button = dom.button("Undo", self._undo, "button quiet")
        self._done = dom.button("Done", self._finish, "button primary")
        actions = [self._download, self._remove_button, self._undo_button]
        self._dialog = open_dialog(
            "Your own list",
            el("p", _ABOUT, cls="muted"),
            el("div", self._file_button("Choose a file", "answers"), cls="cluster"),
            el("label", self._label, self._field, cls="field"),
            el("div", dom.button("Use pasted words", self._use_field), cls="cluster"),
            progress,
            self._message,
            self._columns,
            self._options.element,
            self._current,
            el("div", self._done, self._add_guesses, actions, cls="cluster"),
            on_close=self._closed,
        )
        self._describe()

    def _file_button(self, label: str, use: Use) -> Element:
        def picked(name: str, content: object) -> None:
            self._read(use, name, content)

        return files.file_button(label, _MAX_BYTES, picked, self._refuse, as_base64=True)

    def _note_edit(self) -> None:
        self._is_edited = True

    def _has_new_words(self) -> bool:
        return self._is_edited and self._field.value.strip() not in ("", self._listed)

    def _use_field(self, then_close: bool = False) -> None:
        pasted = js.Object.new()
        pasted.content = text = self._field.value
        own_list.catch_up()
        if own_list.stored() != self._described:
            self._describe()
            self._tell(_CHANGED_ELSEWHERE, "error")
        elif text.strip():
            self._read("edit" if self._listed else "answers", "pasted text", pasted, then_close)
        else:
            self._refuse("Paste some words first.")

    def _finish(self) -> None:
        if self._has_new_words():
            self._use_field(then_close=True)
        else:
            self._dialog.close()

    def _read(self, use: Use, name: str, content: object, then_close: bool = False) -> None:
        own_list.catch_up()
        self._source, self._then_close = _Source(use, name, content), then_close
        self._options.reset()
        self._ask()

    def _read_again(self) -> None:
        self._then_close = False
        own_list.catch_up()
        if own_list.stored() != self._source.result:  # another tab's list, or one that Undo gave
            self._source.before = own_list.stored()
        self._ask()

    def _ask(self) -> None:
        source, options = self._source, self._options
        is_other_length = options.length not in (None, spelling.in_text(source.before).length)
        self._message.textContent, self._columns.hidden = "", True
        question = questions.word_files.store(
            name=source.name,
            column=source.column,
            use="answers" if source.use == "edit" and is_other_length else source.use,
            stored=source.before,
            length=options.length,
            alphabet=options.alphabet(),
            weighted=options.weighted(),
        )
        self._reading.ask(question, self._keep, stage="Reading the words", attached=source.content)

    def _keep(self, reply: StoredWords) -> None:
        source, are_answers = self._source, self._source.use != "guesses"
        self._is_edited = self._is_edited and not are_answers
        needs_alphabet, has_numbers = reply["needs_alphabet"], are_answers and reply["has_numbers"]
        lengths = reply["lengths"] if are_answers else []
        self._options.offer(lengths, reply["length"], needs_alphabet, has_numbers)
        is_saved = self._replace(reply["stored"], reply["summary"], source.result)
        source.result = reply["stored"]
        if is_saved and self._then_close and not (needs_alphabet or has_numbers):
            self._dialog.close()
            notices.toast(reply["summary"])

    def _refused(self, error: Failure) -> None:
        if self._source.use == "edit" and "columns" not in error:
            self._source.use = "answers"  # its words may be of another length or alphabet
            self._ask()
            return
        self._refuse(error["message"])
        lengths = error.get("lengths", []) if self._source.use == "answers" else []
        self._options.offer_after_failure(lengths, error.get("needs_alphabet", False))
        if columns := error.get("columns"):
            dom.fill(self._columns, [self._column_button(name) for name in columns])
            self._columns.hidden = False
            self._columns.firstElementChild.focus()

    def _column_button(self, name: str) -> Element:
        def choose() -> None:
            self._done.focus()  # this button is about to go
            self._source.column = name
            self._ask()

        return dom.button(f"Column {name}" if name.isdigit() else name, choose, "button small")

    def _replace(self, stored: str, success: str, corrects: str = "") -> bool:
        is_saved = own_list.replace(stored, corrects)
        notices.clear_banner("own-list")
        self._tell(success if is_saved else _NOT_SAVED, "good" if is_saved else "error")
        self._describe()
        return is_saved

    def _undo(self) -> None:
        self._is_edited = False
        self._options.reset()
        self._replace(own_list.previous, "The list before it is back.")

    def _describe(self) -> None:
        stored = self._described = own_list.stored()
        self._listed = self._listed if stored else ""
        self._undo_button.hidden = not own_list.previous
        self._remove_button.hidden = not stored
        self._add_guesses.hidden = self._download.hidden = True  # until the list proves sound
        if stored:
            question = questions.own_list.contents(stored=stored)
            engine.ask(_CONTENTS_CHANNEL, question, self._show_list, self._show_damage)

    def _show_list(self, contents: Contents) -> None:
        self._add_guesses.hidden = self._download.hidden = False
        self._current.textContent = _description(contents)
        self._label.textContent = "Or paste the words, or edit these"
        self._listed = contents["answers"]["words"]
        if not self._is_edited:
            self._field.value = self._listed
        self._done.scrollIntoView(False)

    def _show_damage(self, error: Failure) -> None:
        self._tell(error["message"], "error")

    def _remove(self) -> None:
        removed = own_list.stored()

        def bring_back() -> None:
            notices.clear_banner("own-list")
            own_list.replace(removed)
            self._on_changed()

        own_list.replace("")
        self._dialog.close()
        notices.banner("own-list", "Your list was removed.", dom.button("Undo", bring_back), "")

    def _refuse(self, message: str) -> None:
        self._columns.hidden = True
        self._tell(message + (" Your list is unchanged." if own_list.stored() else ""), "error")

    def _tell(self, text: str, cls: str) -> None:
        self._message.className = "notice " + cls
        self._message.textContent = text
        notices.announce(text)

    def _closed(self) -> None:
        global _left_unused
        _left_unused = self._field.value if self._has_new_words() else ""
        self._reading.cancel()
        engine.cancel(_CONTENTS_CHANNEL)
        if own_list.revision != self._revision:
            self._on_changed()


def _download() -> None:
    question = questions.own_list.as_file(stored=own_list.stored())
    engine.ask(
        "own-list-download", question, lambda file: files.download(file["name"], file["text"])
    )


def _description(contents: Contents) -> str:
    answers, guesses = contents["answers"], contents["guesses"]
    noun = "weighted answer" if "weights" in answers else "answer"
    text = f"Your list: {counted(answers['count'], noun)} from {answers['name']}"
    if guesses:
        return (
            f"{text}, and {counted(guesses['count'], 'guess', 'guesses')} from {guesses['name']}."
        )
    return text + ". Only these are suggested, unless you add valid guesses."
