"""The main flows in WebKitGTK, which has Safari's engine: `make test-webkit`."""

import shutil

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.e2e.browsers import find_webkit
from tests.e2e.main_flows import MainFlows, opened


@pytest.fixture(scope="module")
def window():
    assert find_webkit(), "There is no WebKitGTK: `make test-webkit` installs it."
    options = WebKitGTKOptions()
    options.binary_location = find_webkit()
    options.add_argument("--automation")
    service = WebKitGTKService(shutil.which("WebKitWebDriver"))
    with opened(WebKitGTK(options=options, service=service)) as window:
        yield window


class TestWebKit(MainFlows):
    pass
