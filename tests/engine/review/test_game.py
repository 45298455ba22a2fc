import pytest

from wordle.engine.analysis.review.game import checked_game
from wordle.engine.words import lists
from wordle.errors import InputError, NoFitError
from wordle.reading.shares import read_game


def game(text, answer=None, hard=False):
    return checked_game(lists.named("original"), read_game(text).rows, answer, hard)


@pytest.mark.parametrize(
    ("text", "answer", "found", "status"),
    [
        ("slate blink", None, "blink", "won"),
        ("slate:-g--- blink", None, "blink", "won"),
        ("slate", " BLINK ", "blink", "open"),
        ("slate:-g---", None, None, "open"),
        ("slate " * 5 + "blink", None, "blink", "won"),
        ("slate " * 6, "blink", "blink", "lost"),
    ],
)
def test_the_answer_and_the_colours_are_filled_in(text, answer, found, status):
    whole = game(text, answer)
    assert (whole.answer, whole.status, whole.rows[0]) == (found, status, ("slate", "-g---"))


@pytest.mark.parametrize(
    ("text", "answer", "cause", "rows"),
    [
        ("slate:-g--- crony:----- blink", None, r"Row 2 \(CRONY\) shows -----.* be ---g-", [1]),
        ("slate:ggggg", "blink", "with BLINK as the answer", [0]),
        ("blink slate", "blink", "the game ended there", [0]),
        ("slate crony:---g-", None, "has no colours", [0]),
        ("crane:ggggy", None, "cannot happen", [0]),
        ("slate crony blink", "blink", "hard mode.*2nd letter must be L", [1]),
    ],
)
def test_a_fault_names_its_row(text, answer, cause, rows):
    with pytest.raises(InputError, match=cause) as raised:
        game(text, answer, hard="hard" in cause)
    assert raised.value.details["rows"] == rows


def test_rows_that_no_word_fits():
    with pytest.raises(NoFitError, match="contradict"):
        game("slate:g---- shiny:-----")
