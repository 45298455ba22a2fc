"""The text of a file, however an editor, a spreadsheet or a shell saved it."""

import json
import re

from wordle.errors import InputError
from wordle.reading.plain import plain

_CONTROL = r"[\x01-\x08\x0e-\x19\x1c-\x1f\ufffd]"
_WRAPPING = r"(?m)^(?:```\w*|sep=.) *(?=\r?$)"  # a Markdown fence, and Excel's first line
_SAMPLE = 4096
_OTHER_FORMATS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook or an archive: save it as CSV or plain text",
    (b"\x1f\x8b", b"\xfd7zXZ"): "compressed: unpack it first",
    (b"%PDF-", b"{\\rtf"): "a formatted document: save it as plain text",
}


def text_of(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, without invisible marks. Anything else is refused."""
    for signatures, fault in _OTHER_FORMATS.items():
        if content.startswith(signatures):
            raise InputError(f"The file is {fault}.")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        text = content.decode("cp1252", "replace")
    sample = text[:_SAMPLE]
    if "\0" in text or len(re.findall(_CONTROL, sample)) > 1 + len(sample) // 25:
        raise InputError("The file is not text.")
    return re.sub(_WRAPPING, "", plain(text))


def uncommented(line: str) -> str:
    """The line without a comment after `#` or `//`. A number such as #12 is none."""
    return re.sub(r"(?:^|\s)(?:#(?!\s?\d)|//).*", "", line) if "#" in line or "//" in line else line
