"""The text of a file, however an editor, a spreadsheet or a shell saved it."""

import re

from charset_normalizer import CharsetMatch, from_bytes

from wordle.errors import InputError
from wordle.reading.plain import plain

ENCODINGS = ["ascii", "utf_8", "cp1252"]
ENCODINGS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]
_MOST_NOISE = 1.0  # the library's own limit is for prose, and refuses a list of accented words
# UTF-8's byte-order mark and zero-width signs, which the library would count against UTF-8.
_INVISIBLE = re.compile(rb"\xef\xbb\xbf|\xe2\x80[\x8b-\x8f]")
_OTHER_FORMATS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook or an archive: save it as CSV or plain text",
    (b"\x1f\x8b", b"\xfd7zXZ"): "compressed: unpack it first",
    (b"%PDF-", b"{\\rtf"): "a formatted document: save it as plain text",
}


def text_of(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, without invisible marks. Anything else is refused."""
    return plain(str(_best_reading(content)))


def verbatim_text_of(content: bytes) -> str:
    """The text with every sign as it was written, for a file that holds people's names."""
    return content.decode(_best_reading(content).encoding.replace("ascii", "utf_8"), "replace")


def _best_reading(content: bytes) -> CharsetMatch:
    for signatures, fault in _OTHER_FORMATS.items():
        if content.startswith(signatures):
            raise InputError(f"The file is {fault}.")
    found = from_bytes(_INVISIBLE.sub(b"", content), cp_isolation=ENCODINGS, threshold=_MOST_NOISE)
    # Any bytes are Windows-1252, and in a short file the library may like "Ã±" better than "ñ".
    ranked = sorted(found, key=lambda match: match.encoding != "utf_8")
    texts = [match for match in ranked if "\0" not in str(match)]
    if not texts:
        raise InputError("The file is not text: save it as UTF-8.")
    return texts[0]


def limited_text(content: bytes | str, max_bytes: int) -> str:
    """The text of a file or of a paste, if it is within the limit."""
    if len(content) > max_bytes:
        raise InputError(f"The file is larger than {max_bytes // 1_000_000} MB.")
    return plain(content) if isinstance(content, str) else text_of(content)
