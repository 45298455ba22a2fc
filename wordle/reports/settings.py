"""The settings that questions are asked in."""

from collections.abc import Iterable
from typing import TypedDict

from wordle.engine.words import lists
from wordle.engine.words.data_files import DATA
from wordle.engine.words.history import History
from wordle.engine.words.history_file import shipped
from wordle.engine.words.setting import Setting
from wordle.engine.words.word_list import WordList, equally_likely
from wordle.list_names import OWN, TODAY

__all__ = ["DATA", "Asked", "Setting", "WordList", "asked", "named_list", "own_list"]


class Asked(TypedDict):
    """The setting, as a report repeats it."""

    list: str
    hard: bool


def asked(setting: Setting) -> Asked:
    return {"list": setting.list_name, "hard": setting.hard}


def named_list(name: str, history: History | None = None, day: str | None = None) -> WordList:
    """A shipped list. `today` follows this history or the shipped one, as it was before `day`."""
    if name != TODAY:
        return lists.named(name)
    whole = history or shipped()
    known = whole.before(day) if day else whole
    return lists.named(name) if known == shipped() else lists.today(known)


def own_list(answers: Iterable[str], guesses: Iterable[str] = ()) -> WordList:
    return equally_likely(OWN, answers, guesses)
