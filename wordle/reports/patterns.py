"""The pattern matrix in one piece, as `wordle.pattern_matrix` gives it."""

from collections.abc import Sequence

from wordle.engine.words.matrix import install_matrix as install_matrix
from wordle.engine.words.setting import Setting
from wordle.jobs import Job, Progress

_GUESSES_PER_PAUSE = 500


def codes(setting: Setting, *, guesses: Sequence[str], answers: Sequence[str]) -> Job[memoryview]:
    """Each valid guess's code against each listed answer, in two dimensions."""
    matrix, whole = setting.vocabulary.matrix, bytearray()
    for index, row in enumerate(matrix.rows(guesses, answers)):
        whole += row
        if index % _GUESSES_PER_PAUSE == 0:
            yield Progress(index / len(guesses), "Scoring every guess")
    return memoryview(whole).cast(
        "B" if matrix.code_size == 1 else "H", [len(guesses), len(answers)]
    )
