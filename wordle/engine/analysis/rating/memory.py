"""The values that were worked out lately, kept across calls."""

from collections import OrderedDict

from wordle.engine.analysis.rating.values import Value
from wordle.jobs import Job

MOST_VALUES = 100_000  # at some 300 bytes each

_values: OrderedDict[bytes, Value] = OrderedDict()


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
