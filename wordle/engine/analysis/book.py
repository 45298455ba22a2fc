"""The opening book: a strategy for each bucket of the openers that people use most.

Solve, Review and Openers all read it. An entry holds a hash of its bucket, so a list with one more
answer, or a newer history, still finds every bucket that the change left alone.

The most played openers are in a volume for each list and mode. Further openers of `today` have a
leaf each, a small file that the page fetches when that opener is played.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from wordle.engine.analysis import built_trees
from wordle.engine.search.problem import Paths, Problem, Strategy
from wordle.engine.words import built_files, lists
from wordle.engine.words.data_files import digest
from wordle.engine.words.setting import Setting
from wordle.errors import MissingFileError
from wordle.list_names import LIKELY, ORIGINAL, TODAY
from wordle.rules import MAX_ROWS, Row, pattern_of

KIND = "book"
FEWEST_WORDS = 3  # a smaller bucket needs no search
_HASH_PART = 4  # hexadecimal digits

# Roughly the most played first. The choice is ours, not a survey's.
POPULAR_OPENERS = (
    *("adieu", "stare", "slate", "audio", "crane", "raise", "arise", "irate", "train", "arose"),
    *("crate", "trace", "salet", "heart", "great", "house", "least", "soare", "aisle", "steam"),
    *("roate", "saint", "tears", "about", "share", "later", "stale", "ocean", "dream", "plate"),
    *("ratio", "store", "teary", "earth", "orate", "react", "table", "alert", "canoe", "roast"),
    *("tales", "rates", "slant", "beast", "media", "mouse", "water", "snare", "tares", "cloud"),
)
# Those with a leaf, in the same rough order.
FURTHER_OPENERS = tuple(
    """
    ouija trash chair storm learn teach bread stair spare leant dealt tread trade cream clean break
    brain grace place plant slice stone start smart steal suite pause noise alone alien aside adore
    route reach laser ideal trial taste tried crash paint party pious point power peach piano beach
    early feast ghost horse mount money moist night other radio round sound smile story weary world
    yeast scare clear grate plane plain spice shine stain stern stand stake skate shake shape shore
    score spear speak sauce cause poise louie atone alive alter aster after agile angel anger apple
    rouse reads resin rinse risen siren lance leash leave lease loser liner irons image irony trail
    tired toast tower touch tough cater cleat close coast count chase cheat chart charm crown crisp
    pride parse pearl phone pilot beard bears blast brave drain dance earls flame fresh giant grain
    heard haste meant music notes south solar snail salty satin slope sugar wheat young youth sport
    """.split()  # noqa: SIM905 (as a tuple it would take a line for each)
)
LEAVES = f"{KIND}-{TODAY}"  # their folder


class Entry(NamedTuple):
    bucket: str  # its hash
    budget: int | None  # of the longest search that it has had; None once it is proven
    guesses: str  # see `_written`

    @classmethod
    def of(cls, strategy: Strategy, budget: int) -> "Entry":
        guesses = " ".join(_written(_words_of(strategy.problem), strategy.paths, 0))
        return cls(_hash_of(strategy.problem), None if strategy.proven else budget, guesses)

    def is_for(self, bucket: Problem) -> bool:
        return self.bucket == _hash_of(bucket)

    def strategy_for(self, bucket: Problem) -> Strategy | None:
        """None if it was made for other words. With other weights it is still a strategy."""
        if self.bucket[:_HASH_PART] != _hash_of(bucket)[:_HASH_PART]:
            return None
        paths = dict(_read(_words_of(bucket), iter(self.guesses.split()), ()))
        proven = self.budget is None and self.is_for(bucket)
        return Strategy(bucket, {word: paths[word] for word in bucket.weights}, proven)


Entries: TypeAlias = dict[str, dict[str, Entry]]  # by opener and pattern


@dataclass(frozen=True)
class Volume:
    """The book's file for one list and mode."""

    list_name: str
    hard: bool
    popular: int  # how many of the popular openers it holds

    @property
    def setting(self) -> Setting:
        return Setting(lists.named(self.list_name), self.hard)

    @property
    def file(self) -> Path:
        return built_files.BUILT / f"{KIND}-{self.list_name}{'-hard' * self.hard}.xz"

    @property
    def openers(self) -> tuple[str, ...]:
        """First the one that sets a review's par."""
        usual = built_trees.OPENERS[self.list_name, self.hard]
        return tuple(dict.fromkeys([usual, *POPULAR_OPENERS[: self.popular]]))

    @property
    def source_hash(self) -> str:
        return digest([lists.named(self.list_name).advice_fingerprint, *self.openers])


VOLUMES = (
    Volume(TODAY, hard=True, popular=20),
    Volume(LIKELY, hard=True, popular=20),
    Volume(TODAY, hard=False, popular=50),
    Volume(LIKELY, hard=False, popular=24),
    Volume(ORIGINAL, hard=True, popular=20),
    Volume(ORIGINAL, hard=False, popular=40),
)


def strategy_at(
    setting: Setting, rows: Sequence[Row], problem: Problem, prove: bool = False
) -> Strategy | None:
    """The book's strategy for the problem that these rows leave. To `prove`, only a proven one."""
    if len(rows) != 1:
        return None
    ((opener, pattern),) = rows
    entries = _leaf(opener) if _has_leaf(setting, opener) else _entries_for(setting).get(opener, {})
    entry = entries.get(pattern)
    if entry and not lists.is_classic(setting):
        # An answer that is no valid guess adds a guess, which the proof never tried.
        entry = entry._replace(budget=0)
    if not (entry and entry.is_for(problem)) or (prove and entry.budget is not None):
        return None
    return entry.strategy_for(problem)


def parts_after(
    setting: Setting, opener: str, buckets: Mapping[str, Problem], prove: bool = False
) -> dict[str, Strategy]:
    """The strategies that a built tree or the book has for an opener's buckets, by pattern."""
    parts = built_trees.parts_after(setting, opener, buckets)
    for pattern in buckets.keys() - parts.keys():
        if part := strategy_at(setting, [(opener, pattern)], buckets[pattern], prove):
            parts[pattern] = part
    return parts


def openers_for(setting: Setting) -> Iterable[str]:
    """The openers of the setting's volume, which need no download."""
    return _entries_for(setting).keys()


def has_opener(setting: Setting, opener: str) -> bool:
    return _has_leaf(setting, opener) or opener in openers_for(setting)


def leaf_file(opener: str) -> Path:
    return built_files.BUILT / LEAVES / f"{opener}.xz"


@cache
def leaf_guesses_hash() -> str:
    """The hash of the guesses, valid and avoided, without which no entry of a leaf holds."""
    guesses = lists.valid_guesses()
    return digest([*guesses.words, *sorted(guesses.avoided_ids)])


def payload_of(entries: Entries, guesses_hash: str) -> bytes:
    return json.dumps({"guesses": guesses_hash, "openers": entries}, sort_keys=True).encode()


def entries_in(payload: bytes) -> tuple[Entries, str]:
    """The entries, and the hash of the valid guesses that they were found with."""
    fields = json.loads(payload)
    entries = {
        opener: {pattern: Entry(*entry) for pattern, entry in by_pattern.items()}
        for opener, by_pattern in fields["openers"].items()
    }
    return entries, fields["guesses"]


@cache
def load(volume: Volume) -> Entries:
    return entries_in(built_files.read(volume.file, KIND, volume.source_hash))[0]


def _has_leaf(setting: Setting, opener: str) -> bool:
    rules = setting.list_name, setting.hard, setting.max_rows, setting.common
    return rules == (TODAY, False, MAX_ROWS, False) and opener in FURTHER_OPENERS


@cache
def _leaf(opener: str) -> dict[str, Entry]:
    """A build may leave a leaf at an older history. Each entry's hash tells whether it holds."""
    file = leaf_file(opener)
    if file.is_file() and not file.stat().st_size:  # the page could not fetch it
        return {}
    try:
        entries, guesses = entries_in(built_files.read(file, KIND, source_hash=None))
    except MissingFileError as error:
        raise MissingFileError(error.message, error.name, is_optional=True) from error
    return entries[opener] if guesses == leaf_guesses_hash() else {}


def _entries_for(setting: Setting) -> Entries:
    if setting.max_rows == MAX_ROWS and not setting.common:
        for volume in VOLUMES:
            if (volume.list_name, volume.hard) == (setting.list_name, setting.hard):
                return load(volume)
    return {}


def _hash_of(bucket: Problem) -> str:
    """Of its words, then with their weights. It can be short, as opener and pattern match too."""
    return digest(_words_of(bucket))[:_HASH_PART] + digest(bucket.weights.items())[:_HASH_PART]


def _words_of(bucket: Problem) -> list[str]:
    """In an order that no weight changes."""
    return sorted(bucket.weights, key=bucket.vocabulary.id_of.__getitem__)


def _written(words: list[str], paths: Paths, turn: int) -> Iterator[str]:
    """The guess for these words, and then in turn those for each of its buckets.

    A candidate is written as its place among the words, which packs far better.
    """
    if len(words) > 1:
        guess = paths[words[0]][turn]
        yield str(words.index(guess)) if guess in words else guess
        for bucket in _buckets(guess, words):
            yield from _written(bucket, paths, turn + 1)


def _read(
    words: list[str], written: Iterator[str], played: tuple[str, ...]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each word with its path: the reverse of `_written`."""
    guess = next(written) if len(words) > 1 else words[0]
    guess = words[int(guess)] if guess.isdigit() else guess
    if guess in words:
        yield guess, (*played, guess)
    for bucket in _buckets(guess, words):
        yield from _read(bucket, written, (*played, guess))


def _buckets(guess: str, words: list[str]) -> Iterable[list[str]]:
    buckets: dict[str, list[str]] = {}
    for word in words:
        if word != guess:
            buckets.setdefault(pattern_of(guess, word), []).append(word)
    return buckets.values()
