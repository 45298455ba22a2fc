"""The journal, and the rows of a picture, in the Review view."""

import pytest
from playwright.sync_api import expect

from tests.e2e.test_review import LOST, button, settled, submit
from tests.reading.drawn_boards import Look, draw, encoded
from wordle.rules import rows_of

SHARE = "Wordle 1,590 2/6\n\n⬛⬛⬛⬛⬛ ||TARSE||\n🟩🟩🟩🟩🟩 ||BOUND||"


@pytest.mark.slow
def test_own_games_are_kept_once_and_can_be_reopened_and_removed(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open("#review")
    page = tab.page
    status, games = page.get_by_test_id("journal-status"), page.get_by_test_id("journal-game")
    page.get_by_role("link", name="See an example").click()
    expect(status).to_have_text("Not in your journal")
    button(page, "Edit").click()
    tab.pause()
    button(page, "Review").click()
    expect(page.get_by_test_id("review")).to_be_visible()
    expect(status).to_have_text("Not in your journal")
    tab.go(LOST)
    button(page, "Show the review").click()
    expect(settled(page)).to_contain_text("Not solved")
    expect(status).to_have_text("Not in your journal")
    button(page, "Add it").click()

    for text in SHARE, "tarse bound":
        tab.go("#review?list=today")
        submit(page, text)
        expect(settled(page)).to_contain_text("No. 1,590 · 26 Oct 2025")
        expect(status).to_have_text("In your journal")
    expect(page.get_by_test_id("review-record")).to_contain_text("BOUND")
    page.get_by_text("that still fitted").click()
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".words li", has_text="block")).to_contain_text("used")
    skill = page.get_by_test_id("skill").inner_text()
    button(page, "Share").click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith(f"Wordle 1,590 2/6\n\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n\nSkill {skill},")

    page.get_by_test_id("journal-open").click()
    expect(games).to_contain_text(["WATCH not solved", "BOUND in 2"])
    expect(page.locator(".journal-chart circle")).to_have_count(4)
    tab.axe()
    games.get_by_role("link", name="BOUND").click()
    expect(settled(page).get_by_test_id("skill")).to_have_text(skill)
    page.go_back()
    tab.without_engine().reload(engine=False)
    count = page.get_by_test_id("journal").locator("[data-figure=games]")
    button(page, "Remove BOUND in 2").click()
    expect(count).to_have_text("1")
    tab.pause()
    button(page, "Undo").click()
    expect(count).to_have_text("2")


def test_a_pictures_rows_can_be_corrected_and_a_refusal_leaves_them(warm):
    def choose(content):
        file = {"name": "board.png", "mimeType": "image/png", "buffer": content}
        page.get_by_test_id("image-input").set_input_files(file)

    page = warm.go("#review?list=original").page
    rows = (("salet", "--y-y"), *rows_of(["drill", "grill"], "grill"))
    choose(encoded(draw(rows, Look())))
    expect(page.get_by_label("Word of row 1")).to_have_value("salet")
    expect(page.locator(".review-blanks [data-doubtful]").first).to_contain_text("Check")
    choose(b"no picture")
    expect(page.locator("#review-error")).not_to_be_empty()
    button(page, "Row 1, tile 5: T yellow").click()
    button(page, "Row 1, tile 5: T green").click()
    page.get_by_label("Word of row 2").fill("frill")
    button(page, "Review").click()
    expect(settled(page).locator("[data-way=game] .tiles")).to_have_text(
        ["salet", "frill", "grill"]
    )
    button(page, "New review").click()


def test_the_same_rows_of_two_puzzles_are_two_games_and_a_new_day_moves_one(tab):
    page = tab.open("#review").page
    for number, day in ("1,590", "26 Oct 2025"), ("1,594", "30 Oct 2025"):
        tab.go("#review?list=today")
        submit(page, SHARE.replace("1,590", number))
        expect(settled(page)).to_contain_text(day)
        expect(page.get_by_test_id("journal-status")).to_have_text("In your journal")
    page.get_by_label("Puzzle of").fill("2025-11-02")
    expect(settled(page)).to_contain_text("2 Nov 2025")
    expect(page.get_by_test_id("journal-status")).to_have_text("In your journal")
    page.get_by_test_id("journal-open").click()
    expect(page.get_by_test_id("journal-game")).to_contain_text(["2 Nov 2025", "26 Oct 2025"])
    expect(page.get_by_test_id("journal-game")).to_have_count(2)
