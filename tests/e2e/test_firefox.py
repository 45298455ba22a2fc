"""The main flows in a real Firefox, through Selenium: `make test-firefox`."""

import pytest
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.e2e.browsers import find_firefox, find_geckodriver
from tests.e2e.harness import FULL_VIEWS, hosted
from wordle import score
from wordle.builder.site import DIST

pytestmark = pytest.mark.firefox
SETTLED = '[data-testid="suggestion"][aria-busy="false"]'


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


@pytest.fixture(scope="module")
def firefox():
    assert find_firefox(), "There is no Firefox: `make test-firefox` installs one."
    options = FirefoxOptions()
    options.binary_location = find_firefox()
    options.add_argument("--headless")
    service = FirefoxService(find_geckodriver())
    with hosted(DIST) as host, Firefox(options, service) as driver:
        driver.set_window_size(1280, 900)
        window = Window(driver, host)
        window.open("#solve?list=original")
        yield window


def test_solve_is_won_by_tapping(firefox):
    for number in range(1, 7):
        guess, row = firefox.text(SETTLED), f".board .tiles:nth-child({number})"
        for place, mark in enumerate(score(guess, "block"), 1):
            for _ in range("-yg".index(mark)):
                firefox.find(f"{row} .tile:nth-child({place})").click()
        firefox.find(f"{row} .solve-action").click()
        if guess == "block":
            break
    assert firefox.text("[data-won] [data-part=answer]") == "block"


def test_solve_is_won_by_typing(firefox):
    firefox.find("[data-part=restart]").click()
    guess = "adieu"
    while guess != "crypt":
        firefox.type(guess, score(guess, "crypt"), Keys.ENTER)
        guess = firefox.text(SETTLED)
    firefox.type("22222", Keys.ENTER)
    assert firefox.text("[data-won] [data-part=answer]") == "crypt"


def test_a_game_in_play_and_every_view_survive_the_server_going(firefox):
    scored = ".board .tiles:has([data-state=absent])"
    firefox.go("#play")
    firefox.find("dialog[open]")
    firefox.type(Keys.ESCAPE, "qajaq", Keys.ENTER)
    assert firefox.text(scored) == "qajaq"
    firefox.find('html[data-offline="ready"]')
    firefox.host.shutdown()
    firefox.host.server_close()
    firefox.open("#play")
    assert firefox.text(scored) == "qajaq"
    for link, finished in FULL_VIEWS.values():
        firefox.go(link)
        assert firefox.find(finished).is_displayed()
