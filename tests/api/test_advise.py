import pytest

import wordle


def test_rows_in_any_form_give_the_same_advice():
    advice = wordle.advise("crate:-y--y opsin:y-g--", word_list="original")
    assert wordle.advise(["crate -y--y", ("OPSIN", "10200")], word_list="original") == advice
    assert (advice.guess, advice.candidates) == ("loser", ("loser",))


@pytest.mark.parametrize(
    ("rows", "error", "cause"),
    [
        (["crane"], wordle.InputError, "no colours"),
        ([("crane", "ggggg")], wordle.InputError, "already won"),
        ("crane:g---- slate:g----", wordle.NoFitError, "contradict"),
    ],
)
def test_faults_are_wordle_errors(rows, error, cause):
    with pytest.raises(error, match=cause):
        wordle.advise(rows)


def test_every_export_can_be_found_and_has_a_docstring():
    assert set(wordle.__all__) <= set(dir(wordle))
    assert all(getattr(wordle, name).__doc__ for name in wordle.__all__)
