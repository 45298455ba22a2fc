"""The player's own word list, the same in every tab. The page keeps its text for the engine."""

from __future__ import annotations

import hashlib

from wordle.errors import DataError
from wordle.game import own_list
from wordle.list_names import DEFAULT_LIST, OWN, length_of
from wordle.page.core.stored import Stored
from wordle.page.core.values import Value
from wordle.page.spelling import Spelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.own_list import StoredList


class OwnList(Value):
    text: str = ""  # as it is stored, or "" if there is no list
    content: StoredList | None = None
    fault: str = ""  # why a stored text has no content. It is kept until the player replaces it
    spelling: Spelling = Spelling()
    fingerprint: str | None = None  # the `own` of a link to this list: equal for equal words

    @property
    def words(self) -> str:
        return self.content["answers"]["words"] if self.content else ""


def decoded(text: str) -> OwnList:
    if not text:
        return OwnList()
    try:
        kept = own_list.decoded(text)
    except DataError as error:
        return OwnList(text=text, fault=error.message)
    parts = [kept["answers"]] + ([kept["guesses"]] if "guesses" in kept else [])
    words = "/".join(part["words"] + part.get("weights", "") for part in parts)
    return OwnList(
        text=text,
        content=kept,
        spelling=Spelling(kept["length"], kept["alphabet"]),
        fingerprint=hashlib.sha256(words.encode()).digest()[:4].hex(),
    )


_stored = Stored("own-list", OwnList(), decoded, lambda own: own.text)


def current() -> OwnList:
    return _stored.get()


def put(text: str) -> bool:
    """Use this text in place of the list, or no list if it is "". Returns whether it was saved."""
    if not text and not _stored.is_saved():  # only the list that was never saved goes
        _stored.forget_unsaved()
        return True
    return _stored.put(decoded(text))


def spelling_of(list_name: str) -> Spelling:
    return current().spelling if list_name == OWN else Spelling(length_of(list_name))


def fingerprint(list_name: str) -> str | None:
    """The `own` of a link to this list, which is None for a shipped one."""
    return current().fingerprint if list_name == OWN else None


def or_default(name: str) -> str:
    """A remembered list's name, unless that list is gone: one's own can be removed in any view."""
    return DEFAULT_LIST if name == OWN and not current().text else name
