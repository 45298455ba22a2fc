"""Hints for a game in play."""

from collections.abc import Sequence

from wordle.engine.analysis import hints
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.contradictions import check_open_position
from wordle.engine.words.setting import Setting
from wordle.jobs import DraftingJob, Job, T, as_part
from wordle.reading.rows import checked_rows
from wordle.reports.guess import rate
from wordle.rules import Row


def coach(
    setting: Setting, *, rows: Sequence[Row], strict: bool = False, count: int = 3
) -> DraftingJob[list[str], list[str]]:
    """The first `count` of three hints: the words left, a letter and the best guess.

    A draft has the two that need no search.
    """
    adviser = _adviser(setting, rows)
    left = list(adviser.problem.weights)
    gentle = [
        hints.on_words_left(setting, adviser.rows),
        hints.on_a_letter(setting, left, adviser.rows),
    ]
    if count <= len(gentle):
        return gentle[:count]
    yield gentle
    return [*gentle, (yield from hints.on_the_best_guess(adviser, strict))]


def nudge(
    setting: Setting, *, rows: Sequence[Row], opener: str | None = None
) -> DraftingJob[list[str], list[str]]:
    """Five hints, gentlest first. Only the last names a word, and a draft lacks it."""
    adviser = _adviser(setting, rows, opener)
    left = list(adviser.problem.weights)
    gentle = [
        hints.on_words_left(setting, adviser.rows),
        hints.on_repeats(adviser.problem),
        hints.on_useful_letters(setting, left, adviser.rows),
        hints.on_a_place(setting, left, adviser.rows),
    ]
    yield gentle
    return [*gentle, (yield from _unspoiled(hints.on_the_best_guess(adviser, strict=False)))]


def opinion(setting: Setting, *, rows: Sequence[Row], word: str) -> Job[str]:
    """Whether the player's own word is a good guess, without naming a better one."""
    if (guess := setting.vocabulary.checked_word(word)) not in setting.vocabulary:
        return f"{setting.capitals(guess)} is not a valid guess, so a game would refuse it."
    return (yield from _unspoiled(rate(setting, rows=rows, word=guess, any_word=True)))["opinion"]


def _adviser(setting: Setting, rows: Sequence[Row], opener: str | None = None) -> Adviser:
    position = checked_rows(rows, setting)
    check_open_position(setting.word_list, position)
    return Adviser(setting, position, own_opener=opener and setting.vocabulary.checked_word(opener))


def _unspoiled(job: Job[T]) -> Job[T]:
    """A search's progress would name its best guess so far."""
    return as_part(job, 0, 1, "Thinking")
