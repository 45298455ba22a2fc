"""`wordle.rate`, against a plain exhaustive solver and against the other fronts."""

import random

import pytest

import wordle
from tests.engine.exhaustive import Exhaustive, small_list
from tests.settings import on
from wordle.engine.analysis.rating import evaluator, memory
from wordle.jobs import finish
from wordle.reports import guess, hints, practice, review
from wordle.rules import hard_mode_fault, rows_of

RHYMES = [("trill", "-gggg")]


@pytest.mark.parametrize("seed", range(12))
def test_the_figures_are_those_of_an_exhaustive_search(seed):
    words = small_list(seed, weighted=seed % 2, answers=11, extra_guesses=6)
    hard, most, valid = seed % 4 > 1, 3 + seed % 3, words.vocabulary.words
    own = wordle.word_list(words.answers, valid, weights=words.weights)
    plain, chance = Exhaustive(words.weights, valid, hard), random.Random(seed)
    opener, answer = chance.sample(words.answers, 2)
    for rows, wasted in (
        ((), 0),
        ((), 2),
        (rows_of([opener], answer), 0),
        (rows_of([opener], answer), 1),
    ):
        left = tuple(words.candidates(rows))
        weight, rows_left = sum(words.weights[word] for word in left), most - len(rows) - wasted
        least = plain.best(left, rows_left, rows)
        for word in [*valid, "no word"]:
            given = [*rows, *[("junk", "")] * wasted]
            rating = wordle.rate(given, word, word_list=own, hard=hard, max_rows=most, prove=True)
            assert rating.legal == (word in valid and not (hard and hard_mode_fault(word, rows)))
            if rating.legal:
                lost, total = plain.after(word, left, rows_left, rows)
            else:
                lost, total = plain.best(left, rows_left - 1, rows)
                total += weight
            assert rating.proven and rating.win == pytest.approx(1 - lost / weight)
            if rows_left > 1:  # on the last row, all guesses that win as often are equal
                assert rating.expected == pytest.approx(total / weight)
                assert rating.loss == pytest.approx((total - least[1]) / weight)
            assert (rating.cost > 0) == (lost > least[0] or (rows_left > 1 and total > least[1]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("xqzzy", "XQZZY is not a valid word"),
        ("dril", "has 4 letters"),
        ("", "has 0 letters"),
        ("My guess:\nDRILL", "holds"),
        ("dríll", "holds"),
        ("\ud800\x00🟩" * 10_000, "holds"),
        (None, "not NoneType"),
        (["drill"], "not list"),
        ("fudge", "Hard mode refuses FUDGE"),
    ],
    ids=range(9),
)
def test_an_illegal_guess_says_why_and_costs_a_row(text, cause):
    rating = wordle.rate(RHYMES, text, word_list="original", hard=True)
    assert cause in rating.reason and len(rating.reason) < 120
    assert (rating.legal, rating.expected, rating.loss, rating.win) == (False, 3.5, 1.0, 1.0)


def test_case_and_spaces_around_a_guess_do_not_matter():
    rating = wordle.rate("trill:-gggg", " DRILL\n", word_list="original")
    assert (rating.guess, rating.legal, rating.reason, rating.left) == ("drill", True, None, 4)


def test_wasted_rows_use_up_the_game():
    rows = [*RHYMES, *[("sorry", "")] * 4]
    assert wordle.rate(rows, "drill", word_list="original").win == 0.25
    assert wordle.rate(rows, "fudge", word_list="original").win == 0
    assert wordle.rate(rows, "?", word_list="original").win == 0
    with pytest.raises(wordle.InputError, match="The game is over"):
        wordle.rate([*rows, ("", "")], "drill", word_list="original")
    with pytest.raises(wordle.InputError, match="already won"):
        wordle.rate("drill:ggggg", "drill")


def test_an_opener_has_its_published_figure():
    assert wordle.rate([], "salet", word_list="original").loss == 0
    crate = wordle.rate([], "crate", word_list="original")
    assert (round(crate.expected * 2315), crate.best, crate.proven) == (7926, "salet", True)
    assert wordle.rate([], "???", word_list="original").expected == pytest.approx(7920 / 2315 + 1)


def test_solve_nudge_review_practice_and_the_api_give_one_figure():
    setting, rows = on("likely"), rows_of(["crane", "moist", "pilot"], "pilot")
    turn = finish(review.review(setting, rows=rows))["turns"][1]
    asked = {"rows": rows[:1], "word": "moist"}
    assert turn["loss"] > 0
    assert finish(guess.rate(setting, **asked, any_word=True))["loss"] == turn["loss"]
    assert finish(practice.verdict(setting, **asked))["loss"] == turn["loss"]
    assert wordle.rate(rows[:1], "moist", word_list="likely").loss == turn["loss"]
    opinion = finish(hints.opinion(setting, **asked))
    assert opinion.startswith(f"{turn['grade']}: MOIST takes {turn['loss']:.2f} more")


def test_positions_are_remembered_within_a_bound(monkeypatch):
    searches, search = [], evaluator.best_strategy
    monkeypatch.setattr(evaluator, "best_strategy", lambda *a: searches.append(a) or search(*a))
    memory.forget()
    rows = rows_of(["jumpy", "salet"], "crate")
    first = wordle.rate(rows, "crate", word_list="original")
    count = len(searches)
    assert count and wordle.rate(rows, "crate", word_list="original") == first
    assert len(searches) == count
    memory.forget()
    monkeypatch.setattr(memory, "MOST_VALUES", 1)
    assert wordle.rate(rows, "crate", word_list="original") == first
    assert len(memory._values) == 1
