"""Solve with several boards."""

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import DESKTOP
from tests.e2e.playing import start
from tests.e2e.solving import SolveBoards, shared_rows
from tests.e2e.test_pictures import choose
from tests.e2e.test_play_variants import answers as answers_of
from wordle.rules import pattern_of

ANSWERS = ("blink", "crane", "mound", "trill", "vapid", "sheep", "query", "offal")
NARROW = {"width": 320, "height": 568}


def link(boards, *guesses):
    return f"boards={boards}&rows={shared_rows(guesses, ANSWERS[:boards])}"


def test_four_boards_are_solved_on_a_phone_by_following_the_advice_with_a_reload(tab):
    solve, answers, played = SolveBoards(tab.open("#solve")), ANSWERS[:4], []
    solve.part("boards").select_option("4")
    expect(solve.card(0)).to_contain_text("3,158 words")
    expect(solve.part("badge")).to_have_text("Estimate")
    while not set(answers) <= set(played):
        guess = solve.settled()
        for board, answer in enumerate(answers):
            if answer in played:
                expect(solve.card(board)).to_have_attribute("data-role", "solved")
                expect(solve.tile(board, 0)).to_be_hidden()
                continue
            expect(solve.tile(board, 4)).to_be_in_viewport()
            solve.colour(board, pattern_of(guess, answer))
            if (len(played), board) == (1, 1):
                entered = solve.row(0), solve.row(1)
                tab.reload()
                assert (solve.row(0), solve.row(1)) == entered
        played.append(guess)
        tab.pause()
        tab.double_tap(solve.button(f"Confirm row {len(played)}"))
        assert solve.link() == "#solve?" + link(4, *played)
    expect(solve.part("label")).to_have_text(f"Solved in {len(played)} of 9")
    tab.page.go_back()
    expect(solve.part("badge")).to_have_text("Proven")
    assert solve.settled() == played[-1]

    solve.part("boards").select_option("1")
    assert solve.link() == "#solve"
    solve.part("boards").select_option("4")
    assert solve.link() == "#solve?" + link(4, *played[:-1])
    solve.button("Undo").click()
    assert solve.link() == "#solve?" + link(4, *played)


def test_a_mistyped_colour_names_its_board_and_a_repair_mends_it(warm):
    solve = SolveBoards(warm).go("boards=2&rows=salet:--y--/-y-y-,crane:---g-/ygggg")
    expect(solve.part("fault")).to_contain_text("Board 2:")
    expect(solve.card(1)).to_have_attribute("data-fault", "")
    solve.part("repairs").get_by_role("button", name="green").first.click()
    assert solve.link() == "#solve?" + link(2, "salet", "crane")
    expect(solve.card(1)).to_contain_text("CRANE in 2")
    expect(solve.part("problem")).to_be_hidden()


@pytest.mark.slow
def test_rows_are_typed_pasted_and_edited_and_hard_mode_is_refused(warm):
    solve, page = SolveBoards(warm).go("boards=2&list=original&max=8&hard=1"), warm.page
    expect(page.locator("#banners")).to_contain_text("Hard mode is for one board: the clues")
    page.keyboard.type("crane:---g-/ggggg\n")
    solve.paste("salet --y--")
    expect(solve.part("turn")).to_have_text("3/8")
    assert solve.link() == f"#solve?{link(2, 'crane', 'salet')}&list=original&max=8"
    solve.button("Edit row 1, CRANE").click()
    solve.button("Board 2 all correct").click()
    solve.button("Confirm row 1").click()
    expect(page.locator("#toast")).to_contain_text("Board 2 is open again")
    assert "rows=crane:---g-/-----,salet:--y--/-----&" in solve.link()
    solve.paste("Daily Dordle 12\n🟩🟩⬜⬜⬜ ⬜⬜⬜⬜⬜")
    expect(solve.part("message")).to_contain_text("A share has the colours, but not the words")
    solve.go("boards=2&rows=salet:--y--")
    expect(page.locator("#banners")).to_contain_text("for each of two boards")
    solve.go("boards=3")
    expect(page.locator("#banners")).to_contain_text("must be 1, 2, 4 or 8")
    solve.go("boards=2&rows=planet:-y----/g-----")
    assert len(solve.settled()) == 6
    assert solve.row(1) == solve.settled()


@pytest.mark.slow
@pytest.mark.parametrize("size", [NARROW, DESKTOP])
def test_eight_boards_fit_and_are_accessible(warm, size):
    warm.page.set_viewport_size(size)
    solve = SolveBoards(warm).go(link(8, "salet", "corny", "crane", "humid"))
    solve.settled()
    for board in (0, 7):
        expect(solve.tile(board, 4)).to_be_in_viewport(ratio=1)
    assert not warm.scrolls_sideways()
    warm.axe()
    solve.go("boards=2&rows=crane:---g-/ygggg")
    expect(solve.part("repairs")).to_be_visible()
    warm.axe()


@pytest.mark.slow
def test_a_screenshot_of_play_is_read_as_its_boards_and_never_as_one(new_tab, warm):
    tab = new_tab(device_scale_factor=2)
    player = start(tab, "#play?game=unlimited&boards=4")
    words = answers_of(player, "boards-4")
    guesses = ["xylyl", words[1], "fjeld", "qajaq", "pzazz", "cwtch", "vozhd"]
    player.guess(*guesses)
    content = tab.page.screenshot()
    solve = SolveBoards(warm).go("")
    choose(warm.page, content)
    expect(warm.page.locator("#banners")).to_contain_text("shows four boards, not one")
    solve.part("boards").select_option("4")
    choose(warm.page, content)
    expect(solve.part("turn")).to_have_text("8/9")
    assert solve.link() == "#solve?boards=4&rows=" + shared_rows(guesses, words)
