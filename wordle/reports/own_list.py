"""The page's own list: read from a file or a paste, and kept as one text in its storage."""

import json
import re
from base64 import b64decode

from wordle.engine.words import lists
from wordle.errors import DataError
from wordle.jobs import Job, Json
from wordle.reading.word_files import MAX_WORDS, read_words
from wordle.reports.arguments import loaded_lists
from wordle.rules import LENGTH

__all__ = ["load", "read"]

FORMAT_VERSION = 1
_PARTS = ("answers", "guesses")
_LONGEST_NAME = 80
_LONGEST_STORED = len(_PARTS) * (LENGTH + 1) * MAX_WORDS + 2_000


def read(args: Json) -> Job[Json]:
    """`stored` anew, with its `part` replaced by the words of a file in `base64`, or of `text`."""
    content = b64decode(args["base64"]) if "base64" in args else _encoded(args["text"])
    found = yield from read_words(content)
    kept = _decoded(args["stored"]) if args.get("stored") else {}
    kept[args["part"]] = {"name": args["name"][:_LONGEST_NAME], "words": " ".join(found.words)}
    return {"stored": json.dumps({**kept, "version": FORMAT_VERSION}), "summary": found.summary}


def load(args: Json) -> Job[Json]:
    """Make the `stored` text the list "own", or with none, forget that list."""
    loaded_lists.pop(lists.OWN, None)
    kept = _decoded(args["stored"]) if args.get("stored") else {}
    words = {part: kept[part]["words"].split() for part in _PARTS if part in kept}
    if words:
        own = lists.equally_likely(lists.OWN, words["answers"], words.get("guesses", ()))
        loaded_lists[lists.OWN] = own
    yield None  # only now, so that no request that was sent after this one can run before it
    return {part: {"name": kept[part]["name"], "count": len(words[part])} for part in words}


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def _decoded(stored: str) -> Json:
    try:
        value = json.loads(stored) if len(stored) <= _LONGEST_STORED else None
    except (ValueError, RecursionError):
        value = None
    kept = value if isinstance(value, dict) else {}
    version = kept.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise DataError("Your own word list was saved by a newer Wordpath. Reload the page.")
    whole = version == FORMAT_VERSION and "answers" in kept
    if not whole or not all(_is_part(kept[part]) for part in _PARTS if part in kept):
        raise DataError("Your own word list is damaged in this browser. Choose its file again.")
    return kept


def _is_part(part: object) -> bool:
    if not isinstance(part, dict) or not isinstance(part.get("name"), str):
        return False
    words = part.get("words")
    return isinstance(words, str) and bool(re.fullmatch("[a-z]{5}( [a-z]{5})*", words))
