"""A program's arguments are checked at the edge."""

import pytest

from wordle import InputError, advise, path, review, score


@pytest.mark.parametrize("colours", [[0, 0, 1, 0, 2], list("--y-g"), "00102"])
def test_colours_may_be_a_sequence(colours):
    given = advise([("crane", colours)], word_list="original")
    assert given == advise("crane:--y-g", word_list="original")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: advise("crane:--y-g", hard="no"), "`hard` must be a bool, not str"),
        (lambda: advise("crane:--y-g", prove="no"), "`prove` must be a bool"),
        (lambda: advise(word_list=["crane"]), "`word_list` must be a str, not list"),
        (lambda: advise(None), "rows must be a text or a sequence, not None"),
        (lambda: advise([("crane", 102)]), "Row 1 must be"),
        (lambda: advise([("crane", [0, 0, 3, 0, 2])]), "is no colour"),
        (lambda: advise(b"crane:--y-g"), "Row 1 must be"),
        (lambda: path(None), "`word` must be a str, not None"),
        (lambda: path("rider", opener=5), "`opener` must be a str"),
        (lambda: path("rider", strategy="no"), "`strategy` must be a bool"),
        (lambda: review(["slate", None]), "Row 2 must be"),
        (lambda: review("slate", 5), "`answer` must be a str"),
        (lambda: score("slate", None), "must each be a str"),
    ],
)
def test_a_wrong_type_gets_a_clear_error(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
