import json

import pytest

from wordle.engine.analysis import built_trees as trees
from wordle.engine.words import history_file, lists
from wordle.engine.words.setting import Setting
from wordle.rules import hard_mode_fault, pattern_of

ANSWERS = ["blink", "mummy", "cigar"]


@pytest.fixture
def replay(cli, tmp_path):
    def run(answers, *options):
        (tmp_path / "answers.txt").write_text("\n".join(answers))
        return cli("replay", tmp_path / "answers.txt", *options)

    return run


def test_replaying_a_whole_list_gives_its_published_total(replay):
    report = json.loads(replay(lists.named("original").answers, "--list", "original", "--json").out)
    assert (report["total"], report["mean"], report["losses"]) == (7921, 7921 / 2315, 0)
    assert sum(report["distribution"].values()) == 2315


def test_today_stands_beside_the_equal_weight_tree(replay):
    outcome = replay([*ANSWERS, "blink"], "--json")
    report = json.loads(outcome.out)
    for figures, name in (report, "today"), (report["equal_weight"], "likely"):
        tree = trees.strategy_from(Setting(lists.named(name)), "tarse").paths
        assert figures["paths"] == {answer: list(tree[answer]) for answer in ANSWERS}
        assert figures["mean"] == sum(len(tree[word]) for word in [*ANSWERS, "blink"]) / 4
    assert report["in_history"] == 4 and "no fair test" in outcome.err
    assert f"mean {report['mean']:.3f} {report['equal_weight']['mean']:.3f}" in " ".join(
        replay([*ANSWERS, "blink"]).out.split()
    )


def test_a_game_depends_on_no_other_and_changes_no_history(replay):
    fresh = [
        word for word in lists.named("today").answers if word not in history_file.shipped().words
    ]
    together = replay(fresh[:40], "--json")
    alone = json.loads(replay(fresh[39:40], "--json").out)
    assert json.loads(together.out)["paths"][fresh[39]] == alone["paths"][fresh[39]]
    assert together.err == ""


@pytest.mark.parametrize("answer", ["outre", "zills"])
def test_an_unlisted_answer_is_played_to_its_end_in_hard_mode(replay, answer):
    report = json.loads(replay([answer], "--list", "original", "--hard", "--json").out)
    path = report["paths"][answer]
    rows = [(guess, pattern_of(guess, answer)) for guess in path]
    assert path[-1] == answer and report["mean"] == len(path)
    assert not any(hard_mode_fault(guess, rows[:index]) for index, guess in enumerate(path))
    assert report["lost"] == ["zills"] * (answer == "zills")


def test_a_word_that_cannot_be_guessed_names_its_line(replay):
    outcome = replay(["blink", "qwrte"])
    assert outcome.code == 2 and "line 2, QWRTE is not a valid guess" in outcome.err


def test_the_answer_is_in_the_last_column(replay):
    report = json.loads(replay([f"slate,{answer}" for answer in ANSWERS], "--json").out)
    assert sorted(report["paths"]) == sorted(ANSWERS)
