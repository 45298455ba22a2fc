"""What a game against the adversary could have been."""

from wordle.engine.analysis import adversary
from wordle.engine.words import lists
from wordle.engine.words.familiarity import without_avoided
from wordle.engine.words.setting import Setting
from wordle.jobs import Job
from wordle.list_names import ORIGINAL


def shortest_win(setting: Setting | None = None, *, opener: str) -> Job[list[str]]:
    """The guesses of a shortest win that begins with the opener.

    Without a setting it is Play's own game: the answers of `original`, and every valid guess.
    """
    vocabulary = setting.vocabulary if setting else lists.valid_guesses()
    answers = (setting.word_list if setting else lists.named(ORIGINAL)).answers
    answers = without_avoided(answers) or answers  # as Play sets them
    return adversary.shortest_win(vocabulary, answers, vocabulary.checked_word(opener))
