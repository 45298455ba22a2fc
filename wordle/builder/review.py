"""Build the values that a review looks up for popular openers."""

from functools import partial

from wordle.engine.analysis import built_trees as trees
from wordle.engine.analysis.review import built_values as ahead
from wordle.engine.analysis.review.values import Value, value_of
from wordle.engine.search.branch_and_bound import FULL_WIDTH
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import Effort
from wordle.engine.words import built_files as store
from wordle.engine.words import lists
from wordle.engine.words.data_files import digest
from wordle.errors import DataError
from wordle.jobs import finish
from wordle.running.cores import each

_PROOF_BUDGET = 400_000  # for each bucket: enough to prove all but the largest


def review_payload(built: ahead.BuiltValues, jobs: int) -> bytes:
    """Only buckets that are new are searched: after a day's history, one for each opener."""
    word_list = lists.named(built.list_name)
    start, guesses_hash = Problem.at(word_list, (), built.hard), digest(word_list.vocabulary.words)
    earlier = _earlier_values(built, guesses_hash)
    values: dict[str, Value] = {}
    missing: dict[str, Problem] = {}
    for opener in built.openers:
        tree = trees.built_strategy(word_list, opener, built.hard)
        for bucket in start.after(opener).values():
            if len(bucket.weights) < ahead.LARGE:
                continue
            key = ahead.key_of(bucket)
            if tree and tree.win == 1:
                paths = {word: tree.paths[word][1:] for word in bucket.weights}
                values[key] = Value.of(Strategy(bucket, paths, tree.proven))
            elif key in earlier:
                values.setdefault(key, earlier[key])
            else:
                missing[key] = bucket
    keys = [key for key in missing if key not in values]
    print(f"  searching {len(keys):,} buckets of {len(built.openers)} openers", flush=True)
    search = partial(_search, Effort((built.width, FULL_WIDTH), _PROOF_BUDGET))
    for index, value in each(search, [missing[key] for key in keys], jobs):
        values[keys[index]] = value
    return ahead.payload_of(values, guesses_hash)


def _earlier_values(built: ahead.BuiltValues, guesses_hash: str) -> dict[str, Value]:
    try:
        values, earlier_hash = ahead.values_in(store.read(built.file, "review", source_hash=None))
    except DataError:
        return {}
    return values if earlier_hash == guesses_hash else {}


def _search(effort: Effort, bucket: Problem) -> Value:
    return finish(value_of(bucket, effort))
