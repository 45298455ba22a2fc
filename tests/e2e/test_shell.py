"""The shell: views, links, and the engine's start and failure."""

from playwright.sync_api import expect

from wordle.builder.markup import style_sheet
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


def test_the_theme_follows_the_system_unless_one_is_chosen(warm):
    light, dark = "rgb(247, 245, 239)", "rgb(20, 23, 26)"
    cases = [("dark", "", dark), ("dark", "light", light), ("light", "dark", dark)]
    for system, chosen, ground in [*cases, ("light", "", light)]:
        warm.page.emulate_media(color_scheme=system)
        warm.page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", chosen)
        expect(warm.page.locator("body")).to_have_css("background-color", ground)


def test_the_styles_need_no_new_browser_and_no_font_of_their_own():
    styles = style_sheet()
    assert "light-dark(" not in styles
    assert "--font: system-ui," in styles
