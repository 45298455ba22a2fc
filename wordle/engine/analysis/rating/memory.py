"""The values that were worked out lately, kept across calls."""

from collections import OrderedDict
from hashlib import sha256

from wordle.engine.analysis.rating.values import Value
from wordle.engine.search.problem import Problem
from wordle.jobs import Job

MOST_VALUES = 100_000  # at some 300 bytes each

_values: OrderedDict[bytes, Value] = OrderedDict()


def key_of(problem: Problem, *question: object) -> bytes:
    """A hash, so that an entry's size does not depend on its words. Name the list in `question`."""
    rules = problem.rows_left, problem.hard, problem.required, problem.common
    text = repr((rules, question, " ".join(problem.weights), [*problem.weights.values()]))
    return sha256(text.encode()).digest()[:16]


def keep(key: bytes, value: Value) -> None:
    _values[key] = value
    if len(_values) > MOST_VALUES:
        _values.popitem(last=False)


def remembered(key: bytes, job: Job[Value]) -> Job[Value]:
    """The job's result. The job runs only if that is not in memory."""
    value = _values.pop(key, None) or (yield from job)
    keep(key, value)
    return value


def forget() -> None:
    _values.clear()
