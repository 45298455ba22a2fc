"""The history of the Times' past answers."""

from typing import TypedDict

from wordle.engine.words.history import FIRST_DAY, History
from wordle.engine.words.history_file import MAX_BYTES, SHIPPED_FILE, decoded, encoded, shipped
from wordle.engine.words.setting import Setting
from wordle.jobs import Job

__all__ = [
    "FIRST_DAY",
    "MAX_BYTES",
    "SHIPPED_FILE",
    "Extent",
    "History",
    "decoded",
    "encoded",
    "extent",
    "shipped",
]


class Extent(TypedDict):
    through: str
    count: int


def extent(setting: Setting) -> Job[Extent]:
    yield None
    history = setting.history or shipped()
    return {"through": history.through, "count": len(history.words)}
