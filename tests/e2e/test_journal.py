"""The journal in a browser, from what a released version stored. tests/page has the rest."""

from playwright.sync_api import expect

from tests.e2e.test_review import NARROWEST, check_layout, press
from tests.game.test_journal import LOST, WON
from wordle.game import journal


def test_the_journal_needs_no_engine_and_a_double_tap_removes_once(new_tab):
    tab = new_tab(viewport=NARROWEST).without_engine().open("#review?journal=1", engine=False)
    page, games = tab.page, tab.page.get_by_test_id("journal-game")
    expect(page.get_by_test_id("journal")).to_contain_text("Your journal is empty")
    for entry in WON, LOST:
        stored = ["wordpath:journal:" + entry["day"][:7], journal.encoded([entry])]
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", stored)
    tab.reload(engine=False)
    expect(games).to_contain_text(["WATCH got away", "BLINK in three"])
    expect(page.locator(".line-chart circle")).to_have_count(4)
    expect(page.get_by_test_id("habit")).to_be_in_viewport()
    check_layout(tab)
    tab.double_tap(page.get_by_role("button", name="Remove WATCH got away"))
    expect(games).to_have_count(1)
    press(tab, "Undo")
    expect(games).to_have_count(2)
