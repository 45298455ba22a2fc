"""The words in a user's file or pasted text."""

from typing import Literal, TypedDict

from wordle.jobs import Job
from wordle.reading.word_files import MAX_BYTES as MAX_BYTES
from wordle.reading.word_files import read_words
from wordle.reports import own_list

# New answers start afresh, since the old guesses went with the old answers. An edit keeps them.
Use = Literal["answers", "edit", "guesses"]


class Words(TypedDict):
    words: list[str]
    guesses: list[str]  # further valid guesses, if the file holds both lists
    summary: str  # what was read, and what was skipped


class StoredWords(TypedDict):
    stored: str
    summary: str


def read(*, content: bytes | str, column: str | None = None) -> Job[Words]:
    """An ambiguous file gives an error with its `columns`, of which `column` chooses one."""
    found = yield from read_words(content, column)
    return {"words": list(found.words), "guesses": list(found.guesses), "summary": found.summary}


def store(
    *,
    name: str,
    content: bytes | str = "",
    column: str | None = None,
    use: Use = "answers",
    stored: str = "",
) -> Job[StoredWords]:
    """The page's own list, which was `stored`, once these words are put to their use."""
    found = yield from read(content=content, column=column)
    parts = {} if use == "answers" else own_list.decoded(stored)
    if use == "guesses":
        parts["guesses"] = own_list.part_of(name, found["words"] + found["guesses"])
    else:
        parts["answers"] = own_list.part_of(name, found["words"])
        if found["guesses"]:
            parts["guesses"] = own_list.part_of(name, found["guesses"])
    return {"stored": own_list.encoded(parts), "summary": found["summary"]}
