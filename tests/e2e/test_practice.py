"""What of Practice needs a real browser. tests/page/ has its behaviour."""

from playwright.sync_api import expect


def test_a_position_is_solved_on_a_narrow_phone(warm):
    warm.page.set_viewport_size({"width": 320, "height": 568})
    page = warm.go("#practice?rows=water:-gg--,catch:-gggg&list=likely").page
    expect(page.get_by_test_id("position")).to_contain_text("5 left")
    expect(page.get_by_role("toolbar", name="Keyboard")).to_be_in_viewport(ratio=1)
    warm.axe()
    page.keyboard.type("match")
    page.get_by_role("button", name="Enter").dblclick()
    verdict = page.get_by_test_id("verdict")
    expect(verdict).to_contain_text("BLIMP tests four first letters")
    expect(verdict).to_be_focused()
    assert not warm.scrolls_sideways()
    warm.axe()
    page.keyboard.type("blimp\n")
    expect(verdict).to_contain_text("Solved")
    warm.pause()
    page.get_by_role("link", name="Today's five").click()
    expect(page.get_by_test_id("position")).to_contain_text("left")
    page.get_by_role("button", name="Skip").dblclick()
    expect(page.locator("[aria-current=step]")).to_have_text("2")
    warm.go("#practice?step=6")
    expect(page.get_by_test_id("practice-result")).to_contain_text("0 of 5 solved")
    warm.axe()
