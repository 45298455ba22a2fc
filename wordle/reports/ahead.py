"""Work that is done while the player is busy, so that the next questions are answered at once."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from wordle.engine.analysis.advice import Adviser
from wordle.engine.words.setting import Setting
from wordle.jobs import Job
from wordle.reading.rows import checked_rows
from wordle.reports.outcomes import outcomes_among
from wordle.rules import Position, Row

# A job takes a step for each `Policy.work_per_pause` at most, so this counts work and not time.
MOST_STEPS = 1000
_FEWEST_WORDS = 15  # a smaller position is searched within a frame or two


def think(setting: Setting, *, rows: Sequence[Row], word: str | None = None) -> Job[None]:
    """Search the likeliest outcomes of the next row's word, and then review the rows so far.

    The engine keeps what it finds. Nothing is told, not even progress, so nothing is spoilt.
    """
    position = checked_rows(rows, setting)
    for _ in islice(
        chain(_advise(setting, position, word), _review(setting, position)), MOST_STEPS
    ):
        yield None


def _advise(setting: Setting, rows: Position, word: str | None) -> Iterator[object]:
    if not word:
        return
    guess = setting.vocabulary.checked_word(word)
    for outcome in outcomes_among(setting.word_list.weights_after(rows), guess):
        if outcome["words"] >= _FEWEST_WORDS:
            yield None
            yield from Adviser(setting, (*rows, (guess, outcome["pattern"]))).search_ahead()


def _review(setting: Setting, rows: Position) -> Iterator[object]:
    if rows:
        yield None
        from wordle.reports.review import review  # compiled only once the advice is ready

        yield from review(setting, rows=rows)
