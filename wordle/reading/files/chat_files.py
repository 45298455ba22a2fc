"""A chat's export as a file: WhatsApp's text, perhaps in a .zip, or Telegram's JSON."""

import io
import json
import re
import zipfile
import zlib
from collections import defaultdict
from typing import Any

from wordle.errors import InputError
from wordle.game import group
from wordle.jobs import Job, Progress
from wordle.reading.chats import LINES_A_STEP, STAGE, Chat, read_text
from wordle.reading.files.decoding import verbatim_text_of

# An object that begins the text, or a chat that stands below a comment or a code fence.
_JSON = re.compile(r'\A[\s\ufeff]*(?=\{\s*")|^(?=\{[^{]*"messages"\s*:\s*\[)', re.MULTILINE)
_HEAD = 1000  # characters, within which such a chat begins
_HTML = re.compile(r"[\s\ufeff]*<(?:!doctype )?html", re.IGNORECASE)


def read_export(content: bytes | str) -> Job["group.Group"]:
    if len(content) > group.MAX_CHAT_BYTES:
        raise InputError(group.TOO_LARGE)
    yield Progress(0, STAGE)
    if isinstance(content, bytes):
        content = verbatim_text_of(_unzipped(content) if content[:4] == b"PK\3\4" else content)
    if _HTML.match(content):
        raise InputError("That is a web page. In Telegram, export the chat as JSON.")
    start = _JSON.search(content[:_HEAD])
    return (yield from _read_telegram(content[start.end() :]) if start else read_text(content))


def _unzipped(content: bytes) -> bytes:
    """The chat in an archive, which may also hold the files that people sent."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        texts = [
            entry
            for entry in archive.infolist()
            if entry.filename.lower().endswith((".txt", ".json"))
            and "__MACOSX" not in entry.filename
            # Other methods unpack without regard to the size that is asked for.
            and entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        ]
        if not texts:
            raise InputError("The .zip holds no chat. Unpack it, and give the chat's text file.")
        chat = max(texts, key=_likelihood)
        if chat.file_size > group.MAX_CHAT_BYTES:
            raise InputError(group.TOO_LARGE)
        with archive.open(chat) as file:
            return file.read(chat.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError("The .zip is damaged or locked. Export the chat again.") from error


def _likelihood(entry: zipfile.ZipInfo) -> tuple[bool, int]:
    name = entry.filename.rpartition("/")[2]
    return name in ("_chat.txt", "result.json") or "WhatsApp" in name, entry.file_size


def _read_telegram(text: str) -> Job["group.Group"]:
    try:
        messages = json.loads(text.rstrip().rstrip("`")).get("messages")
    except (ValueError, RecursionError) as error:
        raise InputError("The JSON is damaged or cut short. Export the chat again.") from error
    if not isinstance(messages, list):
        raise InputError("The JSON has no messages. In Telegram, export the group's chat alone.")
    messages = [each for each in messages if isinstance(each, dict) and "from" in each]
    ids: dict[str, set[str]] = defaultdict(set)
    for message in messages:
        ids[_name_of(message)].add(str(message.get("from_id", "")))
    chat = Chat()
    for index, message in enumerate(messages):
        if index % LINES_A_STEP == 0:
            yield Progress(index / len(messages), STAGE)
        name = _name_of(message)
        author = str(message.get("forwarded_from", name))
        if author == name and len(ids[name] - {""}) > 1:  # two people of one name
            author += f" ({str(message.get('from_id', ''))[-4:]})"
        elif len(ids.get(author, set()) - {""}) > 1 or author not in ids:
            continue
        chat.begin(author, is_name=True)
        for line in _text_in(message.get("text")).splitlines():
            chat.add_line(line)
    return (yield from chat.results())


def _name_of(message: dict[str, Any]) -> str:
    return str(message["from"] or "Deleted account")


def _text_in(text: object) -> str:
    """A message's text without its quotations. Formatted text is a list of parts."""
    parts = [
        part.get("text") if isinstance(part, dict) and part.get("type") != "blockquote" else part
        for part in (text if isinstance(text, list) else [text])
    ]
    return "".join(part for part in parts if isinstance(part, str))
