"""A cheap measure of a guess as an opener, from its buckets' sizes. Lower is better."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import log

from wordle.engine.search.problem import Problem
from wordle.engine.words.lazy import Lazy
from wordle.engine.words.matrix import code_of
from wordle.jobs import Job, Progress
from wordle.rules import GREEN

# Both were tuned so that the known best openers of `original` and `likely` come early.
_CROWDING = 0.005
_PER_VOWEL = {False: 0.01, True: 0.02}  # by hard mode: vowels leave rhymes together
_GUESSES_PER_PAUSE = 50


def measures(problem: Problem, guesses: Sequence[str]) -> Job[list[float]]:
    """Each guess's measure. It orders openers well, but is no estimate of their means."""
    classes = _weight_classes(problem)
    cost, total_weight = Lazy(_bucket_cost), problem.total_weight
    found = []
    for index, row in enumerate(problem.vocabulary.matrix.rows(guesses, list(problem.weights))):
        buckets: dict[int, tuple[int, int]] = {}  # by pattern: its weight, and its heaviest word's
        for part, weight in classes:
            for code, size in Counter(row[part]).items():
                before, heaviest = buckets.get(code, (0, weight))
                buckets[code] = before + size * weight, heaviest
        buckets.pop(code_of(GREEN * problem.vocabulary.length), None)
        mean = sum(map(cost.__getitem__, buckets.values())) / total_weight
        found.append(mean + _PER_VOWEL[problem.hard] * len(set(guesses[index]) & set("aeiou")))
        if index % _GUESSES_PER_PAUSE == 0:
            yield Progress(index / len(guesses), "Screening every guess")
    return found


def _weight_classes(problem: Problem) -> list[tuple[slice, int]]:
    """Each run of equally likely words, with their weight."""
    classes, start = [], 0
    for weight, run in groupby(problem.weights.values()):
        end = start + len(list(run))
        classes.append((slice(start, end), weight))
        start = end
    return classes


def _bucket_cost(bucket: tuple[int, int]) -> float:
    """One guess for the heaviest word and two for the others, plus a term for crowding."""
    weight, heaviest = bucket
    return 2 * weight - heaviest + _CROWDING * weight * log(weight / heaviest) ** 2
