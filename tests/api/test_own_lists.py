"""A program's own list goes wherever a name does."""

import numpy
import pytest

import wordle
from wordle.rules import COLOURS

GREEK = ["λόγος", "λόφος", "νόμος", "τόπος", "τόνος"]


def test_every_function_takes_a_weighted_list_in_another_alphabet():
    words = wordle.word_list(GREEK, weights=[1, 1, 1, 1, 50], alphabet="el")
    heaviest = max(words.weights, key=words.weights.get)
    advice = wordle.advise(word_list=words, prove=True)
    assert advice.guess == heaviest
    assert wordle.tree("ΤΌΝΟΣ", word_list=words).mean == advice.expected
    ranking = wordle.rank(top=1, word_list=words, exhaustive=True)
    assert (ranking.openers[0].word, ranking.complete) == (heaviest, True)
    assert wordle.letters(word_list=words).counts["ο"] == 10
    assert wordle.path("νόμος", opener="τόνος", word_list=words).listed
    assert wordle.review(["τόνος"], word_list=words).par == advice.expected


def test_files_are_read_as_the_command_reads_them(tmp_path):
    (tmp_path / "a.csv").write_text(
        "word;p\r\nplanet;0.5\r\nplanes;0.125\r\ncrane;0.1\r\n", "utf-16"
    )
    (tmp_path / "b.txt").write_text("orange\ncrane")
    words = wordle.load_words(tmp_path / "a.csv", tmp_path / "b.txt", length=6, weighted=True)
    assert words.weights == {"planet": 1000, "planes": 250}
    assert words.guesses == ("orange", "planes", "planet")
    assert "rounded" in words.notes[0]


@pytest.mark.parametrize(
    ("answers", "alphabet", "kind"),
    [
        (["error", "heron", "essay"], None, "uint8"),
        (["niño", "piña"], "es", "uint8"),
        (["assesses", "sassiest", "sessions"], None, "uint16"),
    ],
)
def test_the_matrix_holds_each_score_and_numpy_shares_it(answers, alphabet, kind):
    words = wordle.word_list(answers[1:], answers[:1], alphabet=alphabet)
    guesses, answers, patterns = wordle.pattern_matrix(words)
    array = numpy.asarray(patterns)
    assert (array.dtype, array.flags.owndata) == (kind, False)

    def code(pattern):
        return sum(COLOURS.index(colour) * 3**place for place, colour in enumerate(pattern))

    assert array.tolist() == [[code(wordle.score(g, a)) for a in answers] for g in guesses]
