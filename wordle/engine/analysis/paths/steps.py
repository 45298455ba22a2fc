"""What each guess of a path leaves."""

from collections.abc import Sequence
from typing import TypedDict

from wordle.engine.analysis.letters import words_containing
from wordle.engine.search.problem import Path
from wordle.engine.words.familiarity import avoided_among
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import valid_word
from wordle.errors import InputError
from wordle.rules import hard_mode_fault, pattern_of, rows_of
from wordle.text import spelled


class PathStep(TypedDict):
    """A guess, and what is known once it is played."""

    guess: str
    pattern: str
    words: list[str]  # the answers that still fit, in alphabetical order
    avoided: list[str]  # the slurs and obscenities among them, but for the path's own word
    left: int
    letters: dict[str, int]  # how many of them hold each untried letter, commonest first


def steps_of(setting: Setting, path: Path) -> list[PathStep]:
    """The steps of a path. Its last word counts as an answer, listed or not."""
    rows = rows_of(path, path[-1])
    words = sorted({*setting.word_list.candidates(rows[:1]), path[-1]})
    steps, tried = list[PathStep](), set[str]()
    for guess, pattern in rows:
        words = [word for word in words if pattern_of(guess, word) == pattern]
        tried.update(guess)
        holding = sorted(words_containing(words).items(), key=lambda pair: (-pair[1], pair[0]))
        letters = {letter: count for letter, count in holding if letter not in tried}
        steps.append(
            PathStep(
                guess=guess,
                pattern=pattern,
                words=words,
                avoided=avoided_among(word for word in words if word != path[-1]),
                left=len(words),
                letters=letters,
            )
        )
    return steps


def still_fitting(steps: Sequence[PathStep]) -> list[str]:
    """The other answers that fitted when the answer was played. Any at all make a path lucky."""
    before = steps[-2]["words"] if len(steps) > 1 else ()
    return [word for word in before if word != steps[-1]["guess"]]


def checked_path(setting: Setting, typed: Sequence[str]) -> Path:
    """Typed words as a path, if a game could have gone that way."""
    if not typed:
        raise InputError("Type the guesses in order, from the opener to the answer.")
    if len(typed) > setting.max_rows:
        most = spelled(setting.max_rows)
        raise InputError(f"That path has {len(typed)} words, but a game has at most {most} rows.")
    path = tuple(valid_word(word, setting.word_list) for word in typed)
    if path[-1] in path[:-1]:
        won_at = path.index(path[-1]) + 1
        raise InputError(
            f"{setting.capitals(path[-1])} wins at guess {won_at}, so the path must end there."
        )
    rows = rows_of(path, path[-1])
    for index, guess in enumerate(path):
        if setting.hard and (
            fault := hard_mode_fault(guess, rows[:index], alphabet=setting.alphabet)
        ):
            raise InputError(
                f"Hard mode refuses {setting.capitals(guess)} as guess {index + 1}: {fault}."
            )
    return path
