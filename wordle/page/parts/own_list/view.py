"""The dialog: what the list holds, the two ways to give words, and the ways to read them."""

from __future__ import annotations

from wordle.page import questions
from wordle.page.core import dialogs
from wordle.page.core.tree import act, el
from wordle.page.parts.controls import WORD_FIELD, button, field, file_button, select, switch
from wordle.page.parts.layout import fine, notice
from wordle.page.parts.own_list import state as editing
from wordle.page.parts.replies import pending, progress
from wordle.text import counted, spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.own_list import StoredList, StoredWords
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Action, Node
    from wordle.page.parts.own_list.state import Choices, Editing, Source
    from wordle.page.shared import Shared

_ABOUT = (
    "Any text, CSV or JSON file will do, with words of four to eight letters in any alphabet:"
    " up to 20,000 words (40,000 from six letters) and 20 MB. It stays in this browser."
)
_WHICH_ALPHABET = "Many words have letters beyond A to Z. Which alphabet are they in?"


def open_editor(choose: Action) -> None:
    """`choose` is the screen's action for a list's name. It is sent if the words have changed."""
    dialogs.start(_dialog, editing.opened(choose), editing.closed)


def _dialog(state: Editing, shared: Shared, ask: Ask) -> tuple[str, Node]:
    own, source = shared.own_list, state.source
    words = own.words if state.typed is None else state.typed
    typing = el("textarea", value=words, rows=4, on_input=editing.type_words, **WORD_FIELD)
    downloading = state.is_downloading and ask(
        questions.inputs.own_list.as_file(stored=own.text), editing.download
    )
    return "Your own list", [
        el("p", _description(own.content), data_testid="own-list") if own.content else fine(_ABOUT),
        notice(own.fault, tone="error") if own.fault else None,
        field("Paste words, or edit these" if own.words else "Paste the words", typing),
        el(
            "div",
            file_button("Choose a file", act(editing.use_file, "answers")),
            button("Use pasted words", act(editing.use_typed, False)),
            cls="buttons",
        ),
        _reading(source, ask) if source and state.is_reading else None,
        el(
            "div",
            state.message and notice(state.message, tone="error" if state.is_fault else "good"),
            cls="stack",
            role="status",
        ),
        _choices(source, state.choices, ask) if source else None,
        el(
            "div",
            own.content
            and file_button("Add valid guesses", act(editing.use_file, "guesses"), "small"),
            own.content and button("Download", editing.start_download, "small"),
            own.text and button("Remove list", editing.remove, "small"),
            state.previous and button("Undo", editing.undo, "small"),
            cls="cluster",
        ),
        pending(downloading, "Writing the file…") if downloading else None,
        button("Done", act(editing.use_typed, True), "primary wide"),
    ]


def _description(kept: StoredList) -> str:
    def counted_in(part: StoredWords, noun: str, plural: str = "") -> str:
        return f"{counted(part['words'].count(' ') + 1, noun, plural)} from {part['name']}"

    answers = kept["answers"]
    text = "Your list: " + counted_in(
        answers, "weighted answer" if "weights" in answers else "answer"
    )
    if "guesses" in kept:
        return f"{text}, and {counted_in(kept['guesses'], 'guess', 'guesses')}."
    return text + ". Only these are suggested, unless you add valid guesses."


def _reading(source: Source, ask: Ask) -> Node:
    question = questions.inputs.word_files.store(
        name=source.name,
        column=source.column,
        use=source.use,
        stored=source.before,
        length=source.length,
        alphabet=source.alphabet,
        weighted=source.is_weighted,
    )
    reply = ask(question, editing.keep, editing.refuse, source.content)
    return progress(reply, "Reading the words…", editing.cancel)


def _choices(source: Source, choices: Choices, ask: Ask) -> Node:
    """Each shows only if the source gives cause, and what has been chosen stays in sight."""
    columns = [
        button(
            f"Column {name}" if name.isdigit() else name, act(editing.choose_column, name), "small"
        )
        for name in choices.columns
    ]
    lengths = [("", "Choose…")] * (not choices.length)
    lengths += [(str(each), _capitalised(spelled(each)) + " letters") for each in choices.lengths]
    has_lengths = any(each != choices.length for each in choices.lengths)
    weighted = switch(
        "Use the numbers as weights", None, source.is_weighted, editing.choose_weighted
    )
    return el(
        "div",
        el("div", columns, cls="cluster", role="group", aria_label="Columns") if columns else None,
        select("Word length", lengths, choices.length or "", editing.choose_length)
        if has_lengths
        else None,
        _alphabets(source, choices, ask) if choices.needs_alphabet or source.alphabet else None,
        weighted if choices.has_numbers or source.is_weighted else None,
        cls="stack tight",
    )


def _alphabets(source: Source, choices: Choices, ask: Ask) -> Node:
    languages = ask(questions.inputs.word_files.languages()).answer or []
    named = sorted((_capitalised(each["name"]), each["code"]) for each in languages)
    options = [("", "A to Z only"), ("auto", "As in the file")] + [
        (code, name) for name, code in named
    ]
    return [
        el("p", _WHICH_ALPHABET) if choices.needs_alphabet else None,
        select("Alphabet", options, source.alphabet or "", editing.choose_alphabet),
    ]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
