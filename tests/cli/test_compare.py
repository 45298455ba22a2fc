"""`wordle verify --compare`, and the comparison behind it."""

import json

import pytest

from tests.engine.exhaustive import Exhaustive, pattern_of, small_list
from tests.settings import on
from wordle.engine.analysis.built_trees import strategy_from
from wordle.jobs import finish
from wordle.reports.strategies import bots, comparison

RHYMES = ["bight", "fight", "light", "might", "night"]
ONE_BY_ONE = "".join(",".join(["tight", *RHYMES[: n + 1]]) + "\n" for n in range(len(RHYMES)))


@pytest.fixture
def verify(cli, tmp_path):
    (tmp_path / "words").write_text(" ".join(RHYMES))
    (tmp_path / "more").write_text("flamb tight")

    def check(content, *options):
        (tmp_path / "tree").write_text(content)
        lists = "--words", tmp_path / "words", "--guesses", tmp_path / "more"
        return cli("verify", tmp_path / "tree", *lists, *options)

    return check


def nested(paths, depth=0):
    """A tree's games as a guess and its branches, with no mark where a guess may win."""
    guess, buckets = paths[0][depth], {}
    for path in paths:
        if path[depth + 1 :]:
            buckets.setdefault(pattern_of(guess, path[-1]), []).append(path)
    return {"guess": guess, "next": {key: nested(rest, depth + 1) for key, rest in buckets.items()}}


def test_every_loss_is_counted_and_the_better_guess_is_named(verify):
    assert verify(ONE_BY_ONE, "--rows", 4).code == 2
    report = json.loads(verify(ONE_BY_ONE, "--rows", 4, "--compare", "--json").out)
    assert (report["total"], report["optimum"], report["proven"]) == (20, 15, True)
    assert (report["losses"], report["lost"]) == (2, ["might", "night"])
    assert report["distribution"] == dict.fromkeys("23456", 1)
    text = verify(ONE_BY_ONE, "--compare").out
    assert "After TIGHT:-gggg, with 5 words left:\n    FLAMB is better than BIGHT" in text


def test_a_tree_that_stops_at_the_last_row_loses_the_rest_but_a_gap_is_a_fault(verify):
    cut = "".join(ONE_BY_ONE.splitlines(keepends=True)[:3])
    report = json.loads(verify(cut, "--rows", 4, "--compare", "--json").out)
    assert (report["answers"], report["lost"]) == (5, ["might", "night"])
    assert "There is no game for MIGHT and 1 more" in verify(cut, "--compare").err
    assert json.loads(verify(cut, "--compare", "--partial", "--json").out)["answers"] == 3


def test_a_whole_nested_tree_is_known_by_its_list_and_is_best_play(cli, tmp_path):
    tree = strategy_from(on("original"), "slate")
    (tmp_path / "tree").write_text(json.dumps(nested(list(tree.paths.values()))))
    report = json.loads(cli("verify", tmp_path / "tree", "--compare", "--json").out)
    assert (report["list"], report["total"], report["optimum"]) == ("original", 7928, 7928)
    assert (report["losses"], report["costliest"]) == (0, [])


@pytest.mark.parametrize("rows", [3, 6])
@pytest.mark.parametrize("seed", range(8))
def test_the_decisions_add_up_to_the_distance_from_an_exhaustive_search(seed, rows, monkeypatch):
    monkeypatch.setattr(comparison, "COSTLIEST", 99)
    word_list, hard = small_list(seed, weighted=seed % 2, answers=12, extra_guesses=8), seed % 4 > 1
    setting, whole = on(word_list, hard, max_rows=rows), sum(word_list.weights.values())

    def bot(positions):
        return [word_list.candidates(rows)[-1] for rows in positions]

    # Naming every answer takes the way of a sample, which must come to the same figures.
    answers = word_list.answers if seed > 3 else None
    report = finish(bots.evaluate(setting, bot=bot, answers=answers))
    plain = Exhaustive(word_list.weights, word_list.vocabulary.words, hard)
    lost, total = plain.after(report["opener"], tuple(word_list.answers), rows)
    assert round(report["optimum_expected"] * whole) == total
    slips = report["costliest"]
    assert sum(slip["cost"] for slip in slips) == round(report["expected"] * whole) - total
    own_loss = sum(word_list.weights[word] for word in report["lost"])
    assert round(sum(slip["risk"] for slip in slips) * whole) == own_loss - lost
