"""The main flows in a real Firefox: `make test-firefox`."""

import pytest
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

from tests.e2e.browsers import find_firefox, find_geckodriver
from tests.e2e.main_flows import MainFlows, opened

pytestmark = pytest.mark.firefox


@pytest.fixture(scope="module")
def window():
    assert find_firefox(), "There is no Firefox: `make test-firefox` installs one."
    options = FirefoxOptions()
    options.binary_location = find_firefox()
    options.add_argument("--headless")
    with opened(Firefox(options, FirefoxService(find_geckodriver()))) as window:
        yield window


class TestFirefox(MainFlows):
    pass
