"""The player's own list, as the words of a game."""

from __future__ import annotations

import json

from wordle.errors import DataError, InputError
from wordle.game.list_words import ListWords
from wordle.game.saves import is_alphabet
from wordle.page import own_list
from wordle.rules import ALPHABET


def own_words(avoided: str) -> ListWords:
    if not own_list.stored():
        raise InputError("This browser has no list of your own: add one in Solve, under Word list.")
    try:
        parts = json.loads(own_list.stored())
        answers = parts["answers"]["words"]
        guesses = answers + " " + (parts["guesses"]["words"] if "guesses" in parts else "")
        alphabet = parts.get("alphabet") or ALPHABET
        if is_alphabet(alphabet):
            return ListWords(answers.split(), guesses, avoided, alphabet)
    except (ValueError, TypeError, KeyError, AttributeError, DataError):
        pass
    raise InputError("Your own word list is damaged in this browser. Choose its file again.")
