"""The player's progress in Practice, the same in every tab."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import practice_progress
from wordle.page.core.stored import Stored, strict_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.practice_progress import Progress
    from wordle.game.practice_themes import Exercise

_progress: Stored[Progress] = Stored(
    "practice",
    {},
    lambda text: practice_progress.decoded(text, strict_json),
    practice_progress.encoded,
    practice_progress.merged,
    subject="results in Practice",
)


def current() -> Progress:
    return _progress.get()


def count_try(exercise: Exercise, day: str, solved: bool) -> None:
    _progress.put(practice_progress.after_try(current(), exercise, day, solved))


def exported() -> dict[str, object] | None:
    progress = current()
    if _progress.is_newer:
        raise InputError("it comes from a newer version of Wordpath")
    return practice_progress.data_of(progress) if progress else None


def take_in(data: object) -> str:
    """Returns a sentence, or "" if nothing was new."""
    before = current()
    _progress.put(practice_progress.checked(data))
    return "" if current() == before else practice_progress.import_summary(before, current())
