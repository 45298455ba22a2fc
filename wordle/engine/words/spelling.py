"""Typed words that must be on a list, and what to offer for those that are not."""

from collections.abc import Iterable
from heapq import nlargest

from wordle.engine.words.data_files import words_in
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.word_list import WordList
from wordle.errors import InputError
from wordle.list_names import the_list

_NEAREST = 5
_COMPLETIONS = 6


def valid_word(text: str, word_list: WordList) -> str:
    """The text as a valid guess. For an unknown word, the error's details hold the `nearest`."""
    word = word_list.vocabulary.checked_word(text)
    if word in word_list.vocabulary:
        return word
    nearest = nearest_words(word, word_list)
    offer = f" Nearest: {word_list.vocabulary.capitals(', '.join(nearest))}." if nearest else ""
    elsewhere = ", though it is on likely and today" if word in words_in("valid-guesses") else ""
    cause = (
        f"{word_list.vocabulary.capitals(word)} is not a valid word "
        f"on {the_list(word_list.name)}{elsewhere}."
    )
    raise InputError(cause + offer, nearest=nearest, cause=cause)


def invalid_guess_notes(words: Iterable[str], word_list: WordList, verb: str) -> list[str]:
    """A note for each word that the list would refuse. Clones have other lists."""
    return [
        f"{word_list.vocabulary.capitals(word)} is no valid guess on "
        f"{the_list(word_list.name)}, but is {verb} anyway."
        for word in dict.fromkeys(words)
        if word not in word_list.vocabulary
    ]


def nearest_words(word: str, word_list: WordList) -> list[str]:
    """The valid words that share most letters and places: answers first, then familiar words."""
    vocabulary, typed = word_list.vocabulary, word_list.vocabulary.traits.of(word)
    shared = {
        other: (traits & typed).bit_count()
        for other, traits in zip(vocabulary.words, vocabulary.traits.by_id, strict=True)
        if traits & typed and other not in avoided()
    }
    return nlargest(_NEAREST, shared, key=lambda other: (shared[other], other in word_list.weights))


def completions(prefix: str, word_list: WordList) -> list[str]:
    """A few valid words that begin so: answers first, then familiar words."""
    words = [w for w in word_list.vocabulary.words if w.startswith(prefix) and w not in avoided()]
    return sorted(words, key=lambda word: word not in word_list.weights)[:_COMPLETIONS]
