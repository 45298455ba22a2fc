"""The form of a link: #solve?rows=slate:-g---&list=original&hard=1."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.rules import quoted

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
    from collections.abc import Mapping

    Params = dict[str, str]

VIEWS = ("play", "solve", "review", "paths", "openers", "practice")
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
