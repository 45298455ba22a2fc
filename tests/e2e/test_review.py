"""Review in a browser: the main flow, focus and layout. tests/page has the rest."""

from playwright.sync_api import expect

SHARE = "Wordle 1,590 3/6*\n\n⬛🟩⬛⬛⬛\n⬛🟩⬛🟩🟩\n🟩🟩🟩🟩🟩"
LOST = (
    "#review?rows=slate:--yy-,round:-----,batch:-gggg,catch:-gggg,match:-gggg,patch:-gggg"
    "&list=original&answer=watch"
)
NARROWEST = {"width": 320, "height": 640}


def press(tab, name):
    tab.pause()
    tab.page.get_by_role("button", name=name, exact=True).click()


def settled(page):
    expect(page.get_by_test_id("review")).to_have_attribute("aria-busy", "false")
    return page.get_by_test_id("review")


def submit(page, text):
    page.get_by_label("Your guesses").fill(text)
    page.keyboard.press("Control+Enter")


def check_layout(tab):
    assert not tab.scrolls_sideways()
    tab.axe()


def test_a_share_gets_its_words_by_keyboard_and_then_another_day(new_tab):
    tab = new_tab(viewport=NARROWEST).open("#review")
    page = tab.page
    check_layout(tab)
    submit(page, SHARE)
    expect(page.get_by_label("Word of row 1")).to_be_focused()
    page.keyboard.type("slatecronyblink\n")
    expect(page.get_by_role("alert")).to_contain_text("Row 2 (CRONY) shows")
    expect(page.get_by_role("alert").locator(".tiles").first).to_have_accessible_name(
        "absent, correct, absent, correct, correct"
    )
    expect(page.get_by_label("Word of row 2")).to_be_focused()
    check_layout(tab)
    page.get_by_label("Word of row 2").fill("clunk")
    tab.pause()
    page.keyboard.press("Enter")
    expect(settled(page).get_by_test_id("options")).to_contain_text("No. 1,590 · Hard")

    page.get_by_test_id("options").click()
    page.get_by_role("dialog").get_by_label("The puzzle's date").press_sequentially("11022025")
    expect(page.get_by_test_id("options")).to_contain_text("2 Nov 2025")
    check_layout(tab)
    page.keyboard.press("Escape")
    expect(settled(page).get_by_test_id("journal-status")).to_have_text("In your journal")
    tab.double_tap(page.get_by_role("button", name="Remove"))
    expect(page.get_by_test_id("journal-status")).to_have_text("Not in your journal")

    press(tab, "New review")
    submit(page, "slate batch catch hatch match patch")
    settled(page)
    press(tab, "It was not")
    expect(page.get_by_label("The answer")).to_be_focused()
    page.keyboard.type("watch\n")
    expect(page.get_by_test_id("review-headline")).to_have_text("WATCH got away")


def test_a_lost_game_and_all_that_it_opens_fit_the_narrowest_phone(warm):
    page = warm.go(LOST).page
    page.set_viewport_size(NARROWEST)
    check_layout(warm)
    press(warm, "Show the review")
    expect(page.get_by_test_id("review-headline")).to_be_focused()
    expect(settled(page).get_by_test_id("lesson")).to_contain_text("One thing to learn")
    check_layout(warm)
    for opener in (
        page.get_by_test_id("turn").nth(4),
        page.get_by_role("button", name="Beside the solver"),
        page.get_by_role("button", name="The figures"),
    ):
        warm.pause()
        opener.click()
        body = page.locator(".dialog-body")
        assert body.evaluate("(body) => body.scrollWidth <= body.clientWidth")
        warm.axe()
        page.keyboard.press("Escape")
