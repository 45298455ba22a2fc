"""Reading a strategy: our JSON, nested JSON, comma lines, or a tree file of alex1770/wordle.

Nested JSON is a guess, and a map from colours to subtrees:

{"guess": "drill", "next": {"BGGGG": {"guess": "frill"}}}    the map may have any name, or none
{"drill": {"BGGGG": "frill"}}
["drill", {"BGGGG": ["frill"]}]
{"guess": "drill", "children": [{"pattern": "BGGGG", "guess": "frill"}]}
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, TypeAlias

from wordle.alphabets import capitals
from wordle.errors import InputError
from wordle.reading.files.cells import is_word, uncommented, words_in
from wordle.reading.files.decoding import limited_text
from wordle.reading.files.layout import TITLE_LINES, is_filled
from wordle.reading.files.records import json_in, lines_in
from wordle.reading.rows import read_pattern
from wordle.reading.tree_format import FORMAT, MAX_GUESSES, VERSION
from wordle.rules import (
    ALPHABET,
    GREEN,
    LENGTH,
    Position,
    Row,
    checked_word,
    is_all_green,
    pattern_of,
    quoted,
)

MAX_BYTES = 10_000_000
MAX_GAMES = 20_000

_PEER_START = re.compile(r"\s*(?:[a-z]+ )?[BGY]{2,}\d")
_PEER_STEP = re.compile(r"(?:([a-z]+) )?([BGY]+)(\d{1,2})(?: +|$)")
_STATEMENT = re.compile(r"(?m)^(?:export default|\w[\w .:]{0,80}=) *(?=[\[{])")
_HEADING = re.compile(r"(?i)(?:guess(?:es)?|word|turn|row)[ _]?\d|\b(?:opener|guesses|path)\b")


TreeGame: TypeAlias = tuple[str, list[str]]  # a label for messages, and the guesses
_Speller: TypeAlias = Callable[[str], str]

_GUESS_KEY = re.compile(r"(?i)(?:best|next)?[ _]?(?:guess|word|move|play)|opener")
_COLOURS_KEY = re.compile(r"(?i)pattern|colou?rs|feedback|response|result|hint|clue|score")
_MAP_KEY = re.compile(r"(?i)children|next|branches|map|(?:sub)?trees?|responses|patterns")
_WRAPPERS = ("tree", "root", "strategy")
_PUNCTUATION = re.compile(r"[\s,()\[\]']")  # as in the key "(0, 1, 2, 0, 0)"


@dataclass(frozen=True)
class TreeFile:
    games: list[TreeGame]
    hard: bool = False
    max_rows: int | None = None
    # These are games too, if they end in a listed answer.
    unmarked: list[TreeGame] = field(default_factory=list)


class _Win(NamedTuple):
    """Rows that end in a win."""

    label: str
    rows: Position
    is_sure: bool  # if not, the tree goes on, and does not say whether the guess may win


def read_tree(content: bytes, length: int = LENGTH, alphabet: str = ALPHABET) -> TreeFile:
    text = limited_text(content, MAX_BYTES)
    value = json_in(_without_code(text))
    spell = partial(checked_word, length=length, alphabet=alphabet)
    if _is_nested(value):
        return _with_rules(_read_nested(_wins_in(value, length, alphabet)), value)
    if isinstance(value, dict):
        return _with_rules(_read_paths(value, spell), value)
    lines = [
        (f"Line {n}", uncommented(line))
        for n, line in enumerate(lines_in(text), 1)
        if line and is_filled(line)
    ]
    titles = (n for n, (_, line) in enumerate(lines[:TITLE_LINES]) if not _is_title(line, length))
    del lines[: next(titles, TITLE_LINES)]
    _check_size(len(lines))
    if _PEER_START.match(lines[0][1]):
        return TreeFile(_read_peer(lines, spell))
    return TreeFile([(label, _path(label, words_in(line, length), spell)) for label, line in lines])


def _without_code(text: str) -> str:
    """The JSON that a program's one statement exports or assigns. Lines keep their numbers."""
    text, statements = _STATEMENT.subn("", text, count=1)
    return text.rstrip().removesuffix(";").removesuffix(" as const") if statements else text


def _is_title(line: str, length: int) -> bool:
    """A game with a mistyped word is none, so that the slip is reported."""
    words = words_in(line[:200], length)
    is_text = len(words) > 1 and 2 * sum(is_word(word, length) for word in words) < len(words)
    return not _PEER_START.match(line) and (is_text or bool(_HEADING.search(line)))


def _check_size(games: int) -> None:
    if not 0 < games <= MAX_GAMES:
        raise InputError(f"The file holds {games:,} games, but a tree has 1 to {MAX_GAMES:,}.")


def _path(label: str, words: list[str], spell: _Speller) -> list[str]:
    words = [word for word in words if word]
    if not 0 < len(words) <= MAX_GUESSES:
        raise InputError(f"{label}: a game has 1 to {MAX_GUESSES} guesses, not {len(words):,}.")
    try:
        return list(map(spell, words))
    except InputError as error:
        raise InputError(f"{label}: {error.message}") from None


def _with_rules(tree: TreeFile, fields: object) -> TreeFile:
    """JSON may say what it was made for."""
    if not isinstance(fields, dict):
        return tree
    rows = fields.get("max_rows")
    if rows is not None and not (type(rows) is int and 0 < rows <= MAX_GUESSES):
        raise InputError(f'"max_rows" must be a whole number from 1 to {MAX_GUESSES}.')
    return replace(tree, hard=fields.get("hard") is True, max_rows=rows)


def _read_nested(wins: Iterable[_Win]) -> TreeFile:
    games, unmarked = [], []
    for count, (label, rows, is_sure) in enumerate(wins):
        if count == 2 * MAX_GAMES:
            raise InputError(f"The tree has more than {count:,} guesses in it: that is too many.")
        game, fault = (label, [guess for guess, _ in rows]), _colour_fault(rows)
        if is_sure and fault:
            raise InputError(f"{label}: {fault}.")
        if is_sure:
            games.append(game)
        elif not fault:
            unmarked.append(game)
    _check_size(len(games))
    return TreeFile(games, unmarked=unmarked)


def _read_paths(fields: dict[str, object], spell: _Speller) -> TreeFile:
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
        games.append((label, _path(label, words, spell)))
        if games[-1][1][-1] != _path(label, [answer], spell)[0]:
            raise InputError(f"{label}: it does not end with its answer.")
    return TreeFile(games)


def _read_peer(lines: list[tuple[str, str]], spell: _Speller) -> list[TreeGame]:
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
        path = _path(label, [guess for guess, _ in rows], spell)
        if not is_all_green(rows[-1][1]):
            raise InputError(f"{label}: the game does not end in a win.")
        if fault := _colour_fault(rows):
            raise InputError(f"{label}: {fault}.")
        games.append((label, path))
    return games


def _colour_fault(rows: Sequence[Row]) -> str | None:
    """The first row whose colours the last word would not give."""
    answer = rows[-1][0]
    for guess, pattern in rows:
        if (right := pattern_of(guess, answer)) != pattern:
            return f"{capitals(guess)} against {capitals(answer)} is {right}, not {pattern}"
    return None


def _is_nested(value: object) -> bool:
    """Whether JSON was meant as such a tree, and is no table of games."""
    match value:
        case [str(), dict()]:
            return True
        case dict():
            return "paths" not in value and value.get("format") != FORMAT
    return False


def _wins_in(tree: object, length: int, alphabet: str) -> Iterator[_Win]:
    if isinstance(tree, dict) and not _text_under(_GUESS_KEY, tree):
        tree = next((tree[key] for key in _WRAPPERS if key in tree), tree)
    waiting: list[tuple[Position, object]] = [((), tree)]
    while waiting:
        rows, node = waiting.pop()
        label = f"Branch {' '.join(map(':'.join, rows))}" if rows else "The top of the tree"
        try:
            if len(rows) == MAX_GUESSES:
                raise InputError(f"a game has at most {MAX_GUESSES} guesses.")
            word, branches = _guess_and_branches(node, length)
            guess, subtrees = (
                checked_word(word.strip(), length, alphabet),
                _by_pattern(branches, length),
            )
        except InputError as error:
            raise InputError(f"{label}: {error.message}") from None
        later = [(key, sub) for key, sub in subtrees.items() if sub and not is_all_green(key)]
        is_sure = not later or GREEN * length in subtrees
        yield _Win(label, (*rows, (guess, GREEN * length)), is_sure)
        waiting += [((*rows, (guess, pattern)), subtree) for pattern, subtree in reversed(later)]


def _guess_and_branches(node: object, length: int) -> tuple[str, object]:
    match node:
        case str() as guess:
            return guess, {}
        case [str() as guess]:
            return guess, {}
        case [str() as guess, dict() | [] | None as branches]:
            return guess, branches
        case dict() if guess := _text_under(_GUESS_KEY, node):
            return guess, _branches_in(node, length)
        case dict() if len(node) == 1:
            return next(iter(node.items()))
    raise InputError(
        'it needs one guess and its branches, as in {"guess": "salet", "next": {"BBYBG": …}},'
        ' unless the file has "paths", from each answer to its guesses.'
    )


def _branches_in(node: dict[str, object], length: int) -> object:
    """Under a usual name, or any that holds colours, or else beside the guess."""
    for key, value in node.items():
        is_of_colours = isinstance(value, dict) and any(_is_pattern(one, length) for one in value)
        if isinstance(value, dict | list) and _MAP_KEY.fullmatch(key):
            return value
        if is_of_colours and not _is_pattern(key, length):
            return value
    return {key: value for key, value in node.items() if _is_pattern(key, length)}


def _by_pattern(branches: object, length: int) -> dict[str, object]:
    if isinstance(branches, dict):
        pairs = list(branches.items())
    elif isinstance(branches, list):
        pairs = [(_colours_of(branch), branch) for branch in branches]
    elif isinstance(branches, str):
        raise InputError(f"{quoted(branches)} is no map from colours to subtrees.")
    else:
        pairs = []
    subtrees: dict[str, object] = {}
    for colours, subtree in pairs:
        pattern = read_pattern(_PUNCTUATION.sub("", colours), length)
        if pattern in subtrees:
            raise InputError(f"the colours {pattern} have two branches.")
        subtrees[pattern] = subtree
    return subtrees


def _colours_of(branch: object) -> str:
    for key, colours in branch.items() if isinstance(branch, dict) else ():
        if _COLOURS_KEY.fullmatch(key) and colours and isinstance(colours, str | list):
            return "".join(map(str, colours))
    raise InputError('each branch in a list needs its colours, as in "pattern": "BBYBG".')


def _text_under(names: re.Pattern[str], node: dict[str, object]) -> str:
    texts = (value for key, value in node.items() if names.fullmatch(key))
    return next((text for text in texts if isinstance(text, str)), "")


def _is_pattern(key: str, length: int) -> bool:
    try:
        return bool(read_pattern(_PUNCTUATION.sub("", key), length))
    except InputError:
        return False
