"""How recent the history of past answers is."""

from wordle.engine.words.history import shipped
from wordle.jobs import Job, Json

__all__ = ["extent"]


def extent(args: Json) -> Job[Json]:
    yield None
    return {"through": shipped().through, "count": len(shipped().words)}
