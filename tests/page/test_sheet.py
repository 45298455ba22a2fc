import pytest

from wordle.errors import InputError
from wordle.page.solve.sheet import Sheet, board_of

SLATE, KOMBU = ("slate", "-g---"), ("kombu", "y--y-")


def sheet_with(*rows, suggestion="blink", keys=""):
    sheet = Sheet(board_of(rows))
    sheet.suggestion = suggestion
    for key in keys:
        (sheet.type_letter if key.isalpha() else sheet.type_colour)(key)
    return sheet


def shown(sheet):
    entry = sheet.entry()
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
    sheet = sheet_with(keys=keys)
    sheet.confirm()
    assert sheet.rows == (row,)


def test_a_better_suggestion_never_changes_a_word_being_coloured():
    sheet = sheet_with()
    sheet.tap(0, 4)
    sheet.suggestion = "other"
    assert shown(sheet) == ("blink", "----y")


def test_backspace_takes_colours_then_letters_then_gives_the_suggestion_back():
    sheet = sheet_with(keys="crane22")
    seen = []
    for _ in range(7):
        sheet.backspace()
        seen.append(shown(sheet))
    assert seen[:3] == [("crane", "g----"), ("crane", "-----"), ("cran", "----")]
    assert seen[-1] == ("blink", "")


def test_changing_an_earlier_row_keeps_what_is_being_typed():
    sheet = sheet_with(SLATE, KOMBU, keys="bli")
    sheet.tap(0, 0)
    sheet.remove(1)
    assert (sheet.rows, sheet.index, shown(sheet)[0]) == ((("slate", "yg---"),), 1, "bli")


def test_colours_without_a_word_are_refused():
    with pytest.raises(InputError, match="Type the word first"):
        sheet_with(suggestion="", keys="ggggg").confirm()


def test_undo_takes_back_the_last_thing_done_and_nothing_else():
    sheet = sheet_with(SLATE, KOMBU, keys="02")
    sheet.tap(0, 0)
    sheet.undo()
    assert (sheet.rows, shown(sheet)) == ((SLATE, KOMBU), ("blink", "-g---"))
    for _ in range(3):
        sheet.undo()
    assert (sheet.rows, shown(sheet)) == ((SLATE, KOMBU), ("blink", ""))


def test_the_next_row_waits_while_an_earlier_one_is_edited():
    sheet = sheet_with(SLATE, keys="02")
    sheet.edit(0)
    for letter in "plate":
        sheet.type_letter(letter)
    sheet.confirm()
    assert (sheet.rows, shown(sheet)) == ((("plate", "-g---"),), ("blink", "-g---"))


def test_there_is_no_seventh_row():
    sheet = sheet_with(*[SLATE] * 6)
    assert not sheet.is_open()
    with pytest.raises(InputError, match="at most six"):
        sheet.replace([SLATE] * 7, "today", False)
