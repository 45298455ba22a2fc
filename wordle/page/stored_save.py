"""One stored entry in the save format. What cannot be read is never overwritten."""

from __future__ import annotations

import json

from wordle.errors import InputError
from wordle.game import saves
from wordle.page import dom, notices, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordle.game.collection import Games
    from wordle.game.saves import Settings


def strict_json(text: str) -> Any:
    """MicroPython's reader accepts broken JSON, so the browser's has the first look."""
    if dom.attempt("JSON.parse", text)[1]:
        raise ValueError
    return json.loads(text)


def set_aside() -> list[str]:
    """The damaged entries that have been set aside, oldest first."""
    texts: list[str] = []
    while True:
        text = storage.read(f"damaged-{len(texts) + 1}")
        if text is None:
            return texts
        texts.append(text)


class StoredSave:
    def __init__(self, name: str) -> None:
        self.name = name
        self._seen: str | None = None
        self._is_writable = True

    def read_if_changed(self) -> tuple[Games, Settings] | None:
        """The entry, if it is sound and has changed since this tab last read or wrote it."""
        text = storage.read(self.name)
        if text == self._seen:
            return None
        self._seen, self._is_writable = text, True
        if text is None:
            return None
        try:
            return saves.decoded(text, strict_json)
        except saves.NewerSaveError:
            self._is_writable = False
            self._tell("come from a newer version of Wordpath", "Reload to get that version.")
        except InputError as error:
            self._set_aside(text, error.message)
        return None

    def write(self, games: Games, settings: Settings) -> bool:
        """Whether it was stored. Read it first, or another tab's work is lost."""
        text = saves.encoded(games, settings)
        if not (self._is_writable and storage.write(self.name, text)):
            return False
        self._seen = text
        return True

    def _set_aside(self, text: str, reason: str) -> None:
        earlier = set_aside()
        if text in earlier or storage.write(f"damaged-{len(earlier) + 1}", text):
            storage.remove(self.name)
            self._seen = None
            remedy = "The damaged data was set aside, and can be downloaded in Settings."
        else:
            self._is_writable = False
            remedy = "There is no room to set the damaged data aside."
        self._tell("could not be read: " + reason, remedy)

    def _tell(self, fault: str, remedy: str) -> None:
        lasting = "" if self._is_writable else " Meanwhile nothing is overwritten or saved."
        notices.banner(self.name, f"Your saved {self.name} {fault}. {remedy}{lasting}")
