import pytest

from wordle.api.review import review
from wordle.errors import InputError


def test_words_rows_and_a_share_give_one_review():
    by_words = review(["slate", "clunk"], "blink", word_list="original")
    assert (by_words.status, by_words.turns[0].best) == ("open", "salet")
    assert review("⬛🟩⬛⬛⬛ slate\n⬛🟩⬛🟩🟩 clunk", "blink", word_list="original") == by_words
    assert review(["slate:-g---", "clunk -g-gg"], word_list="original").turns == by_words.turns


def test_bad_input_is_our_own_error():
    with pytest.raises(InputError, match="no list"):
        review(["slate"], word_list="nothing")


def test_rows_may_be_pairs():
    game = review(
        [("salet", "--y--"), ("courd", "ggg-g"), ("could", "ggggg")], word_list="original"
    )
    assert (game.answer, [turn.left for turn in game.turns]) == ("could", [99, 1, 1])
