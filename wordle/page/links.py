"""A view's state as a link: #solve?rows=slate:-g---&list=original&hard=1. No DOM in here."""

from __future__ import annotations

from wordle.alphabets import small
from wordle.errors import InputError
from wordle.list_names import DEFAULT_LIST, LISTS, OWN, english_list
from wordle.page import spelling
from wordle.rules import (
    BETWEEN_BOARDS,
    BOARD_COUNTS,
    COLOURS,
    FEWEST_ROWS,
    LENGTH,
    LENGTHS,
    MAX_ROWS,
    MOST_ROWS,
    checked_word,
    quoted,
)
from wordle.text import spelled

try:
    from urllib.parse import quote, unquote
except ImportError:  # MicroPython has no urllib, and asks the browser
    import js

    def quote(text: str, safe: str) -> str:  # type: ignore[no-redef]
        return "".join(char if char in safe else js.encodeURIComponent(char) for char in text)

    def unquote(text: str) -> str:  # type: ignore[misc]
        query = "=" + text.replace("+", "%2B")  # decodeURIComponent would throw at a broken code
        return str(js.URLSearchParams.new(query).get(""))


TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from wordle.rules import Position, Row

    Params = dict[str, str]

VIEWS = ("play", "solve", "paths", "review", "openers")
MAX_LENGTH = 4000
_LEADING_KEYS = ("boards", "word", "rows", "list", "hard")
_PLAIN = ":,/!'()*"
_PUNCTUATION = ".,;:!?)]}>'\"*"  # what ends the sentence that a link stands in
_TRACKERS = ("fbclid", "gclid", "msclkid", "igsh", "igshid", "mc_cid", "mc_eid", "si", "ref")


def view_of(link: str) -> str:
    """The view that a link names, or "" if it names none."""
    name = _pieces(link)[0]
    if name and name not in VIEWS:
        raise InputError(f"There is no view called {quoted(name)}.")
    return name


def params_of(link: str) -> Params:
    if len(link) > MAX_LENGTH:
        raise InputError(f"It is longer than {MAX_LENGTH:,} characters.")
    pairs = [piece.partition("=") for piece in _pieces(link)[1:]]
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
    link = "#" + view + ("?" + "&".join(pairs) if pairs else "")
    # A value's own last mark must not pass for the end of a sentence.
    return link if _pieces(link)[1:] == pairs else link + "&"


def rows_text(rows: Sequence[Row]) -> str:
    return ",".join(guess + ":" + pattern for guess, pattern in rows)


def read_rows(params: Params, max_rows: int = MAX_ROWS, boards: int = 1) -> Position:
    rows, name = [], read_list(params)
    length = (name == OWN and _length_of_rows(params)) or spelling.of(name).length
    for row in params.get("rows", "").split(","):
        if row:
            guess, _, pattern = row.partition(":")
            if not is_pattern(pattern.lower(), length, boards):
                colours = f"{spelled(length)} colours, each g, y or -"
                if boards > 1:
                    colours += f", for each of {spelled(boards)} boards, with / between them"
                raise InputError(f"The row {quoted(row)} needs {colours}.")
            rows.append((read_word(guess, name, length), pattern.lower()))
    if len(rows) > max_rows:
        raise InputError(f"It has {len(rows)} rows, but a game has at most {spelled(max_rows)}.")
    return tuple(rows)


def is_pattern(text: str, length: int, boards: int = 1) -> bool:
    """Whether it has a place for every board. That of a solved one is empty."""
    parts = text.split(BETWEEN_BOARDS)
    given = [part for part in parts if part]
    are_colours = all(len(part) == length and not part.strip(COLOURS) for part in given)
    return len(parts) == boards and bool(given) and are_colours


def read_word(text: str, list_name: str, length: int | None = None) -> str:
    """On "own" any list's word will do, since its player may have yet to load the link's list."""
    spelt = spelling.of(list_name)
    if list_name == OWN and len(text) <= 2 * LENGTHS[-1]:
        word = small(text, spelt.alphabet)
        if len(word) in ([length] if length else LENGTHS) and spelling.could_be_letters(word):
            return word
    return checked_word(text, length or spelt.length, spelt.alphabet)


def read_boards(params: Params) -> int:
    value = params.get("boards") or "1"
    if value != "1" and value not in map(str, BOARD_COUNTS):
        raise InputError(f'"boards" must be 1, 2, 4 or 8, not {quoted(value)}.')
    return int(value)


def read_max_rows(params: Params, default: int = MAX_ROWS) -> int:
    value = params.get("max") or str(default)
    if value not in map(str, range(FEWEST_ROWS, MOST_ROWS + 1)):
        span = f"from {FEWEST_ROWS} to {MOST_ROWS}"
        raise InputError(f'"max" must be a number of rows {span}, not {quoted(value)}.')
    return int(value)


def read_list(params: Params, default: str = DEFAULT_LIST) -> str:
    """A link that names none gets the default, or else the shipped list that fits its rows."""
    name = params.get("list") or _fitting(default, _length_of_rows(params))
    if name not in LISTS:
        raise InputError(f"There is no word list called {quoted(name)}.")
    return name


def read_flag(params: Params, key: str) -> bool:
    value = params.get(key, "")
    if value not in ("", "0", "1"):
        raise InputError(f"{quoted(key)} must be 0 or 1, not {quoted(value)}.")
    return value == "1"


def _length_of_rows(params: Params) -> int | None:
    guess, _, colours = params.get("rows", "").lstrip(",").partition(",")[0].partition(":")
    pattern = colours.partition(BETWEEN_BOARDS)[0]
    return len(pattern) if len(pattern) in LENGTHS and len(small(guess)) == len(pattern) else None


def _fitting(list_name: str, length: int | None) -> str:
    if not length or length == spelling.of(list_name).length:
        return list_name
    return DEFAULT_LIST if length == LENGTH else english_list(length)


def _pieces(link: str) -> list[str]:
    """The view's name and each key=value, less what a sentence or another app has added."""
    name, *pairs = link.lstrip("#").replace("?", "&").split("&")
    pieces = [name] + [pair for pair in pairs if pair and not _is_tracker(pair.split("=")[0])]
    if link.endswith("&"):
        return pieces
    last = pieces.pop()
    for code in ("%3E", "%22", "%E2%80%9D", "%E2%80%A6"):  # > " ” … as a browser writes them
        last = last.rstrip(_PUNCTUATION)
        if last.endswith(code):
            last = last[: -len(code)]
    pieces.append(last.rstrip(_PUNCTUATION))
    return pieces[:1] + [piece for piece in pieces[1:] if piece]


def _is_tracker(key: str) -> bool:
    return key in _TRACKERS or key.startswith("utm_")


def _escaped(text: str) -> str:
    return quote(text, _PLAIN)


def _unescaped(text: str) -> str:
    plain = unquote(text) if "%" in text else text
    if "\ufffd" in plain or plain.count("%") != text.count("%25"):
        raise InputError(f"{quoted(text)} has a broken % code.")
    return plain
