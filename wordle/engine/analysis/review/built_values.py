"""The values that are built ahead: V of each large bucket of the openers that people use most.

A value is filed under a hash of its problem. So a list with one more answer, or a newer history,
still finds every bucket that the change left alone.
"""

import json
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.review.values import Value
from wordle.engine.search.problem import Problem
from wordle.engine.words import built_files, lists
from wordle.engine.words.data_files import digest
from wordle.engine.words.setting import Setting

LARGE = 16  # smaller buckets are quicker to solve than to download

# Roughly the most played first. The choice is ours, not a survey's.
POPULAR_OPENERS = (
    *("adieu", "stare", "slate", "audio", "crane", "raise", "arise", "irate", "train", "arose"),
    *("crate", "trace", "salet", "heart", "great", "house", "least", "soare", "aisle", "steam"),
    *("roate", "saint", "tears", "about", "share", "later", "stale", "ocean", "dream", "plate"),
    *("ratio", "store", "teary", "earth", "orate", "react", "table", "alert", "canoe", "roast"),
    *("tales", "rates", "slant", "beast", "media", "mouse", "water", "snare", "tares", "cloud"),
)


@dataclass(frozen=True)
class BuiltValues:
    list_name: str
    hard: bool
    popular: int  # how many of the popular openers it holds
    width: int  # of the search

    @property
    def setting(self) -> Setting:
        return Setting(lists.named(self.list_name), self.hard)

    @property
    def file(self) -> Path:
        return built_files.BUILT / f"review-{self.list_name}{'-hard' * self.hard}.xz"

    @property
    def openers(self) -> tuple[str, ...]:
        """First the one that sets par."""
        return built_trees.OPENERS[self.list_name, self.hard], *POPULAR_OPENERS[: self.popular]

    @property
    def source_hash(self) -> str:
        return digest([lists.named(self.list_name).fingerprint, LARGE, *self.openers])


BUILT_VALUES = (
    BuiltValues("today", hard=False, popular=50, width=12),
    BuiltValues("original", hard=False, popular=40, width=40),
    BuiltValues("today", hard=True, popular=20, width=8),
    BuiltValues("original", hard=True, popular=20, width=8),
    BuiltValues("likely", hard=False, popular=24, width=12),
    BuiltValues("likely", hard=True, popular=8, width=8),
)


def key_of(problem: Problem) -> str:
    return digest([problem.rows_left, problem.required, *problem.weights.items()])[:12]


def payload_of(values: dict[str, Value], guesses_hash: str) -> bytes:
    fields = {key: astuple(values[key]) for key in sorted(values)}
    return json.dumps({"guesses": guesses_hash, "values": fields}).encode()


def values_in(payload: bytes) -> tuple[dict[str, Value], str]:
    """The values by key, and the hash of the guesses that they were found with."""
    fields = json.loads(payload)
    return {key: Value(*value) for key, value in fields["values"].items()}, fields["guesses"]


@cache
def values_for(list_name: str, hard: bool) -> dict[str, Value]:
    """By `key_of` their problem. Empty for a list that has none."""
    for built in BUILT_VALUES:
        if (built.list_name, built.hard) == (list_name, hard):
            return values_in(built_files.read(built.file, "review", built.source_hash))[0]
    return {}
