"""The settings that questions are asked in."""

from collections.abc import Iterable
from typing import TypedDict

from wordle.engine.words import lists
from wordle.engine.words.data_files import DATA
from wordle.engine.words.history import History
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


def named_list(name: str, history: History | None = None) -> WordList:
    """A shipped list. `today` follows this history, or else the one that was shipped."""
    return lists.today(history) if history and name == TODAY else lists.named(name)


def own_list(answers: Iterable[str], guesses: Iterable[str] = ()) -> WordList:
    return equally_likely(OWN, answers, guesses)
