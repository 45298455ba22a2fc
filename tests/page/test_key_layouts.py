import pytest

from wordle.alphabets import ALPHABET
from wordle.page.parts.key_layouts import key_rows

TOP_ROWS = {
    ALPHABET + "ñ": "qwertyuiop",
    ALPHABET + "äöüß": "qwertzuiopü",
    ALPHABET + "åäö": "qwertyuiopå",
    ALPHABET + "ąćęłńóśźż": "ąćęłńóśźż",
    "abcçdefgğhıijklmnoöprsştuüvyz": "ertyuıopğü",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя": "йцукенгшщзхъ",
    "αβγδεζηθικλμνξοπρστυφχψω": "ερτυθιοπ",
    "".join(map(chr, range(ord("ա"), ord("ֆ") + 1))): "աբգդեզէըթժի",
    "abc": "abc",
}


@pytest.mark.parametrize("alphabet", TOP_ROWS)
def test_each_letter_has_one_key_in_a_row_that_fits_a_phone(alphabet):
    rows = key_rows(alphabet)
    assert rows[0] == TOP_ROWS[alphabet]
    assert sorted("".join(rows)) == sorted(alphabet)
    assert max(map(len, rows)) <= 12
    assert len(rows[-1]) <= 9
