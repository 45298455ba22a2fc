"""The word lists that Wordpath ships."""

from functools import cache, lru_cache

from wordle.engine.words import history_file, odds
from wordle.engine.words.data_files import words_in
from wordle.engine.words.familiarity import levels
from wordle.engine.words.history import History
from wordle.engine.words.matrix import built_matrix
from wordle.engine.words.setting import Setting
from wordle.engine.words.vocabulary import Vocabulary
from wordle.engine.words.word_list import WordList, equally_likely
from wordle.errors import InputError
from wordle.list_names import (
    DICTIONARY,
    ENGLISH_LISTS,
    LIKELY,
    ORIGINAL,
    SHIPPED_LISTS,
    TODAY,
    length_of,
)
from wordle.rules import MAX_ROWS, quoted


@cache
def named(name: str) -> WordList:
    if name == TODAY:
        return today(history_file.shipped())
    if name == LIKELY:
        return WordList(name, dict.fromkeys(words_in("likely-answers"), 1), valid_guesses())
    if name == ORIGINAL:
        vocabulary = Vocabulary(words_in("original-guesses"), load_matrix=built_matrix)
        return WordList(name, dict.fromkeys(words_in("original-answers"), 1), vocabulary)
    if name == DICTIONARY:
        return equally_likely(name, words_in("dictionary"))
    if name in ENGLISH_LISTS:
        return equally_likely(name, words_in(f"{name}-answers"), levels(length_of(name)))
    raise InputError(f"There is no list {quoted(name)}. Choose from {', '.join(SHIPPED_LISTS)}.")


@lru_cache(maxsize=3)
def today(past: History) -> WordList:
    return WordList(TODAY, odds.weights_of(past), valid_guesses(), past)


@cache
def valid_guesses() -> Vocabulary:
    """Every guess that the Times accepts."""
    return Vocabulary(words_in("valid-guesses"), load_matrix=built_matrix)


def is_classic(setting: Setting) -> bool:
    """Whether it has a shipped list's guesses and six rows, as all that is built ahead has."""
    if setting.list_name not in SHIPPED_LISTS or setting.max_rows != MAX_ROWS:
        return False
    return setting.vocabulary is named(setting.list_name).vocabulary


def is_shipped(setting: Setting) -> bool:
    """Whether its answers and their weights are also just as they were shipped."""
    if not is_classic(setting):
        return False
    shipped = named(setting.list_name)
    return setting.word_list is shipped or setting.word_list.weights == shipped.weights
