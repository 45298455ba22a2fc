"""A strategy as nested JSON: a guess, and a map from colours to subtrees.

{"guess": "drill", "next": {"BGGGG": {"guess": "frill"}}}    the map may have any name, or none
{"drill": {"BGGGG": "frill"}}
["drill", {"BGGGG": ["frill"]}]
{"guess": "drill", "children": [{"pattern": "BGGGG", "guess": "frill"}]}
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordle.errors import InputError
from wordle.reading.rows import read_pattern
from wordle.reading.tree_format import FORMAT, MAX_GUESSES
from wordle.rules import GREEN, Position, checked_word, is_all_green, quoted

_GUESS_KEY = re.compile(r"(?i)(?:best|next)?[ _]?(?:guess|word|move|play)|opener")
_COLOURS_KEY = re.compile(r"(?i)pattern|colou?rs|feedback|response|result|hint|clue|score")
_MAP_KEY = re.compile(r"(?i)children|next|branches|map|(?:sub)?trees?|responses|patterns")
_WRAPPERS = ("tree", "root", "strategy")
_PUNCTUATION = re.compile(r"[\s,()\[\]']")  # as in the key "(0, 1, 2, 0, 0)"


class Ending(NamedTuple):
    """Rows that end in a win."""

    label: str
    rows: Position
    is_sure: bool  # if not, the tree goes on, and does not say whether the guess may win


def is_nested(value: object) -> bool:
    """Whether JSON was meant as such a tree, and is no table of games."""
    match value:
        case [str(), dict()]:
            return True
        case dict():
            return "paths" not in value and value.get("format") != FORMAT
    return False


def endings_in(tree: object, length: int, alphabet: str) -> Iterator[Ending]:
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
        yield Ending(label, (*rows, (guess, GREEN * length)), is_sure)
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
