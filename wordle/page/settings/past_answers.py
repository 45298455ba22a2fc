"""The pages of Settings that show the Times' past answers, look one up, and import more."""

from __future__ import annotations

from wordle.game.days import is_day
from wordle.page import questions
from wordle.page.core import dialogs, effects
from wordle.page.core.tree import act, does, el
from wordle.page.core.values import Value, replace
from wordle.page.parts.controls import (
    WORD_FIELD,
    button,
    field,
    file_button,
    menu,
    menu_row,
    submit_button,
)
from wordle.page.parts.layout import fine, notice
from wordle.page.parts.replies import failure_notice, pending, progress
from wordle.page.parts.words import Unfolded, more_button
from wordle.page.phrases import date
from wordle.page.stores import history
from wordle.page.stores.history import DAY, IMPORT
from wordle.text import and_more, counted
from wordle.times_days import number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.core.browser import File
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared
    from wordle.reports.history.answers import Extent
    from wordle.reports.history.importing import StoredLayer

_MAX_BYTES = 1000000  # the engine's limit, checked here before a large file is read
_MOST_NOTES, _DAYS_AT_FIRST = 3, 5
_WHERE = (
    "Search the web for “past Wordle answers”. Many sites keep a list: copy it, with its dates if"
    " it has any, and paste it here. It stays in this browser."
)
_NOT_SAVED = (
    "This was not saved, as this browser's storage is full or blocked."
    " It serves until you close or reload this tab."
)


class Looking(Value):
    word: str = ""  # that was looked up
    unfolded: Unfolded = Unfolded()


class Importing(Value):
    pasted: str = ""
    through: str = ""
    content: File | str | None = None  # kept so that it can be read in another way
    column: str | None = None
    skips_unknown: bool = False
    is_reading: bool = False
    failure: Failure | None = None
    report: tuple[str, ...] = ()


def open_page() -> None:
    dialogs.start(_page, Looking())


def open_import() -> None:
    dialogs.start(_import_page, Importing())


def _page(state: Looking, shared: Shared, ask: Ask) -> tuple[str, Node]:
    whole = questions.whole_history()
    extent = ask(questions.history.answers.extent(whole))
    finding = ask(questions.history.answers.find(whole, word=state.word)) if state.word else None
    damaged = (
        shared.history
        and ask(questions.history.layers.damaged_entries(entries=shared.history)).answer
    )
    word = el("input", name="word", cls="word", **WORD_FIELD)
    return "Past answers", [
        el("p", _extent(extent.answer, shared.today), data_testid="history")
        if extent.answer
        else pending(extent),
        notice(
            f"Solve does without {counted(len(damaged), 'stored addition')} that it cannot read.",
            tone="error",
        )
        if damaged
        else None,
        el(
            "form",
            field("Has this word been the answer?", word),
            submit_button("Look up"),
            cls="entry",
            on_submit=_look_up,
        ),
        el(
            "div",
            (finding.answer["sentence"] if finding.answer else pending(finding))
            if finding
            else None,
            cls="stack",
            role="status",
            data_testid="history-finding",
        ),
        menu(
            menu_row("upload", "Import past answers", "From a list or a file", does(open_import)),
            is_card=False,
        ),
        _undo_button(shared.history),
        _recorded(shared.history, state.unfolded),
    ]


def _extent(extent: Extent, today: str) -> str:
    lacking = number_of(today) - 1 - number_of(extent["through"])
    lag = f"That is {counted(lacking, 'day')} behind." if lacking > 0 else "That is up to date."
    answers = counted(extent["count"], "past answer")
    return f"Solve knows the Times' {answers} up to {date(extent['through'])}. {lag}"


def _look_up(state: Looking, fields: dict[str, str]) -> Looking:
    return replace(state, word=fields["word"])


def _undo_button(entries: dict[str, str]) -> Node:
    imports = sorted(name for name in entries if name.startswith(IMPORT))
    if not imports:
        return None
    return el("div", button("Undo the last import", act(_undo, imports[-1]), "small"))


def _undo(state: Looking | Importing, name: str) -> Looking | Importing:
    history.remove(name)
    effects.toast("The last import was taken back.")
    return Importing() if isinstance(state, Importing) else state


def _recorded(entries: dict[str, str], unfolded: Unfolded) -> Node:
    days = [name[len(DAY) :] for name in sorted(entries, reverse=True) if name.startswith(DAY)]
    days = [day for day in days if is_day(day)]
    shown = days[: unfolded.count("days", _DAYS_AT_FIRST)]

    def row(day: str) -> Node:
        word, when = entries[DAY + day].upper(), date(day)
        remove = does(history.remove, DAY + day)
        removal = button("Remove", remove, "small quiet", aria_label=f"Remove {word} of {when}")
        return el("div", el("p", el("b", word), " ", when), removal, cls="cluster spread", key=day)

    if not days:
        return None
    rows = [row(day) for day in shown]
    return el(
        "details",
        el("summary", "Answers that you recorded"),
        rows,
        more_button("days", len(shown), len(days), 30),
    )


def _import_page(state: Importing, shared: Shared, ask: Ask) -> tuple[str, Node]:
    pasted = el("textarea", value=state.pasted, rows=4, on_input=_paste, **WORD_FIELD)
    through = el(
        "input", type="date", value=state.through, max=shared.today, on_change=_set_through
    )
    return "Import past answers", [
        fine(_WHERE),
        field("Paste past answers", pasted),
        field("The list's last day, if it has no dates", through),
        el(
            "div",
            file_button("Choose a file", _read),
            button("Add pasted answers", act(_read, state.pasted), "primary"),
            cls="buttons",
        ),
        _reading(state, shared.today, ask) if state.is_reading else None,
        el("div", _result(state), cls="stack tight", role="status", data_testid="history-message"),
        _undo_button(shared.history) if state.report else None,
    ]


def _reading(state: Importing, today: str, ask: Ask) -> Node:
    question = questions.history.importing.store(
        questions.whole_history(),
        today=today,
        through=state.through,
        column=state.column,
        skip_unknown=state.skips_unknown,
    )
    return progress(ask(question, _keep, _refuse, state.content), "Reading the answers…", _cancel)


def _result(state: Importing) -> Node:
    if failure := state.failure:
        ways = [
            button(
                f"Column {name}" if name.isdigit() else name, act(_read_again, name, False), "small"
            )
            for name in failure.get("columns", [])
        ]
        if failure.get("field") == "word":
            skip = act(_read_again, state.column, True)
            ways = [button("Import without unknown words", skip, "small")]
        told: Failure = {"message": failure["message"] + " Nothing was imported.", "kind": "input"}
        return failure_notice(told, None, el("div", ways, cls="cluster"))
    lines = [el("p", line) for line in state.report]
    tone = "error" if _NOT_SAVED in state.report else "good"
    return notice(lines, cls="notice stack tight " + tone) if lines else None


def _paste(state: Importing, text: str) -> Importing:
    return replace(state, pasted=text)


def _set_through(state: Importing, day: str) -> Importing:
    return replace(state, through=day)


def _read(state: Importing, content: File | str) -> Importing:
    if isinstance(content, str) and not content.strip():
        return _refuse(state, {"message": "Paste some answers first.", "kind": "input"})
    if not isinstance(content, str) and content.size > _MAX_BYTES:
        return _refuse(state, {"message": "That file is larger than 1 MB.", "kind": "input"})
    return _read_again(replace(state, content=content), None, False)


def _read_again(state: Importing, column: str | None, skips_unknown: bool) -> Importing:
    return replace(
        state, column=column, skips_unknown=skips_unknown, is_reading=True, failure=None, report=()
    )


def _cancel(state: Importing) -> Importing:
    return replace(state, is_reading=False)


def _refuse(state: Importing, failure: Failure) -> Importing:
    return replace(state, is_reading=False, failure=failure, report=())


def _keep(state: Importing, layer: StoredLayer) -> Importing:
    report = ["The history has all of these already."]
    report += layer["notes"][:_MOST_NOTES]
    if len(layer["notes"]) > _MOST_NOTES:
        report.append("…" + and_more(len(layer["notes"]) - _MOST_NOTES) + " such notes.")
    if layer["stored"]:
        history.add_import(layer["stored"])
        words, days = counted(layer["words"], "answer"), counted(layer["days"], "date")
        report[0] = f"Added {words} and {days}." if layer["days"] else f"Added {words}."
    if history.is_saved():
        return Importing(report=tuple(report))
    report.append(_NOT_SAVED)
    return replace(state, is_reading=False, report=tuple(report))
