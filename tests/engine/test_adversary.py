import random
from collections import Counter

import pytest

from wordle.engine.analysis.adversary import shortest_win
from wordle.engine.words import lists
from wordle.engine.words.vocabulary import Vocabulary
from wordle.game.adversary import kept_after
from wordle.jobs import finish
from wordle.reports import adversary
from wordle.rules import pattern_of


def plain_reply(guess, words):
    patterns = [pattern_of(guess, word) for word in words]
    chosen = min(
        patterns,
        key=lambda p: (-patterns.count(p), p.count("g"), p.count("y"), p.replace("g", "z")),
    )
    return frozenset(w for w, pattern in zip(words, patterns, strict=True) if pattern == chosen)


def plain_shortest(guesses, answers, opener):
    """Breadth first, over every guess."""
    count, level = 1, {plain_reply(opener, answers)}
    if level == {frozenset([opener])}:
        return 1
    while all(len(left) > 1 for left in level):
        count, level = count + 1, {plain_reply(g, list(left)) for left in level for g in guesses}
    return count + 1


def assert_wins(path, answers):
    for guess in path[:-1]:
        answers = kept_after(guess, answers)
        assert answers != [guess]
    assert kept_after(path[-1], answers) == [path[-1]]


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        (["crane", "crate", "craze", "moist"], ["crate", "craze"]),  # the most words
        (["crane", "cloud", "nacho"], ["nacho"]),  # then the fewest greens
        (["react", "beach", "solid", "wreck"], ["solid"]),  # then the fewest yellows
        (["music", "belly"], ["belly"]),  # then worse from the left: ----y before y----
        (["crane"], ["crane"]),
    ],
)
def test_the_adversary_keeps_the_most_words_and_gives_the_least(words, kept):
    assert kept_after("crane", words) == kept_after("crane", words[::-1])[::-1] == kept


@pytest.mark.parametrize("length", [4, 5, 6])
def test_the_shortest_win_equals_a_plain_search(length):
    lengths = set()
    for seed in range(30):
        chance = random.Random(seed)
        # Few free places make rhymes, and so ties and long games.
        pools = ["abcdefghijkl"] + [chance.choice(["a", "ab", "abc"]) for _ in range(length - 1)]
        words = sorted({"".join(map(chance.choice, pools)) for _ in range(chance.randint(1, 24))})
        answers, opener = words[seed % 3 :] or words, chance.choice(words)
        path = finish(shortest_win(Vocabulary(words), answers, opener))
        assert path[0] == opener
        assert_wins(path, answers)
        assert len(path) == plain_shortest(words, answers, opener)
        lengths.add(len(path))
    assert lengths >= {2, 3, 4, 5}


def test_four_guesses_beat_the_adversary_of_play():
    path = finish(adversary.shortest_win(opener="SALET"))
    assert (path[0], len(path)) == ("salet", 4)
    assert_wins(path, lists.named("original").answers)


@pytest.mark.slow
def test_no_opener_beats_it_in_three():
    answers, vocabulary = lists.named("original").answers, lists.valid_guesses()
    rows = vocabulary.matrix.rows(vocabulary.words, answers)
    for opener, row in zip(vocabulary.words, rows, strict=True):
        if max(Counter(row).values()) <= 3**5:  # or no second guess can tell them all apart
            left = kept_after(opener, answers)
            assert all(
                len(set(r)) < len(left) for r in vocabulary.matrix.rows(vocabulary.words, left)
            )
