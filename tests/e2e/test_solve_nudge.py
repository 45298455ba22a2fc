"""Solve as a companion: help that does not spoil, everyday words, and pictures."""

import re

from playwright.sync_api import expect

from tests.e2e.solving import Solve
from tests.reading.drawn_boards import Look, draw, encoded
from wordle.rules import rows_of

BLINK = "rows=slate:-g---,kombu:y--y-&list=original"
SPOILERS = re.compile(r"blink|\d (?:rarer )?words? (?:left|fits?)")
PLACES = """() => [...document.querySelectorAll(".solve-word, .board, .solve-tools, .keyboard")]
  .map((part) => JSON.stringify(part.getBoundingClientRect()))"""


def spoilers(solve):
    return SPOILERS.findall(solve.markup())


def test_a_nudge_spoils_nothing_until_asked_and_is_remembered(tab):
    solve, page = Solve(tab.open("#solve?" + BLINK)), tab.page
    said, hint = page.get_by_test_id("nudge"), solve.part("next-hint")
    expect(solve.part("left-title")).to_have_text("1 word left")
    places = page.evaluate(PLACES)[1:]
    page.get_by_role("switch", name="Nudge").check()
    expect(said).to_contain_text("No spoilers")
    assert (spoilers(solve), solve.row(2), page.evaluate(PLACES)[1:]) == ([], "", places)
    assert solve.link() == f"#solve?{BLINK}&nudge=1"

    page.keyboard.type("cra ne")
    solve.button("Is this a good guess?").click()
    expect(said).to_contain_text("CRANE takes 1.00 more guesses than the best")
    assert spoilers(solve) == []
    tab.axe()
    page.keyboard.press("Escape")
    expect(said).to_contain_text("No spoilers")

    for count, text in enumerate(("1 word of the original list", "No letter repeats"), 1):
        tab.double_tap(hint)
        expect(said).to_contain_text(text)
        expect(solve.part("hints").locator("li")).to_have_count(count)
        tab.pause()
    tab.open("#solve?" + BLINK)
    expect(said).to_have_text("No letter repeats.")
    for text in ("A useful letter", "it is there", "The best guess is BLINK"):
        assert spoilers(solve) == []
        hint.click()
        expect(said).to_contain_text(text)
        tab.pause()
    expect(hint).to_be_disabled()

    solve.go("rows=tarse:----g,lucid:---yy,diode:-y-gg&list=original")
    expect(solve.part("problem")).to_contain_text("Check the colours")
    assert (spoilers(solve), "imide" in solve.markup()) == ([], False)
    solve.go("rows=crane:g----,cloud:-----")
    expect(solve.part("problem")).to_contain_text("contradict")
    expect(hint).to_be_hidden()
    solve.go(BLINK)
    page.get_by_role("switch", name="Nudge").uncheck()
    expect(solve.suggestion).to_have_text("blink")


def test_an_everyday_word_stands_beside_an_obscure_one_or_takes_its_place(warm):
    solve, page = Solve(warm).go("rows=salet:-----&list=original"), warm.page
    everyday = solve.part("everyday")
    expect(everyday).to_have_text(re.compile(r"or round \+0\.\d+"))
    assert solve.settled() == "courd"
    expect(solve.part("chance")).to_be_hidden()
    for width in (320, 1000, 360):
        page.set_viewport_size({"width": width, "height": 640})
        places = page.evaluate(PLACES)
        everyday.evaluate("(button) => { button.hidden = true }")
        assert page.evaluate(PLACES) == places
        everyday.evaluate("(button) => { button.hidden = false }")
    everyday.click()
    assert solve.row(1) == "round"
    page.keyboard.press("Escape")
    assert solve.go("rows=salet:-----&list=original&common=1").settled() == "round"
    expect(page.get_by_role("switch", name="Everyday words")).to_be_checked()
    expect(everyday).to_be_hidden()


def test_a_picture_is_one_step_and_its_doubts_are_pointed_out(warm):
    solve, page = Solve(warm).go(BLINK + "&nudge=1"), warm.page
    rows, doubtful = rows_of(["crane", "moist", "vocal"], "local"), page.locator("[data-doubtful]")

    def give(rows, **look):
        png = encoded(draw(rows, Look(**look)))
        picture = {"name": "board.png", "mimeType": "image/png", "buffer": png}
        page.get_by_test_id("image-input").set_input_files(picture)

    before = solve.link()
    give([("", pattern) for _, pattern in rows])
    expect(page.locator("#banners")).to_contain_text("no letters")
    assert solve.link() == before

    give([*rows, *rows, rows[0]], screen="crop")
    expect(page.locator("#banners")).to_contain_text("seven rows")
    assert solve.link() == before

    give(rows, toast=0.6)
    expect(solve.part("hint")).to_contain_text("Check row 1")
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
