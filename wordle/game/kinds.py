"""The kinds of game. Each variant of Unlimited is a kind of its own, with its own statistics."""

from __future__ import annotations

from wordle.list_names import ENGLISH_LISTS, OWN, length_of
from wordle.rules import BOARD_COUNTS, LENGTH, LENGTHS, default_rows


class Kind:
    """Only this module makes kinds, so they are compared with `is`."""

    def __init__(
        self,
        name: str,  # as it is stored
        label: str,
        is_dated: bool = False,  # a game's key is its day
        is_unlimited: bool = False,  # a game's word is random, and its key is its starting time
        boards: int = 1,
        length: int = LENGTH,  # of its words, unless it is a challenge
        list_name: str = "",  # of a variant that has other words than the daily game
        has_word: bool = True,  # the adversary has picked none
    ) -> None:
        self.name, self.label, self.is_dated, self.is_unlimited = (
            name,
            label,
            is_dated,
            is_unlimited,
        )
        self.boards, self.length, self.list_name = boards, length, list_name
        self.rows = default_rows(boards) if has_word else None  # None is no limit
        # Hard mode, the coach and a review all need one hidden word.
        self.has_help = has_word and boards == 1

    def __repr__(self) -> str:
        return self.name


def _on_list(name: str, label: str, length: int, list_name: str) -> Kind:
    return Kind(name, label, is_unlimited=True, length=length, list_name=list_name)


DAILY = Kind("daily", "Daily", is_dated=True)
TIMES = Kind("times", "Times", is_dated=True)
CHALLENGE = Kind("challenge", "Challenge")
UNLIMITED = Kind("unlimited", "Unlimited", is_unlimited=True)
ADVERSARY = Kind("adversary", "Adversary", is_unlimited=True, has_word=False)
BY_BOARDS = {
    count: Kind(f"boards-{count}", f"{count} boards", is_unlimited=True, boards=count)
    for count in BOARD_COUNTS
}
BY_LIST = {
    name: _on_list(name, f"{length_of(name)} letters", length_of(name), name)
    for name in ENGLISH_LISTS
}
OWN_BY_LENGTH = {
    length: _on_list(f"own-{length}", f"Own list, {length} letters", length, OWN)
    for length in LENGTHS
}

CLASSIC_KINDS = (DAILY, UNLIMITED, CHALLENGE, TIMES)
VARIANTS = tuple(
    [BY_LIST[name] for name in ENGLISH_LISTS]
    + [BY_BOARDS[count] for count in BOARD_COUNTS]
    + [ADVERSARY]
    + [OWN_BY_LENGTH[length] for length in LENGTHS]
)
BY_NAME = {kind.name: kind for kind in CLASSIC_KINDS + VARIANTS}
