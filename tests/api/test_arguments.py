"""A program's arguments are checked at the edge."""

import pytest

import wordle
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
        (lambda: advise(max_rows=21), "`max_rows` must be a whole number from 3 to 20"),
        (lambda: advise(opener=5), "`opener` must be a str"),
        (lambda: wordle.tree("salet", jobs=True), "`jobs` must be a whole number"),
        (lambda: wordle.rank(top="5"), "`top` must be a whole number"),
        (lambda: wordle.rank(progress=True), "`progress` must be a function"),
        (lambda: wordle.evaluate("salet"), "`bot` must be a function"),
        (lambda: wordle.letters(cover=[1]), "`cover` must be a str"),
        (lambda: wordle.word_list("crane slate"), "`answers` must be a sequence, not str"),
        (lambda: wordle.word_list(["crane"], weights=2), "`weights` must be a sequence"),
        (lambda: wordle.load_words("no-such-file"), "no-such-file cannot be read"),
        (lambda: wordle.load_words(3), "by its path, not as int"),
        (lambda: score("slate", None), "must each be a str"),
    ],
)
def test_a_wrong_type_gets_a_clear_error(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
