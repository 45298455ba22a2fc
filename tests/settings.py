"""Settings for tests, in few words."""

from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.engine.words.word_list import equally_likely


def on(word_list, hard=False, **more):
    """The setting of a list, or of a shipped list's name."""
    return Setting(
        lists.named(word_list) if isinstance(word_list, str) else word_list, hard, **more
    )


def own(answers, guesses=()):
    return equally_likely("own", answers, guesses)
