"""The container of every built file: a header line, then xz data.

The header is `wordpath <kind> <format version> <hash of what the file was built from>`.
"""

import lzma
from pathlib import Path

from wordle.engine.words.data_files import DATA
from wordle.errors import DataError, MissingFileError

FORMAT_VERSION = 1
BUILT = DATA / "built"


def pack(kind: str, source_hash: str, payload: bytes) -> bytes:
    return _header(kind, source_hash) + lzma.compress(payload, preset=6 | lzma.PRESET_EXTREME)


def read(path: Path, kind: str, source_hash: str | None) -> bytes:
    """The payload of a built file, if it is whole and from the same lists (None: from any)."""
    remedy = "Run `make build` in a checkout, or reinstall Wordpath."
    within = f"built/{path.relative_to(BUILT).as_posix() if BUILT in path.parents else path.name}"
    name = f"data/{within}"
    try:
        header, _, packed = path.read_bytes().partition(b"\n")
        payload = lzma.decompress(packed, lzma.FORMAT_XZ)
    except OSError as error:
        raise MissingFileError(f"{name} is missing. {remedy}", within) from error
    except lzma.LZMAError as error:
        raise DataError(f"{name} is damaged. {remedy}") from error
    wanted = _header(kind, source_hash or "").split()
    if header.split()[:3] != wanted[:3]:
        raise DataError(f"{name} is not a {kind} file of format {FORMAT_VERSION}. {remedy}")
    if source_hash is not None and header.split() != wanted:
        raise DataError(f"{name} is stale: it was built from other word lists. {remedy}")
    return payload


def _header(kind: str, source_hash: str) -> bytes:
    return f"wordpath {kind} {FORMAT_VERSION} {source_hash}\n".encode()
