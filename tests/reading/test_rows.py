import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.engine.words.word_list import equally_likely
from wordle.errors import InputError
from wordle.reading.board_rows import read_shared_rows
from wordle.reading.rows import is_colours, read_guesses, read_rows
from wordle.reading.shares import read_game

LIKELY = Setting(lists.named("likely"))


def read(text):
    return read_rows(text, LIKELY)


@pytest.mark.parametrize(
    "text",
    [
        "crane:--y-g",
        "CRANE:--Y-G",
        "crane=bbybg",
        "crane.xxyxg",
        "crane 00102",
        "crane : wn1_2",
        "crane ..y.g",
        "crane X X Y X G",
        "crane - - y - g",
        "crane: 0, 0, 1, 0, 2",
        "crane...y.g",
        "crane…y.g",
        "crane\n--y-g",
        "1. crane --y-g",
        "- **CRANE** --y-g",
        "||crane|| `--y-g`",
        "crane —y-g",
        "crane:–y-g",
        "crane:––y–g",
        "crane\u00a0⬛\ufe0f⬜🟨⬛🟩",
        "\ufeff crane\t--y-g,\r\n",
    ],
)
def test_every_form_of_a_row(text):
    assert read(text) == read_game(text, LIKELY).rows == (("crane", "--y-g"),)


@pytest.mark.parametrize("between", [" ", ",", ", ", "\n", "\r\n\r\n", ";"])
def test_rows_are_split_by_spaces_commas_or_lines(between):
    rows = read(between.join(["crane --y-g", "slate:—-yg", "boxes bbxxg", "mound …-y"]))
    assert [pattern for _, pattern in rows] == ["--y-g", "---yg", "----g", "----y"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane:--o-g", '"o" in "--o-g" is no colour. Green is g or 2'),
        ("crane:11213", '"3" in "11213" is no colour'),
        ("crane:--y-", "has 4 colours"),
        ("crane X X Y X", "has 4 colours"),
        ("crane:--y-g slate", "Row 2: SLATE has no colours"),
        ("crane slate", "Row 1: CRANE has no colours"),
        ("crane slate:--y-g", "Row 1: CRANE has no colours"),
        ("crane bbobg", '"o" in "bbobg" is no colour'),
        ("cranes:--y-g", "6 letters"),
        ("crâne:--y-g", '"â"'),
        (":--y-g", "has no word"),
        ("crane:----- " * 7, "at most six rows"),
        ("x" * 2001, "2,000 characters"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read(text)


@given(st.lists(st.sampled_from(["crane", "--y-g", *" :.=,\n—…g2🟩"]) | st.text(max_size=3)))
def test_any_text_gives_rows_or_our_own_error(pieces):
    try:
        rows = read("".join(pieces))
    except InputError as error:
        assert "\n" not in error.message
    else:
        assert all(re.fullmatch("[a-z]{5}:[-yg]{5}", ":".join(row)) for row in rows)


@pytest.mark.parametrize(
    "text", ["ggggg", "--y-g", "--o-g", "--y", "00102", "11213", "—y-g", "g g y - -"]
)
def test_colours_are_known_even_when_mistyped(text):
    assert is_colours(text, LIKELY)


@pytest.mark.parametrize(
    "text", ["", "gynny", "crane", "crane:--y-g", "crane --y-g", "--jsno", "undo"]
)
def test_a_word_a_row_or_an_option_is_no_colours(text):
    assert not is_colours(text, LIKELY)


def test_a_word_of_colour_letters_is_colours_where_they_are_due():
    assert read("crane gynny") == (("crane", "gy--y"),)


def test_the_setting_gives_the_length_and_the_rows():
    small = Setting(equally_likely("own", ["cart", "dart"]), max_rows=2)
    assert read_rows("1. cart -ggg dart=2222", small) == (("cart", "-ggg"), ("dart", "gggg"))
    assert read_game("Mini 2/2*\n⬛🟩🟩🟩 cart\n🟩🟩🟩🟩 dart", small).rows[0] == ("cart", "-ggg")
    assert read_guesses("CART then dart", 2, small.vocabulary) == ("cart", "dart")
    with pytest.raises(InputError, match="at most two rows"):
        read_rows("cart -ggg " * 3, small)
    with pytest.raises(InputError, match="needs four"):
        read_rows("cart --ggg", small)


def test_rows_and_shares_need_none_of_the_file_readers_libraries():
    code = "import sys, wordle.reading.shares; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert {"charset_normalizer", "dateutil", "csv"}.isdisjoint(loaded.stdout.split())


@pytest.mark.parametrize("between", [" ", " / ", " | "])
def test_colours_typed_apart_serve_several_boards(between):
    rows = read_shared_rows(f"crane X X Y X G{between}- g - - -", LIKELY, 2)
    assert rows == (("crane", "--y-g/-g---"),)
