import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle import InputError, score
from wordle.rules import fits, hard_mode_fault, key_colours, strict_mode_fault

words = st.text("abcde", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("BRICK", "BLOCK", "g--gg"),
        ("BLOBS", "block", "ggg--"),
        ("bobby", "blurb", "g-y--"),
        ("bobby", "abbot", "yyg--"),
        ("aaaaa", "canal", "-g-g-"),
        ("error", "elder", "g---g"),
        ("added", "dread", "yy-yg"),
        ("sease", "essay", "yyyy-"),
        ("error", "heron", "y-gg-"),
    ],
)
def test_known_scores(guess, answer, pattern):
    assert score(guess, answer) == pattern


@pytest.mark.parametrize(
    ("word", "cause"),
    [("cat", "3 letters"), ("cranes", "6 letters"), ("cr4ne", '"4"'), ("", "no word")],
)
def test_a_malformed_word_is_refused(word, cause):
    with pytest.raises(InputError, match=cause):
        score(word, "crane")


@given(words, words)
def test_properties_of_a_score(guess, answer):
    pattern = score(guess, answer)
    assert [c == "g" for c in pattern] == [a == b for a, b in zip(guess, answer, strict=True)]
    for letter in set(guess):
        colours = "".join(c for c, x in zip(pattern, guess, strict=True) if x == letter)
        assert len(colours.replace("-", "")) == min(guess.count(letter), answer.count(letter))
        assert "-y" not in colours.replace("g", "")


def test_a_grey_second_copy_rules_out_its_own_place():
    assert fits("input", [("limit", "-y--g")])
    assert not fits("unfit", [("limit", "-y--g")])


@pytest.mark.parametrize(
    ("row", "word", "fault"),
    [
        (("cecum", "g-y--"), "candy", "the guess must contain two Cs"),
        (("cecum", "g-y--"), "catch", None),
        (("cecum", "g-y--"), "occur", "the 1st letter must be C"),
        (("alley", "-yy--"), "slows", "the guess must contain two Ls"),
        (("tarse", "-g--y"), "pagle", None),
        (("tarse", "-g--y"), "tarse", None),
    ],
)
def test_hard_mode(row, word, fault):
    assert hard_mode_fault(word, [row]) == fault


def test_strict_mode_names_the_clue():
    assert strict_mode_fault("pagle", [("tarse", "-g--y")]) == "the 5th letter cannot be E"
    assert strict_mode_fault("tarse", [("tarse", "-g--y")]) == "the answer has no T"


@given(words, words, words)
def test_strict_mode_accepts_exactly_the_words_that_fit(guess, answer, word):
    rows = [(guess, score(guess, answer))]
    assert (strict_mode_fault(word, rows) is None) == fits(word, rows)


def test_a_key_never_gets_worse():
    colours = key_colours([("error", "g---g"), ("there", "--yy-")])
    assert (colours["e"], colours["r"], colours["o"]) == ("g", "g", "-")
