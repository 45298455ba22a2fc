"""Typed or pasted text without what a phone or an editor slipped into it."""

import re
import unicodedata

_INVISIBLE = r"[\x1a\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
_PIECE = 256  # normalising a run of accents takes quadratic time


def plain(text: str) -> str:
    """The text without invisible marks, and with plain forms of its signs: an ellipsis is "..."."""
    if text.isascii():
        return text.replace("\x1a", "")
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return re.sub(_INVISIBLE, "", "".join(unicodedata.normalize("NFKC", part) for part in pieces))
