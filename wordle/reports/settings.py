"""The settings that questions are asked in."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypedDict

from wordle.engine.words import lists
from wordle.engine.words.data_files import DATA
from wordle.engine.words.history import History
from wordle.engine.words.history_file import shipped
from wordle.engine.words.setting import Setting
from wordle.engine.words.word_list import WordList
from wordle.list_names import TODAY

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
    known = _before(history or shipped(), day) if day else history or shipped()
    return lists.named(name) if known == shipped() else lists.today(known)


def _before(history: History, day: str) -> History:
    """A later undated import must not hide the shipped words, which are known to be older."""
    known = history.before(day)
    older = history.undated & shipped().before(day).undated
    return replace(known, undated=known.undated | older)


def own_list(
    answers: Iterable[str],
    guesses: Iterable[str] = (),
    *,
    weights: Mapping[str, float] | Iterable[float] | None = None,  # by word, or in their order
    alphabet: str | None = None,  # its letters, a language, or "auto"
) -> WordList:
    from wordle.reading.files.own_words import checked_list  # which the page gets only with a file

    return checked_list(answers, guesses, weights, alphabet)
