"""`wordle.path`: the way from an opener to a word."""

from dataclasses import dataclass

from wordle.engine.analysis.paths.luck_free import (
    DEFAULT_LIST,
    DEFAULT_OPENER,
    no_path_message,
    shortest_path,
)
from wordle.engine.analysis.paths.opener_paths import atlas_of
from wordle.engine.analysis.paths.steps import Step, steps_of, still_fitting
from wordle.engine.words import lists
from wordle.engine.words.spelling import valid_word
from wordle.errors import NoFitError
from wordle.jobs import finish


@dataclass(frozen=True)
class WordPath:
    """A game that ends in the word. Every word is in lower case."""

    guesses: tuple[str, ...]  # from the opener to the answer
    steps: tuple[Step, ...]  # for each guess: its pattern, the words left, their untried letters
    lucky: bool  # another listed answer still fitted when the answer was played
    listed: bool  # the word is an answer on the list; if not, it was counted as one more


def path(
    word: str,
    *,
    opener: str = DEFAULT_OPENER,
    word_list: str = DEFAULT_LIST,
    hard: bool = False,
    strategy: bool = False,
) -> WordPath:
    """The shortest path that plays the word only once it is the one listed answer left.

    With `strategy`, it is the path of the decision tree, which does not know the answer.
    Raises InputError for an invalid word, opener or list, and NoFitError if no luck-free path
    fits in six rows.

    >>> found = path("eater")
    >>> found.guesses
    ('slate', 'agree', 'eater')
    >>> [len(step.words) for step in found.steps]
    [25, 1, 1]
    """
    answers = lists.named(word_list)
    word, opener = valid_word(word, answers), valid_word(opener, answers)
    if strategy:
        guesses = finish(atlas_of(answers, opener, hard).plan_for(word)).paths[word]
    elif shortest := finish(shortest_path(answers, opener, word, hard)):
        guesses = shortest
    else:
        raise NoFitError(no_path_message(opener, word, hard))
    steps = steps_of(answers, guesses)
    return WordPath(guesses, steps, bool(still_fitting(steps)), word in answers.weights)
