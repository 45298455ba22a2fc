"""Letter analysis of a list, or of the words left in a position."""

from dataclasses import asdict

from wordle.engine.analysis import letters
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.contradictions import check_open_position, check_position
from wordle.engine.analysis.frequency import frequency_strategy
from wordle.engine.analysis.openers import openings
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.words.lists import WordList
from wordle.jobs import Job, Json, as_part
from wordle.reading.rows import read_guesses
from wordle.reports.arguments import list_of, rows_of
from wordle.rules import Position

__all__ = ["count", "cover", "method", "optimum", "split"]

MAX_COVER_WORDS = 12


def count(args: Json) -> Job[Json]:
    word_list, rows, words = _words_left(args)
    yield None
    counts, containing = letters.letter_counts(words), letters.words_containing(words)
    groups = letters.letter_groups(counts, word_list.vocabulary.words)
    return {
        "list": word_list.name,
        "rows": rows,
        "words": len(words),
        "listed": words[0] in word_list.weights,
        "counts": counts,
        "order": "".join(counts),
        "containing": {letter: containing[letter] for letter in counts},
        "places": letters.counts_by_place(words),
        "groups": [asdict(group) for group in groups],
    }


def cover(args: Json) -> Job[Json]:
    """How many words share a letter with those typed in `text`, and which share none."""
    guesses = read_guesses(args["text"], MAX_COVER_WORDS)
    _, _, words = _words_left(args)
    yield None
    uncovered = letters.uncovered(words, guesses)
    return {
        "words": len(words),
        "cover": guesses,
        "covered": len(words) - len(uncovered),
        "covered_by": {g: len(words) - len(letters.uncovered(words, [g])) for g in guesses},
        "uncovered": sorted(uncovered),
    }


def split(args: Json) -> Job[Json]:
    """The words by the pattern of the guess in `text`, and by which of its letters match."""
    (guess,) = read_guesses(args["text"], 1)
    _, _, words = _words_left(args)
    yield None
    patterns, subsets = [], dict[str, Json]()
    for (pattern,), bucket in letters.buckets(sorted(words), [guess]).items():
        matched = letters.matched_letters(guess, pattern)
        patterns.append(
            {"pattern": pattern, "letters": matched, "count": len(bucket), "words": bucket}
        )
        subset = subsets.setdefault(matched, {"letters": matched, "count": 0, "patterns": []})
        subset["count"] += len(bucket)
        subset["patterns"].append(pattern)
    largest_first = sorted(subsets.values(), key=lambda subset: -subset["count"])
    return {"guess": guess, "subsets": largest_first, "patterns": patterns}


def method(args: Json) -> Job[Json]:
    """How the frequency method does from here."""
    word_list, rows = _open_position(args)
    return _record((yield from frequency_strategy(word_list, rows, bool(args.get("hard")))))


def optimum(args: Json) -> Job[Json]:
    """How the best play found does from here."""
    (word_list, rows), hard = _open_position(args), bool(args.get("hard"))
    if rows:
        best = yield from as_part(Adviser(word_list, rows, hard).best(), 0, 1, "Searching")
        return {**_record(best), "proven": best.proven}
    best = yield from openings.best_strategy_known(word_list, hard)
    return {**_record(best), "proven": False}  # another opener might be better


def _record(strategy: Strategy) -> Json:
    lost = strategy.lost
    seconds = {path[1] for path in strategy.paths.values() if len(path) > 3}
    return {
        "guess": strategy.guess,
        "then": seconds.pop() if len(seconds) == 1 else None,
        "mean": strategy.mean,
        "worst": strategy.worst,
        "losses": len(lost),
        "lost": lost,
    }


def _open_position(args: Json) -> tuple[WordList, Position]:
    word_list, rows = list_of(args), rows_of(args)
    check_open_position(word_list, rows)
    return word_list, rows


def _words_left(args: Json) -> tuple[WordList, Position, list[str]]:
    word_list, rows = list_of(args), rows_of(args)
    if not rows:
        return word_list, rows, word_list.answers
    check_position(word_list, rows)
    return word_list, rows, list(Problem.at(word_list, rows).weights) or [rows[-1][0]]
