"""The README's pictures, taken from the built site: python -m bench.screenshots."""

from base64 import b64encode
from datetime import datetime
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.e2e.browsers import launch_chromium
from tests.e2e.harness import DESKTOP, Tab, hosted
from wordle.builder.site import DIST

FOLDER = Path(__file__).parent.parent / "docs/img"
_NOW = datetime(2026, 3, 6, 12)  # fixes the daily word
_TYPED = "crane\nlouse\nspelt\nsme"
_SOLVE = "#solve?rows=audio:---y-,stern:g----"
_PRACTICE = "#practice?rows=water:-gg--,catch:-gggg&list=likely"
_PHONE = {"width": 390, "height": 780}
_STYLE = """
body { display: flex; gap: 20px; height: fit-content; width: max-content; margin: 0; padding: 1px }
img { border-radius: 18px; box-shadow: 0 0 0 1px #82878d }"""


def play(tab: Tab) -> Page:
    page: Page = tab.go("#play").page
    page.keyboard.press("Escape")
    page.wait_for_selector("[data-words=ready]")
    page.keyboard.type(_TYPED)
    return page


def solve(tab: Tab) -> Page:
    page: Page = tab.go(_SOLVE).page
    page.wait_for_selector("[data-testid=outcome]")
    return page


def practice(tab: Tab) -> Page:
    page: Page = tab.go(_PRACTICE).page
    page.wait_for_selector("[data-testid=position]")
    page.keyboard.type("match\n")
    page.wait_for_selector("[data-testid=verdict]")
    return page


def review(tab: Tab) -> Page:
    page: Page = tab.go("#review?example=1").page
    page.wait_for_selector("[data-testid=lesson] .tile")
    return page


def _settled(page: Page) -> Page:
    page.wait_for_timeout(2000)  # for the rows to flip, and for the lists to fill
    return page


def save_side_by_side(browser: Browser, pictures: list[bytes], path: Path) -> None:
    page = browser.new_page()
    images = "".join(f'<img src="data:image/png;base64,{b64encode(p).decode()}">' for p in pictures)
    page.set_content(f"<style>{_STYLE}</style>{images}")
    page.locator("body").screenshot(path=path, omit_background=True)


def main() -> None:
    with hosted(DIST) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        tab = Tab(browser, host.url, viewport=_PHONE)
        tab.context.clock.set_fixed_time(_NOW)
        tab.open("#solve")
        phones = [_settled(view(tab)).screenshot() for view in (play, solve, review, practice)]
        save_side_by_side(browser, phones, FOLDER / "phones.png")
        tab.page.set_viewport_size(DESKTOP)
        _settled(solve(tab)).screenshot(path=FOLDER / "desktop.png")
        tab.check()


if __name__ == "__main__":
    main()
