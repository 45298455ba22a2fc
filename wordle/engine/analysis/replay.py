"""Play known answers by the adviser's guesses, which rest on nothing but the colours."""

from collections.abc import Iterable

from wordle.engine.analysis.advice import Adviser
from wordle.engine.search.problem import Paths
from wordle.engine.words.setting import Setting
from wordle.jobs import Job, as_part
from wordle.rules import Position, rows_of


def replay(setting: Setting, answers: Iterable[str], opener: str | None = None) -> Job[Paths]:
    """Each answer must be a valid guess. A lost game goes on until it is solved."""
    opener = opener or Adviser(setting).opener
    advice: dict[Position, str] = {(): opener} if opener else {}
    paths: Paths = dict.fromkeys(answers, ())
    for done, answer in enumerate(paths):
        while answer not in paths[answer]:
            rows = rows_of(paths[answer], answer)
            if rows not in advice:
                job = as_part(Adviser(setting, rows).best(), done / len(paths), 0, "Replaying")
                advice[rows] = (yield from job).guess
            paths[answer] += (advice[rows],)
    return paths
