"""The words of a game in a terminal."""

from wordle.engine.words import lists
from wordle.engine.words.data_files import words_in
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.word_list import WordList
from wordle.game.list_words import AdversaryWords, ListWords
from wordle.game.words import FILES, Words
from wordle.list_names import ORIGINAL, english_list
from wordle.rules import LENGTH
from wordle.text import rot13


def game_words(word_list: WordList | None = None, is_adversary: bool = False) -> Words:
    """The words that the game sets and accepts: its own, or those of a list."""
    if not (word_list or is_adversary):
        return Words(*("\n".join(words_in(name)) + "\n" for name in FILES))
    answers = (word_list or lists.named(ORIGINAL)).answers
    vocabulary = word_list.vocabulary if word_list else lists.valid_guesses()
    guesses, never_set = " ".join(vocabulary.words), " ".join(map(rot13, avoided()))
    kind = AdversaryWords if is_adversary else ListWords
    return kind(answers, guesses, never_set, vocabulary.alphabet)


def challenge_words(length: int) -> Words:
    return game_words(None if length == LENGTH else lists.named(english_list(length)))
