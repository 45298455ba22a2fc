"""The words in a user's file or pasted text."""

import re
from typing import Literal, TypedDict

from wordle.alphabets import ALPHABET, ALPHABETS, small
from wordle.engine.words.word_list import WordList, own_words
from wordle.game import own_list
from wordle.jobs import Job
from wordle.reading.files.languages import LANGUAGES, joined
from wordle.reading.files.word_files import MAX_BYTES as MAX_BYTES
from wordle.reading.files.word_files import read_words
from wordle.reading.plain import plain

# New answers start afresh, since the old guesses went with the old answers. An edit keeps them.
Use = Literal["answers", "edit", "guesses"]


class Offers(TypedDict):
    """How else the file could be read."""

    length: int  # at which it was read
    lengths: list[int]  # at which it has words
    alphabet: str | None  # the letters, if an alphabet was chosen
    needs_alphabet: bool  # none was, and many words were skipped for their letters
    has_numbers: bool  # beside its words, which could be their weights
    summary: str  # what was read, and what was skipped


class WordsRead(Offers):
    words: list[str]
    guesses: list[str]  # further valid guesses, if the file holds both lists
    weights: dict[str, int] | None
    given_weights: dict[str, float] | None  # before they were rounded
    rounding: str  # the summary's note on the weights, if they were rounded


class StoredWords(Offers):
    stored: str


class Language(TypedDict):
    code: str
    name: str
    letters: str


def languages() -> Job[list[Language]]:
    yield None
    return [
        {"code": code, "name": name, "letters": ALPHABETS[code]}
        for code, (name, _) in LANGUAGES.items()
    ]


def read(
    *,
    content: bytes | str,
    column: str | None = None,
    length: int | None = None,
    alphabet: str | None = None,
    weighted: bool = False,
) -> Job[WordsRead]:
    """An error's details say what to choose: `columns`, `lengths`, or `needs_alphabet`."""
    found = yield from read_words(content, column, length, alphabet, weighted)
    return {
        "words": found.words,
        "guesses": found.guesses,
        "weights": found.weights,
        "given_weights": found.given_weights,
        "rounding": found.rounding,
        "length": found.length,
        "lengths": found.lengths,
        "alphabet": found.alphabet,
        "needs_alphabet": found.needs_alphabet,
        "has_numbers": weighted or found.has_numbers,
        "summary": found.summary,
    }


def list_of(answers: WordsRead, guesses: WordsRead | None = None) -> WordList:
    """The list of one file, or of two that were read at one length and with one `alphabet`."""
    alphabet, further = answers["alphabet"], answers["guesses"]
    if guesses:
        further = further + guesses["words"] + guesses["guesses"]
        alphabet = alphabet and joined(alphabet, guesses["alphabet"] or "")
    weights = answers["given_weights"] or dict.fromkeys(answers["words"], 1)
    return own_words(weights, further, alphabet, answers["rounding"])


def store(
    *,
    name: str,
    content: bytes | str = "",
    column: str | None = None,
    use: Use = "answers",
    stored: str = "",
    length: int | None = None,
    alphabet: str | None = None,
    weighted: bool = False,
) -> Job[StoredWords]:
    """The page's own list, which was `stored`, once these words are put to their use.

    Guesses and an edit follow the list's length, and its alphabet unless another is given.
    """
    old = None if use == "answers" else own_list.decoded(stored)
    if old:
        length = old["length"]
        alphabet = old["alphabet"] if alphabet is None else alphabet
        if use == "edit" and isinstance(content, str):
            content = _as_edited(content, old)
    found = yield from read(
        content=content, column=column, length=length, alphabet=alphabet, weighted=weighted
    )
    return {
        "stored": own_list.encoded(_changed(old, use, name, found)),
        "length": found["length"],
        "lengths": found["lengths"],
        "alphabet": found["alphabet"],
        "needs_alphabet": found["needs_alphabet"],
        "has_numbers": found["has_numbers"],
        "summary": found["summary"],
    }


def _changed(
    old: "own_list.StoredList | None", use: Use, name: str, found: WordsRead
) -> "own_list.StoredList":
    alphabet, weights = found["alphabet"], found["given_weights"]
    if old and alphabet:
        alphabet = joined(alphabet, old["alphabet"] or ALPHABET)
    if old and use == "guesses":
        guesses = own_list.part_of(name, found["words"] + found["guesses"])
        return {**old, "alphabet": alphabet, "guesses": guesses}
    if old and "weights" in old["answers"] and not weights:  # a new word is as rare as any
        known = own_list.weights_of(old["answers"])
        least = min(known.values())
        weights = {word: known.get(word, least) for word in found["words"]}
    answers = own_list.part_of(name, found["words"], weights)
    new: own_list.StoredList = {"length": found["length"], "alphabet": alphabet, "answers": answers}
    if found["guesses"]:
        new["guesses"] = own_list.part_of(name, found["guesses"])
    elif old and "guesses" in old:
        new["guesses"] = old["guesses"]
    return new


def _as_edited(text: str, old: "own_list.StoredList") -> str:
    """Most of the list, with other words in any layout, is still a list and never a table."""
    if len(text) > own_list.LONGEST_STORED:
        return text
    listed = set(old["answers"]["words"].split())
    entries = re.findall(r"[^\s,;]+", small(plain(text), old["alphabet"] or ALPHABET))
    is_edit = 2 * len(listed.intersection(entries)) > len(listed) and "".join(entries).isalpha()
    return " ".join(entries) if is_edit else text
