"""A view's state as a link: #solve?rows=slate:-g---&list=original&hard=1. No DOM in here."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import DEFAULT_LIST, LISTS
from wordle.rules import ALPHABET, COLOURS, LENGTH, MAX_ROWS, checked_word, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from wordle.rules import Position, Row

    Params = dict[str, str]

VIEWS = ("play", "solve", "paths", "review", "openers")
MAX_LENGTH = 4000
_LEADING_KEYS = ("word", "rows", "list", "hard")
_PLAIN = ALPHABET + ALPHABET.upper() + "0123456789-_.:,"
_HEX = "0123456789abcdefABCDEF"


def view_of(link: str) -> str:
    """The view that a link names, or "" if it names none."""
    name = link.lstrip("#").partition("?")[0]
    if name and name not in VIEWS:
        raise InputError(f"There is no view called {quoted(name)}.")
    return name


def params_of(link: str) -> Params:
    if len(link) > MAX_LENGTH:
        raise InputError(f"It is longer than {MAX_LENGTH:,} characters.")
    pairs = [pair.partition("=") for pair in link.partition("?")[2].split("&") if pair]
    return {_unescaped(key): _unescaped(value) for key, _, value in pairs}


def link_to(view: str, params: Mapping[str, object] | None = None) -> str:
    """The link to a view. True is written as 1; None, False and "" are left out."""
    params = params or {}
    keys = [key for key in _LEADING_KEYS if key in params]
    keys += sorted(key for key in params if key not in _LEADING_KEYS)
    pairs = [
        key + "=" + ("1" if params[key] is True else _escaped(str(params[key])))
        for key in keys
        if params[key] is not None and params[key] is not False and params[key] != ""
    ]
    return "#" + view + ("?" + "&".join(pairs) if pairs else "")


def rows_text(rows: Sequence[Row]) -> str:
    return ",".join(guess + ":" + pattern for guess, pattern in rows)


def read_rows(params: Params) -> Position:
    rows = []
    for row in params.get("rows", "").split(","):
        if row:
            guess, _, pattern = row.partition(":")
            if len(pattern) != LENGTH or any(mark not in COLOURS for mark in pattern.lower()):
                raise InputError(f"The row {quoted(row)} needs five colours, each g, y or -.")
            rows.append((checked_word(guess), pattern.lower()))
    if len(rows) > MAX_ROWS:
        raise InputError(f"It has {len(rows)} rows, but a game has at most six.")
    return tuple(rows)


def read_list(params: Params, default: str = DEFAULT_LIST) -> str:
    name = params.get("list") or default
    if name not in LISTS:
        raise InputError(f"There is no word list called {quoted(name)}.")
    return name


def read_flag(params: Params, key: str) -> bool:
    value = params.get(key, "")
    if value not in ("", "0", "1"):
        raise InputError(f"{quoted(key)} must be 0 or 1, not {quoted(value)}.")
    return value == "1"


def _escaped(text: str) -> str:
    return "".join(chr(byte) if chr(byte) in _PLAIN else f"%{byte:02X}" for byte in text.encode())


def _unescaped(text: str) -> str:
    if "%" not in text:
        return text
    pieces = text.split("%")
    try:
        data = bytearray(pieces[0].encode())
        for piece in pieces[1:]:
            if len(piece) < 2 or piece[0] not in _HEX or piece[1] not in _HEX:
                raise ValueError
            data.append(int(piece[:2], 16))
            data.extend(piece[2:].encode())
        return bytes(data).decode()
    except (ValueError, UnicodeError):
        raise InputError(f"{quoted(text)} has a broken % code.")  # noqa: B904 (MicroPython)
