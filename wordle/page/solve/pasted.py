"""How a pasted game joins what is on the board."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page.core import addresses
from wordle.rules import GREEN, GREY, MAX_ROWS, YELLOW, is_all_green, pattern_of, status_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.addresses import Params
    from wordle.page.spelling import Spelling
    from wordle.reports.inputs.games import WrittenGame
    from wordle.rules import Position

_SQUARES = {GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"}


def rows_in(game: WrittenGame, held: Position, spelling: Spelling) -> Position:
    """Its rows, with what the answer or the board can add. A word that is still unknown is ""."""
    answer, patterns = game["answer"], [pattern for _, pattern in game["rows"]]
    is_this_game = [pattern for _, pattern in held] == patterns[: len(held)]
    rows = []
    for index, (word, pattern) in enumerate(game["rows"]):
        if not word and is_this_game and index < len(held):
            word = held[index][0]
        elif not word and answer and is_all_green(pattern):
            word = answer
        if not pattern:
            if not answer:
                name, example = spelling.capitals(word), "--y-g---"[: len(word)]
                raise InputError(f"{name} has no colours. Write it as {word}:{example}.")
            pattern = pattern_of(word, answer)
        rows.append((word, pattern))
    return tuple(rows)


def link_in(text: str) -> Params:
    """The keys of a link to Solve or Review, if the text has one."""
    for piece in text.split():
        link = piece.partition("#")[2]
        if link.startswith("solve?") or link.startswith("review?"):
            return addresses.params_of(link)
    return {}


def is_share(text: str) -> bool:
    """With its score, a text tells a game from its first row."""
    return f"/{MAX_ROWS}" in text


def joined(held: Position, pasted: Position, max_rows: int = MAX_ROWS) -> Position:
    """New rows follow the board's. Rows that it already has, perhaps corrected, replace them."""
    words = [word for word, _ in held]
    for offset, (word, _) in enumerate(pasted):
        if word in words:
            start = max(words.index(word) - offset, 0)
            return held[:start] + pasted + (held[start + 1 :] if len(pasted) == 1 else ())
    return held + pasted if status_of(held, max_rows) == "open" else pasted


def start_among_boards(held: Position, typed: str, has_next_row: bool) -> int:
    """How many rows of several boards stay before pasted ones, which may repeat some of them."""
    repeated = [index for index, (word, _) in enumerate(held) if word in typed]
    return repeated[0] if repeated else len(held) if has_next_row else 0


def starts_with_squares(text: str) -> bool:
    """Whether some line has colours but no word, as a share's lines do."""
    return any(line.strip()[0] in "🟩🟨🟧🟦⬛⬜" for line in text.split("\n") if line.strip())


def added_to(filled: str, text: str, spelling: Spelling) -> str:
    """What was pasted after the rows that a field was filled with, or over again before them."""
    if filled and text.startswith(filled):
        return text[len(filled) :].strip()
    before = text[: -len(filled)] if filled and text.endswith(filled) else ""
    return before if before and filled.split()[0] in spelling.small(before) else ""


def text_of(rows: Position, as_squares: bool = False) -> str:
    """Rows to be edited. Squares can be read again without their words."""
    marks = _SQUARES if as_squares else {}
    return "".join(
        word + " " + "".join(marks.get(mark, mark) for mark in pattern) + "\n"
        for word, pattern in rows
    )
