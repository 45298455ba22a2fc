"""The player's own word list, the same in every tab. The page keeps its text for the engine."""

from __future__ import annotations

import hashlib
import json

from wordle.list_names import DEFAULT_LIST, OWN, length_of
from wordle.page.core.stored import Stored
from wordle.page.core.values import Value
from wordle.page.spelling import Spelling, could_be_letters
from wordle.rules import LENGTH, LENGTHS


class OwnList(Value):
    text: str = ""  # as it is stored, or "" if there is no list
    spelling: Spelling = Spelling()
    fingerprint: str | None = None  # the `own` of a link to this list: equal for equal words


def decoded(text: str) -> OwnList:
    """A damaged list is kept as it is, and the engine says what is wrong with it."""
    try:
        fields = json.loads(text)
        length, alphabet = fields.get("length", LENGTH), fields.get("alphabet") or ""
        parts = [fields[kind] for kind in ("answers", "guesses") if kind in fields]
        words = "/".join(part["words"] + part.get("weights", "") for part in parts)
    except (ValueError, TypeError, KeyError, AttributeError, RuntimeError):
        return OwnList(text=text)
    is_sound = type(length) is int and length in LENGTHS and isinstance(alphabet, str)
    spelling = Spelling(length, alphabet) if is_sound and could_be_letters(alphabet) else Spelling()
    fingerprint = hashlib.sha256(words.encode()).digest()[:4].hex()
    return OwnList(text=text, spelling=spelling, fingerprint=fingerprint)


_stored = Stored("own-list", OwnList(), decoded, lambda own: own.text)


def current() -> OwnList:
    return _stored.get()


def put(text: str) -> bool:
    """Use this text in place of the list, or no list if it is "". Returns whether it was saved."""
    if not text and not _stored.is_saved():  # only the list that was never saved goes
        _stored.forget_unsaved()
        return True
    return _stored.put(decoded(text) if text else OwnList())


def spelling_of(list_name: str) -> Spelling:
    return current().spelling if list_name == OWN else Spelling(length_of(list_name))


def fingerprint(list_name: str) -> str | None:
    """The `own` of a link to this list, which is None for a shipped one."""
    return current().fingerprint if list_name == OWN else None


def or_default(name: str) -> str:
    """A remembered list's name, unless that list is gone: one's own can be removed in any view."""
    return DEFAULT_LIST if name == OWN and not current().text else name
