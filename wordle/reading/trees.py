"""Reading a strategy: our JSON, plain comma lines, or a tree file of alex1770/wordle."""

import json
import re
from dataclasses import dataclass

from wordle.errors import InputError
from wordle.reading.text import text_of
from wordle.rules import WON, checked_word, pattern_of, quoted

FORMAT, VERSION = "wordpath-tree", 1
MAX_BYTES = 10_000_000
MAX_GAMES = 20_000
MAX_GUESSES = 30

_PEER_START = re.compile(r"\s*(?:[a-z]{5} )?[BGY]{5}\d")
_PEER_STEP = re.compile(r"(?:([a-z]{5}) )?([BGY]{5})(\d{1,2})(?: +|$)")
_SEPARATORS = re.compile(r"[\s,;\"']+")
_HEADING = re.compile(r"(?i)(?:guess(?:es)?|word|turn|row)[ _]?\d|\b(?:opener|guesses|path)\b")


@dataclass(frozen=True)
class TreeFile:
    games: list[tuple[str, list[str]]]  # a label for messages, and the guesses
    hard: bool = False


def read_tree(content: bytes) -> TreeFile:
    if len(content) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES:,} bytes.")
    text = text_of(content)
    if text.lstrip().startswith("{"):
        return _read_json(text)
    lines = [
        (f"Line {number}", line)
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip(' \t,;"') and not line.lstrip().startswith("#")
    ]
    if lines and _HEADING.search(lines[0][1]):
        del lines[0]
    _check_size(len(lines))
    if _PEER_START.match(lines[0][1]):
        return TreeFile(_read_peer(lines))
    return TreeFile([(label, _path(label, _SEPARATORS.split(line))) for label, line in lines])


def _check_size(games: int) -> None:
    if not 0 < games <= MAX_GAMES:
        raise InputError(f"The file holds {games:,} games, but a tree has 1 to {MAX_GAMES:,}.")


def _path(label: str, words: list[str]) -> list[str]:
    words = [word for word in words if word]
    if not 0 < len(words) <= MAX_GUESSES:
        raise InputError(f"{label}: a game has 1 to {MAX_GUESSES} guesses, not {len(words):,}.")
    try:
        return [checked_word(word) for word in words]
    except InputError as error:
        raise InputError(f"{label}: {error.message}") from None


def _read_json(text: str) -> TreeFile:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"Line {error.lineno}: this is no valid JSON ({error.msg}).") from None
    except (ValueError, RecursionError):
        raise InputError("This JSON is too deep, or holds too long a number.") from None
    if fields.get("version", VERSION) != VERSION or fields.get("format", FORMAT) != FORMAT:
        raise InputError(f"This is no {FORMAT} file of version {VERSION}: is it a newer one?")
    paths = fields.get("paths")
    if not isinstance(paths, dict):
        raise InputError('The JSON has no "paths" object, from each answer to its guesses.')
    _check_size(len(paths))
    games = []
    for answer, words in paths.items():
        label = f"Path {quoted(answer)}"
        if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
            raise InputError(f"{label}: this is no list of words.")
        games.append((label, _path(label, words)))
        if games[-1][1][-1] != answer.lower():
            raise InputError(f"{label}: it does not end with its answer.")
    return TreeFile(games, fields.get("hard") is True)


def _read_peer(lines: list[tuple[str, str]]) -> list[tuple[str, list[str]]]:
    """A step is `word BBYBG2`, with its row's number. A line omits what the one above has."""
    games = []
    rows: list[tuple[str, str]] = []
    for label, line in lines:
        rest, depth = line.strip(), None
        while rest:
            step = _PEER_STEP.match(rest)
            if not step:
                raise InputError(f"{label}: {quoted(rest)} is no step such as salet BBYBG1.")
            word, colours, row = step[1], step[2].lower().replace("b", "-"), int(step[3]) - 1
            if row != (depth or row) or not 0 <= row < len(rows) + bool(word):
                raise InputError(f"{label}: step {step[0].strip()} does not follow the one before.")
            rows[row:] = [(word or rows[row][0], colours)]
            rest, depth = rest[step.end() :], row + 1
        answer = rows[-1][0]
        if rows[-1][1] != WON:
            raise InputError(f"{label}: the game does not end in a win.")
        for guess, pattern in rows:
            if (right := pattern_of(guess, answer)) != pattern:
                pair = f"{guess.upper()} against {answer.upper()}"
                raise InputError(f"{label}: {pair} is {right}, not {pattern}.")
        games.append((label, _path(label, [guess for guess, _ in rows])))
    return games
