"""Two days of a player who solves the Times' puzzle, with the clock in their hands."""

from datetime import datetime

from playwright.sync_api import expect

from tests.e2e.harness import DESKTOP
from tests.e2e.solving import Solve
from wordle import score

ANSWER = "pecan"  # which the shipped history lacks
ROWS = [f"{guess}:{score(guess, ANSWER)}" for guess in ("tarse", "clean", ANSWER)]
BEFORE_THE_WIN = "rows=" + ",".join(ROWS[:2])


def test_a_nudge_a_win_its_review_and_the_day_after(new_tab):
    tab = new_tab(timezone_id="UTC", viewport=DESKTOP)
    solve, page = Solve(tab), tab.page
    answer_chip = solve.part("words").locator(".chip", has_text=ANSWER)
    tab.context.clock.set_fixed_time(datetime.fromisoformat("2026-03-01T08:00Z"))
    tab.open("#solve")
    solve.button("Just a nudge").click()
    page.keyboard.type(ROWS[0] + "\n")
    tab.pause()
    solve.button("Give me a hint").click()
    expect(page.get_by_test_id("nudge")).to_contain_text("are left")
    assert ANSWER not in solve.markup()

    page.keyboard.type(f"{ROWS[1]}\n{ROWS[2]}\n")
    expect(solve.part("ending")).to_contain_text("pecan in three")
    solve.part("history-offer").get_by_role("button", name="Yes, record it").click()
    expect(page.get_by_test_id("recorded")).to_contain_text("PECAN is recorded")

    tab.pause()
    page.get_by_role("link", name="Review game").click()
    expect(page.get_by_test_id("review-headline")).to_contain_text("PECAN in three")
    expect(page.get_by_test_id("journal-status")).to_contain_text("In your journal")
    skill = page.get_by_test_id("skill").text_content()
    assert 0 <= int(skill) <= 99

    solve.go(BEFORE_THE_WIN)
    solve.button("Best guess").click()
    expect(solve.part("words")).to_contain_text("Past answers end")
    expect(answer_chip).to_be_visible()
    expect(answer_chip).not_to_contain_text("used")

    tab.context.clock.set_fixed_time(datetime.fromisoformat("2026-03-02T08:00Z"))
    tab.open("#solve")
    expect(page.locator("main")).to_contain_text("Start with")
    solve.go(BEFORE_THE_WIN)
    expect(answer_chip).to_contain_text("used")
    tab.go("#review?journal=1")
    expect(page.get_by_test_id("journal-game")).to_have_count(1)
    expect(page.get_by_test_id("journal-game")).to_contain_text(ANSWER, ignore_case=True)
    expect(page.get_by_test_id("journal-game")).to_contain_text(skill)
