import hashlib
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.builder.matrix import matrix_payload
from wordle.engine.words import bits, built_files, lists, matrix
from wordle.engine.words.data_files import digest, words_in
from wordle.engine.words.matrix import Matrix, built_matrix, code_of
from wordle.engine.words.traits import WordTraits
from wordle.errors import DataError
from wordle.list_names import SHIPPED_LISTS
from wordle.rules import ALPHABET, LENGTHS, fits, hard_mode_fault, score

words = st.text("abcde", min_size=5, max_size=5)


def test_the_built_matrix_agrees_with_the_scorer():
    rng, valid = random.Random(1), words_in("valid-guesses")
    repeats = [word for word in valid if len(set(word)) < 4]
    guesses, answers = (rng.sample(valid, 150) + rng.sample(repeats, 100) for _ in range(2))
    for guess, row in zip(guesses, built_matrix().rows(guesses, answers), strict=True):
        assert list(row) == [code_of(score(guess, answer)) for answer in answers]


def test_the_committed_matrix_is_what_the_builder_makes():
    valid = words_in("valid-guesses")
    assert built_files.read(matrix.BUILT_FILE, "matrix", digest(valid)) == matrix_payload(valid)


@given(st.data(), st.sampled_from(LENGTHS))
def test_the_engine_makes_factors_for_any_words(data, length):
    spelt = st.text("aßжñ", min_size=length, max_size=length)
    guess, answers = data.draw(spelt), data.draw(st.lists(spelt, min_size=1, max_size=5))
    (row,) = Matrix(length, "aßжñ").rows([guess], answers)
    assert list(row) == [code_of(score(guess, answer)) for answer in answers]


@pytest.mark.parametrize("length", [4, 5, 6, 8])
@pytest.mark.parametrize("heaviest", [1, 3, 1000])
def test_duplicates_weigh_all_but_the_heaviest_of_each_bucket(length, heaviest):
    rng = random.Random(length)
    answers = ["".join(rng.choices("abcdef", k=length)) for _ in range(200)]
    weights = sorted((rng.randint(1, heaviest) for _ in answers), reverse=True)
    found = Matrix(length, ALPHABET).duplicate_weights(answers[:5], answers, weights)
    for guess, weight in zip(answers[:5], found, strict=True):
        patterns = [score(guess, answer) for answer in answers]
        assert weight == sum(w for i, w in enumerate(weights) if patterns[i] in patterns[:i])


@given(words, words, words)
def test_traits_tell_what_the_rules_tell(guess, answer, other):
    row = guess, score(guess, answer)
    traits = WordTraits([], 5, ALPHABET)
    shown = traits.shown_by(row)
    assert shown == traits.of(guess) & traits.of(answer)
    assert (traits.of(guess) & traits.of(other) == shown) == fits(other, [row])
    assert (traits.of(other) & shown == shown) == (hard_mode_fault(other, [row]) is None)


@given(
    st.lists(st.tuples(st.integers(0, 40), st.integers(0, 255)), max_size=9), st.integers(-1, 99)
)
def test_tallies_add_and_compare_like_numbers(terms, limit):
    numbers = [sum(amount for amount, mask in terms if mask >> i & 1) for i in range(8)]
    by_amount = {amount: [m for a, m in terms if a == amount] for amount, _ in terms}
    for tally in bits.add_up(by_amount), bits.tally_of(numbers):
        assert list(bits.rising(tally, 255)) == sorted(range(8), key=numbers.__getitem__)
        assert bits.lowest(tally, 255)[0] == min(numbers)
        below = [i for i in range(8) if numbers[i] < limit]
        assert list(bits.members(bits.below(tally, limit, 255))) == below


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("original-answers", "f40e47975cf360ff"),
        ("original-guesses", "feacc549249b5dcb"),
        ("likely-answers", "3e443482b78dee0f"),
        ("valid-guesses", "ba86911aea83d038"),
    ],
)
def test_the_word_files_are_the_published_lists(name, start):
    text = "".join(word + "\n" for word in words_in(name))
    assert hashlib.sha256(text.encode()).hexdigest().startswith(start)


@pytest.mark.parametrize("name", SHIPPED_LISTS)
def test_every_answer_is_an_accepted_guess(name):
    word_list = lists.named(name)
    assert set(word_list.answers) <= set(word_list.vocabulary.words)


def test_the_words_that_fit_are_complete():
    rng, word_list = random.Random(2), lists.named("original")
    for _ in range(4):
        guess, answer = rng.sample(word_list.answers, 2)
        rows = [(guess, score(guess, answer))]
        fitting = [word for word in words_in("original-guesses") if fits(word, rows)]
        assert sorted(word_list.candidates(rows) + word_list.rare(rows)) == fitting


def test_a_browser_computes_rows_until_a_whole_matrix_has_come(monkeypatch, tmp_path):
    content, built = matrix.BUILT_FILE.read_bytes(), type(built_matrix())
    monkeypatch.setattr(matrix, "platform", "emscripten")
    monkeypatch.setattr(matrix, "BUILT_FILE", tmp_path / "matrix.xz")
    matrix._read_matrix.cache_clear()
    with pytest.raises(DataError, match="damaged"):
        matrix.install_matrix(content[:1000])
    assert type(lists.valid_guesses().matrix) is Matrix
    matrix.install_matrix(content)
    assert type(lists.valid_guesses().matrix) is built is not Matrix
