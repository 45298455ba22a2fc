"""Slurs and obscenities are played only as the last word left, or to win more surely."""

import random
from dataclasses import replace

import pytest

from tests.engine.exhaustive import Exhaustive, hard_mode_fault, pattern_of, small_list
from wordle.builder.mending import mended
from wordle.engine.search.effort import PROOF
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import best_strategy, clean_on_ties
from wordle.engine.words import familiarity, history_file
from wordle.engine.words.setting import Setting
from wordle.jobs import finish
from wordle.text import rot13

NEVER = (10**9, 10**9)


class CleanExhaustive(Exhaustive):
    """Before the last row, it plays a barred word only as the last word left."""

    def __init__(self, weights, guesses, hard, barred):
        super().__init__(weights, guesses, hard)
        self.barred = barred

    def _best(self, words, rows_left, rows=()):
        if rows_left == 0 or len(words) == 1:
            return super()._best(words, rows_left, rows)
        guesses = [word for word in self.guesses if word not in self.barred]
        if rows_left == 1:
            most = max(map(self.weights.get, words))
            likeliest = [word for word in words if self.weights[word] == most]
            guesses = [word for word in likeliest if word not in self.barred] or likeliest
        results = (
            self.after(guess, words, rows_left, rows)
            for guess in guesses
            if not (self.hard and hard_mode_fault(guess, rows))
            if len({pattern_of(guess, word) for word in words}) > 1
        )
        return min(results, default=NEVER)


@pytest.fixture
def avoid(monkeypatch):
    """Makes some made-up words the avoided ones."""

    def use(words):
        monkeypatch.setattr(familiarity, "rot13", str)
        monkeypatch.setattr(familiarity, "words_in", lambda name: tuple(words))
        familiarity.avoided.cache_clear()
        familiarity.avoided()
        monkeypatch.undo()

    yield use
    familiarity.avoided.cache_clear()


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("rows", [2, 3, 6])
def test_advice_is_the_best_among_the_other_words_unless_that_loses_more(avoid, hard, rows):
    dearer = 0
    for seed in *range(15), 66, 199, 229:
        word_list = small_list(seed, weighted=seed % 2, answers=10, extra_guesses=8)
        words, answers = word_list.vocabulary.words, tuple(word_list.answers)
        barred = set(random.Random(seed).sample(words, 5))
        avoid(barred)
        problem = Problem.at(Setting(word_list, hard, rows))
        found = finish(best_strategy(problem, PROOF))
        free = Exhaustive(word_list.weights, words, hard).best(answers, rows)
        clean = CleanExhaustive(word_list.weights, words, hard, barred).best(answers, rows)
        assert finish(best_strategy(problem.with_every_word(), PROOF)).cost == free
        assert found.lost_weight == free[0]
        if clean[1] >= NEVER[1]:  # no strategy does without a barred word
            continue
        if clean[0] == free[0] and problem.table is word_list.vocabulary.clean_table:
            assert (found.cost, found.proven) == (clean, True), seed
            assert found.is_clean or found.lost
            dearer += clean != free
        elif clean[0] == free[0]:
            assert found.guess not in barred, seed
    assert dearer or rows == 2


def test_a_mended_strategy_is_as_good_as_a_new_one_and_a_tree_avoids_a_word_on_a_tie(avoid):
    unclean = ties = 0
    for seed in range(60):
        problem = Problem.at(Setting(small_list(seed, weighted=seed % 2, extra_guesses=20)))
        earlier = finish(best_strategy(problem, PROOF))
        word_list = small_list(seed, weighted=seed % 2, extra_guesses=20)
        avoid(random.Random(seed).sample(word_list.vocabulary.words, 6))
        problem = Problem.at(Setting(word_list))
        new = finish(best_strategy(problem, PROOF))
        again = finish(mended(replace(earlier, problem=problem), PROOF))
        assert (again.cost, again.is_clean) == (new.cost, new.is_clean)
        exact = finish(clean_on_ties(replace(earlier, problem=problem.with_every_word()), PROOF))
        assert exact.cost == earlier.cost
        assert exact.is_clean == (new.is_clean and new.cost == earlier.cost)
        unclean += not earlier.is_clean
        ties += exact.is_clean and not earlier.is_clean
        avoid(())
    assert unclean > ties > 0


def test_the_list_spares_harmless_words_and_every_answer_of_the_times():
    avoided = familiarity.avoided()
    harmless = "assess chunky dumb flange idiot kumquat loser niggle spicy swanky tinker welfare"
    assert avoided.isdisjoint([*harmless.split(), *history_file.shipped().words])
    assert familiarity.slurs() < avoided
    assert set(map(rot13, ("shpx", "shpxf", "shpxrq", "shpxvat", "shpxvatf"))) < avoided
