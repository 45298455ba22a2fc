"""Build the values that a review looks up for popular openers."""

from functools import partial

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.review import built_values
from wordle.engine.analysis.review.values import Value, value_of
from wordle.engine.search.branch_and_bound import FULL_WIDTH
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import Effort
from wordle.engine.words import built_files
from wordle.engine.words.data_files import digest
from wordle.errors import DataError
from wordle.jobs import RunAll
from wordle.running.progress import run_with_progress

_PROOF_BUDGET = 400_000  # for each bucket: enough to prove all but the largest


def review_payload(built: built_values.BuiltValues, run_all: RunAll) -> bytes:
    """Only buckets that are new are searched: after a day's history, one for each opener."""
    start, guesses_hash = Problem.at(built.setting), digest(built.setting.vocabulary.words)
    earlier = _earlier_values(built, guesses_hash)
    values: dict[str, Value] = {}
    missing: dict[str, Problem] = {}
    for opener in built.openers:
        tree = built_trees.strategy_from(built.setting, opener)
        for bucket in start.after(opener).values():
            if len(bucket.weights) < built_values.LARGE:
                continue
            key = built_values.key_of(bucket)
            if tree and tree.win == 1:
                paths = {word: tree.paths[word][1:] for word in bucket.weights}
                values[key] = Value.of(Strategy(bucket, paths, tree.proven))
            elif key in earlier:
                values.setdefault(key, earlier[key])
            else:
                missing[key] = bucket
    keys = [key for key in missing if key not in values]
    print(f"  searching {len(keys):,} buckets of {len(built.openers)} openers", flush=True)
    search = partial(
        value_of, effort=Effort((built.width, FULL_WIDTH), _PROOF_BUDGET), rows_played=1
    )
    buckets = [missing[key] for key in keys]
    job = run_all(search, buckets, [len(bucket.weights) for bucket in buckets], "Searching")
    values.update(zip(keys, run_with_progress(job), strict=True))
    return built_values.payload_of(values, guesses_hash)


def _earlier_values(built: built_values.BuiltValues, guesses_hash: str) -> dict[str, Value]:
    try:
        values, earlier_hash = built_values.values_in(
            built_files.read(built.file, "review", source_hash=None)
        )
    except DataError:
        return {}
    return values if earlier_hash == guesses_hash else {}
