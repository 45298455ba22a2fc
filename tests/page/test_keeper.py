"""Solve's state through reloads, Back, Forward and other tabs, without a browser."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from wordle.errors import InputError
from wordle.page import links
from wordle.page.solve import pasted, saved
from wordle.page.solve.keeper import Keeper

SAMPLE = (Path(__file__).parents[1] / "samples/solve-v1.json").read_text()
SLATE, KOMBU, BLINK = ("slate", "-g---"), ("kombu", "y--y-"), ("blink", "ggggg")


class Device:
    def __init__(self, text=None):
        self.text, self.day = text, "2026-03-01"

    def write(self, text):
        self.text = text
        return True


class Tab:
    """What the view and the browser's history do around a Keeper."""

    def __init__(self, device, link="#solve"):
        self.device, self.history, self.place = device, [link], 0
        self.load()

    def load(self, is_reload=False):
        device = self.device
        self.keeper = Keeper(lambda: device.text, device.write, lambda: device.day)
        self.follow(is_reload)

    def follow(self, is_reload=False):
        self.keeper.follow(links.params_of(self.history[self.place]), ("today", False), is_reload)
        self.keeper.save()
        self.sheet = self.keeper.sheet
        self.sheet.suggestion = "crane"
        self.history[self.place] = self.link()

    def link(self):
        return links.link_to("solve", self.keeper.params())

    def do(self, move, *values):
        with suppress(InputError):
            getattr(self.sheet, move)(*values)
        self.keeper.save()
        if self.link() != self.history[self.place]:
            self.place += 1
            self.history[self.place :] = [self.link()]

    def go(self, step):
        self.place += step
        self.follow()

    def state(self):
        return self.sheet.board, list(self.sheet.past)


def test_the_sample_opens_whole():
    tab = Tab(Device(SAMPLE))
    assert tab.link() == "#solve?rows=slate:-g---&list=original&hard=1"
    tab.do("type_colour", "1")
    tab.do("confirm")
    assert tab.sheet.rows == (SLATE, ("kombu", "yy---"))


def test_the_sample_with_a_limit_of_rows_opens_whole():
    tab = Tab(Device((Path(__file__).parents[1] / "samples/solve-v2.json").read_text()))
    assert (len(tab.sheet.rows), tab.sheet.board["max"], tab.sheet.is_open()) == (7, 9, True)
    assert tab.link().endswith("&max=9")
    tab.do("undo")
    assert len(tab.sheet.rows) == 6


def test_the_limit_is_a_step_like_any_other_and_never_drops_a_row():
    tab = Tab(Device(), "#solve?rows=" + ",".join(["slate:-g---"] * 4))
    tab.do("limit", 3)
    assert tab.sheet.board["max"] == 6
    tab.do("limit", 4)
    assert not tab.sheet.is_open() and tab.link().endswith("&max=4")
    tab.go(-1)
    assert tab.sheet.is_open()
    tab.do("undo")
    assert tab.sheet.board["max"] == 4


@pytest.mark.parametrize("value", ["2", "21", "six", "-5", "5.0", "٥"])
def test_a_limit_out_of_range_is_named(value):
    with pytest.raises(InputError, match="from 3 to 20"):
        Tab(Device(), "#solve?max=" + value)


@pytest.mark.parametrize("is_finished", [False, True])
def test_an_old_or_finished_game_gives_way_and_undo_brings_it_back(is_finished):
    device, rows = Device(), (SLATE, BLINK if is_finished else KOMBU)
    Tab(device).do("replace", rows, "likely", True)
    if not is_finished:
        device.day = "2026-03-02"
    tab = Tab(device)
    assert tab.link() == "#solve"
    tab.load(is_reload=True)
    tab.do("undo")
    assert (tab.sheet.rows, tab.sheet.board["list"]) == (rows, "likely")


def test_a_link_is_shown_and_undo_brings_back_the_game_in_progress():
    tab = Tab(Device(SAMPLE), "#solve?rows=crane:-----")
    assert tab.sheet.rows == (("crane", "-----"),)
    tab.do("undo")
    assert tab.sheet.board == {**json.loads(SAMPLE)["sheets"][0]["board"], "max": 6, "length": 5}


def test_a_stored_game_keeps_its_length_and_letters_though_its_own_list_is_gone():
    tab = Tab(Device((Path(__file__).parents[1] / "samples/solve-v3.json").read_text("utf-8")))
    assert (tab.sheet.rows, tab.sheet.entry()["word"]) == ((("mañana", "-g----"),), "añ")
    tab.do("undo")
    assert (tab.link(), tab.sheet.length) == ("#solve?list=english-8", 8)


def test_two_tabs_keep_their_own_rows_and_their_own_way_back():
    device = Device()
    tabs = Tab(device, "#solve?rows=slate:-g---"), Tab(device, "#solve?rows=crane:-----")
    for place in range(5):
        for tab in tabs:
            tab.do("tap", 0, place)
            tab.do("tap", 1, place)
    for tab in tabs:
        before = tab.state()
        tab.load(is_reload=True)
        assert tab.state() == before


def test_what_a_newer_version_stored_is_left_alone():
    device = Device('{"version": 99}')
    Tab(device).do("confirm")
    assert device.text == '{"version": 99}'


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ("}]}", ""),
        ('"keyed": 1', '"keyed": 9'),
        ('"y----"', '"y"'),
        ("kombu", "<b>"),
        ("slate:", "slate"),
        ("original", "nope"),
        ('"edited": 0', '"edited": 3'),
        ('"past"', '"gone"'),
    ],
)
def test_a_damaged_sheet_leaves_an_empty_board(sound, damaged):
    assert Tab(Device(SAMPLE.replace(sound, damaged))).link() == "#solve"


class Player(RuleBasedStateMachine):
    """Whatever is done, in whatever order, can be found again."""

    def __init__(self):
        super().__init__()
        self.device = Device()
        self.tab = Tab(self.device)

    def undoable(self, move, *values):
        """The move, then a reload, then Undo gives the board as it was."""
        before = self.tab.sheet.board
        self.tab.do(move, *values)
        if self.tab.sheet.board != before:
            copy = Tab(Device(self.device.text), self.tab.link())
            copy.do("undo")
            assert copy.sheet.board == before

    @precondition(lambda self: self.tab.sheet.is_open())
    @rule(keys=st.sampled_from(["s", "slate", "ggybb", "-", "01", "22222", "<", "<<<<<"]))
    def type(self, keys):
        rows = self.tab.sheet.rows
        for key in keys:
            if key == "<":
                self.tab.do("backspace")
            else:
                self.tab.do("type_letter" if key.isalpha() else "type_colour", key)
        assert self.tab.sheet.rows == rows

    @precondition(lambda self: self.tab.sheet.is_open())
    @rule()
    def enter(self):
        sheet = self.tab.sheet
        rows, index = sheet.rows, sheet.index
        self.tab.do("confirm")
        assert sheet.rows[:index] + sheet.rows[index + 1 :] == rows[:index] + rows[index + 1 :]

    @rule(index=st.integers(0, 3), place=st.integers(0, 4), move=st.sampled_from("tter"))
    def touch_a_row(self, index, place, move):
        sheet = self.tab.sheet
        waiting = sheet.board["next"]
        if index == sheet.index:
            if sheet.is_open() and place < len(sheet.entry()["word"]):
                self.tab.do("tap", index, place)
        elif index < len(sheet.rows):
            moves = {"t": ("tap", index, place), "e": ("edit", index), "r": ("remove", index)}
            self.undoable(*moves[move])
            assert sheet.board["next"] == waiting

    @rule(rows=st.sampled_from([(SLATE,), (SLATE, KOMBU), (KOMBU,), (SLATE, KOMBU, BLINK)]))
    def paste(self, rows):
        sheet = self.tab.sheet
        joined = pasted.joined(sheet.rows, rows)
        assert all(row in joined for row in rows)
        self.undoable("replace", joined, sheet.board["list"], sheet.board["hard"])

    @rule(move=st.sampled_from(["choose", "start_over"]), hard=st.booleans())
    def change_the_game(self, move, hard):
        self.undoable(move, "original" if hard else "today", hard)

    @rule()
    def undo(self):
        board, past = self.tab.state()
        self.tab.do("undo")
        assert self.tab.state() == (past[-1] if past else board, past[:-1])

    @precondition(lambda self: self.tab.place)
    @rule(reloads=st.booleans(), returns=st.booleans())
    def back(self, reloads, returns):
        board, link = self.tab.sheet.board, self.tab.history[self.tab.place - 1]
        self.tab.go(-1)
        assert self.tab.link() == link
        if reloads:
            self.reload()
        if returns:
            self.tab.go(1)
            assert self.tab.sheet.board == board
        else:
            assert board in (self.tab.sheet.board, self.tab.sheet.past[-1])

    @rule()
    def reload(self):
        before = self.tab.state()
        self.tab.load(is_reload=True)
        assert self.tab.state() == before

    @rule(is_next_day=st.booleans())
    def close_and_come_back(self, is_next_day):
        sheet = self.tab.sheet
        self.device.day += "+" * is_next_day
        self.tab = Tab(self.device)
        assert sheet.board in [self.tab.sheet.board, *self.tab.sheet.past[-1:]]

    @invariant()
    def the_storage_holds_the_board(self):
        if self.device.text:
            assert saved.decoded(self.device.text)[0]["board"] == self.tab.sheet.board


TestPlayer = Player.TestCase
TestPlayer.settings = settings(max_examples=60, stateful_step_count=30)
