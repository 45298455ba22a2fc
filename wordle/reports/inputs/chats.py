"""The names and results in a group's chat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordle.jobs import Job

if TYPE_CHECKING:
    from wordle.game.group import Group


def read(*, content: bytes | str = "") -> Job[Group]:
    """`content` is an exported file or pasted text."""
    from wordle.reading.files.chat_files import read_export  # the page fetches it on first use

    return read_export(content)
