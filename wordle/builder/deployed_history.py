"""Take the history back from a deployed site, so that the next deploy never has a shorter one.

`python -m wordle.builder.deployed_history URL FILE` adds it to the command's own history, and
writes it to FILE. It fails if a site may be there but its history cannot be had.
"""

import io
import re
import sys
import zipfile
import zlib
from pathlib import Path

import urllib3

from wordle.cli import history_store
from wordle.cli.commands.history.fetch import last_ended_day
from wordle.engine.words.history import History
from wordle.engine.words.history_file import decoded, encoded, shipped
from wordle.errors import DataError, WordleError

_APP_FOLDER = re.compile(rb'="(app-[0-9a-f]+)/')
# A 404 is tried again too, since it is taken to mean that nothing was ever deployed.
_RETRY = urllib3.Retry(
    5, status_forcelist=(404, 429, *range(500, 600)), backoff_factor=2, raise_on_status=False
)
_TIMEOUT_SECONDS = 60


def deployed_history(url: str) -> History | None:
    """The history of the site at that address, or None if no Wordpath site is there."""
    site = url.rstrip("/")
    app = _APP_FOLDER.search(_download(f"{site}/") or b"")
    if not app:
        return None
    address = f"{site}/{app[1].decode()}/engine.zip"
    try:
        with zipfile.ZipFile(io.BytesIO(_download(address) or b"")) as archive:
            return decoded(archive.read("data/history.json"), "The deployed history")
    except (zipfile.BadZipFile, zlib.error, KeyError) as error:
        raise DataError(f"{address} is missing or damaged.") from error


def _download(url: str) -> bytes | None:
    try:
        reply = urllib3.request("GET", url, retries=_RETRY, timeout=_TIMEOUT_SECONDS)
    except urllib3.exceptions.HTTPError as error:
        raise DataError(f"{url} cannot be reached: {error}") from error
    if reply.status not in (200, 404):
        raise DataError(f"{url} answered {reply.status}.")
    return reply.data if reply.status == 200 else None


def main(url: str, file: str) -> None:
    try:
        history = shipped()
        if deployed := deployed_history(url):
            history = history.overlaid(deployed)
        else:
            print(f"No Wordpath site is at {url} yet, so this is a first deploy.")
        history_store.save(history, last_ended_day())
    except WordleError as error:
        sys.exit(error.message)
    Path(file).write_bytes(encoded(history))


if __name__ == "__main__":
    main(*sys.argv[1:])
