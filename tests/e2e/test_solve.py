"""The Solve view, driven as a player would."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import DESKTOP
from tests.e2e.solving import Solve
from wordle import score


@pytest.fixture
def solve(warm):
    view = Solve(warm).go()
    warm.page.keyboard.press("Escape")
    return view


def test_wins_by_tapping_along_the_tree(solve):
    solve.go("list=original")
    assert solve.settled() == "salet"
    expect(solve.part("badge")).to_have_text(re.compile("Proven|Best found"))
    for index in range(6):
        guess = solve.settled()
        solve.tap_row(index, score(guess, "block"))
        if guess == "block":
            break
    expect(solve.part("label")).to_have_text(f"Solved in {index + 1} of 6")
    review = solve.page.get_by_role("link", name="Review game")
    expect(review).to_have_attribute("href", solve.link().replace("#solve", "#review"))


@pytest.mark.parametrize(
    ("query", "opener", "answer"),
    [("", "adieu", "crypt"), ("list=original", "slate", "metre"), ("hard=1", "audio", "watch")],
    ids=["off the tree", "outside the list", "hard mode"],
)
def test_wins_by_typing_with_the_command_lines_words(solve, cli, query, opener, answer):
    solve.go(query)
    flags = {"": [], "list=original": ["--list", "original"], "hard=1": ["--hard"]}[query]
    guess, rows = opener, []
    while guess != answer:
        rows.append(f"{guess}:{score(guess, answer)}")
        solve.page.keyboard.type(rows[-1] + "\n")
        guess = solve.settled()
        assert guess == json.loads(cli("solve", *rows, *flags, "--json").out)["guess"]
    solve.page.keyboard.type("22222\n")
    expect(solve.part("answer")).to_have_text(answer)


def test_rows_are_edited_removed_and_brought_back(solve):
    solve.go("rows=slate:-g---,kombu:y--y-&list=original")
    assert solve.settled() == "blink"
    solve.tile(0, 2).click()
    assert solve.row(0) == "slate:-gy--"
    solve.button("Undo").click()
    solve.button("Edit row 1").click()
    solve.page.keyboard.type("plate\n")
    assert solve.link() == "#solve?rows=plate:-g---,kombu:y--y-&list=original"
    solve.button("Remove row 1").click()
    assert (solve.row(0), solve.link()) == ("kombu:y--y-", "#solve?rows=kombu:y--y-&list=original")
    solve.button("New game").click()
    assert solve.settled() == "salet"
    solve.button("Undo").click()
    assert solve.row(0) == "kombu:y--y-"
    solve.page.go_back()
    expect(solve.suggestion).to_have_text("salet")


def test_a_late_reply_never_overwrites_a_newer_position(solve):
    solve.go("rows=qajaq:-----")
    expect(solve.suggestion).not_to_be_empty()
    solve.go("rows=slate:-g---,kombu:y--y-&list=original")
    assert solve.settled() == "blink"
    solve.part("own-word").fill("crane")
    solve.button("Try").click()
    expect(solve.part("own-result")).to_contain_text("1.00 guesses more than BLINK")
    assert solve.settled() == "blink"


def test_impossible_colours_are_pointed_at_and_repaired(solve):
    solve.go("rows=salet:--yyy,title:-yyyg")
    expect(solve.part("problem")).to_be_visible()
    expect(solve.rows.nth(1).locator(".tile[data-fault]")).to_have_count(1)
    assert (solve.row(1), solve.settled()) == ("title:-yyyg", "")
    expect(solve.part("fault")).not_to_contain_text("-yyyg")
    expect(solve.part("fault").locator(".tile")).to_have_count(5)
    solve.go("rows=crane:g----,cloud:-----")
    expect(solve.page.locator(".tiles[data-fault]")).to_have_count(2)
    solve.tab.axe()
    solve.part("repairs").get_by_role("button").first.click()
    assert len(solve.settled()) == 5
    expect(solve.part("problem")).to_be_hidden()


def test_hard_mode_and_the_chance_of_winning(solve):
    solve.go("rows=trill:-gggg&list=original")
    expect(solve.part("expected")).to_have_text("2.00")
    solve.go("rows=trill:-gggg&list=original&hard=1")
    expect(solve.part("expected")).to_have_text("2.50")
    solve.part("own-word").fill("CRANE ")
    solve.part("own-word").press("Enter")
    expect(solve.part("own-result")).to_contain_text("the 3rd letter must be I")
    solve.go("rows=tares:-----,colin:-----,fuzzy:-g--g,pygmy:y--yg&list=likely&hard=1")
    expect(solve.part("expected-label")).to_have_text("chance to win")
    expect(solve.part("expected")).to_have_text("67%")
    expect(solve.part("notes")).to_contain_text("Row 4 breaks hard mode")


def test_a_proof_can_be_cancelled_and_keeps_the_focus_when_it_ends(solve):
    solve.go("rows=orate:-----&list=likely")  # not in the opening book
    word = solve.settled()
    # In one go, so that the proof cannot finish in between.
    cancelled_by = solve.button("Prove it").evaluate(
        """(prove) => {
          prove.click();
          const focused = document.activeElement;
          focused.click();
          return focused.closest(".progress").innerHTML;
        }"""
    )
    assert "<progress" in cancelled_by
    assert (solve.settled(), solve.part("badge").text_content()) == (word, "Best found")
    solve.tab.pause()
    solve.button("Prove it").press("Enter")
    expect(solve.part("badge")).to_have_text("Proven")
    expect(solve.part("verdict")).to_be_focused()
    link, word = solve.link(), solve.settled()
    solve.tab.pause()
    solve.page.keyboard.press("Enter")
    assert solve.link() == link
    solve.page.keyboard.type("ggggg\n")
    assert solve.row(1) == word + ":ggggg"


def test_pasted_rows_are_read_and_a_refused_paste_is_kept(solve):
    solve.paste("SLATE 02000")
    expect(solve.tile(0, 1)).to_have_attribute("data-state", "correct")
    solve.paste("kombu=y—y-")
    expect(solve.tile(1, 3)).to_have_attribute("data-state", "present")
    solve.paste("blink <b>3")
    dialog = solve.page.get_by_role("dialog")
    expect(dialog).to_contain_text("is no colour")
    expect(dialog.get_by_role("textbox")).to_have_value("blink <b>3")
    solve.tab.axe()
    dialog.get_by_role("textbox").fill("blink 22222")
    solve.button("Put on the board").click()
    expect(solve.part("answer")).to_have_text("blink")
    assert solve.link() == "#solve?rows=slate:-g---,kombu:y--y-,blink:ggggg"


def test_keys_and_buttons_do_not_get_in_each_others_way(solve):
    keyboard = solve.page.keyboard
    solve.button("New game").click()
    for chord in ("Control+b", "Alt+b", "Meta+b", "Shift", "CapsLock"):
        keyboard.press(chord)
    keyboard.type("CRAN\n")
    expect(solve.page.locator("#toast")).to_contain_text("Not enough letters")
    keyboard.type("Eo")
    expect(solve.page.locator("#toast")).to_contain_text("g or 2")
    keyboard.type("..Y.G\n")
    assert solve.link() == "#solve?rows=crane:--y-g"
    solve.button("Undo").focus()
    keyboard.press("Tab")
    keyboard.press("Enter")
    assert solve.link() == "#solve"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("rows=cranes:--y-g", "6 letters"),
        ("rows=crane:--y", "five colours"),
        ("list=nope", "no word list"),
        ("hard=yes", "0 or 1"),
    ],
)
def test_a_damaged_link_leaves_a_working_board(solve, query, cause):
    solve.go(query)
    expect(solve.page.locator("#banners")).to_contain_text(cause)
    assert solve.settled() == "tarse"


def test_fits_a_phone_and_uses_a_desktop(solve):
    solve.go("rows=adieu:y--y-")
    expect(solve.part("others")).to_be_visible()
    expect(solve.button("Backspace")).to_be_in_viewport(ratio=1)
    expect(solve.suggestion).to_be_in_viewport(ratio=1)
    for width in (320, 375):
        solve.page.set_viewport_size({"width": width, "height": 553})
        expect(solve.button("Backspace")).to_be_in_viewport(ratio=1)
        expect(solve.page.locator(".brand")).to_be_in_viewport(ratio=1)
    solve.page.set_viewport_size(DESKTOP)
    expect(solve.part("left-title")).to_be_in_viewport()
    expect(solve.button("Backspace")).to_be_in_viewport(ratio=1)


def test_works_while_the_engine_fails_and_retries(tab):
    solve = Solve(tab)
    tab.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
    tab.open("#solve", engine=False)
    for letter in "crane":
        solve.button(letter).click()
    solve.tap_row(0, "--y-g")
    expect(tab.page.locator("#banners")).to_contain_text("The solver could not be loaded")
    tab.context.unroute("**/pyodide.asm.wasm")
    tab.faults.clear()  # the failed download's own errors
    solve.button("Retry").click()
    assert (len(solve.settled()), solve.row(0)) == (5, "crane:--y-g")


def test_remembers_the_list_and_starts_from_the_players_opener(tab):
    solve = Solve(tab.open("#solve", engine=False))
    tab.page.get_by_label("Word list").select_option("original")
    solve.button("Settings").click()
    tab.page.get_by_label("Your opener").fill("adieu")
    tab.page.get_by_label("Your opener").press("Enter")
    expect(tab.page.get_by_role("dialog")).to_contain_text("starts with ADIEU")
    tab.open("#solve")
    assert (solve.settled(), solve.link()) == ("adieu", "#solve?list=original")
    expect(solve.part("label")).to_have_text("Your opener")


def test_the_rarer_words_unfold_and_follow_the_position(warm):
    page = warm.go("#solve?rows=trill:-gggg&list=original").page
    rare = page.locator("[data-part=rare]")
    rare.locator("summary").click()
    expect(rare.get_by_role("button", name="brill")).to_be_visible()
    warm.go("#solve?rows=latch:-gggg&list=original")
    expect(rare.get_by_role("button", name="natch")).to_be_visible()
    rare.locator("summary").click()
