"""The moves on Solve's sheet."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.page.solve import saved, wording
from wordle.page.solve.sheet import Sheet, step_of
from wordle.reading.board_rows import checked_shared_rows

SLATE, KOMBU = ("slate", "-g---"), ("kombu", "y--y-")


def typed(sheet, keys, suggestion="blink"):
    for key in keys:
        sheet = sheet.suggesting(suggestion)
        sheet = sheet.type_letter(key) if key.isalpha() else sheet.type_colour(key)
    return sheet.suggesting(suggestion)


def sheet_with(*rows, suggestion="blink", keys=""):
    return typed(Sheet(1, step_of(rows)), keys, suggestion)


def shown(sheet):
    entry = sheet.suggesting("blink").entry()
    return entry["word"], entry["pattern"][: len(entry["word"])]


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("", ("blink", "-----")),
        ("02", ("blink", "-g---")),
        ("-gybx", ("blink", "-gy--")),
        ("gypsy", ("gypsy", "-----")),
        ("gypsygy_wn", ("gypsy", "gy---")),
        ("ggggg", ("blink", "ggggg")),
        ("gy-b2", ("blink", "gy--g")),
        ("gynny", ("gynny", "-----")),
        ("xxxxx-", ("xxxxx", "-----")),
    ],
)
def test_keys_make_a_row(keys, row):
    assert sheet_with(keys=keys).confirm().rows == (row,)


def test_a_move_leaves_the_old_sheet_as_it_was():
    sheet = sheet_with(SLATE, keys="cra")
    before = repr((sheet.now, sheet.past, sheet.rows))
    typed(sheet, "ne2").confirm().tap(0, 0, 0).remove(1).undo()
    assert repr((sheet.now, sheet.past, sheet.rows)) == before


def test_a_better_suggestion_never_changes_a_word_being_coloured():
    entry = sheet_with().tap(0, 0, 4).suggesting("other").entry()
    assert (entry["word"], entry["pattern"]) == ("blink", "----y")


def test_backspace_takes_colours_then_letters_then_gives_the_suggestion_back():
    sheet, seen = sheet_with(keys="crane22"), []
    for _ in range(7):
        sheet = sheet.backspace()
        seen.append(shown(sheet))
    assert seen[:3] == [("crane", "g----"), ("crane", "-----"), ("cran", "----")]
    assert seen[-1] == ("blink", "")


def test_changing_an_earlier_row_keeps_what_is_being_typed():
    sheet = sheet_with(SLATE, KOMBU, keys="bli").tap(0, 0, 0).remove(1)
    assert (sheet.rows, sheet.index, shown(sheet)[0]) == ((("slate", "yg---"),), 1, "bli")


def test_colours_without_a_word_are_refused():
    with pytest.raises(InputError, match="Type the word first"):
        sheet_with(suggestion="", keys="ggggg").confirm()


def test_undo_takes_back_the_last_thing_done_and_nothing_else():
    sheet = sheet_with(SLATE, KOMBU, keys="02").tap(0, 0, 0).undo()
    assert (sheet.rows, shown(sheet)) == ((SLATE, KOMBU), ("blink", "-g---"))
    sheet = sheet.undo().undo().undo()
    assert (sheet.rows, shown(sheet)) == ((SLATE, KOMBU), ("blink", ""))


def test_the_next_row_waits_while_an_earlier_one_is_edited():
    sheet = typed(sheet_with(SLATE, keys="02").edit(0), "plate").confirm()
    assert (sheet.rows, shown(sheet)) == ((("plate", "-g---"),), ("blink", "-g---"))


def test_there_is_no_seventh_row():
    sheet = sheet_with(*[SLATE] * 6)
    assert not sheet.is_open()
    with pytest.raises(InputError, match="at most six"):
        sheet.replace([SLATE] * 7, "today", False, 6)


def test_solving_a_board_earlier_empties_its_later_places_also_in_the_open_row():
    rows = (("crane", "---g-/gggg-"), ("salet", "--y--/-y-y-"))
    sheet = Sheet(2, step_of(rows, "likely", False, 7)).suggesting("mound")
    sheet = sheet.tap(2, 0, 3).tap(2, 1, 0).recolour(0, 1, "ggggg")
    assert sheet.rows == (("crane", "---g-/ggggg"), ("salet", "--y--/"))
    assert sheet.entry()["pattern"] == "---y-/"
    sheet = sheet.recolour(0, 0, "ggggg")
    assert (len(sheet.rows), sheet.is_won(), sheet.is_open()) == (1, True, False)


@given(st.lists(st.tuples(st.sampled_from("tssccceruk"), st.integers(0, 1)), max_size=25))
def test_any_moves_on_two_boards_leave_rows_that_the_engine_takes_and_the_storage_keeps(moves):
    sheet, setting = Sheet(2), Setting(lists.named("likely"), max_rows=7)
    for move, number in moves:
        sheet = sheet.suggesting("mound")
        is_open = sheet.is_open() and not sheet.is_solved(number, sheet.index)
        with suppress(InputError):
            if move in "er" and number < len(sheet.rows):
                sheet = (sheet.edit if move == "e" else sheet.remove)(number)
            elif move == "u":
                sheet = sheet.undo()
            elif move == "t" and is_open:
                sheet = sheet.tap(sheet.index, number, 4)
            elif move == "s" and is_open:
                sheet = sheet.toggle_solved(number)
            elif move == "k" and is_open:
                sheet = sheet.type_colour("2")
            elif move == "c" and sheet.is_open():
                sheet = sheet.confirm()
        assert checked_shared_rows(sheet.rows, setting, 2) == sheet.rows
        kept = [{"day": "2026-03-01", "board": sheet.now, "past": sheet.past}]
        assert saved.decoded(saved.encoded(kept), 2) == kept


@pytest.mark.parametrize(
    ("expected", "text"), [(1.998, "−0.002"), (2.0001, "+0.001"), (2, "same"), (None, "–")]
)
def test_no_cost_reads_as_none(expected, text):
    assert wording.extra(expected, 2) == text


def test_the_instruction_names_the_colours_of_the_palette():
    sheet = Sheet().put_word("crane")
    assert "once for yellow, and twice for green" in wording.instruction(sheet, False)
    assert "once for blue, and twice for orange" in wording.instruction(sheet, True)
