"""Solve with another number of rows than six."""

from playwright.sync_api import expect

from tests.e2e.solving import Solve

RHYMES = "list=original&hard=1&rows=light:-gggg"


def test_where_no_strategy_always_wins_it_says_so_until_there_are_rows_enough(warm):
    solve = Solve(warm).go(RHYMES + "&max=3")
    expect(solve.rows).to_have_count(3)
    expect(solve.part("explanation")).to_contain_text("No strategy is sure to win")
    expect(solve.part("expected-label")).to_have_text("chance to win")
    solve.page.get_by_label("Rows").select_option("12")
    expect(solve.rows).to_have_count(12)
    expect(solve.part("expected-label")).to_have_text("guesses to go")
    solve.settled()
    assert solve.link().endswith("&max=12") and "sure" not in solve.part("explanation").inner_text()
    solve.button("Undo").click()
    expect(solve.page.get_by_label("Rows")).to_have_value("3")
    solve.page.keyboard.type("might-gggg\nnight-gggg\n")
    expect(solve.part("hint")).to_have_text("All three rows are used.")
    solve.go()


def test_twenty_rows_keep_the_open_one_in_view(warm):
    solve = Solve(warm).go("list=original&max=20&rows=" + ",".join(["light:-gggg"] * 18))
    solve.settled()
    expect(solve.rows.nth(18)).to_be_in_viewport(ratio=0.99)
    expect(solve.page.locator(".keyboard")).to_be_in_viewport(ratio=0.99)
    assert solve.tile(18, 0).bounding_box()["width"] >= 30 and not warm.scrolls_sideways()
    solve.page.get_by_label("Rows").select_option("6")
    expect(solve.page.locator("#toast")).to_contain_text("has 18 rows")
    expect(solve.page.get_by_label("Rows")).to_have_value("20")
    solve.page.evaluate("document.activeElement.blur()")
    solve.page.keyboard.type("nightggggg\n")
    expect(solve.part("label")).to_have_text("Solved in 19 of 20")
    expect(solve.part("review")).to_be_hidden()
    solve.go()
    expect(solve.rows).to_have_count(6)
