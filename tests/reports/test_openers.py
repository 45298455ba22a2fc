from math import log2

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.settings import on, own
from wordle.engine.analysis import built_trees
from wordle.engine.analysis.built_rankings import BUILT_RANKINGS, built_ranking
from wordle.engine.analysis.openers import openings, ranking
from wordle.engine.analysis.openers.screening import measures
from wordle.engine.search.effort import PROOF
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import strategy_after
from wordle.engine.words import lists
from wordle.engine.words.data_files import words_in
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports import solve
from wordle.reports.openers import first_words as openers
from wordle.running.cores import on_cores

SMALL = own(words_in("original-answers")[::80])
RHYMES = own(["bight", "fight", "light", "might"], ["flamb"])


@pytest.mark.parametrize("built", BUILT_RANKINGS, ids=lambda built: built.file.stem)
def test_each_built_ranking_is_full_and_in_order(built):
    found = finish(openers.built_rank(built.setting))["openers"]
    totals = [cost["total"] for cost in found]
    assert (len(totals), totals) == (25, sorted(totals))
    tree = built_trees.strategy_from(built.setting, built_trees.usual_opener(built.setting))
    ranked = {cost["word"]: cost["total"] for cost in found}[tree.guess]
    assert ranked <= tree.total < 1.001 * ranked  # the tree does without the avoided words


def test_nothing_built_is_used_for_todays_hard_mode_or_a_changed_list():
    assert built_ranking(on("today", hard=True)) is None
    assert built_ranking(on(lists.named("original").with_answer("aahed"))) is None


@pytest.mark.parametrize("hard", [False, True])
def test_a_ranking_agrees_with_proving_every_opener(hard):
    problem = Problem.at(on(SMALL, hard))
    totals = {word: finish(strategy_after(problem, word, PROOF)).total for word in SMALL.answers}
    found = finish(ranking.rank(on(SMALL, hard), top=5, prove=True))["openers"]
    assert [cost["total"] for cost in found] == sorted(totals.values())[:5]
    assert all(cost["proven"] and cost["total"] == totals[cost["word"]] for cost in found)


def test_several_cores_give_the_same_ranking():
    assert finish(ranking.rank(on(SMALL), run_all=on_cores(2))) == finish(ranking.rank(on(SMALL)))


def test_the_screen_puts_good_openers_before_poor_ones():
    best_first = ["salet", "slant", "adieu", "fuzzy"]
    found = finish(measures(Problem.at(on("original")), best_first))
    assert found == sorted(found)


@pytest.mark.slow
def test_a_fresh_ranking_of_original_puts_salet_first():
    best = finish(ranking.rank(on("original"), top=3, run_all=on_cores(2)))["openers"][0]
    assert (best["word"], best["total"]) == ("salet", 7920)


@pytest.mark.parametrize(
    ("opening", "total", "worst"),
    [
        (["flamb"], 2 + 2 + 2 + 2, 2),
        (["bight", "fight"], 1 + 2 + 3 + 4, 4),
        (["flamb", "bight"], 2 + 3 + 3 + 3, 3),  # the second word is played even when it is no use
    ],
)
def test_the_cost_of_an_opening(opening, total, worst):
    cost = finish(openings.cost_of(on(RHYMES), opening))
    assert (cost["total"], cost["worst"], cost["proven"]) == (total, worst, True)


def test_the_figures_of_an_opener():
    found = finish(openers.describe(on(RHYMES), words=["fumes"]))
    assert [bucket["count"] for bucket in found["buckets"]] == [2, 1, 1]
    assert (found["largest"], found["covered"], found["left"]) == (2, 2, 1.5)
    assert found["entropy"] == log2(2) / 2 + log2(4) / 2
    assert "FUMES is no valid guess" in found["notes"][0]


@pytest.mark.parametrize("text", ["arose until", "AROSE then UNTIL", "arose+until"])
def test_a_pair_as_people_type_it(text):
    assert finish(openers.read(on("original"), text=text)) == [("arose", "until")]
    with pytest.raises(InputError, match="Hard mode rules out"):
        finish(openers.read(on("original", hard=True), text=text))


def test_a_comma_parts_two_openers():
    found = finish(openers.read(on("original"), text="adieu, crane+moist,"))
    assert found == [("adieu",), ("crane", "moist")]


def test_an_opener_that_is_no_word_comes_with_the_nearest():
    found = finish(openers.describe(on("original"), words=["adiue"]))
    assert (found["valid"], found["nearest"][0]) == (False, "adieu")


@given(st.text("arose THEN+,-é1\n", max_size=30))
def test_any_typed_opening_gives_words_or_an_input_error(text):
    try:
        found = finish(openers.read(on("original"), text=text))
    except InputError:
        return
    assert {len(word) for words in found for word in words} == {5}


def test_the_first_runners_up_come_from_the_ranking():
    advice = finish(solve.advise(on("original")))
    assert [option["guess"] for option in advice["runners_up"]] == [
        "reast",
        "crate",
        "trace",
        "slate",
    ]
