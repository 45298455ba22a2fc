"""Openers, compared and ranked, as the Openers view, `wordle opener` and `wordle rank` show."""

import re
from collections.abc import Sequence
from math import log2
from typing import TypedDict

from wordle.engine.analysis import letters
from wordle.engine.analysis.built_rankings import BUILT_TOP as BUILT_TOP
from wordle.engine.analysis.built_rankings import built_ranking
from wordle.engine.analysis.opener_cost import Cost, Ranking
from wordle.engine.analysis.opener_cost import OpenerCost as OpenerCost
from wordle.engine.analysis.openers import openings, ranking
from wordle.engine.analysis.rating.values import grade_of_cost
from wordle.engine.words.familiarity import avoided_among
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import invalid_guess_notes, nearest_words
from wordle.errors import InputError
from wordle.jobs import Job, RunAll, in_turn
from wordle.reading.rows import read_guesses
from wordle.reports.settings import Asked, asked
from wordle.text import percent

MAX_WORDS = 4
MAX_TOP = 200


class Bucket(TypedDict):
    patterns: tuple[str, ...]
    count: int
    words: list[str]


class Description(TypedDict):
    """What is known of an opening without a search."""

    words: tuple[str, ...]
    answers: int
    largest: int
    entropy: float
    left: float
    covered: int
    buckets: list[Bucket]
    avoided: list[str]  # the slurs and obscenities in the buckets
    valid: bool  # whether the list accepts its first word
    nearest: list[str]  # if not, the valid words most like it
    notes: list[str]


class Opening(Description, Cost):
    extra: float  # guesses above the best known opener


class Comparison(Asked):
    openers: list[Opening]
    best: Opening


class RankingReport(Asked, Ranking):
    built: bool


class Verdict(TypedDict):
    headline: str  # follows the opener's name, as in "is excellent"
    sentence: str  # its cost, and its place among the best
    extra: float  # guesses above the best known opener
    ranked: list[float]  # the same for each opener of the built ranking


def read(setting: Setting, *, text: str) -> Job[list[tuple[str, ...]]]:
    """The openings in a text. Commas part them, and words within one are played in turn."""
    yield None
    parts = [part for part in re.split("[,;]", text) if part.strip()] or [text]
    return [_opening(setting, part) for part in parts]


def describe(setting: Setting, *, words: Sequence[str]) -> Job[Description]:
    word_list, opening = setting.word_list, _opening(setting, " ".join(words))
    yield None
    answers, weights = word_list.answers, word_list.weights
    buckets = letters.buckets(answers, opening)
    whole = sum(weights.values())
    chances = [sum(map(weights.__getitem__, bucket)) / whole for bucket in buckets.values()]
    sizes = [len(bucket) for bucket in buckets.values()]
    valid = opening[0] in setting.vocabulary
    return {
        "words": opening,
        "answers": len(answers),
        "largest": sizes[0],
        "entropy": sum(chance * log2(1 / chance) for chance in chances),
        "left": sum(chance * size for chance, size in zip(chances, sizes, strict=True)),
        "covered": len(answers) - len(letters.uncovered(answers, opening)),
        "buckets": [
            {"patterns": patterns, "count": len(bucket), "words": bucket}
            for patterns, bucket in buckets.items()
        ],
        "avoided": avoided_among(answers),
        "valid": valid,
        "nearest": [] if valid else nearest_words(opening[0], word_list),
        "notes": invalid_guess_notes(opening, word_list, "rated"),
    }


def cost(
    setting: Setting, *, words: Sequence[str], prove: bool = False, run_all: RunAll = in_turn
) -> Job[OpenerCost]:
    """The expected guesses of an opening, with the best play found afterwards."""
    return openings.cost_of(setting, _opening(setting, " ".join(words)), prove, run_all)


def best(setting: Setting) -> Job[OpenerCost]:
    """The best known opener, and its cost."""
    return openings.best_known(setting)


def verdict(setting: Setting, *, cost: OpenerCost, best: OpenerCost) -> Job[Verdict]:
    """Whether an opening is good, from its cost and that of the best known opener."""
    yield None
    extra, other = cost["expected"] - best["expected"], setting.capitals(best["word"])
    built = built_ranking(setting)
    ranked = built["openers"] if built else []
    headline, beside = f"is {grade_of_cost(extra).lower()}", f", {extra:.2f} more than {other}"
    if extra < 0.005:
        beside = f", about as few as {other}"
    if cost["word"] == best["word"]:
        headline, beside = "is the top opener", ""
    elif extra < 0.005:
        headline = "is among the best"
    sentences = [f"With best play it takes {cost['expected']:.2f} guesses on average{beside}."]
    if cost["win"] < best["win"]:
        sentences.append(f"It wins {percent(cost['win'], in_sentence=True)} of the time.")
    words = [each["word"] for each in ranked]
    if built and cost["word"] in words:
        among = f"of all {built['screened']:,} words" if built["complete"] else "in the ranking"
        sentences.append(f"It is number {words.index(cost['word']) + 1} {among}.")
    elif ranked and cost["expected"] > ranked[-1]["expected"]:
        sentences.append(f"It is not among the best {len(ranked)}.")
    return {
        "headline": headline,
        "sentence": " ".join(sentences),
        "extra": extra,
        "ranked": [each["expected"] - best["expected"] for each in ranked],
    }


def compare(
    setting: Setting, *, text: str, prove: bool = False, run_all: RunAll = in_turn
) -> Job[Comparison]:
    """All of the above at once, for each opening in the text."""
    typed = yield from read(setting, text=text)
    least = yield from best(setting)

    def whole(words: Sequence[str], found: Cost) -> Job[Opening]:
        description = yield from describe(setting, words=words)
        return {**description, **found, "extra": found["expected"] - least["expected"]}

    compared = []
    for words in typed:
        found = yield from cost(setting, words=words, prove=prove, run_all=run_all)
        compared.append((yield from whole(words, found)))
    return {
        **asked(setting),
        "openers": compared,
        "best": (yield from whole([least["word"]], least)),
    }


def built_rank(
    setting: Setting, *, top: int = BUILT_TOP, prove: bool = False
) -> Job[RankingReport | None]:
    """The ranking that was built ahead, if there is one that will do."""
    yield None
    found = built_ranking(setting)
    places = found["openers"][:top] if found else []
    if not found or len(places) < top or (prove and not all(one["proven"] for one in places)):
        return None
    return {**asked(setting), **found, "openers": places, "built": True}


def rank(
    setting: Setting,
    *,
    top: int = BUILT_TOP,
    prove: bool = False,
    fresh: bool = False,
    run_all: RunAll = in_turn,
) -> Job[RankingReport]:
    if not fresh and (built := (yield from built_rank(setting, top=top, prove=prove))):
        return built
    found = yield from ranking.rank(setting, top, prove, run_all)
    return {**asked(setting), **found, "built": False}


def _opening(setting: Setting, text: str) -> tuple[str, ...]:
    words = read_guesses(text, MAX_WORDS, setting.vocabulary)
    if setting.hard and len(words) > 1:
        raise InputError(
            "Hard mode rules out a fixed second word: "
            f"{setting.capitals(words[1])} must use the letters"
            f" that {setting.capitals(words[0])} shows."
        )
    return words
