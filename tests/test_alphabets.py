import pytest

from wordle import score
from wordle.alphabets import ALPHABET, capitals, folded, letter_typed

SPANISH, GERMAN, TURKISH = ALPHABET + "ñ", ALPHABET + "äöüß", ALPHABET + "çğıöşü"
GREEK, RUSSIAN = "αβγδεζηθικλμνξοπρστυφχψω", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"


@pytest.mark.parametrize(
    ("alphabet", "text", "word", "shown"),
    [
        (SPANISH, "Ñandú", "ñandu", "ÑANDU"),
        (SPANISH, "N\u0303andu\u0301", "ñandu", "ÑANDU"),
        (ALPHABET, "ñandú", "nandu", "NANDU"),
        (ALPHABET, "Łódź", "lodz", "LODZ"),
        (GERMAN, "Größe", "größe", "GRÖẞE"),
        (TURKISH, "KİLIF", "kilıf", "KİLIF"),
        (TURKISH, "kâğıt", "kağıt", "KAĞIT"),
        (ALPHABET, "İZMİR", "izmir", "IZMIR"),
        (GREEK, "Λόγος", "λογοσ", "ΛΟΓΟΣ"),
        (RUSSIAN, "Мо\u0301йка", "мойка", "МОЙКА"),
    ],
)
def test_case_and_accents_keep_a_words_length_and_identity(alphabet, text, word, shown):
    assert folded(text, alphabet) == folded(shown, alphabet) == word
    assert capitals(word, alphabet) == shown


@pytest.mark.parametrize(("key", "letter"), [("Ñ", "ñ"), ("á", "a"), ("ß", ""), ("Dead", "")])
def test_a_key_is_a_letter_or_nothing(key, letter):
    assert letter_typed(key, SPANISH) == letter


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("ruin", "rain", "g-gg"),
        ("planet", "planes", "ggggg-"),
        ("größe", "GRÜẞE", "gg-gg"),
        ("λογος", "ΛΟΓΟΣ", "ggggg"),
        ("KILIF", "kılıf", "ggggg"),
        ("nin\u0303o", "niño", "gggg"),
    ],
)
def test_any_two_words_of_one_length_have_a_score(guess, answer, pattern):
    assert score(guess, answer) == pattern
