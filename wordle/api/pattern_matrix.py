"""`wordle.pattern_matrix`: every guess's colours against every answer."""

from typing import NamedTuple

from wordle.api.arguments import Words, setting_for
from wordle.api.calls import OnProgress, run
from wordle.list_names import DEFAULT_LIST
from wordle.reports.patterns import codes


class PatternMatrix(NamedTuple):
    guesses: tuple[str, ...]  # in alphabetical order, as are the answers
    answers: tuple[str, ...]
    patterns: memoryview  # [guess, answer]: uint8 up to five letters, and uint16 beyond


def pattern_matrix(
    word_list: Words = DEFAULT_LIST, *, progress: OnProgress = None
) -> PatternMatrix:
    """A code for each pair, in a buffer that `numpy.asarray` takes without a copy.

    A code has a base-3 digit for each tile, the first tile's lowest: 0 grey, 1 yellow, 2 green.

    >>> guesses, answers, patterns = pattern_matrix("original")
    >>> patterns.shape, patterns[guesses.index("crane"), answers.index("crone")]
    ((12972, 2315), 224)
    """
    setting = setting_for(word_list)
    guesses, answers = sorted(setting.vocabulary.words), sorted(setting.word_list.answers)
    patterns = run(codes(setting, guesses=guesses, answers=answers), progress)
    return PatternMatrix(tuple(guesses), tuple(answers), patterns)
