"""Hints for a game in play."""

from collections.abc import Sequence

from wordle.engine.analysis import hints
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.contradictions import check_open_position
from wordle.engine.words.setting import Setting
from wordle.jobs import DraftingJob
from wordle.reading.rows import checked_rows
from wordle.rules import Row


def coach(
    setting: Setting, *, rows: Sequence[Row], strict: bool = False
) -> DraftingJob[list[str], list[str]]:
    """The words left, a letter and the best guess. A draft has the two that need no search."""
    position = checked_rows(rows, setting)
    check_open_position(setting.word_list, position)
    adviser = Adviser(setting, position)
    left = list(adviser.problem.weights)
    gentle = [hints.on_words_left(setting, position), hints.on_a_letter(left, position)]
    yield gentle
    return [*gentle, (yield from hints.on_the_best_guess(adviser, strict))]
