"""Which words around a share's grid were played, and which are remarks.

A plain word counts only if it agrees with the colours. One that is marked as a guess, by a spoiler,
by capitals or by standing before its row, counts anyway, so that a slip is reported with its row.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordle.engine.words.vocabulary import Vocabulary
from wordle.errors import InputError
from wordle.rules import fits, is_all_green, pattern_of

_SPOILER = re.compile(r"\|\|(.+?)\|\||>!(.+?)!<|\[spoiler\](.+?)\[/spoiler\]", re.IGNORECASE)
# Counts, lines of scores such as "Skill 99/99", and labels such as "Guess 1:".
_NO_GUESS = re.compile(
    r"\d+ *(?:words?|valid|left)\b(?: (?:left|remaining))?|\bwords? left\b"
    r"|^[\w ]+:|\bguess \d|\w+ \d+ ?/ ?\d+",
    re.IGNORECASE,
)
_LETTERS = re.compile(r"[^\W\d_]+")
_LONGEST_REMARK = 3  # more words of a guess's length, with no other between them, are a list


class ShareRow(NamedTuple):
    pattern: str
    before: str  # the text beside the squares
    after: str


class ShareGrid(NamedTuple):
    rows: list[ShareRow]
    other_lines: list[str]


class _Listed(NamedTuple):
    words: list[str]
    is_marked: bool = False


def answer_phrase(length: int) -> re.Pattern[str]:
    label = r"\b(?:the )?(?:answer|solution)(?P<verb> was| is)?\W+(?:spoiler\])?"
    return re.compile(rf"{label}(?P<word>[^\W\d_]{{{length}}})\b", re.IGNORECASE)


def words_for(grid: ShareGrid, text: str, vocabulary: Vocabulary) -> tuple[list[str], str | None]:
    """The word of each row, or "", and the answer if the share's text gives it."""
    patterns = [row.pattern for row in grid.rows]
    words = _beside(grid.rows, vocabulary)
    if not all(words):
        words = _listed(grid.other_lines, patterns, vocabulary, any(words)) or words
    words, last = words[: len(patterns)], words[len(patterns) :]
    named = answer_phrase(vocabulary.length).search(text)
    if named and not (is_all_green(patterns[-1]) and words[-1]):
        answer = vocabulary.small(named["word"])
        known = [(word, pattern) for word, pattern in zip(words, patterns, strict=True) if word]
        is_marked = not named["verb"] or named["word"].isupper() or named["word"] in _hidden(text)
        if is_marked or (known and fits(answer, known)):
            return words, answer
    return words, next(iter(last), None)


def _beside(rows: Sequence[ShareRow], vocabulary: Vocabulary) -> list[str]:
    """The words beside the rows. Plain ones count only from the first row on, without a gap."""
    patterns = [row.pattern for row in rows]
    choices: list[_Listed] = []
    for row in rows:
        found = _best_marked(f"{row.before} {row.after}", vocabulary)
        is_marked = found.is_marked or bool(_words_in(row.before, vocabulary))
        counts = is_marked or all(earlier.words for earlier in choices)
        choices.append(_Listed(found.words if counts else [], is_marked))
    words = [choice.words[0] if len(choice.words) == 1 else "" for choice in choices]
    if any(len(choice.words) > 1 for choice in choices):
        answers = choices[-1].words if is_all_green(patterns[-1]) else []
        words = _agreeing_choice(choices, patterns, answers or vocabulary.words) or words
    if words[-1] and not choices[-1].is_marked and not _is_credible(words, patterns, vocabulary):
        shorter = [*words[:-1], ""]
        return shorter if _is_credible(shorter, patterns, vocabulary) else words
    return words


def _agreeing_choice(
    choices: Sequence[_Listed], patterns: Sequence[str], answers: Iterable[str]
) -> list[str] | None:
    for answer in answers:
        words = []
        for choice, pattern in zip(choices, patterns, strict=True):
            words.append(next((w for w in choice.words if pattern_of(w, answer) == pattern), ""))
            if choice.words and not words[-1]:
                break
        else:
            return words
    return None


def _listed(
    lines: Sequence[str], patterns: Sequence[str], vocabulary: Vocabulary, has_some: bool
) -> list[str] | None:
    """A word for each row from the text apart from the grid, and then perhaps the answer."""
    count, won = len(patterns), is_all_green(patterns[-1])
    lists = [found for found in _lists_in(lines, vocabulary) if found.words]
    for words, is_marked in lists:
        if agreeing := _agreeing_run(words, patterns):
            return agreeing
        if is_marked and (len(words) == count or (not won and len(words) == count + 1)):
            return words
        if len(words) == count and _is_credible(words, patterns, vocabulary):
            return words
        if not won and len(words) > count and _is_credible(words[:count], patterns, vocabulary):
            return words[:count]
    hidden = _words_in(_hidden(" ".join(lines)), vocabulary)
    for words, is_marked in lists:
        is_list = (is_marked and len(words) > _LONGEST_REMARK) or len(words) == len(hidden)
        if len(words) > 1 and not has_some and (is_list or (won and _is_part(words, patterns))):
            raise InputError(f"The grid has {count} rows, but {len(words)} words go with it.")
    return None


def _lists_in(lines: Sequence[str], vocabulary: Vocabulary) -> Iterator[_Listed]:
    """Each way to see a list of words in the lines, the surest first."""

    def listed(words: Iterable[str], is_marked: bool = False) -> _Listed:
        return _Listed(list(map(vocabulary.small, words)), is_marked)

    yield listed(_words_in(_hidden(" ".join(lines)), vocabulary), True)
    bare = [_NO_GUESS.sub(" ", line) for line in lines]
    found = [(_words_in(line, vocabulary), _LETTERS.findall(line)) for line in bare]
    every = [word for words, _ in found for word in words]
    capitals = [word for word in every if word.isupper()]
    yield listed(capitals, len(capitals) > 2)
    for words, letters in found:
        yield listed(words, words == letters and len(words) > _LONGEST_REMARK)
    yield listed(words[0] for words, letters in found if len(letters) == len(words) == 1)
    yield listed(words[0] for words, letters in found if words and words[0] == letters[0])
    yield listed(every)


def _agreeing_run(words: Sequence[str], patterns: Sequence[str]) -> list[str] | None:
    """Some of the words, in their order, that give the colours against the last of them."""
    won = is_all_green(patterns[-1])
    wanted = patterns[:-1] if won else patterns
    for end in reversed(range(len(wanted), len(words)) if wanted else []):
        earlier, answer = reversed(words[:end]), words[end]
        run = [
            next((word for word in earlier if pattern_of(word, answer) == pattern), "")
            for pattern in reversed(wanted)
        ]
        if all(run):
            return [*reversed(run), answer]
    return None


def _is_credible(words: Sequence[str], patterns: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Whether half of the words agree with the winning one, or else all with some answer."""
    rows = [(word, pattern) for word, pattern in zip(words, patterns, strict=True) if word]
    if is_all_green(patterns[-1]) and words[-1]:
        agreeing = sum(fits(words[-1], [row]) for row in rows[:-1])
        return 2 * agreeing >= len(rows) - 1 > 0 or len(patterns) == 1
    return bool(vocabulary.fitting(rows))


def _is_part(words: Sequence[str], patterns: Sequence[str]) -> bool:
    """Whether these are the words of a won game, with some left out."""
    remaining = iter(patterns)
    return all(pattern_of(word, words[-1]) in remaining for word in words)


def _best_marked(text: str, vocabulary: Vocabulary) -> _Listed:
    """The first few words in spoiler marks, else in capitals, else of any kind."""
    hidden = _words_in(_hidden(text), vocabulary)
    words = hidden or _words_in(_NO_GUESS.sub(" ", text.replace(":", " ")), vocabulary)
    capitals = [word for word in words if word.isupper()]
    first = (capitals or words)[:_LONGEST_REMARK]
    return _Listed(list(map(vocabulary.small, first)), bool(hidden or capitals))


def _words_in(text: str, vocabulary: Vocabulary) -> list[str]:
    runs = [run for run in _LETTERS.findall(text) if len(run) == vocabulary.length]
    return [run for run in runs if not vocabulary.small(run).strip(vocabulary.alphabet)]


def _hidden(text: str) -> str:
    return " ".join(map("".join, _SPOILER.findall(text)))
