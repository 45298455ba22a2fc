"""Export and import of the player's data, and the way to damaged data that was set aside."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import collection, saves
from wordle.game.state import CHALLENGE, DAILY, TIMES
from wordle.page import clock, dom, files, settings, storage
from wordle.page.dom import el
from wordle.page.play import games
from wordle.page.preferences import changes, parts
from wordle.page.stored_save import set_aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.game.collection import Games
    from wordle.game.saves import Settings
    from wordle.page.dom import Element

_PLACES = {DAILY: "Archive", TIMES: "Archive", CHALLENGE: "Challenge"}


def buttons(note: Element, on_settings: Callable[[], object]) -> list[Element]:
    def tell(text: str, tone: str = "error", *more: Element) -> None:
        note.className = "notice " + tone
        dom.fill(note, el("p", text), more)
        note.scrollIntoView()

    def take_settings(chosen: Settings) -> list[Element]:
        earlier = changes.replaced(settings.chosen(), chosen)

        def undo() -> None:
            settings.put_all(earlier)
            on_settings()
            told.textContent, button.hidden = "Your settings are as they were.", True
            told.focus()

        settings.put_all(chosen)
        on_settings()
        told = el("p", changes.sentence({name: chosen[name] for name in earlier}), tabindex=-1)
        button = dom.button("Keep my settings", undo, "button small")
        return [told, button] if earlier else []

    def import_file(_: str, text: str) -> None:
        try:
            incoming, chosen, carried = saves.decoded_export(text, storage.strict_json, True)
            saves.check_room(games.store.everything(), incoming)
        except InputError as error:
            tell(f"That file was not imported: {error.message}. Nothing was changed.")
            return
        summary, is_saved = _merge(incoming) if incoming or not carried else ("Imported.", True)
        came, faults = parts.take_in(carried)
        sentences = [summary] + came + faults  # noqa: RUF005 (MicroPython)
        tone = "good" if is_saved and not faults else "error"
        tell(" ".join(sentences), tone, *take_settings(chosen))

    def export() -> None:
        carried, faults = parts.exported()
        text = saves.encoded(games.store.everything(), settings.chosen(), carried)
        files.download(f"wordpath-{clock.today()}.json", text, "application/json")
        if faults:
            tell(" ".join(faults))

    damaged = set_aside(storage)
    return [
        dom.button("Export", export),
        files.file_button("Import", saves.MAX_SIZE, import_file, tell),
        dom.button("Download damaged data", lambda: _download(damaged)) if damaged else None,
    ]


def _merge(incoming: Games) -> tuple[str, bool]:
    """What to tell the player, and whether the games were stored."""
    before = games.store.everything()
    is_saved = games.store.add(incoming.values())
    after = games.store.everything()
    games.catch_up()
    summary = collection.import_summary(before, after, incoming)
    kinds = {
        after[name].kind for name in incoming if after[name].is_begun and not after[name].is_over
    }
    if kinds:
        places = sorted({_PLACES.get(kind, "Unlimited") for kind in kinds})
        summary += f" Unfinished games wait in Play, under {' and '.join(places)}."
    if not is_saved:
        summary += " The games could not be stored, so keep the file."
    return summary, is_saved


def _download(damaged: list[str]) -> None:
    files.download("wordpath-damaged.txt", "\n\n".join(damaged))
