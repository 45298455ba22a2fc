import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.errors import InputError
from wordle.reading.rows import read_rows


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
        "crane...y.g",
        "crane…y.g",
        "crane —y-g",
        "crane:–y-g",
        "crane:––y–g",
        "crane\u00a0⬛\ufe0f⬜🟨⬛🟩",
        "\ufeff crane\t--y-g,\r\n",
    ],
)
def test_every_form_of_a_row(text):
    assert read_rows(text) == (("crane", "--y-g"),)


@pytest.mark.parametrize("between", [" ", ",", ", ", "\n", "\r\n\r\n", ";"])
def test_rows_are_split_by_spaces_commas_or_lines(between):
    rows = read_rows(between.join(["crane --y-g", "slate:—-yg", "boxes bbxxg", "mound …-y"]))
    assert [pattern for _, pattern in rows] == ["--y-g", "---yg", "----g", "----y"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane:--o-g", '"o" in "--o-g" is no colour. Green is g or 2'),
        ("crane:11213", '"3" in "11213" is no colour'),
        ("crane:--y-", "has 4 colours"),
        ("crane:--y-g slate", "Row 2: SLATE has no colours"),
        ("crane\n--y-g", "Row 1: CRANE has no colours"),
        ("cranes:--y-g", "6 letters"),
        ("crâne:--y-g", '"â"'),
        (":--y-g", "has no word"),
        ("crane:----- " * 7, "at most six rows"),
        ("x" * 2001, "2,000 characters"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_rows(text)


@given(st.lists(st.sampled_from(["crane", "--y-g", *" :.=,\n—…g2🟩"]) | st.text(max_size=3)))
def test_any_text_gives_rows_or_our_own_error(pieces):
    try:
        rows = read_rows("".join(pieces))
    except InputError as error:
        assert "\n" not in error.message
    else:
        assert all(re.fullmatch("[a-z]{5}:[-yg]{5}", ":".join(row)) for row in rows)
