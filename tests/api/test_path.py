import pytest

from wordle.api.path import path
from wordle.errors import InputError, NoFitError


def test_the_result_tells_of_luck_and_of_an_unlisted_word():
    assert (path("ACUTE").lucky, path("acute", strategy=True).lucky) == (False, True)
    assert (path("rider").listed, path("roses").listed) == (True, False)
    assert path("rider", opener="crane", word_list="likely", hard=True).guesses[0] == "crane"


def test_faults_are_wordle_errors():
    with pytest.raises(InputError, match="Nearest: BLINK"):
        path("blimk")
    with pytest.raises(InputError, match="no list"):
        path("blink", word_list="other")
    with pytest.raises(NoFitError, match="Hard mode"):
        path("waste", hard=True)


def test_another_length_opens_with_its_built_opener():
    assert path("planet", word_list="english-6").guesses[0] == "satire"
