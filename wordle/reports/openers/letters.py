"""Letter analysis of a list, or of the words left in a position."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from wordle.engine.analysis import letters
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.contradictions import check_open_position, check_position
from wordle.engine.analysis.frequency import frequency_strategy
from wordle.engine.analysis.letters import LetterGroup as LetterGroup
from wordle.engine.analysis.openers.openings import best_strategy_known
from wordle.engine.search.problem import Strategy
from wordle.engine.words.familiarity import avoided_among
from wordle.engine.words.setting import Setting
from wordle.jobs import Job, as_part
from wordle.reading.rows import checked_rows, read_guesses
from wordle.rules import Position, Row

MAX_COVER_WORDS = 12


class Counts(TypedDict):
    rows: Position
    words: int
    listed: bool
    counts: dict[str, int]
    order: str  # the letters, commonest first
    containing: dict[str, int]
    places: dict[str, list[int]]
    groups: list[LetterGroup]
    list: str


class Coverage(TypedDict):
    words: int
    cover: tuple[str, ...]
    covered: int
    covered_by: dict[str, int]
    uncovered: list[str]
    avoided: list[str]  # the slurs and obscenities among them


class PatternPart(TypedDict):
    pattern: str
    letters: str
    count: int
    words: list[str]
    avoided: list[str]  # the slurs and obscenities among them


class LettersPart(TypedDict):
    letters: str
    count: int
    patterns: list[str]


class Split(TypedDict):
    guess: str
    subsets: list[LettersPart]
    patterns: list[PatternPart]


class Record(TypedDict):
    """How a way of playing does on every word left."""

    guess: str
    then: str | None  # the second guess, if it is always the same
    mean: float
    worst: int
    losses: int
    lost: list[str]
    avoided: list[str]  # the slurs and obscenities among them
    proven: NotRequired[bool]  # of the best play


def count(setting: Setting, *, rows: Sequence[Row] = ()) -> Job[Counts]:
    position, words = _words_left(setting, rows)
    yield None
    alphabet, containing = setting.vocabulary.alphabet, letters.words_containing(words)
    counts = letters.letter_counts(words, alphabet)
    return {
        "list": setting.list_name,
        "rows": position,
        "words": len(words),
        "listed": words[0] in setting.word_list.weights,
        "counts": counts,
        "order": "".join(counts),
        "containing": {letter: containing[letter] for letter in counts},
        "places": letters.counts_by_place(words, alphabet),
        "groups": letters.letter_groups(counts, setting.vocabulary),
    }


def cover(setting: Setting, *, text: str, rows: Sequence[Row] = ()) -> Job[Coverage]:
    """How many words share a letter with the typed ones, and which share none."""
    guesses = read_guesses(text, MAX_COVER_WORDS, setting.vocabulary)
    _, words = _words_left(setting, rows)
    yield None
    uncovered = letters.uncovered(words, guesses)
    return {
        "words": len(words),
        "cover": guesses,
        "covered": len(words) - len(uncovered),
        "covered_by": {g: len(words) - len(letters.uncovered(words, [g])) for g in guesses},
        "uncovered": sorted(uncovered),
        "avoided": avoided_among(uncovered),
    }


def split(setting: Setting, *, text: str, rows: Sequence[Row] = ()) -> Job[Split]:
    """The words by the pattern of the typed guess, and by which of its letters match."""
    (guess,) = read_guesses(text, 1, setting.vocabulary)
    _, words = _words_left(setting, rows)
    yield None
    patterns, subsets = list[PatternPart](), dict[str, LettersPart]()
    for (pattern,), bucket in letters.buckets(sorted(words), [guess]).items():
        matched = letters.matched_letters(guess, pattern)
        patterns.append(
            {
                "pattern": pattern,
                "letters": matched,
                "count": len(bucket),
                "words": bucket,
                "avoided": avoided_among(bucket),
            }
        )
        subset = subsets.setdefault(matched, {"letters": matched, "count": 0, "patterns": []})
        subset["count"] += len(bucket)
        subset["patterns"].append(pattern)
    largest_first = sorted(subsets.values(), key=lambda subset: -subset["count"])
    return {"guess": guess, "subsets": largest_first, "patterns": patterns}


def method(setting: Setting, *, rows: Sequence[Row] = ()) -> Job[Record]:
    """How the frequency method does from here."""
    return _record((yield from frequency_strategy(setting, _open_position(setting, rows))))


def optimum(setting: Setting, *, rows: Sequence[Row] = ()) -> Job[Record]:
    """How the best play found does from here."""
    if position := _open_position(setting, rows):
        best = yield from as_part(Adviser(setting, position).best(), 0, 1, "Searching")
        return {**_record(best), "proven": best.proven}
    best = yield from best_strategy_known(setting)
    return {**_record(best), "proven": False}  # another opener might be better


def _record(strategy: Strategy) -> Record:
    lost = strategy.lost
    seconds = {path[1] for path in strategy.paths.values() if len(path) > 3}
    return {
        "guess": strategy.guess,
        "then": seconds.pop() if len(seconds) == 1 else None,
        "mean": strategy.mean,
        "worst": strategy.worst,
        "losses": len(lost),
        "lost": lost,
        "avoided": avoided_among(lost),
    }


def _open_position(setting: Setting, rows: Sequence[Row]) -> Position:
    position = checked_rows(rows, setting)
    check_open_position(setting.word_list, position)
    return position


def _words_left(setting: Setting, rows: Sequence[Row]) -> tuple[Position, list[str]]:
    position = checked_rows(rows, setting)
    check_position(setting.word_list, position)
    return position, list(setting.word_list.weights_after(position)) or [position[-1][0]]
