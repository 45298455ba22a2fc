"""The file from which an exhaustive ranking resumes."""

import json

from wordle.engine.analysis.openers.contest import Standings
from wordle.engine.search.node import LOSS
from wordle.engine.words.data_files import digest
from wordle.engine.words.setting import Setting
from wordle.errors import DataError

FORMAT, VERSION = "wordpath-checkpoint", 1
MAX_BYTES = 100_000_000


def source_of(setting: Setting) -> str:
    """Changes with anything that the standings depend on."""
    return digest([setting.word_list.fingerprint, setting.hard, setting.max_rows, LOSS])


def encoded(standings: Standings, setting: Setting) -> bytes:
    header = {"format": FORMAT, "version": VERSION, "source": source_of(setting)}
    fields = header | {"check": _check_of(vars(standings)), "standings": vars(standings)}
    return json.dumps(fields, separators=(",", ":")).encode()


def decoded(content: bytes, setting: Setting, name: str) -> Standings:
    """`name` is what an error calls the file. A changed figure would make a false proof."""
    remedy = "Delete it to start again, or name another."
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise DataError(f"{name} is not a checkpoint of a ranking. Name another file.")
    if fields.get("version") != VERSION:
        raise DataError(f"{name} comes from a newer Wordpath: upgrade to read it.")
    if fields.get("source") != source_of(setting):
        raise DataError(f"{name} is of another list, mode or number of rows. {remedy}")
    if fields.get("check") != _check_of(fields.get("standings")):
        raise DataError(f"{name} is damaged. {remedy}")
    return Standings(**fields["standings"])


def _check_of(standings: object) -> str:
    return digest([json.dumps(standings, sort_keys=True)])
