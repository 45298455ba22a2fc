import random
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from statistics import fmean

import pytest

from tests.settings import on, own
from wordle.engine.analysis.boards import adviser
from wordle.engine.analysis.boards.adviser import JointAdviser
from wordle.engine.analysis.boards.replay import replay
from wordle.engine.words import lists
from wordle.engine.words.word_list import WordList
from wordle.jobs import finish
from wordle.rules import pattern_of, rows_of


def exhaustive(guesses, weights):
    """The least chance of losing, and then the fewest guesses, by trying everything."""

    @cache
    def best(boards, rows):
        if not boards:
            return int(rows < 0), 0
        return min(filter(None, (after(guess, boards, rows) for guess in guesses)))

    @cache
    def after(guess, boards, rows):
        outcomes = {}
        for answers in product(*boards):
            left = tuple(
                tuple(w for w in board if pattern_of(guess, w) == pattern_of(guess, answer))
                for board, answer in zip(boards, answers, strict=True)
                if answer != guess
            )
            outcomes[left] = outcomes.get(left, 0) + prod(weights[word] for word in answers)
        if boards in outcomes:
            return None
        whole = sum(outcomes.values())
        parts = [
            (Fraction(w, whole), best(left, max(-1, rows - 1))) for left, w in outcomes.items()
        ]
        return sum(p * lost for p, (lost, _) in parts), 1 + sum(p * n for p, (_, n) in parts)

    return best, after


def small_ending(seed):
    """Two families of near rhymes, which the opener tells apart, and a few test words."""
    draw = random.Random(seed)
    families = [
        [
            first + draw.choice("aaab") + ending
            for first in draw.sample("cdefgh", draw.randint(2, 5))
        ]
        for ending in ("xxx", "yyy")
    ]
    words = families[0] + families[1]
    weights = {word: draw.choice([1, 1, 3]) if seed % 2 else 1 for word in words}
    test_words = ["".join(draw.choices("abcdefghzzzz", k=5)) for _ in range(5)]
    word_list = WordList("own", weights, own(words, test_words).vocabulary)
    answers = draw.choices(words, k=draw.choice([2, 2, 3]))
    setting = on(word_list, max_rows=len(answers) + [0, 1, 2, 2, 3, 5, 0][seed % 7])
    return setting, [rows_of(["xqqqq"], answer) for answer in answers]


@pytest.mark.parametrize(
    "seeds", [range(20), pytest.param(range(20, 100), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_endings_match_an_exhaustive_search(seeds):
    kinds = set()
    for seed in seeds:
        setting, rows = small_ending(seed)
        boards = tuple(tuple(setting.word_list.candidates(own)) for own in rows)
        if prod(map(len, boards)) > 50:
            continue
        best, after = exhaustive(setting.vocabulary.words, setting.word_list.weights)
        lost, expected = best(boards, setting.max_rows - 1)
        verdict = finish(JointAdviser(setting, rows).best())
        assert verdict.proven and not verdict.estimated, seed
        assert (verdict.win, verdict.expected) == pytest.approx((1 - lost, expected)), seed
        assert after(verdict.guess, boards, setting.max_rows - 1) == (lost, expected), seed
        kinds.add("sure" if lost == 0 else "lost" if lost == 1 else "at risk")
        kinds.add("candidate" if any(verdict.guess in board for board in boards) else "test word")
        kinds.add("twins" if len(set(boards)) < len(boards) else "apart")
    assert kinds == {"sure", "lost", "at risk", "candidate", "test word", "twins", "apart"}


def advice(setting, guesses, answers):
    return finish(JointAdviser(setting, [rows_of(guesses, word) for word in answers]).best())


def test_a_search_that_is_cut_short_proves_nothing_and_promises_no_more_than_the_best(monkeypatch):
    position = on("likely", max_rows=7), ["trill", "mound"], ["grill", "house"]
    best = advice(*position)
    found = []
    for work in (0, 150, 300):
        monkeypatch.setattr(adviser, "_SEARCH_WORK", work)
        found.append(advice(*position))
    assert best.proven and not any(verdict.proven for verdict in found)
    assert found[0].estimated and found[0].win < 1 and not found[-1].estimated
    assert found[-1].expected >= best.expected
    assert found[0].expected == pytest.approx(best.expected, abs=0.12)


@pytest.mark.slow
def test_the_estimates_agree_with_replayed_games():
    setting, draw = on("original", max_rows=7), random.Random(5)
    games = [draw.sample(lists.named("original").answers, 4) for _ in range(60)]
    plays = finish(replay(setting, games))
    assert all(set(game) <= set(play) for game, play in zip(games, plays, strict=True))
    start = advice(setting, [], games[0])
    assert start.estimated and not start.proven
    assert start.expected == pytest.approx(fmean(map(len, plays)), abs=0.2)
    assert start.win == pytest.approx(fmean(len(play) <= 7 for play in plays), abs=0.12)
