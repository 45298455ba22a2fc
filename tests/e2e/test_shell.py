"""The shell: views, links, and the engine's start and failure."""

from itertools import pairwise

import pytest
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
    light, dark = "rgb(250, 248, 243)", "rgb(19, 22, 25)"
    cases = [("dark", "", dark), ("dark", "light", light), ("light", "dark", dark)]
    for system, chosen, ground in [*cases, ("light", "", light)]:
        warm.page.emulate_media(color_scheme=system)
        warm.page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", chosen)
        expect(warm.page.locator("body")).to_have_css("background-color", ground)


def test_the_styles_need_no_new_browser_and_the_font_comes_from_the_site(warm):
    assert "light-dark(" not in style_sheet()
    loaded = "[...document.fonts].filter((face) => face.status === 'loaded').map((f) => f.family)"
    assert set(warm.page.evaluate(loaded)) == {"Figtree"}


@pytest.mark.parametrize(("width", "text_px"), [(320, 16), (360, 16), (360, 32), (900, 24)])
def test_the_masthead_is_one_row_in_which_nothing_runs_together(warm, width, text_px):
    page = warm.go("#solve").page
    page.set_viewport_size({"width": width, "height": 640})
    page.evaluate("(px) => { document.documentElement.style.fontSize = px + 'px' }", text_px)
    boxes = page.locator(".masthead :is(.brand, a, button)").evaluate_all(
        "(all) => all.map((each) => [each.getBoundingClientRect(), each.scrollWidth])"
    )
    page.evaluate("document.documentElement.style.fontSize = ''")
    assert all(needed <= box["width"] + 1 for box, needed in boxes)
    assert all(a["right"] <= b["left"] + 0.5 for (a, _), (b, _) in pairwise(boxes))
    assert len(boxes) == 7 and boxes[-1][0]["right"] <= width


def test_tiles_are_plain_unless_marks_are_asked_for(warm):
    page = warm.go("#solve?rows=slate:-g---").page
    mark = "getComputedStyle(document.querySelector('[data-state=correct]'), '::after').display"
    assert page.evaluate(mark) == "none"
    for media in ({"contrast": "more"}, {"forced_colors": "active"}):
        page.emulate_media(**media)
        assert page.evaluate(mark) == "block"
        page.emulate_media(contrast="no-preference", forced_colors="none")
