"""The search and the lists at other lengths, in other letters and with large weights."""

import random
from itertools import product

import pytest

from tests.engine.exhaustive import Exhaustive
from tests.engine.test_search import result_of
from tests.settings import on
from wordle.engine.analysis.contradictions import check_position
from wordle.engine.search.effort import PROOF
from wordle.engine.search.policy import POLICY
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import best_strategy
from wordle.engine.words import lists
from wordle.engine.words.familiarity import avoided, inflected, is_everyday, slurs
from wordle.errors import InputError, NoFitError
from wordle.jobs import finish
from wordle.list_names import ENGLISH_LISTS, length_of
from wordle.reports.settings import own_list
from wordle.rules import COLOURS, LENGTHS, pattern_of

LETTERS = {"en": "abcdefghijklmnop", "el": "αβγδεζηθικλμνξοπ"}


def small_list(seed, length, language, heaviest):
    """Made-up words that differ in few places, and so are hard to tell apart."""
    rng, letters = random.Random(f"{seed} {length}"), LETTERS[language]
    places = [rng.sample(letters[:6], rng.choice([1, 1, 1, 2, 3])) for _ in range(length - 1)]
    places.insert(rng.randrange(length), letters)
    answers = set()
    while len(answers) < 8:
        answers.add("".join(map(rng.choice, places)))
    guesses = ["".join(rng.choice(rng.choice([p, p, letters])) for p in places) for _ in range(5)]
    weights = [rng.randint(1, heaviest) for _ in answers]
    return own_list(sorted(answers), guesses, weights=weights, alphabet=language)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(("language", "heaviest"), [("en", 1), ("el", 1000)])
@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))]
)
def test_a_proof_equals_an_exhaustive_search(seed, length, language, heaviest, hard, monkeypatch):
    if seed % 2:  # take the route of large sets, through the matrix
        monkeypatch.setattr(POLICY, "by_pairs_to", 5)
    word_list = small_list(seed, length, language, heaviest)
    plain = Exhaustive(word_list.weights, word_list.vocabulary.words, hard)
    for rows in (2, 3, 4):
        strategy = finish(best_strategy(Problem.at(on(word_list, hard, max_rows=rows)), PROOF))
        assert strategy.proven
        assert result_of(strategy) == plain.best(tuple(word_list.answers), rows)


@pytest.mark.parametrize("name", ENGLISH_LISTS)
def test_the_answers_of_each_length_are_everyday_words(name):
    answers, length = set(lists.named(name).answers), length_of(name)
    assert {len(word) for word in lists.named(name).vocabulary.words} == {length}
    assert all(map(is_everyday, answers - avoided()))
    assert not answers & (slurs() | inflected(length))
    assert inflected(length) & {"cats", "walked", "stopped", "machines"}


@pytest.mark.parametrize("guess", ["abcd", "aabc", "aabb", "abab", "aaab"])
def test_a_row_is_called_impossible_just_when_no_letters_give_it(guess):
    word_list = own_list(["zzzz"])
    possible = {pattern_of(guess, "".join(answer)) for answer in product("abcdz", repeat=4)}
    for pattern in map("".join, product(COLOURS, repeat=4)):
        try:
            check_position(word_list, [(guess, pattern)])
        except NoFitError:
            assert pattern in possible
        except InputError:
            assert pattern not in possible
        else:
            assert pattern in possible
