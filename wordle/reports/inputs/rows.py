"""Rows as they were typed or pasted."""

from collections.abc import Sequence
from typing import TypedDict

from wordle.engine.analysis.contradictions import check_position
from wordle.engine.analysis.grep import pipeline
from wordle.engine.words.setting import Setting
from wordle.jobs import Job
from wordle.reading.rows import (
    COLOUR_OF,
    MAX_CHARACTERS,
    checked_rows,
    is_colours,
    read_rows,
    typed_words,
)
from wordle.rules import Position, Row

__all__ = ["COLOUR_OF", "MAX_CHARACTERS", "Grep", "grep", "is_colours", "read", "typed_words"]


class Grep(TypedDict):
    rows: Position
    grep: str


def read(setting: Setting, *, text: str) -> Job[Position]:
    yield None
    return read_rows(text, setting)


def grep(setting: Setting, *, rows: Sequence[Row]) -> Job[Grep]:
    """The clues as a pipeline of grep commands."""
    position = checked_rows(rows, setting)
    check_position(setting.word_list, position)
    yield None
    return {"rows": position, "grep": pipeline(setting.vocabulary, position)}
