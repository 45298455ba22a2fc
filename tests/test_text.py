import pytest

from wordle.text import percent, rot13


@pytest.mark.parametrize(
    ("share", "text"),
    [
        *[(0, "0%"), (0.0004, "<0.1%"), (0.053, "5.3%"), (0.5, "50%")],
        *[(0.99, "99%"), (0.996, "99.6%"), (0.9996, ">99.9%"), (1, "100%")],
    ],
)
def test_a_chance_is_never_rounded_to_a_certainty(share, text):
    assert percent(share) == text


@pytest.mark.parametrize("word", ["blink", "книга", "λογοσ"])
def test_a_scrambled_word_shows_none_of_its_letters_and_comes_back(word):
    assert all(map(str.__ne__, rot13(word), word)) and rot13(rot13(word)) == word


def test_an_exact_half_of_a_percent_rounds_up():
    assert (percent(1 / 8), percent(1 / 16)) == ("13%", "6.3%")
