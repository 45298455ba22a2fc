"""The arguments that requests have in common."""

from wordle.engine.words import lists
from wordle.engine.words.lists import WordList
from wordle.errors import InputError
from wordle.jobs import Json
from wordle.reading.rows import checked_rows
from wordle.rules import Position

# Lists that stand in for, or beside, the shipped ones: the user's own, or a newer `today`.
loaded_lists: dict[str, WordList] = {}


def list_of(args: Json, default: str = lists.DEFAULT) -> WordList:
    name = args.get("list") or default
    if name in loaded_lists:
        return loaded_lists[name]
    if name == lists.OWN:
        raise InputError("Your own word list is not loaded. Choose its file, or another list.")
    return lists.named(name)


def rows_of(args: Json) -> Position:
    return checked_rows(args.get("rows", ()))
