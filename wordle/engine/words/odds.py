"""How likely each word is as the Times' next answer: see docs/internals/real-puzzle.md.

A class of words has a share of the answers, which its words divide by their familiarity.
"""

from collections import Counter
from collections.abc import Set
from dataclasses import replace
from datetime import date
from functools import cache
from math import exp, log2

from wordle.engine.words.data_files import words_in
from wordle.engine.words.familiarity import inflected, level_of, levels, slurs
from wordle.engine.words.history import ByClass, History, Odds, day_after
from wordle.engine.words.history_file import MAX_WEIGHT
from wordle.rules import LENGTH

DEFAULT_SHARES = ByClass(original=0.72, likely=0.19, used=0.075, unlisted=0.015)
RECENT_DAYS = 120
PRIOR_ANSWERS = 100  # the default shares count for as much as this many recent answers
USED_WEIGHT = 2  # the unit: it leaves room below for the words that are rarer still
UNLISTED_LEVEL = 60


def weights_of(history: History) -> dict[str, int]:
    """Every word that may be the answer. None is ruled out, since past answers recur."""
    weight = (history.odds or _fitted(history, stale_days=0)).weights
    original, likely, unlisted = _classes()
    return {
        **dict.fromkeys(words_in("original-answers") + words_in("likely-answers"), 1),
        **dict.fromkeys(unlisted, weight.unlisted),
        **{word: max(1, int(weight.likely * _familiarity(word))) for word in likely},
        **dict.fromkeys(original, weight.original),
        **dict.fromkeys(history.words, weight.used),
    }


def with_fitted_odds(history: History, last_day: date) -> History:
    """The history as it is stored by an update, when that is the last day to have ended."""
    stale_days = max(0, (last_day - date.fromisoformat(history.through)).days)
    return replace(history, odds=_fitted(history, stale_days))


def _fitted(history: History, stale_days: int) -> Odds:
    shares, used = _shares(history), history.words
    original, likely, unlisted = _classes()
    sizes = (
        len(original - used),
        sum(map(_familiarity, likely - used)),
        len(used),
        len(unlisted - used),
    )
    daily = ByClass(*(share / max(size, 1) for share, size in zip(shares, sizes, strict=True)))

    def weight(chance: float) -> int:
        # On the days that the history lacks, an "unused" word may well have been used.
        still_unused = exp(-chance * stale_days)
        relative = still_unused * chance / daily.used + 1 - still_unused
        # A power of two is quick to add in the search, and seldom changes with one more day.
        return min(MAX_WEIGHT, 1 << max(0, round(log2(USED_WEIGHT * relative))))

    return Odds(stale_days, shares, ByClass(*map(weight, daily)))


def _shares(history: History) -> ByClass[float]:
    """Of the recent dated answers, by the class that each had on its day."""
    start = day_after(history.through, 1 - RECENT_DAYS)
    recent = [(day, word) for day, word in history.dated if day >= start]
    counts = Counter(_class_of(word, history.before(day).words) for day, word in recent)
    return ByClass(
        *(
            round((counts[name] + PRIOR_ANSWERS * default) / (len(recent) + PRIOR_ANSWERS), 4)
            for name, default in DEFAULT_SHARES._asdict().items()
        )
    )


def _class_of(word: str, used: Set[str]) -> str:
    original, likely, _ = _classes()
    if word in used:
        return "used"
    return "original" if word in original else "likely" if word in likely else "unlisted"


def _familiarity(word: str) -> float:
    """It tells the words of the likely list apart. The original answers are all familiar."""
    level = level_of(word)
    return 1 if level <= 50 else 1 / 2 if level <= 60 else 1 / 16


@cache
def _classes() -> tuple[Set[str], Set[str], Set[str]]:
    """The original, the likely and the unlisted words, without plurals and past tenses."""
    original, likely = set(words_in("original-answers")), set(words_in("likely-answers"))
    familiar = {word for word, level in levels(LENGTH).items() if level <= UNLISTED_LEVEL}
    unlisted = familiar.intersection(words_in("valid-guesses")) - original - likely - slurs()
    plurals_and_pasts = inflected(LENGTH)
    return original & likely, likely - original - plurals_and_pasts, unlisted - plurals_and_pasts
