"""What a game is played with. Every question to the engine is asked in a setting."""

from dataclasses import dataclass

from wordle.engine.words.history import History
from wordle.engine.words.vocabulary import Vocabulary
from wordle.engine.words.word_list import WordList
from wordle.list_names import the_list
from wordle.rules import MAX_ROWS


@dataclass(frozen=True)
class Setting:
    word_list: WordList
    hard: bool = False
    max_rows: int = MAX_ROWS
    common: bool = False  # suggest only everyday words, and words that may be the answer

    @property
    def vocabulary(self) -> Vocabulary:
        return self.word_list.vocabulary

    @property
    def alphabet(self) -> str:
        return self.vocabulary.alphabet

    def capitals(self, text: str) -> str:
        return self.vocabulary.capitals(text)

    @property
    def history(self) -> History | None:
        return self.word_list.history

    @property
    def list_name(self) -> str:
        return self.word_list.name

    @property
    def the_list(self) -> str:
        return the_list(self.word_list.name)
