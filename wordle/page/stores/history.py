"""The player's additions to the history of past answers, the same in every tab.

Each recorded day and each import has an entry of its own, so two tabs never write over each other.
"""

from __future__ import annotations

from wordle.game.days import is_day
from wordle.page.core.stored import Shelf, text_entry

DAY, IMPORT = "day-", "import-"

_shelf = Shelf("history-1-", text_entry)  # the number is the version of the entries' form


def entries() -> dict[str, str]:
    """Each entry's text by its name, which starts with DAY or IMPORT."""
    texts = {name: _shelf[name].get() for name in _shelf.keys_in_use()}
    return {name: text for name, text in texts.items() if text}


def record(answers: dict[str, str]) -> None:
    """Keep each day's answer."""
    for day, answer in answers.items():
        _shelf[DAY + day].put(answer)


def days_of(answer: str | None) -> list[str]:
    """The days for which the player has recorded this answer, the latest first."""
    names = [name for name, text in entries().items() if text == answer and name.startswith(DAY)]
    return sorted([name[len(DAY) :] for name in names if is_day(name[len(DAY) :])], reverse=True)


def add_import(text: str) -> None:
    numbers = [name[len(IMPORT) :] for name in _shelf.keys_in_use(True) if name.startswith(IMPORT)]
    last = max([int(number) for number in numbers if number.isdigit()] + [0])
    _shelf[f"{IMPORT}{last + 1:05d}"].put(text)


def remove(name: str) -> None:
    _shelf[name].put("")


def is_saved() -> bool:
    return all(_shelf[name].is_saved() for name in _shelf.keys_in_use())
