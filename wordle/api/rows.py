"""Rows as the API takes them."""

from collections.abc import Iterable
from typing import TypeAlias

# One text, or each row as a text or as a pair of a word and its colours.
Rows: TypeAlias = str | Iterable[str | tuple[str, str]]


def text_of_rows(rows: Rows) -> str:
    if isinstance(rows, str):
        return rows
    return "\n".join(row if isinstance(row, str) else ":".join(row) for row in rows)
