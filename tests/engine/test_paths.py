"""The luck-free search, checked with the plain scorer and against trying everything."""

import random
from collections import Counter
from itertools import product

import pytest

from tests.settings import on, own
from wordle.engine.analysis.paths.luck_free import shortest_path, shortest_paths
from wordle.engine.words import lists
from wordle.engine.words.familiarity import UNKNOWN_LEVEL, avoided, levels
from wordle.jobs import finish
from wordle.rules import MAX_ROWS, hard_mode_fault, pattern_of


@pytest.fixture(scope="module")
def original():
    return lists.named("original")


def fitting(words, guess, answer):
    pattern = pattern_of(guess, answer)
    return [word for word in words if pattern_of(guess, word) == pattern]


def by_pattern(words, guess):
    buckets = {}
    for word in words:
        buckets.setdefault(pattern_of(guess, word), []).append(word)
    return buckets


def assert_luck_free(path, words, word_list, hard):
    answer, rows = path[-1], []
    for guess in path[:-1]:
        assert guess in word_list.vocabulary
        assert guess != answer
        assert not (hard and hard_mode_fault(guess, rows))
        rows.append((guess, pattern_of(guess, answer)))
        words = fitting(words, guess, answer)
    assert len(path) == 1 or words == [answer]


def fewest_guesses(words, guesses, opener, answer, hard):
    """Breadth first over every legal guess. None if six rows are too few."""
    if opener == answer:
        return 1
    states = {(tuple(words), tuple(guess for guess in guesses if guess != answer)): [opener]}
    for played in range(1, MAX_ROWS):
        later = {}
        for (left, legal), choices in states.items():
            for guess in choices:
                after = tuple(fitting(left, guess, answer))
                if after == (answer,):
                    return played + 1
                row = [(guess, pattern_of(guess, answer))]
                still = tuple(g for g in legal if not (hard and hard_mode_fault(g, row)))
                later[after, still] = still
        states = later
    return None


def test_every_path_from_slate_is_luck_free_and_none_can_be_shorter(original):
    paths = finish(shortest_paths(on(original), "slate"))
    assert list(paths) == sorted(original.answers)
    assert Counter(map(len, paths.values())) == {1: 1, 2: 28, 3: 2286}
    assert sum(map(len, paths.values())) == 6915
    for words in by_pattern(original.answers, "slate").values():
        for answer in words:
            path = paths[answer]
            assert (path[0], path[-1]) == ("slate", answer)
            assert_luck_free(path, words, original, hard=False)
            # Two guesses are luck-free only if the opener leaves the answer alone.
            assert len(path) == (1 if answer == "slate" else 2 if len(words) == 1 else 3)
            assert not avoided().intersection(path[:-1])


def test_hard_paths_from_slate_are_legal_and_none_can_be_shorter(original):
    paths = finish(shortest_paths(on(original, hard=True), "slate"))
    assert [word for word in paths if not paths[word]] == ["baste", "caste", "haste", "waste"]
    for pattern, words in by_pattern(original.answers, "slate").items():
        for answer in words:
            if path := paths[answer]:
                assert_luck_free(path, words, original, hard=True)
        if long := [word for word in words if not paths[word] or len(paths[word]) > 3]:
            rows = [("slate", pattern)]
            legal = [g for g in original.vocabulary.words if not hard_mode_fault(g, rows)]
            for answer in long:
                if paths[answer] and len(paths[answer]) == 4:
                    assert [g for g in legal if fitting(words, g, answer) == [answer]] == [answer]
                else:
                    found = paths[answer] and len(paths[answer])
                    assert found == fewest_guesses(words, legal, "slate", answer, hard=True)


@pytest.mark.parametrize("hard", [False, True])
def test_lists_of_near_twins_agree_with_trying_everything(hard):
    chance, lengths = random.Random(4), set()
    for _ in range(25):
        shape = [chance.sample("abcdefgh", size) for size in chance.sample([1, 1, 2, 3, 7], 5)]
        words = chance.sample(sorted(map("".join, product(*shape))), 16)
        word_list = own(words[:13], words[13:])
        for answer, path in finish(shortest_paths(on(word_list, hard), words[-1])).items():
            assert (path and len(path)) == fewest_guesses(
                words[:13], words, words[-1], answer, hard
            )
            if path:
                assert_luck_free(path, words[:13], word_list, hard)
            lengths.add(path and len(path))
    assert lengths >= ({2, 3, 4, 5} if hard else {2, 3, 4})


@pytest.mark.parametrize(("letters", "length"), [("meflr", 5), ("meflrn", 6), ("meflrns", None)])
def test_rhymes_fall_one_at_a_time_until_the_rows_run_out(letters, length):
    rhymes = own([letter + "ight" for letter in letters])
    path = finish(shortest_path(on(rhymes), "eight", "might"))
    assert (path and len(path)) == length


@pytest.mark.parametrize("answer", ["rider", "blink", "eater", "jazzy"])
def test_the_probe_is_the_most_familiar_word_that_serves(original, answer):
    words = fitting(original.answers, "slate", answer)
    serving = (g for g in original.vocabulary.words if fitting(words, g, answer) == [answer])
    expected = next(guess for guess in serving if guess != answer)
    assert finish(shortest_path(on(original), "slate", answer)) == ("slate", expected, answer)


def test_of_two_probes_the_rarer_is_as_familiar_as_can_be():
    rhymes = ["batch", "catch", "hatch", "match", "watch"]
    # BOMBS is tried first, but only the obscure CHETH completes it.
    guesses = ["slate", "bombs", "cheth", "crumb"]
    word_list = own(rhymes, guesses)

    def rarest(probes):
        return max(levels(5).get(word, UNKNOWN_LEVEL) for word in probes)

    pairs = [
        pair
        for pair in product(guesses + rhymes[:-1], repeat=2)
        if fitting(fitting(rhymes, pair[0], "watch"), pair[1], "watch") == ["watch"]
    ]
    path = finish(shortest_path(on(word_list), "slate", "watch"))
    assert path[1:-1] in pairs
    assert rarest(path[1:-1]) == min(map(rarest, pairs)) < max(map(rarest, pairs))


def test_an_avoided_word_is_played_only_when_no_other_serves():
    slur = min(word for word in avoided() if len(word) == 5)
    answers = [letter + "qqqq" for letter in (slur[0], "x", "j")]
    answer, other = answers[0], slur[0] + "zzzz"
    with_choice = own(answers, ["qqqqq", slur, other])
    assert finish(shortest_path(on(with_choice), "qqqqq", answer))[1] == other
    without = own(answers, ["qqqqq", slur])
    assert slur not in finish(shortest_path(on(without), "qqqqq", answer))
    assert finish(shortest_path(on(without, max_rows=3), "qqqqq", answer))[1] == slur


def test_one_word_gets_the_same_path_as_in_the_whole_table(original):
    paths = finish(shortest_paths(on(original, hard=True), "crane"))
    for answer in sorted(paths)[::40]:
        assert finish(shortest_path(on(original, hard=True), "crane", answer)) == paths[answer]


def test_an_unlisted_word_counts_as_one_more_answer(original):
    path = finish(shortest_path(on(original), "slate", "roses"))
    assert_luck_free(path, [*original.answers, "roses"], original, hard=False)
    assert len(path) == 3
