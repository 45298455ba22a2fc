"""The main flows through Selenium, for the browsers other than Chromium."""

import time
from contextlib import contextmanager

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.e2e.harness import FULL_VIEWS, hosted
from wordle import score
from wordle.builder.site import DIST

SETTLED = '[data-testid="suggestion"][aria-busy="false"]'
_HASTE_SECONDS = 0.4  # after which a second tap counts


class Window:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host

    def open(self, link):
        self.driver.get("about:blank")
        self.driver.get(self.host.url + link)
        self.find('html[data-engine="ready"]')

    def go(self, link):
        self.driver.execute_script("location.hash = arguments[0]", link)

    def find(self, selector):
        wait = WebDriverWait(self.driver, 180, poll_frequency=0.1)
        return wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def text(self, selector):
        return self.find(selector).get_attribute("textContent")

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()


@contextmanager
def opened(driver):
    with hosted(DIST) as host, driver:
        driver.set_window_size(1280, 900)
        window = Window(driver, host)
        window.open("#solve?list=original")
        yield window


class MainFlows:
    """They run in this order, in the one `window` that a subclass's module provides."""

    def test_solve_is_won_by_tapping(self, window):
        for number in range(1, 7):
            guess, row = window.text(SETTLED), f".step:nth-child({number}) .tiles"
            for place, mark in enumerate(score(guess, "block"), 1):
                for _ in range("-yg".index(mark)):
                    window.find(f"{row} .tile:nth-child({place})").click()
            time.sleep(_HASTE_SECONDS)
            window.find("[data-testid=confirm]").click()
            if guess == "block":
                break
        assert window.text("[data-testid=answer]") == "block"

    def test_solve_is_won_by_typing(self, window):
        time.sleep(_HASTE_SECONDS)
        window.find("[data-testid=ending] button").click()
        window.find(".solve:not(:has([data-testid=ending]))")
        guess, rows = "adieu", 1
        while guess != "crypt":
            window.type(guess, score(guess, "crypt"), Keys.ENTER)
            rows += 1
            window.find(f".step:nth-child({rows})")  # a driver may return before its keys arrive
            guess = window.text(SETTLED)
        window.type("22222", Keys.ENTER)
        assert window.text("[data-testid=answer]") == "crypt"

    def test_back_closes_a_dialog(self, window):
        link = window.driver.current_url
        window.find("#open-settings").click()
        window.find("dialog[open]")
        window.driver.execute_script("history.back()")
        window.find("body:not(:has(dialog))")
        assert window.driver.current_url == link

    def test_a_game_in_play_and_every_view_survive_the_server_going(self, window):
        scored = ".play-board .tiles:has([data-state=absent])"
        window.go("#play")
        window.find("dialog[open]")
        window.type(Keys.ESCAPE, "qajaq", Keys.ENTER)
        assert window.text(scored) == "qajaq"
        window.find('html[data-offline="ready"]')
        window.host.shutdown()
        window.host.server_close()
        window.open("#play")
        assert window.text(scored) == "qajaq"
        for link, finished in FULL_VIEWS.values():
            window.go(link)
            assert window.find(finished).is_displayed()
