"""The game that is reviewed, as one value, and its way into a link and out of one."""

from __future__ import annotations

from wordle import times_days
from wordle.game import journal
from wordle.list_names import DEFAULT_LIST, LIKELY
from wordle.page import links
from wordle.page.core.values import Value
from wordle.rules import is_won, rows_of
from wordle.text import rot13

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.journal import JournalEntry
    from wordle.page.core.addresses import Params
    from wordle.rules import Position


class GameToReview(Value):
    rows: Position = ()
    answer: str | None = None
    list_name: str = DEFAULT_LIST
    hard: bool = False
    day: str = ""  # of the Times' puzzle, or else of the first review
    is_dated: bool = False  # whether the day is known to be the puzzle's
    is_assumed: bool = False  # nothing named the answer, so the last guess was taken for it
    is_from_play: bool = False  # so its answer is never offered as the Times'

    @property
    def words(self) -> list[str]:
        return [word for word, _ in self.rows]

    @property
    def puzzle_day(self) -> str | None:
        return self.day if self.is_dated else None

    @property
    def number(self) -> int | None:
        return times_days.number_of(self.day) if self.is_dated else None


EXAMPLE = GameToReview(
    rows=rows_of(("slate", "round", "batch", "watch"), "watch"),
    answer="watch",
    list_name=LIKELY,
    is_from_play=True,
)


def game_in_link(params: Params) -> GameToReview:
    """The game has no rows if the link holds none."""
    if links.read_flag(params, "example"):
        return EXAMPLE
    rows, name = links.read_rows(params), links.read_list(params)
    answer = links.read_word(params["answer"], name) if params.get("answer") else None
    if answer and links.is_scrambled(params):
        answer = rot13(answer)
    return GameToReview(
        rows=rows,
        answer=answer or (rows[-1][0] if is_won(rows) else None),
        list_name=name,
        hard=links.read_flag(params, "hard"),
        day=journal.checked_day(params["day"]) if params.get("day") else "",
        is_dated=bool(params.get("day")),
        is_assumed=links.read_flag(params, "assumed"),
        is_from_play=links.read_flag(params, "play"),
    )


def game_in_entry(entry: JournalEntry) -> GameToReview:
    return GameToReview(
        rows=journal.rows_of(entry),
        answer=entry["answer"],
        list_name=entry["list"],
        hard=entry["hard"],
        day=entry["day"],
        is_dated=entry["number"] is not None,
    )


def params_of(game: GameToReview, own: str | None) -> dict[str, object]:
    """The words are scrambled, so that the link itself spoils nothing in a chat."""
    is_implied = is_won(game.rows) and game.answer == game.words[-1]
    return {
        "rows": links.rows_text(links.scrambled(game.rows)),
        "answer": None if is_implied else game.answer and rot13(game.answer),
        "list": None if game.list_name == DEFAULT_LIST else game.list_name,
        "own": own,
        "hard": game.hard,
        "day": game.puzzle_day,
        "assumed": game.is_assumed,
        "play": game.is_from_play,
        "cipher": links.CIPHER if game.rows else None,
    }
