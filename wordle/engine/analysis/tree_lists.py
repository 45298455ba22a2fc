"""Which list a strategy was made for, going by its answers."""

from collections.abc import Set

from wordle.engine.words import lists
from wordle.engine.words.data_files import digest
from wordle.engine.words.word_list import WordList, equally_likely
from wordle.list_names import LIKELY, SHIPPED_LISTS, english_list, length_of

# Lists that published trees solve, but that Wordpath has no name for, by the digest of their sorted
# words. A tree that lacks even one of the words is not taken for one of these.
_PUBLISHED = {
    "0b6e606a96f94599": "times-2309",  # the Times' answers from February 2022
    "eb627c5ce689d8c6": "times-12947",  # every guess that it then accepted
    "3891c7dc23779971": "original-12972",  # every guess of the original game
    "2527e8cde2b25bf4": "times-14855",  # every guess that the Times accepts now
}


def nearest_list(answers: Set[str], today: WordList) -> WordList:
    """A published list of just these answers, or else the shipped one that differs least."""
    if name := _PUBLISHED.get(digest(sorted(answers))):
        return list_of_just(answers, name)
    length = len(min(answers, default=today.answers[0]))
    names = [name for name in SHIPPED_LISTS if length_of(name) == length]
    shipped = [today if name == today.name else lists.named(name) for name in names]
    return min(shipped, key=lambda word_list: len(answers ^ word_list.weights.keys()))


def list_of_just(answers: Set[str], name: str) -> WordList:
    """These answers, with every guess that a shipped list of their length accepts."""
    length = len(min(answers))
    shipped = lists.named(LIKELY if length == length_of(LIKELY) else english_list(length))
    return equally_likely(name, answers, shipped.vocabulary.words)
