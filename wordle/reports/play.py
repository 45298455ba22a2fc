"""The words of a game in a terminal."""

from wordle.engine.words.data_files import words_in
from wordle.engine.words.familiarity import without_slurs
from wordle.engine.words.word_list import WordList
from wordle.game.words import FILES, Words
from wordle.text import rot13


def game_words(word_list: WordList | None = None) -> Words:
    """The words that the game sets and accepts: its own, or those of a list."""
    guesses, schedule, slurs = map(words_in, FILES)
    if word_list:
        puzzles = without_slurs(word_list.answers) or word_list.answers
        guesses, schedule = tuple(word_list.vocabulary.words), tuple(map(rot13, puzzles))
    return Words(*("\n".join(part) + "\n" for part in (guesses, schedule, slurs)))
