"""Fair play at once, for a set so large that even the narrowest search takes a while."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.effort import Effort
from wordle.engine.search.policy import POLICY
from wordle.engine.search.problem import Problem, Strategy, joined
from wordle.engine.search.solver import best_strategy
from wordle.engine.words.bits import rising
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.vocabulary import Vocabulary
from wordle.jobs import Job, as_part, finish

T = TypeVar("T")

_GREEDY = Effort((1,))


def quick_guess(problem: Problem) -> str | None:
    """A guess that splits a sample of the words well. None for a set that is quick to search."""
    if len(problem.weights) <= POLICY.sample:
        return None
    vocabulary, table, weight = problem.vocabulary, problem.table, problem.weights_by_id()
    words, bounds = tuple(weight), Bounds(vocabulary, table, weight)
    legal = table.holding(problem.required)
    _, tally = finish(bounds.of_all(_sample(words, POLICY.sample), legal))
    guesses = map(table.guesses.__getitem__, rising(tally, legal))
    fair = (word for word in guesses if vocabulary.words[word] not in avoided())
    judges = _sample(words, POLICY.judging_sample)
    compared = list(islice(fair, POLICY.guesses_judged)) or words[:1]
    best = min(compared, key=lambda guess: bounds.of_guess(judges, guess))
    return vocabulary.words[best]


def greedy_strategy(problem: Problem, guess: str) -> Job[Strategy]:
    """A strategy that begins with the guess, and then chooses greedily among few guesses.

    They are a sample of the valid words, and the answers of a few buckets at a time.
    """
    varied = [w for w in problem.vocabulary.words if len(set(w)) == len(w) and w not in avoided()]
    probes = _sample(varied, POLICY.greedy_probes)
    done, parts = 0.0, []
    for batch in _batches(problem.after(guess).values()):
        answers = [word for bucket in batch for word in bucket.weights]
        few = Vocabulary([*probes, *answers], problem.vocabulary.alphabet)
        for bucket in batch:
            job = best_strategy(replace(bucket, vocabulary=few), _GREEDY)
            share = len(bucket.weights) / len(problem.weights)
            parts.append((yield from as_part(job, done, share, "Searching")))
            done += share
    return replace(joined(problem, guess, parts), proven=False)


def _batches(buckets: Iterable[Problem]) -> Iterator[list[Problem]]:
    batch: list[Problem] = []
    for bucket in buckets:
        batch.append(bucket)
        if sum(len(member.weights) for member in batch) >= POLICY.greedy_batch:
            yield batch
            batch = []
    if batch:
        yield batch


def _sample(items: Sequence[T], size: int) -> tuple[T, ...]:
    return tuple(items[:: len(items) // (size + 1) + 1])
