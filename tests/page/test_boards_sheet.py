"""The sheet of several boards, and its stored form, without a browser."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.page import links
from wordle.page.boards.sheet import BoardsSheet
from wordle.page.solve import saved
from wordle.page.solve.keeper import Keeper
from wordle.reading.board_rows import checked_shared_rows

SAMPLE = (Path(__file__).parents[1] / "samples/solve-boards-4-v3.json").read_text()


def opened(stored, boards, query=""):
    def write(text):
        stored[0] = text
        return True

    keeper = Keeper(lambda: stored[0], write, lambda: "2026-03-01", partial(BoardsSheet, boards))
    keeper.follow(links.params_of("#solve?" + query), ("likely", False))
    keeper.sheet.suggestion = "mound"
    return keeper


def test_the_sample_opens_in_mid_row_with_its_way_back():
    keeper = opened([SAMPLE], 4)
    sheet = keeper.sheet
    assert keeper.params() == {
        "rows": "crane:---g-/ggggg/---g-/-g---",
        "list": None,
        "hard": False,
        "max": None,
    }
    sheet.type_colour("1")
    sheet.confirm()
    assert sheet.rows[1] == ("mound", "---g-//gy---/-----")
    sheet.undo()
    sheet.undo()
    sheet.undo()
    assert sheet.rows == ()


def test_a_sheet_of_another_number_of_boards_is_set_aside():
    assert saved.decoded(SAMPLE, 2) == saved.decoded(SAMPLE) == []


def test_solving_a_board_earlier_empties_its_later_places_also_in_the_open_row():
    sheet = opened([None], 2, "rows=crane:---g-/gggg-,salet:--y--/-y-y-").sheet
    sheet.tap_board(0, 3)
    sheet.tap_board(1, 0)
    sheet.recolour(0, sheet.repaired(0, 1, "ggggg"))
    assert sheet.rows == (("crane", "---g-/ggggg"), ("salet", "--y--/"))
    assert sheet.entry()["pattern"] == "---y-/"
    sheet.recolour(0, "ggggg/ggggg")
    assert (len(sheet.rows), sheet.is_won(), sheet.is_open()) == (1, True, False)


@given(st.lists(st.tuples(st.sampled_from("tssccceruk"), st.integers(0, 1)), max_size=25))
def test_any_moves_leave_rows_that_the_engine_takes_and_a_reload_keeps(moves):
    stored = [None]
    keeper, setting = opened(stored, 2), Setting(lists.named("likely"), max_rows=7)
    for move, number in moves:
        sheet = keeper.sheet
        is_open = sheet.is_open() and not sheet.is_solved(number, sheet.index)
        with suppress(InputError):
            if move in "er" and number < len(sheet.rows):
                (sheet.edit if move == "e" else sheet.remove)(number)
            elif move == "u":
                sheet.undo()
            elif move == "t" and is_open:
                sheet.tap_board(number, 4)
            elif move == "s" and is_open:
                sheet.toggle_solved(number)
            elif move == "k" and is_open:
                sheet.type_colour("2")
            elif move == "c" and sheet.is_open():
                sheet.confirm()
        keeper.save()
        assert checked_shared_rows(sheet.rows, setting, 2) == sheet.rows
        keeper = opened(stored, 2, "max=7&rows=" + sheet.board["rows"])
        assert keeper.sheet.board == sheet.board
