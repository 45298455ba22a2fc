"""The page of Settings that exports, imports and erases the player's data."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import saves
from wordle.page.core import dialogs, effects, fetching, stored
from wordle.page.core.tree import does, el
from wordle.page.core.values import Value, replace
from wordle.page.parts.controls import button, file_button, icon
from wordle.page.parts.layout import fine, notice
from wordle.page.parts.replies import pending
from wordle.page.settings import changes
from wordle.page.stores import games, group, history_export, journal, practice, settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.game.saves import Parts, Settings
    from wordle.page.core.browser import File
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared

# What an export carries besides games and settings. Each store has `exported()`, which gives JSON
# data or None, and `take_in(data)`, which gives a sentence. Both may raise InputError.
_CARRIED = {"group": group, "history": history_export, "journal": journal, "practice": practice}
_KEPT = "This browser has agreed to keep it until you clear its data."
_AT_RISK = "A browser may clear it, as Safari does after a week away, so export it now and then."


class YourData(Value):
    has_own_work: bool
    damaged: list[str]  # what was set aside
    file: File | None = None  # that is being read
    message: str = ""
    is_fault: bool = False
    replaced: Settings | None = None  # the player's settings, from before this page's imports


def open_page() -> None:
    has_own_work = stored.holds_own_work() or games.has_any()
    dialogs.start(_page, YourData(has_own_work=has_own_work, damaged=stored.set_aside()))


def _page(state: YourData, shared: Shared, ask: Ask) -> tuple[str, Node]:
    is_kept = ask(fetching.is_storage_kept(state.has_own_work)).answer
    reading = ask(fetching.file_text(state.file), _import, _refuse) if state.file else None
    changed = changes.differing(state.replaced or {}, shared.settings)
    download = does(
        effects.download, "wordpath-damaged.txt", "\n\n".join(state.damaged), "text/plain"
    )
    return "Your data", [
        el(
            "p",
            "Everything stays in this browser. ",
            _KEPT if is_kept else _AT_RISK,
            data_testid="keeping",
        ),
        el(
            "div",
            file_button([icon("upload"), "Import"], _choose_file),
            button([icon("download"), "Export"], _export, "primary"),
            cls="buttons",
        ),
        fine("An export has everything but your own word list. An import adds to what is here."),
        pending(reading, "Reading…") if reading else None,
        el(
            "div",
            notice(state.message, tone="error" if state.is_fault else "good")
            if state.message
            else None,
            notice(
                el("p", changes.sentence(changed)), button("Keep my settings", _restore, "small")
            )
            if changed
            else None,
            cls="stack tight",
            role="status",
        ),
        button("Download damaged data", download) if state.damaged else None,
        button(
            [icon("trash"), "Erase everything"], does(dialogs.start, _confirmation, None), "danger"
        ),
    ]


def _confirmation(*_: object) -> tuple[str, Node]:
    what = (
        "Your games, statistics, journal, practice, group, settings, past answers and own word"
        " list are removed from this browser. It cannot be undone, so export first if you may want"
        " them."
    )
    keep, erase = (
        button("Keep it all", does(dialogs.close)),
        button("Erase", does(effects.erase_and_restart), "danger"),
    )
    return "Erase everything?", [el("p", what), el("div", keep, erase, cls="buttons")]


def _export(state: YourData) -> YourData:
    """A fault in one part spares the others."""
    parts: Parts = {}
    faults = []
    for name, store in _CARRIED.items():
        try:
            if data := store.exported():
                parts[name] = data
        except InputError as error:
            faults.append(f"The {name} was not exported: {error.message}.")
    text = saves.encoded(games.to_export(), settings.chosen(), parts)
    effects.download(f"wordpath-{effects.today()}.json", text, "application/json")
    return replace(state, message=" ".join(faults), is_fault=True)


def _choose_file(state: YourData, file: File) -> YourData:
    if file.size > saves.MAX_SIZE:
        return _refuse(state, {"message": _not_imported(saves.TOO_LARGE), "kind": "input"})
    return replace(state, file=file, message="")


def _refuse(state: YourData, failure: Failure) -> YourData:
    return replace(state, file=None, message=failure["message"], is_fault=True)


def _not_imported(reason: str) -> str:
    return f"That file was not imported: {reason}. Nothing was changed."


def _import(state: YourData, text: str) -> YourData:
    try:
        incoming, chosen, parts = saves.decoded_export(text, stored.strict_json, True)
        said = [games.take_import(incoming) if incoming or not parts else "Imported."]
    except InputError as error:
        return _refuse(state, {"message": _not_imported(error.message), "kind": "input"})
    is_fault = False
    for name in sorted(parts):
        try:
            said.append(_CARRIED[name].take_in(parts[name]))
        except InputError as error:
            said.append(f"The file's {name} was not imported: {error.message}.")
            is_fault = True
    if not stored.is_all_saved():
        said.append("Not all of it could be stored, so keep the file.")
        is_fault = True
    # A second import must not make the first file's settings pass for the player's own.
    own = dict(changes.replaced(settings.chosen(), chosen), **(state.replaced or {}))
    settings.put_all(chosen)
    message = " ".join(sentence for sentence in said if sentence)
    return replace(state, file=None, message=message, is_fault=is_fault, replaced=own)


def _restore(state: YourData) -> YourData:
    settings.put_all(state.replaced or {})
    return replace(state, replaced=None, message="Your settings are as they were.", is_fault=False)
