"""In Solve nothing that was entered is lost, and nothing is entered by accident."""

import pytest
from playwright.sync_api import expect

from tests.e2e.solving import Solve
from wordle.page.first_advice_format import ENDING

TWO_ROWS = "rows=slate:-g---,kombu:y--y-"
LOST = "rows=" + ",".join(f"{first}atch:-gggg" for first in "bchlmp")
MISTYPED = "rows=tarse:----g,lucid:---yy,diode:-y-gg&list=original"
SHARE = "Wordle 1,234 3/6\n\n⬛🟩⬛⬛⬛\n🟨⬛⬛🟨⬛\n🟩🟩🟩🟩🟩"
SPILLS = """(headline) => [...headline.querySelectorAll("*")].filter((part) => {
  const [box, frame] = [part.getBoundingClientRect(), headline.getBoundingClientRect()];
  return box.width && (box.right > frame.right || part.scrollWidth > Math.ceil(box.width) + 1);
}).map((part) => part.outerHTML)"""


@pytest.fixture
def solve(warm):
    view = Solve(warm).go()
    view.button("New game").click()
    return view


def test_the_game_outlasts_reloads_back_and_a_closed_tab(tab):
    tab.context.route("**/*" + ENDING, lambda route: None)  # first advice would fill the empty row
    solve, page = Solve(tab.without_engine().open("#solve", engine=False)), tab.page
    page.get_by_label("Word list").select_option("original")
    page.go_back()
    expect(page.get_by_label("Word list")).to_have_value("today")
    tab.reload(engine=False)
    expect(page.get_by_label("Word list")).to_have_value("today")

    page.keyboard.type("slate-g---\nkombuy--y-\nblinkgy")
    page.go_back()
    expect(solve.tile(1, 0)).to_have_text("")
    page.go_forward()
    expect(solve.tile(2, 1)).to_have_attribute("data-state", "present")
    solve.button("Edit row 1").click()
    assert solve.row(2) == "blink:gy---"
    page.keyboard.press("Escape")
    solve.tile(0, 0).click()
    tab.reload(engine=False)
    solve.button("Undo").click()
    board = ["slate:-g---", "kombu:y--y-", "blink:gy---"]
    assert [solve.row(index) for index in range(3)] == board

    tab.go("#paths").reload(engine=False)
    page.get_by_role("link", name="Solve", exact=True).click()
    expect(solve.tile(2, 0)).to_have_text("b")
    tab.open("", engine=False)
    assert [solve.row(index) for index in range(3)] == board
    assert solve.link() == "#solve?" + TWO_ROWS

    tab.open("#solve?" + LOST, engine=False)
    expect(solve.part("hint")).to_contain_text("All six rows are used")
    tab.open("#solve", engine=False)
    assert solve.row(0) == ""
    solve.button("Undo").click()
    assert solve.link() == "#solve?" + LOST


def test_a_double_tap_is_one_action(solve):
    tab = solve.tab
    for press_twice in (
        lambda: tab.double_tap(solve.button("Enter")),
        tab.double_enter,
        lambda: tab.double_tap(solve.button("Confirm row 1")),
    ):
        solve.button("New game").click()
        solve.settled()
        solve.tile(0, 4).click()
        press_twice()
        assert solve.link() == "#solve?rows=tarse:----y"
        expect(solve.button("Edit row 1")).to_be_visible()
    solve.go(TWO_ROWS)
    tab.double_tap(solve.button("Remove row 1"))
    assert solve.link() == "#solve?rows=kombu:y--y-"


def test_a_mistyped_tile_is_suspected_before_a_rare_word(solve):
    assert solve.go(MISTYPED).settled() == "imide"
    expect(solve.part("label")).to_have_text("Check the colours")
    expect(solve.part("problem")).to_contain_text("1 rarer word fits")
    expect(solve.part("headline")).not_to_contain_text("100%")
    solve.tab.axe()
    solve.part("repairs").get_by_role("button", name="the R (3rd tile) in row 1 yellow").click()
    expect(solve.suggestion).to_have_text("pride")


def test_a_game_pasted_again_takes_the_place_of_its_earlier_form(solve):
    page, field = solve.page, solve.page.get_by_role("dialog").get_by_role("textbox")
    solve.go("rows=slate:-gy--")
    solve.paste("slate -g---\nkombu y--y-")
    expect(solve.tile(1, 0)).to_have_attribute("data-state", "present")
    assert solve.link() == "#solve?" + TWO_ROWS

    solve.button("Paste").click()
    field.fill(field.input_value() + "slate -g---\nkombu y--y-\nblind gggg-")
    solve.button("Put on the board").click()
    expect(solve.tile(2, 4)).to_have_attribute("data-state", "absent")
    assert solve.link() == f"#solve?{TWO_ROWS},blind:gggg-"

    solve.paste(f"Look: https://example.org/#solve?{TWO_ROWS}&list=original&hard=1.")
    expect(page.get_by_label("Word list")).to_have_value("original")
    assert solve.link() == f"#solve?{TWO_ROWS}&list=original&hard=1"

    solve.paste(SHARE)
    expect(page.get_by_role("dialog")).to_contain_text("Type each word")
    field.fill(field.input_value().replace("\n 🟩", "\nblink 🟩"))
    solve.button("Put on the board").click()
    expect(solve.part("answer")).to_have_text("blink")

    link = solve.link()
    solve.button("Paste").click()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert solve.link() == link


def test_share_hands_on_the_link_and_a_link_may_name_the_next_word(solve):
    solve.go("word=slate&list=original")
    assert (solve.settled(), solve.row(0)) == ("slate", "slate")
    solve.page.keyboard.type("02\n")
    solve.page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text } }")
    solve.button("Share").click()
    shared = solve.page.evaluate("() => { delete navigator.share; return window.shared }")
    assert shared == solve.tab.url + "#solve?rows=slate:-g---&list=original"


def test_fits_narrow_phones_in_a_wide_font(tab):
    solve = Solve(tab.open("#solve"))
    for query in ("", "rows=tarse:-----&hard=1", LOST, MISTYPED, TWO_ROWS + ",blink:ggggg"):
        solve.go(query).settled()
        if query == LOST:  # its table is the widest, and comes last
            expect(solve.part("win-column")).to_be_visible()
        for width in (320, 360):
            tab.page.set_viewport_size({"width": width, "height": 640})
            assert not tab.scrolls_sideways(), (query, width)
            assert solve.part("headline").evaluate(SPILLS) == [], (query, width)
