"""Rebuild the stale files of data/built/."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from wordle.builder.matrix import matrix_payload
from wordle.builder.review import review_payload
from wordle.engine.analysis import built_trees as trees
from wordle.engine.analysis.checker import checked_total
from wordle.engine.analysis.openers import ranking
from wordle.engine.analysis.review.built_values import BUILT_VALUES
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import PROOF
from wordle.engine.words import built_files as store
from wordle.engine.words import lists, matrix
from wordle.engine.words.data_files import digest, words_in
from wordle.errors import DataError
from wordle.running.cores import all_cores, whole_strategy
from wordle.running.parallel_ranking import on_cores
from wordle.running.progress import run_with_progress


def build_data() -> None:
    words = words_in("valid-guesses")
    refresh(matrix.BUILT_FILE, "matrix", digest(words), partial(matrix_payload, words))
    for tree in trees.BUILT_TREES:
        refresh(tree.file, "tree", lists.named(tree.list_name).fingerprint, partial(_tree, tree))
    for built in BUILT_VALUES:
        make = partial(review_payload, built, all_cores())
        refresh(built.file, "review", built.source_hash, make)
    for name in ranking.BUILT_RANKINGS:
        source_hash = lists.named(name).fingerprint
        refresh(ranking.built_file(name), "ranking", source_hash, partial(_ranking, name))


def refresh(path: Path, kind: str, source_hash: str, make: Callable[[], bytes]) -> None:
    """Make a built file anew, unless it is whole and was made from the same sources."""
    try:
        store.read(path, kind, source_hash)
    except DataError:
        print(f"Building data/built/{path.name}", flush=True)
        draft = path.with_suffix(".part")
        draft.parent.mkdir(exist_ok=True)
        draft.write_bytes(store.pack(kind, source_hash, make()))
        draft.replace(path)


def _tree(tree: trees.BuiltTree) -> bytes:
    word_list = lists.named(tree.list_name)
    problem = Problem.at(word_list, (), tree.hard)
    strategy = run_with_progress(whole_strategy(problem, tree.opener, PROOF, all_cores()))
    games = strategy.paths.items()
    total = checked_total(games, word_list.weights, word_list.vocabulary.number, tree.hard)
    print(f"  checked: {total:,} guesses for {len(games):,} answers, at most {strategy.worst}")
    return trees.payload_of(strategy)


def _ranking(name: str) -> bytes:
    # Only on `original` is a proof of every place quick.
    job = ranking.rank(lists.named(name), prove=name == "original", solve=on_cores(all_cores()))
    return ranking.payload_of(run_with_progress(job))
