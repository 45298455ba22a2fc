"""The service worker: no server, an update, and an update that is cut short."""

import re
import time

import pytest
from playwright.sync_api import expect

from bench.browser import timed_reply
from tests.e2e.harness import FULL_VIEWS, PATIENCE_MS, hosted
from wordle.builder import markup, site
from wordle.page.settings.view import MANUAL

SCORED = re.compile("absent|present|correct")
DICTIONARY = "#solve?rows=arose:--y-g,until:-----&list=dictionary"
HAS_DICTIONARY = """async () => !!(await caches.match(glue.app + "data/words/dictionary.txt"))"""
HAS_LEAF = """async () => !!(await caches.match(glue.app + "data/built/book-today/ouija.xz"))"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const found = new Promise((resolve) => (registration.onupdatefound = resolve));
  await registration.update();
  await found;
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""


@pytest.fixture
def host(tmp_path):
    site.build_site(tmp_path)
    with hosted(tmp_path) as running:
        yield running


def visit(new_tab, host, link):
    tab = new_tab(host.url, service_workers="allow").open(link)
    expect(tab.page.locator("html")).to_have_attribute("data-offline", "ready")
    # Without this, the browser's own cache could stand in for the service worker's.
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    return tab


def release(folder, monkeypatch):
    """Publish a version whose style sheet can be told from the first one's."""
    styles = markup.style_sheet()
    monkeypatch.setattr(markup, "style_sheet", lambda: styles + "body { order: 2 }")
    site.build_site(folder)


@pytest.mark.slow
def test_an_update_arrives_whole_or_not_at_all(new_tab, host, tmp_path, monkeypatch):
    tab = visit(new_tab, host, "#play")
    page, body = tab.page, tab.page.locator("body")
    page.keyboard.press("Escape")
    page.keyboard.type("qajaq\n")
    expect(page.locator(".play-board .tile").first).to_have_attribute("data-state", SCORED)
    release(tmp_path, monkeypatch)

    host.refuses = lambda path: path.endswith("engine.zip")
    assert page.evaluate(UPDATE) == "redundant"
    host.refuses = lambda path: False
    (archive,) = tmp_path.glob("app-*/engine.zip")
    whole = archive.read_bytes()
    archive.write_bytes(whole[:1000])
    assert page.evaluate(UPDATE) == "redundant"
    host.refuses = lambda path: True
    tab.reload()
    expect(body).to_have_css("order", "0")

    archive.write_bytes(whole)
    host.refuses = lambda path: False
    assert page.evaluate(UPDATE) == "activated"
    host.refuses = lambda path: True
    expect(body).to_have_css("order", "0")
    page.locator("#banners").get_by_role("button", name="Reload").click()
    expect(body).to_have_css("order", "2")
    tab.ready()
    expect(page.locator(".play-board .tiles").first).to_have_text("qajaq")


def test_every_view_works_with_the_server_gone(new_tab, host):
    tab = visit(new_tab, host, DICTIONARY)
    deadline = time.monotonic() + PATIENCE_MS / 1000
    expect(tab.page.get_by_test_id("suggestion")).not_to_be_empty()
    while not tab.page.evaluate(HAS_DICTIONARY):
        assert time.monotonic() < deadline
    page = tab.page
    session = tab.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    host.shutdown()
    host.server_close()
    tab.open(DICTIONARY)
    expect(page.get_by_test_id("suggestion")).to_have_text(re.compile("^[a-z]{5}$"))
    for link, finished in FULL_VIEWS.values():
        expect(tab.go(link).page.locator(finished).first).to_be_visible()
    tab.go("#play")
    page.keyboard.press("Escape")
    page.keyboard.type("qajaq\n")
    expect(page.locator(".play-board .tile").first).to_have_attribute("data-state", SCORED)


def test_an_openers_leaf_is_kept_once_fetched_and_another_is_searched_offline(new_tab, host):
    tab = visit(new_tab, host, "#play")

    def source(opener):
        rows = [[opener, "yy---"]]
        return timed_reply(tab, "solve.advise", list="today", rows=rows)[0]["source"]

    source("ouija")
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not tab.page.evaluate(HAS_LEAF):
        assert time.monotonic() < deadline
    host.shutdown()
    host.server_close()
    tab.reload()
    assert (source("ouija"), source("trash")) == ("book", "search")


def test_the_copy_is_tried_again_after_a_file_was_refused(new_tab, host):
    host.refuses, host.refusal = lambda path: path.endswith("licences.txt"), 503
    tab = new_tab(host.url, service_workers="allow").open("#solve")
    html = tab.page.locator("html")
    expect(html).to_have_attribute("data-offline", "failed")
    tab.page.get_by_role("button", name="Settings", exact=True).click()
    tab.pause()
    tab.page.get_by_role("button", name="Install the app").click()
    expect(tab.page.get_by_test_id("offline")).to_contain_text("could not be saved")
    host.refuses = lambda path: False
    expect(html).to_have_attribute("data-offline", "ready")
    expect(tab.page.get_by_test_id("offline")).to_contain_text("is ready for use offline")


def test_a_list_that_was_used_is_stored_whole_and_settings_names_the_rest(new_tab, host):
    tab = visit(new_tab, host, "#solve?list=english-6&rows=satire:-yy--y")
    page, offline = tab.page, tab.page.get_by_test_id("offline")
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while "english-6" in page.evaluate("glue.fetchText(glue.app + 'not-stored')"):
        assert time.monotonic() < deadline
    for name in ("Settings", "Install the app"):
        tab.pause()
        page.get_by_role("button", name=name).click()
    expect(offline).to_contain_text("Four letters, Seven letters, Eight letters")
    tab.axe()
    offline.get_by_role("button").click()
    expect(offline).to_contain_text("All of Wordpath is ready")
    host.refuses = lambda path: True
    for link, opener in ("list=english-6&hard=1", "salter"), ("list=english-4", "tale"):
        expect(tab.open("#solve?" + link).page.get_by_test_id("suggestion")).to_have_text(opener)
    page.goto(tab.url + MANUAL)
    page.get_by_role("link", name="Solve", exact=True).click()
    expect(page.get_by_role("heading", name="Just a nudge")).to_be_visible()
    tab.axe()


def test_the_matrix_is_loaded_offline_too_and_nothing_waits_for_it(new_tab, host):
    host.refuses = lambda path: path.endswith("matrix.xz")
    page = new_tab(host.url).open("#solve?rows=fuzzy:-----&list=original").page
    expect(page.get_by_test_id("suggestion")).to_have_text(re.compile("^[a-z]{5}$"))
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    assert page.locator("html").get_attribute("data-matrix") is None

    host.refuses = lambda path: False
    tab = visit(new_tab, host, "#play")
    expect(tab.page.locator("html")).to_have_attribute("data-matrix", "ready")
    host.refuses = lambda path: True
    tab.reload()
    expect(tab.page.locator("html")).to_have_attribute("data-matrix", "ready")
