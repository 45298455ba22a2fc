"""Solve's headline, and how a player's own word compares."""

import pytest

from wordle.page.solve import wording
from wordle.page.solve.sheet import Sheet

LOSER = {
    "guess": "loser",
    "status": "open",
    "candidates": ["loser"],
    "rare": ["roses"],
    "listed": True,
    "chance": 1,
    "expected": 1,
    "win": 1,
}


def test_the_last_listed_word_is_certain_only_if_no_rarer_one_fits():
    assert wording.figures(LOSER) == [
        ("1", "word left"),
        ("1.00", "guesses to go"),
        ("likely", "to be right"),
    ]
    assert wording.figures({**LOSER, "rare": []})[2] == ("100%", "chance it's right")


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        (2.5, "0.50 guesses more than LOSER."),
        (1.998, "0.002 guesses fewer than LOSER."),
        (2.0001, "0.001 guesses more than LOSER."),
        (2, "As quick as LOSER."),
        (None, ""),
    ],
)
def test_an_own_word_is_compared_with_the_suggestion(expected, text):
    rating = {"guess": "crane", "expected": expected}
    assert wording.comparison(rating, {**LOSER, "expected": 2}) == text


def test_the_hint_names_the_colours_of_the_palette():
    sheet = Sheet()
    sheet.put_word("crane")
    assert "once for yellow and twice for green" in wording.hint(sheet, None)
    assert "once for blue and twice for orange" in wording.hint(sheet, None, high_contrast=True)
