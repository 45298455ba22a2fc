"""Write a file of data/built/."""

from collections.abc import Callable
from pathlib import Path

from wordle.engine.words import built_files
from wordle.errors import DataError


def refresh(path: Path, kind: str, source_hash: str, make: Callable[[], bytes]) -> None:
    """Make a built file anew, unless it is whole and was made from the same sources."""
    if not is_fresh(path, kind, source_hash):
        print(f"Building data/built/{path.name}", flush=True)
        store(path, kind, source_hash, make())


def is_fresh(path: Path, kind: str, source_hash: str) -> bool:
    try:
        built_files.read(path, kind, source_hash)
    except DataError:
        return False
    return True


def store(path: Path, kind: str, source_hash: str, payload: bytes) -> None:
    """An interruption leaves the old file or the new."""
    draft = path.with_suffix(".part")
    draft.parent.mkdir(exist_ok=True)
    draft.write_bytes(built_files.pack(kind, source_hash, payload))
    draft.replace(path)
