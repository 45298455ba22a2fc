"""Play known answers, several at a time, by the adviser's guesses."""

from collections.abc import Sequence

from wordle.engine.analysis.boards.adviser import JointAdviser
from wordle.engine.search.problem import Path
from wordle.engine.words.setting import Setting
from wordle.jobs import Job, as_part
from wordle.rules import rows_of


def replay(
    setting: Setting, games: Sequence[Sequence[str]], opener: str | None = None
) -> Job[list[Path]]:
    """Each game's guesses, which rest on nothing but the colours. A lost game is played out."""
    opener = yield from JointAdviser(setting, [()] * len(games[0]), opener).guess()
    plays = []
    for done, answers in enumerate(games):
        guesses: Path = (opener,)
        while boards := [rows_of(guesses, answer) for answer in answers if answer not in guesses]:
            job = JointAdviser(setting, boards).guess()
            guesses += ((yield from as_part(job, done / len(games), 0, "Replaying")),)
        plays.append(guesses)
    return plays
