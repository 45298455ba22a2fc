"""Questions for the words that a game accepts and sets. They arrive long before the engine."""

from __future__ import annotations

from wordle.errors import DataError, InputError
from wordle.game import own_list
from wordle.game.kinds import ADVERSARY
from wordle.game.words import FILES, Words
from wordle.list_names import OWN, english_list
from wordle.page.core.fetching import site_files
from wordle.rules import ALPHABET, LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.game.kinds import Kind
    from wordle.jobs import Job


def classic() -> Job[Words]:
    """The words of the daily game. `Words.checked_guess` tells whether one may be played."""
    return _from_files(Words, *FILES)


def of_length(length: int) -> Job[Words]:
    if length == LENGTH:
        return classic()
    name = english_list(length)
    return _from_files(_listed, name + "-answers", name + "-guesses", "avoided-other.rot13")


def for_game(kind: Kind, length: int) -> Job[Words]:
    """The words of any game but one on the player's own list."""
    assert kind.list_name != OWN
    if kind is ADVERSARY:
        return _from_files(_adversarial, "original-answers", "valid-guesses", "avoided.rot13")
    return of_length(length)


def never_set() -> Job[str]:
    """The scrambled words that no game sets, which `own` needs."""
    paths = _paths(("avoided.rot13", "avoided-other.rot13"))
    return site_files(_joined, "The game's words", *paths)


def own(stored: str, avoided: str) -> Words:
    """The words of the player's own list, from its stored text."""
    try:
        kept = own_list.decoded(stored)
    except DataError as error:
        raise InputError(error.message) from None
    answers = kept["answers"]["words"]
    guesses = " ".join([answers] + own_list.guesses_of(kept))  # noqa: RUF005 (MicroPython)
    return _listed(answers, guesses, avoided, kept["alphabet"] or ALPHABET)


def _from_files(make: Callable[..., Words], *names: str) -> Job[Words]:
    return site_files(make, "The game's words", *_paths(names))


def _paths(names: tuple[str, ...]) -> list[str]:
    return [f"data/words/{name}.txt" for name in names]


def _joined(*texts: str) -> str:
    return " ".join(texts)


def _listed(answers: str, guesses: str, avoided: str, alphabet: str = ALPHABET) -> Words:
    from wordle.game.list_words import ListWords  # kept out of the start-up

    return ListWords(answers.split(), guesses, avoided, alphabet)


def _adversarial(answers: str, guesses: str, avoided: str) -> Words:
    from wordle.game.list_words import AdversaryWords  # kept out of the start-up

    return AdversaryWords(answers.split(), guesses, avoided)
