"""The shell: views, links, and the engine's start and failure."""

from playwright.sync_api import expect

from wordle.builder.node import ROOT
from wordle.builder.site import DIST


def test_a_first_visit_opens_play_and_a_later_one_the_last_view(tab):
    page = tab.without_engine().open(engine=False).page
    expect(page.locator("html")).to_have_attribute("data-view", "play")
    expect(page.get_by_role("progressbar", name="Loading the solver")).to_be_attached()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Paths", exact=True).click()
    expect(page).to_have_title("Paths · Wordpath")
    tab.open(engine=False)
    expect(page.locator("#views [aria-current]")).to_have_text("Paths")


def test_a_damaged_link_gives_a_message_as_text(warm):
    for link, cause in (("#nowhere", "no view called"), ("#solve?rows=%zz<b>", "broken % code")):
        warm.go(link)
        expect(warm.page.locator("#banners")).to_contain_text(cause)
    expect(warm.page.locator("#banners b")).to_have_count(0)
    warm.go("#solve")
    expect(warm.page.locator("#banners .notice:visible")).to_have_count(0)


def test_a_file_address_and_an_unbuilt_checkout_say_what_to_run(browser):
    page = browser.new_page()
    for folder in (DIST, ROOT):
        page.goto((folder / "index.html").as_uri())
        expect(page.get_by_text("make serve")).to_be_visible()
    page.close()
