import pytest

from tests.settings import on
from wordle.builder.data import refresh
from wordle.engine.analysis import built_trees
from wordle.engine.analysis.built_rankings import BUILT_RANKINGS, built_ranking
from wordle.engine.analysis.checker import checked_total
from wordle.engine.words import built_files, lists
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.history_file import shipped
from wordle.errors import DataError, InputError

# The published total, and the guesses that doing without the avoided words adds to it.
RECORDS = {
    ("original", "salet", False): (7920, 1),
    ("original", "salet", True): (8122, 0),
    ("original", "slate", False): (7928, 0),
    ("likely", "tarse", False): (11219, 1),
    ("likely", "tarse", True): (11627, 0),
}


@pytest.mark.parametrize("tree", built_trees.BUILT_TREES, ids=lambda tree: tree.file.stem)
def test_each_built_tree_solves_every_answer_within_six(tree):
    word_list, strategy = lists.named(tree.list_name), built_trees.load(tree)
    guesses, has_rhymes = word_list.vocabulary, tree.list_name == "english-4"
    rows = 10 if has_rhymes and tree.hard else 6  # no sure win is known there
    total = checked_total(strategy.paths.items(), word_list.weights, guesses, tree.hard, rows)
    assert strategy.proven != has_rhymes
    if tree.list_name in ("original", "likely"):
        record, dearer = RECORDS[tree.list_name, tree.opener, tree.hard]
        assert total == record + dearer


@pytest.mark.parametrize("tree", built_trees.BUILT_TREES, ids=lambda tree: tree.file.stem)
def test_a_built_tree_plays_an_avoided_word_only_as_the_last_word_left(tree):
    paths = built_trees.load(tree).paths
    assert not avoided().intersection(word for path in paths.values() for word in path[:-1])
    assert built_trees.earlier(tree).paths == paths


@pytest.mark.parametrize("built", BUILT_RANKINGS, ids=lambda built: built.file.stem)
def test_a_proven_opener_is_still_the_best_without_the_avoided_words(built):
    best, second, *_ = built_ranking(built.setting)["openers"]
    assert built_trees.strategy_from(built.setting, best["word"]).total <= second["total"]


def test_a_changed_history_uses_no_built_tree():
    unused = lists.named("today").answers[0]
    changed = lists.today(shipped().extended([unused]))
    assert changed.weights[unused] == shipped().odds.weights.used
    assert built_trees.strategy_from(on(changed), "tarse") is None
    assert built_trees.strategy_from(on("today", max_rows=5), "tarse") is None
    assert built_trees.strategy_from(on("today"), "tarse")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: content[:-9], "damaged"),
        (lambda content: content[:60] + b"\xff" + content[61:], "damaged"),
        (lambda content: b"", "damaged"),
        (lambda content: content.replace(b" abc", b" abd"), "stale"),
        (lambda content: content.replace(b"tree 1", b"tree 2"), "format 1"),
        (None, "missing"),
    ],
)
def test_a_bad_built_file_is_named_and_rebuilt(tmp_path, damage, cause):
    path, payload = tmp_path / "tree.xz", bytes(range(200))
    if damage:
        path.write_bytes(damage(built_files.pack("tree", "abc", payload)))
    with pytest.raises(DataError, match=f"tree.xz.*{cause}.*make build"):
        built_files.read(path, "tree", "abc")
    refresh(path, "tree", "abc", lambda: payload)
    refresh(path, "tree", "abc", lambda: b"made again, though fresh")
    assert built_files.read(path, "tree", "abc") == payload


@pytest.mark.parametrize(
    ("games", "fault"),
    [
        ("drill;drill,frill", "no game for GRILL"),
        ("drill;drill,frill;grill", "2: plays GRILL, but after the same colours 0 plays DRILL"),
        ("drill;drill,frill;drill,frill", "2: FRILL was already solved at 1"),
        ("drill;drill,zzzzz,frill", "1: ZZZZZ is not a valid guess"),
        ("drill,drill", "0: the game goes on"),
        ("drill,fudge", "0: FUDGE is not an answer"),
        ("drill,fudge,frill", "0: FUDGE breaks hard mode: the 2nd letter must be R"),
        ("drill," * 6 + "frill", "0: 7 guesses"),
    ],
)
def test_the_checker_names_the_first_fault(games, fault):
    answers = {"drill", "frill", "grill"}
    labelled = [(str(n), game.split(",")) for n, game in enumerate(games.split(";"))]
    with pytest.raises(InputError, match=fault):
        checked_total(labelled, answers, answers | {"fudge"}, hard=True, max_rows=6)
