"""A summary of each stored batch of games, which spares reading the batch.

The summaries are only a cache: one that is missing or damaged is worked out again from the games.
"""

from __future__ import annotations

import json

from wordle.game.kinds import BY_NAME
from wordle.game.statistics import tally
from wordle.page.core.stored import Shelf, Stored, strict_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.collection import Games
    from wordle.game.statistics import Tally

    class Summary(Tally):
        answers: str  # with spaces between
        unfinished: int

    Summaries = dict[str, Summary]  # by the name of their batch


_SHAPE = {
    "scores": str,
    "streak": str,
    "first": int,
    "last": int,
    "answers": str,
    "unfinished": int,
}


def _decoded(text: str) -> Summaries:
    try:
        found = strict_json(text)
    except (ValueError, RuntimeError):
        return {}
    batches = found if isinstance(found, dict) else {}
    return {batch: summary for batch, summary in batches.items() if _is_sound(summary)}


def _is_sound(summary: object) -> bool:
    return isinstance(summary, dict) and {name: type(summary[name]) for name in summary} == _SHAPE


def _merged(summaries: Summaries, change: tuple[str, Summary | None]) -> Summaries:
    batch, summary = change
    others = {name: each for name, each in summaries.items() if name != batch}
    if summary:
        others[batch] = summary
    return others


# The version is in the name, so that two releases never fight over an entry.
_years: Shelf[Summaries] = Shelf(
    "games-summary-1:", lambda name: Stored(name, {}, _decoded, json.dumps, _merged, is_cache=True)
)
_worked_out: dict[str, tuple[Games, Summary]] = {}


def stored(batch: str) -> Summary | None:
    return _year_of(batch).get().get(batch)


def note(batch: str, games: Games | None) -> None:
    """Store the summary of these games, or remove it if the batch itself could not be stored."""
    summary = summary_of(batch, games) if games else None
    if summary != stored(batch):
        _year_of(batch).put((batch, summary))


def summary_of(batch: str, games: Games) -> Summary:
    if batch not in _worked_out or _worked_out[batch][0] is not games:
        counts = tally(games, BY_NAME[batch.partition(":")[0]])
        summary: Summary = {
            "scores": counts["scores"],
            "streak": counts["streak"],
            "first": counts["first"],
            "last": counts["last"],
            "answers": " ".join(games[name].answer for name in sorted(games)),
            "unfinished": len(games) - len(counts["scores"]),
        }
        _worked_out[batch] = games, summary
    return _worked_out[batch][1]


def _year_of(batch: str) -> Stored[Summaries]:
    """An entry holds a year, so that a guess rewrites no more after ten years than after one."""
    return _years[batch[: batch.index(":") + len(":2026")]]
