"""The word lists that Wordpath ships."""

from functools import cache, lru_cache

from wordle.engine.words import familiarity, history
from wordle.engine.words.data_files import words_in
from wordle.engine.words.history import History
from wordle.engine.words.matrix import built_matrix
from wordle.engine.words.setting import Setting
from wordle.engine.words.vocabulary import Vocabulary
from wordle.engine.words.word_list import WordList, equally_likely
from wordle.errors import InputError
from wordle.list_names import DICTIONARY, LIKELY, ORIGINAL, SHIPPED_LISTS, TODAY
from wordle.rules import MAX_ROWS, quoted

# The weights of `today`: see docs/internals/real-puzzle.md.
UNUSED_ORIGINAL, UNUSED_LIKELY, UNLIKELY = 16, 4, 1


@cache
def named(name: str) -> WordList:
    if name == TODAY:
        return today(history.shipped())
    if name == LIKELY:
        return WordList(name, dict.fromkeys(words_in("likely-answers"), 1), valid_guesses())
    if name == ORIGINAL:
        vocabulary = Vocabulary(words_in("original-guesses"), load_matrix=built_matrix)
        return WordList(name, dict.fromkeys(words_in("original-answers"), 1), vocabulary)
    if name == DICTIONARY:
        return equally_likely(name, words_in("dictionary"))
    raise InputError(f"There is no list {quoted(name)}. Choose from {', '.join(SHIPPED_LISTS)}.")


@lru_cache(maxsize=2)
def today(past: History) -> WordList:
    """The real puzzle's answers. Past ones are unlikely but never ruled out, since they recur."""
    original, likely = set(words_in("original-answers")), set(words_in("likely-answers"))
    weights = dict.fromkeys(original | likely | past.words, UNLIKELY)
    for word in likely - past.words - familiarity.inflected():
        weights[word] = UNUSED_ORIGINAL if word in original else UNUSED_LIKELY
    return WordList(TODAY, weights, valid_guesses(), past)


@cache
def valid_guesses() -> Vocabulary:
    """Every guess that the Times accepts."""
    return Vocabulary(words_in("valid-guesses"), load_matrix=built_matrix)


def is_shipped(setting: Setting) -> bool:
    """Whether this is a shipped list and the classic game, for which things are built ahead."""
    if setting.list_name not in SHIPPED_LISTS or setting.max_rows != MAX_ROWS:
        return False
    return setting.word_list.fingerprint == named(setting.list_name).fingerprint
