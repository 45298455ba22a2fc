"""Every view, at every size and in every palette."""

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import DESKTOP, FULL_VIEWS

SCREENS = {
    "a narrow phone": {"width": 320, "height": 568},
    "a phone on its side": {"width": 568, "height": 320},
    "a desktop at 200% zoom": {"width": 640, "height": 400},
    "a tablet": {"width": 880, "height": 1100},
    "a desktop": DESKTOP,
}
_OFF_SCREEN_CONTROLS = """() => [...document.querySelectorAll("a, button, input, select")]
  .filter((control) => control.checkVisibility() && !control.closest(".scrolls"))
  .filter((control) => {
    const box = control.getBoundingClientRect();
    return box.left < -1 || box.right > innerWidth + 1;
  })
  .map((control) => control.outerHTML)"""


@pytest.mark.parametrize("view", FULL_VIEWS)
def test_a_view_fits_every_screen_and_has_no_wcag_fault(warm, view):
    link, finished = FULL_VIEWS[view]
    page = warm.go(link).page
    page.keyboard.press("Escape")
    expect(page.locator(finished).first).to_be_visible()
    expect(page.locator("h1")).to_have_count(1)
    for name, size in SCREENS.items():
        page.set_viewport_size(size)
        assert not warm.scrolls_sideways(), name
        assert page.evaluate(_OFF_SCREEN_CONTROLS) == [], name
    page.set_viewport_size(SCREENS["a narrow phone"])
    warm.axe()


def test_the_views_and_settings_are_reached_by_keyboard_alone(warm):
    page = warm.go("#solve").page
    page.get_by_role("link", name="Solve", exact=True).focus()
    for view in ("review", "paths", "openers"):
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator("html")).to_have_attribute("data-view", view)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Settings")).to_be_focused()


def test_advice_is_announced(warm):
    page = warm.go("#solve?rows=trill:-gggg&list=original&hard=1").page
    expect(page.locator("[data-testid=spoken][role=status]")).to_contain_text("2.50 more guesses")


def test_the_keyboard_keeps_its_place_when_its_control_goes(warm):
    page = warm.go("#solve?rows=slate:-g---&list=original").page
    page.get_by_test_id("advice").get_by_role("button", name="more").press("Enter")
    expect(page.locator("[data-testid=advice]:focus-within")).to_be_visible()
    warm.go("#solve?rows=slate:ggggg&list=original")
    page.get_by_role("link", name="Review game").press("Enter")
    expect(page.locator("main")).to_be_focused()


@pytest.mark.parametrize(
    ("link", "result"),
    [
        ("#paths?word=blink", "[data-testid=trail] li:last-child"),
        ("#review?example=1", "[data-testid=turn]"),
        ("#openers?list=original&openers=crane", ".openers-scale"),
    ],
)
def test_a_result_is_on_a_phones_first_screen(warm, link, result):
    expect(warm.go(link).page.locator(result).last).to_be_in_viewport()
