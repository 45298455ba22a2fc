"""Export and import of games and settings, and the way to damaged data that was set aside."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import collection, saves
from wordle.page import dom, files, settings
from wordle.page.play import clock, games
from wordle.page.stored_save import set_aside, strict_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element


def buttons(note: Element, on_import: Callable[[], object]) -> list[Element]:
    def tell(text: str, tone: str = "error") -> None:
        note.textContent, note.className = text, "notice " + tone
        note.scrollIntoView()

    def import_file(_: str, text: str) -> None:
        try:
            incoming, chosen = saves.decoded(text, strict_json)
        except InputError as error:
            tell(f"That file was not imported: {error.message}. Nothing was changed.")
            return
        before = games.current()
        is_saved = games.add(incoming.values())
        summary = collection.import_summary(before, games.current())
        settings.put_all(chosen)
        on_import()
        if is_saved:
            tell(summary, "good")
        else:
            tell(summary + " The games could not be stored, so keep the file.")

    damaged = set_aside()
    return [
        dom.button("Export", _export),
        files.file_button("Import", saves.MAX_SIZE, import_file, tell),
        dom.button("Download damaged data", lambda: _download(damaged)) if damaged else None,
    ]


def _export() -> None:
    text = saves.encoded(games.current(), settings.chosen())
    files.download(f"wordpath-{clock.today()}.json", text, "application/json")


def _download(damaged: list[str]) -> None:
    files.download("wordpath-damaged.txt", "\n\n".join(damaged))
