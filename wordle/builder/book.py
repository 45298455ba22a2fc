"""Build the opening book. Each opener is saved as it is done, so a run can be stopped at any time.

A build searches only the buckets that are new, and the parts that play an avoided word.
`python -m wordle.builder.book` also searches again each unproven entry that has had less than
DEEP's budget.
"""

import time
from dataclasses import replace
from pathlib import Path

from wordle.builder.built_file import is_fresh, store
from wordle.builder.mending import mended, searched
from wordle.engine.analysis import book, built_trees
from wordle.engine.analysis.book import Entries, Entry, Volume
from wordle.engine.search.effort import THOROUGH, Effort
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.words import built_files, lists
from wordle.engine.words.data_files import digest
from wordle.engine.words.setting import Setting
from wordle.errors import DataError
from wordle.jobs import Job, RunAll
from wordle.list_names import TODAY
from wordle.running.cores import all_cores, on_cores
from wordle.running.progress import run_with_progress

DAILY = replace(THOROUGH, budget=5_000_000)  # for each bucket
DEEP = replace(THOROUGH, budget=400_000_000)
LEAF_SECONDS = 600  # for all leaves in one build; the next build goes on from there
_UNFINISHED = "unfinished"  # in place of the source hash, so that only a build reads the file


def book_payload(volume: Volume, run_all: RunAll) -> bytes:
    """After a day's history, one bucket of each opener is new."""
    entries = _stored_entries(volume.file, _guesses_hash(volume))
    for opener in volume.openers:
        if _improve(entries, volume.setting, opener, DAILY, 0, run_all):
            store(volume.file, book.KIND, _UNFINISHED, _payload(volume, entries))
    return _payload(volume, entries)


def refresh_leaves(run_all: RunAll, seconds: float = LEAF_SECONDS) -> None:
    """Renew the stale leaves, the most played first, for as long as the time lasts.

    A leaf that must wait still serves the buckets that have not changed.
    """
    setting, guesses = Setting(lists.named(TODAY)), book.leaf_guesses_hash()
    source_hash, end = setting.word_list.advice_fingerprint, time.monotonic() + seconds
    waiting = 0
    for opener in book.FURTHER_OPENERS:
        file = book.leaf_file(opener)
        if is_fresh(file, book.KIND, source_hash):
            continue
        entries, leaf_hash = _stored_entries(file, guesses) or {opener: {}}, source_hash
        if time.monotonic() < end:
            _improve(entries, setting, opener, DAILY, 0, run_all)
        else:
            waiting, leaf_hash = waiting + 1, _UNFINISHED
        store(file, book.KIND, leaf_hash, book.payload_of(entries, guesses))
    if waiting:
        print(f"  The next build will renew the book for {waiting} more openers.")


def deepen(volume: Volume, opener: str, run_all: RunAll) -> None:
    """The volume must be built. It stays fit for use."""
    entries, _ = book.entries_in(built_files.read(volume.file, book.KIND, volume.source_hash))
    if _improve(entries, volume.setting, opener, DEEP, DEEP.budget, run_all):
        store(volume.file, book.KIND, volume.source_hash, _payload(volume, entries))


def _improve(
    entries: Entries,
    setting: Setting,
    opener: str,
    effort: Effort,
    least_budget: int,
    run_all: RunAll,
) -> bool:
    """Renew the opener's entries that are stale or have had less. Returns whether there was one."""
    earlier = entries.get(opener, {})
    kept: dict[str, Entry] = {}
    wanted: dict[str, Strategy | None] = {}
    buckets = Problem.at(setting).after(opener)
    for pattern, bucket in buckets.items():
        entry = earlier.get(pattern)
        # A sure win that was hard to find outlives a change of weights.
        known = entry.strategy_for(bucket) if entry else None
        if (
            entry
            and known
            and entry.is_for(bucket)
            and (entry.budget is None or entry.budget >= least_budget)
            and known.is_clean
        ):
            kept[pattern] = entry
        elif len(bucket.weights) >= book.FEWEST_WORDS:
            wanted[pattern] = known

    def search(pattern: str) -> Job[Entry]:
        return _entry(setting, (opener, pattern), wanted[pattern], effort)

    sizes = [len(buckets[pattern].weights) ** 2 for pattern in wanted]
    found = run_with_progress(run_all(search, list(wanted), sizes, opener.upper()))
    entries[opener] = kept | dict(zip(wanted, found, strict=True))
    if wanted:
        unproven = sum(entry.budget is not None for entry in entries[opener].values())
        name = setting.list_name + ", hard" * setting.hard
        print(f"  {name}, {opener}: {len(wanted)} searched, {unproven} left unproven")
    return bool(wanted)


def _entry(
    setting: Setting, row: tuple[str, str], known: Strategy | None, effort: Effort
) -> Job[Entry]:
    bucket = Problem.at(setting, [row])
    best = built_trees.strategy_at(setting, [row], bucket)
    if known and not best:
        known = yield from mended(known, effort)
        best = known if known.proven else None
    if not best:
        best = yield from searched(bucket, effort)
        best = known if known and known.cost < best.cost else best
    return Entry.of(best, effort.budget)


def _payload(volume: Volume, entries: Entries) -> bytes:
    wanted = {opener: entries[opener] for opener in volume.openers if opener in entries}
    return book.payload_of(wanted, _guesses_hash(volume))


def _stored_entries(file: Path, guesses_hash: str) -> Entries:
    try:
        entries, guesses = book.entries_in(built_files.read(file, book.KIND, None))
    except DataError:
        return {}
    return entries if guesses == guesses_hash else {}


def _guesses_hash(volume: Volume) -> str:
    return digest(volume.setting.vocabulary.words)


def main() -> None:
    """Deepen the book, the most played openers first."""
    for place in range(max(len(volume.openers) for volume in book.VOLUMES)):
        for volume in book.VOLUMES:
            if place < len(volume.openers):
                deepen(volume, volume.openers[place], on_cores(all_cores()))


if __name__ == "__main__":
    main()
