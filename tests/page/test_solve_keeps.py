"""In Solve nothing that was entered is lost: through reloads, Back, Forward and other tabs."""

import json
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.page.driver import Device

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "solve-v1.json").read_text()
TWO_ROWS = "#solve?rows=slate:-g---,kombu:y--y-"


def opened(device, link="#solve", stored=None, name="solve"):
    """Without the engine or the first advice, so that the next row has only what was entered."""
    device.is_missing = lambda path: True
    if stored:
        device.storage["wordpath:" + name] = stored
    return device.open(link, engine=False)


def sheet_of(page):
    return page.module("core.router").model().state.sheet


def tap(page, row, place):
    return page.click(page["board"].all(cls="tiles")[row].all(cls="tile")[place])


def test_the_sample_opens_whole(device):
    page = opened(device, stored=SAMPLE)
    assert page.link == "#solve?rows=slate:-g---&list=original&hard=1"
    assert page.type("1\n")["board"].rows()[:2] == ["slate:-g---", "kombu:yy---"]


def test_the_sample_with_a_limit_of_rows_opens_whole(device):
    page = opened(device, stored=(SAMPLES / "solve-v2.json").read_text())
    assert (page.link.count(":"), page.link[-6:], len(page["board"].rows())) == (7, "&max=9", 8)
    assert page.click("Undo").link.count(":") == 6


def test_a_stored_game_keeps_its_length_and_letters_though_its_own_list_is_gone(device):
    sample = (SAMPLES / "solve-v3.json").read_text("utf-8")
    page = opened(device, "#solve?rows=mañana:-g----&list=own", sample)
    assert page["board"].rows() == ["maÑana:-g----", "aÑ"]
    assert page.click("Undo").link == "#solve?list=english-8"


def test_the_sample_of_four_boards_opens_in_mid_row_with_its_way_back(device):
    sample = (SAMPLES / "solve-boards-4-v3.json").read_text()
    page = opened(device, "#solve?boards=4", sample, "solve-boards-4")
    assert page.link == "#solve?boards=4&rows=crane:---g-/ggggg/---g-/-g---"
    assert page.type("1\n").link.endswith(",mound:---g-//gy---/-----")
    assert page.click("Undo").click("Undo").click("Undo").link == "#solve?boards=4"
    assert opened(device, "#solve?boards=2", sample, "solve-boards-2").link == "#solve?boards=2"


def test_the_game_last_played_is_the_one_that_returns(device):
    opened(device).type("slate-g---\n")
    page = opened(device, "#solve?boards=4").type("crane2\n")
    assert opened(device).link == page.link == "#solve?boards=4&rows=crane:g----/-----/-----/-----"
    page.click(page["options"]).set("1 board").back().type("k")
    assert opened(device).link == "#solve?rows=slate:-g---"


def test_yesterdays_boards_do_not_return(device):
    opened(device, "#solve?boards=4").type("crane2\n")
    device.today = "2026-03-02"
    assert opened(device).link == "#solve"


def test_the_limit_is_a_step_like_any_other_and_never_drops_a_row(device):
    page = opened(device, "#solve?rows=" + ",".join(["slate:-g---"] * 4))
    page.click(page["options"]).set("Rows", "3")
    assert "has 4 rows" in page.toast and page.field("Rows")["value"] == "6"
    assert page.set("Rows", "4").click("Close").link.endswith("&max=4")
    assert "All four rows are used" in page.text
    assert "max" not in page.back().link
    assert page.click("Undo").link.endswith("&max=4")


@pytest.mark.parametrize("is_finished", [False, True])
def test_an_old_or_finished_game_gives_way_and_undo_brings_it_back(device, is_finished):
    link = TWO_ROWS + ",blink:ggggg" * is_finished + "&list=likely&hard=1"
    opened(device, link)
    if not is_finished:
        device.today = "2026-03-02"
    page = opened(device)
    assert page.link == "#solve"
    assert page.reload(engine=False).click("Undo").link == link


def test_a_link_is_shown_and_undo_brings_back_the_game_in_progress(device):
    page = opened(device, "#solve?rows=crane:-----", SAMPLE)
    assert page["board"].rows() == ["crane:-----", ""]
    stored = json.loads(SAMPLE)["sheets"][0]["board"]
    assert sheet_of(page.click("Undo")).now == {**stored, "max": 6, "length": 5}


def test_two_tabs_keep_their_own_rows_and_their_own_way_back(device):
    pages = [opened(device, f"#solve?rows={word}:-----") for word in ("slate", "crane")]
    for place in range(5):
        for page in pages:
            tap(page, 0, place)
    for page in pages:
        before = sheet_of(page)
        after = sheet_of(page.reload(engine=False))
        assert (after.now, after.past) == (before.now, before.past)


def test_what_a_newer_version_stored_is_left_alone(device):
    assert opened(device, stored='{"version": 99}').type("crane\n").link.endswith("crane:-----")
    assert device.storage["wordpath:solve"] == '{"version": 99}'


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
def test_a_damaged_sheet_leaves_an_empty_board(device, sound, damaged):
    assert opened(device, stored=SAMPLE.replace(sound, damaged)).link == "#solve"


def test_going_on_to_another_row_keeps_the_edit(device):
    page = opened(device, TWO_ROWS).click("Edit row 1").type("plate--y")
    assert page.click("Edit row 2").link == "#solve?rows=plate:--y--,kombu:y--y-"
    page.type("cr").click("Edit row 1")
    assert "Not enough letters" in page.toast and page["board"].rows()[1] == "cr:y-"


def test_undo_on_a_half_typed_row_can_be_taken_back(device):
    page = opened(device, TWO_ROWS).type("bli").click("Undo")
    assert page["board"].rows()[2] == ""
    assert page.click("Redo")["board"].rows()[2] == "bli"
    assert not page.controls("Redo")


def test_the_tab_of_the_masthead_leads_back_to_the_game(device):
    page = opened(device, TWO_ROWS).type("bli").click("Paths")
    assert page.click("Solve")["board"].rows()[2] == "bli"
    page.click("Paths").reload(engine=False).click("Solve")
    assert (page.link, page["board"].rows()[2]) == (TWO_ROWS, "bli")


class Player(RuleBasedStateMachine):
    """Whatever is done, in whatever order, can be found again."""

    def __init__(self):
        super().__init__()
        self.device = Device()
        self.page = opened(self.device)

    def teardown(self):
        self.device.close()

    @property
    def sheet(self):
        return sheet_of(self.page)

    @rule(keys=st.sampled_from(["s", "slate", "ggybb", "-", "01", "22222", "\b", "\b" * 5]))
    def type(self, keys):
        rows = self.sheet.rows
        self.page.type(keys)
        assert self.sheet.rows == rows

    @rule(word=st.sampled_from(["", "slate", "kombu"]))
    def enter(self, word):
        rows, index = self.sheet.rows, self.sheet.index
        self.page.type(word + "\n")
        after = self.sheet.rows
        assert after[:index] + after[index + 1 :] == rows[:index] + rows[index + 1 :]

    @precondition(lambda self: self.sheet.rows and not self.sheet.is_editing())
    @rule(place=st.integers(0, 5), removes=st.booleans())
    def touch_the_first_row(self, place, removes):
        before = self.sheet.now
        self.page.click("Edit row 1") if place == 5 else tap(self.page, 0, place)
        if place == 5 and removes:
            self.page.click("Remove row 1")
        assert self.sheet.now["next"] == before["next"]
        assert before in self.sheet.past[-2:]

    @rule(hard=st.booleans())
    def change_the_game(self, hard):
        before = self.sheet.now
        self.page.click(self.page["options"]).set("Hard mode", hard).click("Close")
        assert before in [self.sheet.now, *self.sheet.past[-1:]]

    @precondition(lambda self: self.sheet.past)
    @rule(redoes=st.booleans())
    def undo(self, redoes):
        before = self.sheet
        self.page.click("Undo")
        assert (self.sheet.now, self.sheet.past) == (before.past[-1], before.past[:-1])
        if redoes:
            self.page.click("Redo")
            assert (self.sheet.now, self.sheet.past) == (before.now, before.past)

    @rule(reloads=st.booleans())
    def back_and_forward(self, reloads):
        now, link = self.sheet.now, self.page.link
        if self.page.back().link != link:
            if reloads:
                self.reload()
            self.page.forward()
        assert now in [self.sheet.now, *self.sheet.past]

    @rule()
    def reload(self):
        before = self.sheet
        self.page.reload(engine=False)
        assert (self.sheet.now, self.sheet.past) == (before.now, before.past)

    @rule(day=st.sampled_from(["2026-03-01", "2026-03-02"]))
    def close_and_come_back(self, day):
        now = self.sheet.now
        self.page.close()
        self.device.today = day
        self.page = opened(self.device)
        assert now in [self.sheet.now, *self.sheet.past[-1:]]

    @invariant()
    def the_storage_holds_the_sheet(self):
        if text := self.device.storage.get("wordpath:solve"):
            assert json.loads(text)["sheets"][0]["board"] == self.sheet.now


TestPlayer = Player.TestCase
TestPlayer.settings = settings(max_examples=15, stateful_step_count=20, deadline=None)
