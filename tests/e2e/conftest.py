"""The built site in a real Chromium: under a sub-path, with no special headers."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.browsers import launch_chromium
from tests.e2e.harness import PATIENCE_MS, Tab, hosted
from wordle.builder.site import DIST

expect.set_options(timeout=PATIENCE_MS)
pytest.register_assert_rewrite("tests.e2e.main_flows")
collect_ignore = ["test_webkit.py"]  # `make test-webkit` names it


@pytest.fixture(scope="session")
def site():
    """The address of dist/."""
    assert (DIST / "index.html").is_file(), "The site is not built: run `make build`."
    with hosted(DIST) as host:
        yield host.url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def new_tab(browser, site):
    """Makes tabs with empty storage. Takes Playwright's context options, such as timezone_id."""
    tabs = []

    def make(url=site, **options):
        tabs.append(Tab(browser, url, **options))
        return tabs[-1]

    yield make
    for tab in tabs:
        tab.close()
    for tab in tabs:
        tab.check()


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture(scope="session")
def _warm_tab(browser, site):
    tab = Tab(browser, site).open("#solve")
    yield tab
    tab.close()


@pytest.fixture
def warm(_warm_tab):
    """One tab for the whole run, its engine started. Move it with `go`; leave its storage alone."""
    yield _warm_tab
    _warm_tab.reset()
    _warm_tab.check()
