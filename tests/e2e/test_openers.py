"""What of Openers needs a real browser. tests/page/ has its behaviour."""

from playwright.sync_api import expect

NARROW = {"width": 320, "height": 640}


def test_an_opener_is_judged_and_every_figure_fits_a_narrow_phone(warm):
    warm.page.set_viewport_size(NARROW)
    page = warm.go("#openers?list=original&openers=arose-until").page
    field = page.get_by_label("An opener, or a fixed pair")
    field.fill("crane")
    field.press("Enter")
    expect(page.get_by_test_id("opener-verdict")).to_have_text("CRANE is among the best")
    expect(field).to_have_value("")
    for summary in ("and their words", "Entropy and other figures"):
        warm.pause()
        page.get_by_text(summary).click()
    page.locator(".openers-group").first.click()
    expect(page.get_by_test_id("opener-figures")).to_contain_text("263")
    assert not warm.scrolls_sideways()
    warm.axe()


def test_the_letters_fit_a_narrow_phone(warm):
    warm.page.set_viewport_size(NARROW)
    page = warm.go("#openers?tab=letters&list=original&rows=arose:--y-g&split=until").page
    page.get_by_label("One or more words").fill("until dumpy")
    page.get_by_role("button", name="Count").click()
    expect(page.get_by_test_id("coverage")).to_contain_text("covered")
    expect(page.get_by_test_id("method")).to_contain_text("Proven best")
    assert not warm.scrolls_sideways()
    warm.axe()


def test_cancel_and_resume_keep_the_keyboards_place(warm):
    page = warm.go("#openers?list=today&hard=1&openers=fuzzy").page
    expect(page.get_by_text("Searching after FUZZY")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    warm.pause()
    page.get_by_role("button", name="Resume").press("Enter")
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    warm.go("#solve")
