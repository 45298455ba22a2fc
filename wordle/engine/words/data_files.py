"""Where the data files are, and how the plain word files are read."""

import hashlib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from wordle.errors import DataError, MissingFileError

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries data/ inside the package; a checkout and the browser keep it alongside.
_OWN_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"
FOLDER_VARIABLE = "WORDPATH_BUILD_DATA"  # `build.py --history` sets it to its copy of data/
DATA = Path(os.environ.get(FOLDER_VARIABLE) or _OWN_DATA)


@cache
def words_in(name: str) -> tuple[str, ...]:
    """The words of data/words/<name>.txt."""
    fault = f"data/words/{name}.txt is missing or damaged: restore it, or reinstall Wordpath."
    try:
        return tuple((DATA / "words" / f"{name}.txt").read_text("ascii").split())
    except FileNotFoundError as error:
        raise MissingFileError(fault, f"words/{name}.txt") from error
    except (OSError, UnicodeError) as error:
        raise DataError(fault) from error


def digest(parts: Iterable[object]) -> str:
    """A short hash that tells whether a built file still matches its sources."""
    return hashlib.sha256(" ".join(map(str, parts)).encode()).hexdigest()[:16]
