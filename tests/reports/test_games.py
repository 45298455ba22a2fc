import pytest

from tests.settings import on
from wordle.errors import InputError, NoFitError
from wordle.jobs import finish
from wordle.reports.inputs import games


def game(text, answer=None, hard=False):
    setting = on("original", hard)
    return games.played_game(setting, finish(games.read(setting, text=text))["rows"], answer)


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


@pytest.mark.parametrize(
    ("last", "answer", "assumed"), [("", None, True), ("", "blink", False), ("ggggg", None, False)]
)
def test_it_tells_when_the_last_guess_was_taken_for_the_answer(last, answer, assumed):
    rows = [("slate", ""), ("blink", last)]
    assert (
        finish(games.check(on("original"), rows=rows, answer=answer))["answer_assumed"] is assumed
    )


def test_the_patterns_in_a_message_are_told_apart_from_its_text():
    with pytest.raises(InputError) as raised:
        game("slate:-g--- crony:----- blink")
    parts = raised.value.details["parts"]
    assert ("".join(parts), parts[1::2]) == (raised.value.message, ["-----", "---g-"])
