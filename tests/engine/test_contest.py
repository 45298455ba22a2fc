"""The proven ranking, against a plain exhaustive search of every opener."""

import random

import pytest

from tests.engine.exhaustive import Exhaustive, small_list
from wordle.engine.analysis.openers import checkpoint, contest, ranking
from wordle.engine.analysis.openers.contest import Standings
from wordle.engine.search.bounds import Bounds
from wordle.engine.search.nodes import Nodes
from wordle.engine.search.policy import POLICY
from wordle.engine.search.problem import Problem
from wordle.engine.search.set_bounds import bounds_of_sets
from wordle.engine.words import lists
from wordle.engine.words.bits import greater_of, lowest, members, numbers_in, tally_of
from wordle.engine.words.guess_table import GuessTable
from wordle.engine.words.setting import Setting
from wordle.jobs import finish, in_turn


@pytest.fixture
def small_steps(monkeypatch):
    """A short list then takes every step that a long one does."""
    monkeypatch.setattr(POLICY, "bound_alone_to", 2)
    monkeypatch.setattr(contest, "_WORDS_A_PASS", 100)


@pytest.mark.parametrize("seed", range(12))
def test_the_ranking_equals_an_exhaustive_search(small_steps, seed):
    word_list = small_list(seed, weighted=seed % 4 > 1, answers=11, extra_guesses=7)
    setting = Setting(word_list, hard=seed % 2 == 1, max_rows=(6, 4, 3)[seed % 3])
    guesses, answers = word_list.vocabulary.words, tuple(word_list.answers)
    plain = Exhaustive(word_list.weights, guesses, setting.hard)
    expected = sorted((*plain.after(word, answers, setting.max_rows), word) for word in guesses)
    found = finish(ranking.rank_all(setting, 4, Standings()))
    weight = sum(word_list.weights.values())
    costs = found["openers"]
    assert [(round((1 - c["win"]) * weight), c["total"], c["word"]) for c in costs] == expected[:4]
    assert found["complete"] and all(cost["proven"] for cost in costs)


def test_a_ranking_goes_on_from_any_checkpoint_and_for_more_places(small_steps):
    setting = Setting(small_list(3), hard=True)
    steps = ranking.rank_all(setting, 2, Standings())
    saved = [checkpoint.encoded(step, setting) for step in steps if isinstance(step, Standings)]
    assert len(set(saved)) > 3
    whole = finish(ranking.rank_all(setting, 6, Standings()))
    for content in saved:
        standings = checkpoint.decoded(content, setting, "it")
        assert finish(ranking.rank_all(setting, 6, standings)) == whole


@pytest.mark.parametrize("hard", [False, True])
def test_bounding_sets_together_gives_the_bound_of_each_alone(hard):
    problem = Problem.at(Setting(lists.named("today"), hard), [("adieu", "-----")])
    weight, vocabulary = problem.weights_by_id(), problem.vocabulary
    table = GuessTable(vocabulary.traits, sorted({*weight, *range(0, 14_000, 40)}))
    nodes = Nodes(Bounds(vocabulary, table, weight), hard)
    root = nodes.node(tuple(weight), 6, 0)
    sets = [part for guess in table.guesses[::60] for part in nodes.split(root, guess, above=2)]
    alone = []
    for words, required in sets:
        legal = table.holding(required)
        alone.append(lowest(finish(nodes.bounds.of_all(words, legal))[1], legal)[0])
    assert finish(bounds_of_sets(sets, table, weight, in_turn)) == alone
    assert max(alone) > 100


def test_tallies_are_compared_number_by_number():
    rng = random.Random(1)
    one, other = ([rng.randrange(top) for _ in range(200)] for top in (40, 9))
    greater = greater_of(tally_of(other), tally_of(one))
    assert numbers_in(greater, 200) == list(map(max, one, other))
    assert list(members(greater[0])) == [i for i in range(200) if max(one[i], other[i]) % 2]
