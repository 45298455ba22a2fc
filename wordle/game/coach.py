"""Hints, worded from the engine's advice. The coach sees the colours, and never the answer."""

from __future__ import annotations

from wordle.game.state import CHALLENGE, HINT_STEPS, NORMAL, STRICT
from wordle.rules import ALPHABET, GREEN, LENGTH, ORDINALS, fits
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordle.game.state import Game
    from wordle.rules import Position

    Json = dict[str, Any]

STEP_NAMES = ("Words left", "A letter", "Best guess")


def list_for(game: Game) -> str:
    """Every scheduled word is an original answer, and as likely as any other.

    `today` would not do: it discounts the words that the Times has used. A friend's word may be
    rarer, so a challenge gets the longer list.
    """
    return "likely" if game.kind == CHALLENGE else "original"


def question(game: Game) -> Json:
    """The arguments of the engine's `solve.advise`."""
    rows = [list(row) for row in game.rows]
    return {"rows": rows, "list": list_for(game), "hard": game.mode != NORMAL}


def can_hint(step: int, advice: Json, mode: str) -> bool:
    """Whether advice that is still improving has what the hint of that step needs."""
    if step < HINT_STEPS:
        return True
    return advice["settled"] and (mode != STRICT or advice["runners_up"] is not None)


def hint(step: int, advice: Json, rows: Position, mode: str) -> str:
    """The hint of step 1, 2 or 3."""
    left: list[str] = advice["candidates"] or advice["rare"]
    if step == 1:
        return _count(advice)
    if step == 2:
        return _letter(left, rows)
    guess: str = advice["guess"]
    if mode == STRICT and not fits(guess, rows):
        # The engine plays hard mode, which allows words that strict mode refuses.
        allowed = [other["guess"] for other in advice["runners_up"] if fits(other["guess"], rows)]
        return f"A good guess that fits every clue is {(allowed or left)[0].upper()}."
    best = f"The best {'guess' if advice['proven'] else 'known guess'} is {guess.upper()}."
    return best if fits(guess, rows) else best + " It cannot win, but it tells the words apart."


def _count(advice: Json) -> str:
    listed, rare = len(advice["candidates"]), len(advice["rare"])
    if not listed:
        return f"No word of the {advice['list']} list fits, only {counted(rare, 'rarer word')}."
    verb = "is" if listed == 1 else "are"
    text = f"{counted(listed, 'word')} of the {advice['list']} list {verb} left"
    # Only a challenge can have an answer outside its list.
    return text + (f", and {rare:,} rarer." if rare and advice["list"] != "original" else ".")


def _letter(left: list[str], rows: Position) -> str:
    """The commonest untried letter or, if the words have none, the commonest in an open place."""
    tried = "".join(row[0] for row in rows)
    count, letter = max(
        (0 if letter in tried else sum(1 for word in left if letter in word), letter)
        for letter in ALPHABET
    )
    if count:
        return f"Try {letter.upper()}: it is in {_share(count, len(left))}."
    places = [place for place in range(LENGTH) if all(row[1][place] != GREEN for row in rows)]
    count, letter, place = max(
        (sum(1 for word in left if word[place] == letter), letter, place)
        for place in places or range(LENGTH)
        for letter in set(tried)
    )
    return f"Try {letter.upper()} {ORDINALS[place]}: it is there in {_share(count, len(left))}."


def _share(count: int, total: int) -> str:
    if total == 1:
        return "the one word left"
    return f"all {total:,} words" if count == total else f"{count:,} of the {total:,} words"
