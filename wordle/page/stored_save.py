"""One stored entry in the save format. What cannot be read is never overwritten. No DOM in here."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from wordle.game.collection import Games
    from wordle.game.saves import Settings

    class Storage(Protocol):
        """storage.py, or a test's stand-in for it."""

        def names(self) -> list[str]: ...
        def read(self, name: str) -> str | None: ...
        def write(self, name: str, text: str) -> bool: ...
        def cache(self, name: str, text: str) -> None: ...
        def remove(self, name: str) -> None: ...
        def read_draft(self, name: str) -> str: ...
        def write_draft(self, name: str, text: str) -> None: ...
        def strict_json(self, text: str) -> Any: ...
        def warn(self, subject: str, text: str) -> None: ...


def set_aside(storage: Storage) -> list[str]:
    """The damaged entries that have been set aside, oldest first."""
    texts: list[str] = []
    while True:
        text = storage.read(f"damaged-{len(texts) + 1}")
        if text is None:
            return texts
        texts.append(text)


class StoredSave:
    def __init__(self, storage: Storage, name: str, subject: str) -> None:
        """`subject` is what a message calls the contents."""
        self.name = name
        self._storage, self._subject = storage, subject
        self._seen: str | None = None
        self._is_writable = True

    def read_if_changed(self) -> tuple[Games, Settings] | None:
        """None if it is as this tab last read or wrote it. Empty if it is gone or unreadable."""
        text = self._storage.read(self.name)
        if text == self._seen:
            return None
        self._seen, self._is_writable = text, True
        if text is not None:
            try:
                return saves.decoded(text, self._storage.strict_json)
            except saves.NewerSaveError:
                self._is_writable = False
                self._tell("come from a newer version of Wordpath", "Reload to get that version.")
            except InputError as error:
                self._set_aside(text, error.message)
        return {}, {}

    def write(self, games: Games, settings: Settings) -> bool:
        """Whether it was stored. Read it first, or another tab's work is lost."""
        text = saves.encoded(games, settings)
        if not (self._is_writable and self._storage.write(self.name, text)):
            return False
        self._seen = text
        return True

    def remove(self) -> None:
        """Unless another tab has written to it since it was read."""
        if self._storage.read(self.name) == self._seen:
            self._storage.remove(self.name)
            self._seen = None

    def _set_aside(self, text: str, reason: str) -> None:
        earlier = set_aside(self._storage)
        if text in earlier or self._storage.write(f"damaged-{len(earlier) + 1}", text):
            self.remove()
            remedy = "The damaged data was set aside, and can be downloaded in Settings."
        else:
            self._is_writable = False
            remedy = "There is no room to set the damaged data aside."
        self._tell("could not be read: " + reason, remedy)

    def _tell(self, fault: str, remedy: str) -> None:
        lasting = "" if self._is_writable else " Meanwhile nothing is overwritten or saved."
        self._storage.warn(self._subject, f"Your saved {self._subject} {fault}. {remedy}{lasting}")
