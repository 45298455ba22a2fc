"""Rebuild the stale files of data/built/."""

import json
from functools import partial

from wordle.builder import first_advice
from wordle.builder.book import book_payload, refresh_leaves
from wordle.builder.built_file import refresh
from wordle.builder.letter_shapes import SHAPES_HASH, shapes_payload
from wordle.builder.matrix import matrix_payload
from wordle.builder.mending import mended
from wordle.builder.practice import practice_payload
from wordle.cli.checkpoints import rank_exhaustively
from wordle.engine.analysis import book, built_trees, practice
from wordle.engine.analysis.built_rankings import BUILT_RANKINGS, BUILT_TOP, BuiltRanking
from wordle.engine.analysis.checker import checked_total
from wordle.engine.analysis.opener_cost import Ranking
from wordle.engine.search.effort import ADVICE, PROOF
from wordle.engine.search.problem import Problem, joined
from wordle.engine.search.solver import strategy_after
from wordle.engine.words import matrix
from wordle.engine.words.data_files import digest, words_in
from wordle.jobs import finish
from wordle.reading.pictures import templates
from wordle.reports.openers import first_words as openers
from wordle.rules import LENGTH
from wordle.running.cores import all_cores, on_cores
from wordle.running.progress import run_with_progress

_RUN_ALL = on_cores(all_cores())


def build_data() -> None:
    words = words_in("valid-guesses")
    refresh(matrix.BUILT_FILE, "matrix", digest(words), partial(matrix_payload, words))
    for tree in built_trees.BUILT_TREES:
        refresh(tree.file, "tree", tree.source_hash, partial(_tree, tree))
    for ranked in BUILT_RANKINGS:
        source_hash = ranked.setting.word_list.fingerprint
        refresh(ranked.file, "ranking", source_hash, partial(_ranking, ranked))
    for volume in book.VOLUMES:
        refresh(volume.file, book.KIND, volume.source_hash, partial(book_payload, volume, _RUN_ALL))
    refresh_leaves(_RUN_ALL)
    for advice in first_advice.ALL_FIRST_ADVICE:
        refresh(advice.file, first_advice.KIND, advice.source_hash, advice.payload)
    refresh(practice.BUILT_FILE, practice.KIND, practice.source_hash(), practice_payload)
    refresh(templates.BUILT_FILE, templates.KIND, SHAPES_HASH, shapes_payload)


def _tree(tree: built_trees.BuiltTree) -> bytes:
    setting = tree.setting
    is_full_of_rhymes = setting.vocabulary.length < LENGTH  # which put a proof out of reach
    effort = ADVICE if is_full_of_rhymes else PROOF
    start = Problem.at(setting)
    if earlier := built_trees.earlier(tree):  # only the avoided words have changed
        parts = earlier.parts().values()
        strategy = joined(start, tree.opener, [finish(mended(part, effort)) for part in parts])
    else:
        strategy = run_with_progress(strategy_after(start, tree.opener, effort, _RUN_ALL))
    games, answers = strategy.paths.items(), setting.word_list.weights
    # A new answer may leave `today` without a sure win. That must not stop the site's daily update.
    rows = strategy.worst if setting.history or is_full_of_rhymes else setting.max_rows
    total = checked_total(games, answers, setting.vocabulary, setting.hard, rows)
    print(f"  checked: {total:,} guesses for {len(games):,} answers, at most {strategy.worst}")
    return built_trees.payload_of(tree, strategy)


def _ranking(built: BuiltRanking) -> bytes:
    if built.method == "exhaustive":
        found = rank_exhaustively(built.setting, BUILT_TOP, _RUN_ALL, fresh=True)
    else:
        prove = built.method == "proof"
        job = openers.rank(built.setting, prove=prove, fresh=True, run_all=_RUN_ALL)
        found = run_with_progress(job)
    kept = {key: value for key, value in found.items() if key in Ranking.__annotations__}
    return json.dumps(kept).encode()
