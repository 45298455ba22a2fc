"""What of Solve needs a real browser. tests/page/ has its behaviour."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import DESKTOP
from tests.e2e.playing import start
from tests.e2e.solving import Solve, SolveBoards, shared_rows
from tests.e2e.test_pictures import choose
from tests.page.test_solve import MISTYPED, TWO_ROWS, boards_link
from tests.reading.drawn_boards import Look, draw, encoded
from wordle.rules import rows_of, score

NARROW = {"width": 320, "height": 568}
LOST = "#solve?rows=" + ",".join(f"{first}atch:-gggg" for first in "bchlmp")


@pytest.fixture
def solve(warm):
    view = Solve(warm).go()
    warm.page.keyboard.press("Escape")
    return view


def test_a_game_is_won_by_tapping_tiles_and_outcomes(solve):
    solve.go("list=original").tap_row(0, score(solve.settled(), "block"))
    while (guess := solve.settled()) and not solve.part("ending").count():
        solve.tab.pause()
        outcome = solve.page.locator(f"[data-pattern='{score(guess, 'block')}']")
        expect(solve.part("outcome").first).to_be_visible()
        if not outcome.is_visible():
            solve.part("advice").get_by_role("button", name="more").click()
            solve.tab.pause()
        outcome.click()
    expect(solve.part("answer")).to_have_text("block")
    solve.tab.axe()


def test_the_game_outlasts_a_reload_back_and_a_closed_tab_before_the_engine_comes(tab):
    solve, page = Solve(tab.without_engine().open("#solve", engine=False)), tab.page
    assert solve.settled() == "tarse"  # the first advice
    page.keyboard.type("slate-g---\nkombuy--y-\nblinkgy")
    page.go_back()
    expect(solve.rows).to_have_count(2)
    page.go_forward()
    expect(solve.tile(2, 1)).to_have_attribute("data-state", "present")
    solve.tile(0, 0).click()
    tab.reload(engine=False)
    solve.button("Undo").click()
    tab.open("", engine=False)
    assert [solve.row(i) for i in range(3)] == ["slate:-g---", "kombu:y--y-", "blink:gy---"]
    assert solve.link() == "#solve?" + TWO_ROWS


def test_a_double_tap_is_one_action(solve):
    tab = solve.tab
    for press_twice in (tab.double_enter, lambda: tab.double_tap(solve.part("confirm"))):
        solve.go("list=original").settled()
        solve.tile(0, 4).click()
        press_twice()
        assert solve.link() == "#solve?rows=salet:----y&list=original"
    solve.go("rows=slate:-g---&list=original").settled()
    tab.double_tap(solve.part("outcome").nth(1))
    assert solve.link().count(":") == 2
    solve.go(TWO_ROWS).button("Edit row 1").click()
    tab.pause()
    tab.double_tap(solve.button("Remove row 1"))
    assert solve.link() == "#solve?rows=kombu:y--y-"


def test_keys_and_buttons_do_not_get_in_each_others_way(solve):
    keyboard = solve.page.keyboard
    solve.button("Best guess").click()
    for chord in ("Control+b", "Alt+b", "Meta+b", "Shift", "CapsLock"):
        keyboard.press(chord)
    keyboard.type("CRAN\n")
    expect(solve.page.locator("#toast")).to_contain_text("Not enough letters")
    keyboard.type("Eo")
    expect(solve.page.locator("#toast")).to_contain_text("g or 2")
    keyboard.type("..Y.G\n")
    assert solve.link() == "#solve?rows=crane:--y-g"
    solve.button("More").focus()
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")
    assert solve.link() == "#solve"


def test_the_keys_on_the_screen_are_one_tab_stop_and_leave_the_open_row_in_view(solve):
    solve.go("list=original&max=20&rows=" + ",".join(["light:-gggg"] * 18)).settled()
    solve.button("Another word").click()
    keys = solve.page.locator(".keyboard")
    expect(keys).to_be_in_viewport(ratio=0.99)
    row = solve.rows.nth(18).bounding_box()
    assert 0 < row["y"] < keys.bounding_box()["y"] - row["height"]
    keys.get_by_role("button", name="Done").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        solve.page.keyboard.press(key)
    assert solve.row(18) == "x"
    solve.tab.axe()
    solve.page.keyboard.press("Escape")


def test_the_arrow_keys_pass_through_every_list(tab):
    solve = Solve(tab.without_engine().open("#solve", engine=False))
    solve.part("options").click()
    tab.axe()
    tab.page.get_by_label("Today's puzzle").focus()
    for _ in range(7):
        tab.page.keyboard.press("ArrowDown")
    assert solve.link() == "#solve?list=english-8"
    expect(tab.page.get_by_role("dialog")).to_have_count(1)


def test_a_paste_that_is_refused_opens_the_dialog_with_the_focus_in_its_field(solve):
    solve.paste("SLATE 02000")
    expect(solve.tile(0, 1)).to_have_attribute("data-state", "correct")
    solve.paste("blink <b>3")
    field = solve.page.get_by_role("dialog").get_by_role("textbox")
    expect(field).to_be_focused()
    solve.tab.axe()
    field.fill("blink 22222")
    solve.button("Put on the board").click()
    expect(solve.part("answer")).to_have_text("blink")


def test_every_state_fits_a_narrow_phone_and_has_no_wcag_fault(warm):
    solve = Solve(warm)
    warm.page.set_viewport_size(NARROW)
    for link, last in (
        ("#solve", "outcome"),
        (LOST, "ending"),
        (MISTYPED, "repairs"),
        ("#solve?rows=crane:g----,cloud:-----", "repairs"),
        (f"#solve?{TWO_ROWS}&nudge=1", "nudge"),
        (boards_link(8, "salet", "corny", "crane", "humid"), "expected"),
    ):
        expect(warm.go(link) and solve.part(last).first).to_be_visible()
        assert not warm.scrolls_sideways(), link
        if "boards" in link:
            expect(solve.part("confirm")).to_be_in_viewport(ratio=1)  # however long the boards are
            warm.page.set_viewport_size({**NARROW, "height": 2000})  # so that it covers no tile
        warm.axe()


def test_a_phone_shows_the_advice_at_once_and_a_desktop_the_words_beside_it(solve):
    solve.go("rows=adieu:y--y-")
    expect(solve.part("outcome").first).to_be_in_viewport(ratio=1)
    expect(solve.part("words")).to_be_hidden()
    solve.page.set_viewport_size(DESKTOP)
    for name in ("words", "others"):
        expect(solve.part(name)).to_be_in_viewport()
    solve.tab.axe()


def test_rows_are_entered_while_the_engine_fails_and_retry_brings_it(tab):
    solve = Solve(tab)
    tab.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
    tab.open("#solve", engine=False).page.keyboard.type("fuzzy--y--\n")
    expect(solve.part("problem")).to_contain_text("The solver could not be loaded")
    tab.context.unroute("**/pyodide.asm.wasm")
    tab.faults.clear()  # the failed download's own errors
    solve.button("Retry").click()
    assert (len(solve.settled()), solve.row(0)) == (5, "fuzzy:--y--")


def test_a_picture_is_one_step_and_its_doubts_are_pointed_out(warm):
    solve, page = Solve(warm).go(TWO_ROWS + "&list=original&nudge=1"), warm.page
    rows = rows_of(["crane", "moist", "vocal"], "local")
    before, doubtful = solve.link(), page.locator("[data-mark=doubtful]")

    def give(rows, **look):
        choose(page, encoded(draw(rows, Look(**look))))

    give([*rows, *rows, rows[0]], screen="crop")
    expect(page.get_by_role("alert")).to_contain_text("seven rows")
    assert solve.link() == before

    give(rows, toast=0.6)
    expect(solve.part("instruction")).to_contain_text("Check row 1")
    assert [solve.row(index) for index in range(4)] == [*map(":".join, rows), ""]
    assert "local" not in solve.markup()
    solve.button("Looks right").click()
    expect(doubtful).to_have_count(0)
    solve.button("Undo").click()
    assert solve.link() == before

    give([*rows, ("local", "ggggg")], toast=0.6)
    expect(page.get_by_role("link", name="Review game")).to_be_visible()
    expect(doubtful).to_have_count(1)
    solve.tile(0, 1).click()
    expect(doubtful).to_have_count(0)
    assert solve.row(0) == "crane:yyy--"


@pytest.mark.slow
def test_a_screenshot_of_play_is_read_as_its_boards_and_never_as_one(new_tab, warm):
    tab = new_tab(device_scale_factor=2)
    player = start(tab, "#play?game=unlimited&boards=4")
    (batch,) = [text for name, text in player.storage().items() if "games-2:boards-4:" in name]
    words = json.loads(batch)["games"][0]["answer"].split()
    guesses = ["xylyl", words[1], "fjeld", "qajaq", "pzazz", "cwtch", "vozhd"]
    player.guess(*guesses)
    content = tab.page.screenshot()
    solve = SolveBoards(warm).go("")
    choose(warm.page, content)
    expect(warm.page.get_by_role("alert")).to_contain_text("shows four boards, not one")
    solve.go("boards=4")
    choose(warm.page, content)
    expect(solve.part("turn")).to_have_text("Row 8 of 9")
    assert solve.link() == "#solve?boards=4&rows=" + shared_rows(guesses, words)
