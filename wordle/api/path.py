"""`wordle.path`: the way from an opener to a word."""

from dataclasses import dataclass

from wordle.api.arguments import Words, checked, flag, setting_for
from wordle.errors import NoFitError
from wordle.jobs import finish
from wordle.list_names import PATHS_LIST, PATHS_OPENER
from wordle.reports.strategies import paths


@dataclass(frozen=True)
class Step:
    """A guess, and what is known once it is played."""

    guess: str
    pattern: str
    words: tuple[str, ...]  # the answers that still fit, in alphabetical order
    letters: dict[str, int]  # how many of them hold each untried letter, commonest first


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
    opener: str = PATHS_OPENER,
    word_list: Words = PATHS_LIST,
    hard: bool = False,
    strategy: bool = False,
) -> WordPath:
    """The shortest path that plays the word only once it is the one listed answer left.

    With `strategy`, it is the path of the decision tree, which does not know the answer.
    A list that lacks SLATE opens with a word of its own.
    Raises InputError for an invalid word, opener or list, and NoFitError if no luck-free path
    fits in six rows.

    >>> found = path("eater")
    >>> found.guesses
    ('slate', 'agree', 'eater')
    >>> [len(step.words) for step in found.steps]
    [25, 1, 1]
    """
    question = paths.strategy if flag("strategy", strategy) else paths.lookup
    word, opener = checked("word", word, str), checked("opener", opener, str)
    chosen = None if opener == PATHS_OPENER else opener
    found = finish(question(setting_for(word_list, hard), word=word, opener=chosen))
    if found["path"] is None:
        raise NoFitError(found["verdict"] or "")
    steps = tuple(
        Step(step["guess"], step["pattern"], tuple(step["words"]), step["letters"])
        for step in found["steps"]
    )
    return WordPath(found["path"], steps, found["lucky"], found["listed"])
