import pytest

from wordle.errors import DataError
from wordle.game.own_list import decoded
from wordle.jobs import finish
from wordle.reports.inputs import own_list, word_files


def test_the_stored_list_comes_back_with_its_guesses():
    first = finish(word_files.store(name="a.txt", content="cigar rebut"))["stored"]
    both = finish(word_files.store(name="", content="aahed", use="guesses", stored=first))["stored"]
    answers = decoded(both)["answers"]
    assert (answers["name"], answers["words"]) == ("a.txt", "cigar rebut")
    own = own_list.word_list_of(both)
    assert sorted(own.weights) == ["cigar", "rebut"]
    assert "aahed" in own.vocabulary


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ("{", "damaged"),
        ('{"version": 1, "answers": {"name": "a", "words": "cat"}}', "damaged"),
        ('{"version": 3, "answers": {"name": "", "words": "cigar", "weights": "0"}}', "damaged"),
        ('{"version": 4}', "newer"),
    ],
)
def test_a_stored_list_that_cannot_be_used_says_why(stored, cause):
    with pytest.raises(DataError, match=cause):
        decoded(stored)
