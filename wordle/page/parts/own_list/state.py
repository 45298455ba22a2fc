"""What the player has given to the dialog, and how it becomes their list."""

from __future__ import annotations

from wordle.list_names import OWN
from wordle.page.core import dialogs, effects, router
from wordle.page.core.tree import given
from wordle.page.core.values import Value, replace
from wordle.page.stores import own_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.core.browser import File
    from wordle.page.core.tree import Action
    from wordle.reports.inputs import own_list as reports
    from wordle.reports.inputs.word_files import StoredWords, Use

_MAX_BYTES = 20000000  # the engine's limit, checked here before a large file is read
_NOT_SAVED = (
    "The list was not saved, as this browser's storage is full or blocked."
    " It serves until you close or reload this tab."
)
_CHANGED_ELSEWHERE = "Another tab has changed the list. Press again to replace it with these words."


class Source(Value):
    """A file or pasted text, kept with the way to read it so that it can be read in another."""

    use: Use
    name: str
    content: File | str
    before: str  # the stored list that it is read onto
    result: str = ""  # the stored list that its last reading gave
    column: str | None = None
    length: int | None = None  # until one is chosen, another alphabet may find another
    alphabet: str | None = None
    is_weighted: bool = False


class Choices(Value):
    """The other ways in which the source could be read."""

    columns: tuple[str, ...] = ()
    lengths: tuple[int, ...] = ()
    length: int | None = None  # at which it was read, if it was
    needs_alphabet: bool = False
    has_numbers: bool = False


class Editing(Value):
    view: str  # whose options opened the dialog
    choose: Action  # of that view
    at_first: str  # the stored list when the dialog opened
    typed: str | None = None  # None while the field shows the list's words
    typed_over: str = ""  # the stored list when the typing began
    previous: str = ""  # the list that Undo brings back
    source: Source | None = None
    is_reading: bool = False
    closes: bool = False  # once the reading has succeeded
    choices: Choices = Choices()
    message: str = ""
    is_fault: bool = False
    is_downloading: bool = False


_left: Editing | None = None  # the last dialog, whose unused words and Undo the next one takes up


def opened(choose: Action) -> Editing:
    state = Editing(view=router.name, choose=choose, at_first=own_list.current().text)
    if not _left:
        return state
    return replace(state, typed=_left.typed, typed_over=_left.typed_over, previous=_left.previous)


def closed(state: Editing) -> Editing:
    global _left
    _left = state
    if own_list.current().text not in ("", state.at_first) and router.name == state.view:
        router.tell(given(state.choose, OWN))
    return state


def type_words(state: Editing, text: str) -> Editing:
    over = own_list.current().text if state.typed is None else state.typed_over
    return replace(state, typed=text, typed_over=over)


def use_typed(state: Editing, closes: bool) -> Editing:
    own, text = own_list.current(), (state.typed or "").strip()
    if closes and text in ("", own.words):
        dialogs.close_all()
        return replace(state, typed=None)
    if not (text or own.words):
        return _told(state, "Paste some words first.", True)
    if text and own.text != state.typed_over:
        return _told(replace(state, typed_over=own.text), _CHANGED_ELSEWHERE, True)
    use: Use = "edit" if own.words else "answers"
    source = Source(use=use, name="pasted text", content=text or own.words, before=own.text)
    return replace(_reading(state, source), closes=closes, choices=Choices())


def use_file(state: Editing, use: Use, file: File) -> Editing:
    if file.size > _MAX_BYTES:
        return _refused(state, "That file is larger than 20 MB.")
    source = Source(use=use, name=file.name, content=file, before=own_list.current().text)
    return replace(_reading(state, source), choices=Choices())


def choose_column(state: Editing, column: str) -> Editing:
    return _read_again(state, column=column)


def choose_length(state: Editing, length: str) -> Editing:
    return _read_again(state, length=int(length) if length else None)


def choose_alphabet(state: Editing, code: str) -> Editing:
    return _read_again(state, alphabet=code or None)


def choose_weighted(state: Editing, is_weighted: bool) -> Editing:
    return _read_again(state, is_weighted=is_weighted)


def cancel(state: Editing) -> Editing:
    return replace(state, is_reading=False)


def keep(state: Editing, read: StoredWords) -> Editing:
    assert state.source
    source, are_answers = state.source, state.source.use != "guesses"
    choices = Choices(
        lengths=tuple(read["lengths"]) if are_answers else (),
        length=read["length"],
        needs_alphabet=read["needs_alphabet"],
        has_numbers=are_answers and read["has_numbers"],
    )
    # Another reading of the same source is not worth an Undo of its own.
    is_correction = own_list.current().text == source.result != ""
    kept = _put(state, read["stored"], read["summary"])
    if state.closes and not (kept.is_fault or choices.needs_alphabet or choices.has_numbers):
        dialogs.close_all()
        effects.toast(read["summary"])
    return replace(
        kept,
        typed=None if are_answers else state.typed,
        typed_over=read["stored"],
        previous=state.previous if is_correction else kept.previous,
        source=replace(source, result=read["stored"]),
        choices=choices,
    )


def refuse(state: Editing, failure: Failure) -> Editing:
    assert state.source
    source, choices = (
        state.source,
        replace(state.choices, columns=tuple(failure.get("columns", ()))),
    )
    if source.use == "edit" and not choices.columns and failure["kind"] == "input":
        # Its words may be of another length or alphabet than the list's.
        return replace(state, source=replace(source, use="answers"))
    lengths = tuple(failure.get("lengths", ())) if source.use == "answers" else ()
    if lengths or failure.get(
        "needs_alphabet"
    ):  # after any other fault, a choice can be taken back
        source = replace(source, length=None)
        choices = Choices(lengths=lengths, needs_alphabet=failure.get("needs_alphabet", False))
    return replace(_refused(state, failure["message"]), source=source, choices=choices)


def remove(state: Editing) -> Editing:
    return _afresh(_put(state, "", "Your list was removed."))


def undo(state: Editing) -> Editing:
    return _afresh(_put(state, state.previous, "The list before it is back."))


def start_download(state: Editing) -> Editing:
    return replace(state, is_downloading=True)


def download(state: Editing, file: reports.File) -> Editing:
    effects.download(file["name"], file["text"])
    return replace(state, is_downloading=False)


def _reading(state: Editing, source: Source) -> Editing:
    return replace(state, source=source, is_reading=True, closes=False, message="")


def _read_again(state: Editing, **choice: object) -> Editing:
    assert state.source
    source, now = replace(state.source, **choice), own_list.current().text  # type: ignore[arg-type]
    if now != source.result:  # another tab's list
        source = replace(source, before=now)
    is_other_length = source.length not in (None, own_list.decoded(source.before).spelling.length)
    if source.use == "edit" and is_other_length:
        source = replace(source, use="answers")
    return replace(_reading(state, source), choices=replace(state.choices, columns=()))


def _put(state: Editing, text: str, success: str) -> Editing:
    before = own_list.current().text
    is_saved = own_list.put(text)
    told = _told(state, success if is_saved else _NOT_SAVED, not is_saved)
    return told if before == text else replace(told, previous=before)


def _afresh(state: Editing) -> Editing:
    return replace(state, typed=None, source=None, choices=Choices())


def _refused(state: Editing, message: str) -> Editing:
    return _told(
        state, message + (" Your list is unchanged." if own_list.current().text else ""), True
    )


def _told(state: Editing, message: str, is_fault: bool) -> Editing:
    return replace(state, is_reading=False, message=message, is_fault=is_fault)
