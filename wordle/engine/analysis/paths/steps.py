"""What each guess of a path leaves, and paths as people type them."""

from collections import Counter
from dataclasses import dataclass

from wordle.engine.analysis.paths.luck_free import Path
from wordle.engine.words.lists import WordList
from wordle.engine.words.spelling import valid_word
from wordle.errors import InputError
from wordle.reading.rows import typed_words
from wordle.rules import MAX_ROWS, Row, hard_mode_fault, pattern_of


@dataclass(frozen=True)
class Step:
    """A guess, and what is known once it is played."""

    guess: str
    pattern: str
    words: tuple[str, ...]  # the answers that still fit, in alphabetical order
    letters: dict[str, int]  # how many of them hold each untried letter, commonest first


def steps_of(word_list: WordList, path: Path) -> tuple[Step, ...]:
    """The steps of a path. Its last word counts as an answer, listed or not."""
    rows = rows_of(path)
    words = sorted({*word_list.candidates(rows[:1]), path[-1]})
    steps, tried = [], set[str]()
    for guess, pattern in rows:
        words = [word for word in words if pattern_of(guess, word) == pattern]
        tried.update(guess)
        holding = Counter(letter for word in words for letter in set(word) - tried)
        letters = dict(sorted(holding.items(), key=lambda pair: (-pair[1], pair[0])))
        steps.append(Step(guess, pattern, tuple(words), letters))
    return tuple(steps)


def rows_of(path: Path) -> list[Row]:
    return [(guess, pattern_of(guess, path[-1])) for guess in path]


def still_fitting(steps: tuple[Step, ...]) -> list[str]:
    """The other answers that fitted when the answer was played. Any at all make a path lucky."""
    before = steps[-2].words if len(steps) > 1 else ()
    return [word for word in before if word != steps[-1].guess]


def read_path(text: str, word_list: WordList, hard: bool) -> Path:
    """A typed path, if a game could have gone that way."""
    typed = typed_words(text)
    if not typed:
        raise InputError("Type the guesses in order, from the opener to the answer.")
    if len(typed) > MAX_ROWS:
        raise InputError(f"That path has {len(typed)} words, but a game has at most six rows.")
    path = tuple(valid_word(word, word_list) for word in typed)
    if path[-1] in path[:-1]:
        won_at = path.index(path[-1]) + 1
        raise InputError(f"{path[-1].upper()} wins at guess {won_at}, so the path must end there.")
    rows = rows_of(path)
    for index, guess in enumerate(path):
        if hard and (fault := hard_mode_fault(guess, rows[:index])):
            raise InputError(f"Hard mode refuses {guess.upper()} as guess {index + 1}: {fault}.")
    return path
