"""A game to review, and its link."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import journal
from wordle.page import links
from wordle.page.report_parts import list_params
from wordle.rules import is_won, quoted
from wordle.text import rot13

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.journal import Entry
    from wordle.page.links import Params
    from wordle.reports.games import WrittenGame

EXAMPLE = {"rows": "slate:--yy-,round:-----,batch:-gggg,watch:ggggg", "list": "likely"}
_CIPHER = "rot13"


def game_of(params: Params) -> WrittenGame | None:
    """None if the link holds no game."""
    cipher = params.get("cipher", "")
    if cipher not in ("", _CIPHER):
        raise InputError(f"There is no cipher called {quoted(cipher)}.")
    rows = [(rot13(word) if cipher else word, marks) for word, marks in links.read_rows(params)]
    name = links.read_list(params)
    answer = links.read_word(params["answer"], name) if params.get("answer") else None
    game: WrittenGame = {
        "rows": tuple(rows),
        "answer": rot13(answer) if answer and cipher else answer,
        "list": name,
        "hard": links.read_flag(params, "hard"),
        "day": journal.checked_day(params["day"]) if params.get("day") else None,
    }
    return game if rows else None


def game_in(entry: Entry) -> WrittenGame:
    return {
        "rows": journal.rows_of(entry),
        "answer": entry["answer"],
        "list": entry["list"],
        "hard": entry["hard"],
        "day": None if entry["number"] is None else entry["day"],
    }


def params_of(game: WrittenGame) -> dict[str, object]:
    """The words are scrambled, so that the link itself spoils nothing in a chat."""
    answer = None if is_won(game["rows"]) else game["answer"]
    rows = links.rows_text([(rot13(word), marks) for word, marks in game["rows"]])
    answer = answer and rot13(answer)
    return dict(list_params(game), rows=rows, answer=answer, day=game["day"], cipher=_CIPHER)
