from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.errors import InputError
from wordle.page.solve.sheet import Sheet

SLATE, KOMBU = ("slate", "-g---"), ("kombu", "y--y-")


def sheet_with(*rows, suggestion="blink", keys=""):
    sheet = Sheet(rows)
    sheet.suggestion = suggestion
    for key in keys:
        (sheet.type_letter if key.isalpha() else sheet.type_colour)(key)
    return sheet


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("", ("blink", "-----")),
        ("02", ("blink", "-g---")),
        ("-gybx", ("blink", "-gy--")),
        ("gypsy", ("gypsy", "-----")),
        ("gypsygy_wn", ("gypsy", "gy---")),
    ],
)
def test_keys_make_a_row(keys, row):
    sheet = sheet_with(keys=keys)
    sheet.confirm()
    assert sheet.rows == (row,)


def test_a_better_suggestion_never_changes_a_word_being_coloured():
    sheet = sheet_with()
    sheet.tap(0, 4)
    sheet.suggestion = "other"
    assert (sheet.word(), sheet.pattern()) == ("blink", "----y")


def test_backspace_takes_colours_then_letters_then_gives_the_suggestion_back():
    sheet = sheet_with(keys="crane22")
    seen = []
    for _ in range(7):
        sheet.backspace()
        seen.append((sheet.word(), sheet.pattern()))
    assert seen[:3] == [("crane", "g----"), ("crane", "-----"), ("cran", "----")]
    assert seen[-1] == ("blink", "")


def test_changing_an_earlier_row_keeps_what_is_being_typed():
    sheet = sheet_with(SLATE, KOMBU, keys="bli")
    sheet.tap(0, 0)
    sheet.remove(1)
    assert (sheet.rows, sheet.index, sheet.word()) == ((("slate", "yg---"),), 1, "bli")


def test_undo_takes_the_draft_then_changes_then_the_rows_of_a_link():
    sheet = sheet_with(SLATE, KOMBU)
    sheet.replace(())
    sheet.type_letter("a")
    seen = []
    while sheet.can_undo():
        sheet.undo()
        seen.append(sheet.rows)
    assert seen == [(), (SLATE, KOMBU), (SLATE,), ()]


def test_there_is_no_seventh_row():
    sheet = sheet_with(*[SLATE] * 6)
    assert not sheet.is_open()
    with pytest.raises(InputError, match="at most six"):
        sheet.replace([SLATE] * 7)


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 5), st.integers(0, 4)), max_size=60))
def test_no_order_of_moves_makes_a_malformed_row(moves):
    sheet = sheet_with(SLATE, KOMBU)
    for move, index, place in moves:
        exists = index < len(sheet.rows)
        with suppress(InputError):
            if move == 0 and sheet.is_open():
                sheet.type_letter("gybao"[place])
            elif move == 1 and sheet.is_open():
                sheet.backspace()
            elif move == 2 and sheet.is_open():
                sheet.confirm()
            elif move == 3 and sheet.is_open() and place < len(sheet.word()):
                sheet.tap(sheet.index, place)
            elif move == 4 and exists and index != sheet.index:
                sheet.tap(index, place)
            elif move == 5 and exists:
                sheet.edit(index)
            elif move == 6 and exists:
                sheet.remove(index)
            elif move == 7:
                sheet.undo()
        assert sheet.index <= len(sheet.rows) <= 6
        assert all(len(guess) == len(pattern) == 5 for guess, pattern in sheet.rows)
