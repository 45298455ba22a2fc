"""The words in a user's file or pasted text."""

import re
from typing import Literal, TypedDict

from wordle.jobs import Job
from wordle.reading.word_files import MAX_BYTES as MAX_BYTES
from wordle.reading.word_files import read_words
from wordle.reports import own_list

# New answers start afresh, since the old guesses went with the old answers. An edit keeps them.
Use = Literal["answers", "edit", "guesses"]


class WordsRead(TypedDict):
    words: list[str]
    guesses: list[str]  # further valid guesses, if the file holds both lists
    summary: str  # what was read, and what was skipped


class StoredWords(TypedDict):
    stored: str
    summary: str


def read(*, content: bytes | str, column: str | None = None) -> Job[WordsRead]:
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
    parts = {} if use == "answers" else own_list.decoded(stored)
    if use == "edit" and isinstance(content, str):
        content = _as_edited(content, set(parts["answers"]["words"].split()))
    found = yield from read(content=content, column=column)
    if use == "guesses":
        parts["guesses"] = own_list.part_of(name, found["words"] + found["guesses"])
    else:
        parts["answers"] = own_list.part_of(name, found["words"])
        if found["guesses"]:
            parts["guesses"] = own_list.part_of(name, found["guesses"])
    return {"stored": own_list.encoded(parts), "summary": found["summary"]}


def _as_edited(text: str, listed: set[str]) -> str:
    """Most of the list, with other words in any layout, is still a list and never a table."""
    entries = re.findall(r"[^\s,;]+", text.lower()) if len(text) <= own_list.LONGEST_STORED else []
    is_edit = 2 * len(listed.intersection(entries)) > len(listed) and "".join(entries).isalpha()
    return " ".join(entries) if is_edit else text
