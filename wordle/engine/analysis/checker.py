"""Check a strategy by replaying it. On purpose, this shares nothing with the search."""

from collections.abc import Collection, Container, Iterable, Sequence
from functools import partial

from wordle import alphabets
from wordle.errors import InputError
from wordle.rules import Row, hard_mode_fault, pattern_of
from wordle.text import some_of


def checked_total(
    games: Iterable[tuple[str, Sequence[str]]],
    answers: Collection[str],
    guesses: Container[str],
    hard: bool,
    max_rows: int,
    alphabet: str = alphabets.ALPHABET,
) -> int:
    """The guesses in all, or an error for the first game at fault.

    A game is a label to name it by, and its guesses, of which the last is its answer.
    """
    capitals = partial(alphabets.capitals, alphabet=alphabet)
    choices: dict[tuple[Row, ...], tuple[str, str]] = {}
    solved: dict[str, str] = {}
    total = 0
    for label, path in games:
        answer = path[-1]
        if answer not in answers:
            raise InputError(f"{label}: {capitals(answer)} is not an answer on this list.")
        if answer in solved:
            raise InputError(f"{label}: {capitals(answer)} was already solved at {solved[answer]}.")
        if len(path) > max_rows:
            raise InputError(f"{label}: {len(path)} guesses are more than the {max_rows} allowed.")
        if answer in path[:-1]:
            raise InputError(f"{label}: the game goes on after {capitals(answer)} has won it.")
        rows: tuple[Row, ...] = ()
        for guess in path:
            if guess not in guesses:
                raise InputError(f"{label}: {capitals(guess)} is not a valid guess on this list.")
            if hard and (fault := hard_mode_fault(guess, rows, alphabet=alphabet)):
                raise InputError(f"{label}: {capitals(guess)} breaks hard mode: {fault}.")
            chosen, where = choices.setdefault(rows, (guess, label))
            if chosen != guess:
                raise InputError(
                    f"{label}: plays {capitals(guess)}, but after the same colours "
                    f"{where} plays {capitals(chosen)}."
                )
            rows += ((guess, pattern_of(guess, answer)),)
        solved[answer] = label
        total += len(path)
    if missing := sorted(set(answers) - solved.keys()):
        raise InputError(f"There is no game for {some_of(missing, 1, alphabet=alphabet)}.")
    return total
