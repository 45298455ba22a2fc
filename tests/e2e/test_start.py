"""Starting on an iPad, without WebAssembly, and from a page that a deploy has left behind."""

import re

import pytest
from playwright.sync_api import expect

from wordle.builder.site import DIST

_AS_AN_IPAD = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Macintosh) Safari/605.1.15" });
self.sections = [];
const note = (bytes) => sections.push(...new Uint8Array(bytes).slice(8, 40));
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
const construct = (_, [bytes]) => (note(bytes), new Module(bytes));
WebAssembly.Module = new Proxy(Module, { construct });
"""
# How Pyodide's two modules with GC begin: its error marker, and its call trampoline.
_GC_MODULES = ("010c035f00", "01200560037f7f7f017f")


@pytest.mark.slow
def test_an_ipad_gets_no_webassembly_gc_in_the_worker(tab):
    def disguise(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=_AS_AN_IPAD + reply.text())

    tab.context.route("**/interpreter.mjs", disguise)
    page = tab.open("#solve?rows=trill:-gggg&list=original").page
    expect(page.get_by_test_id("suggestion")).to_have_attribute("aria-busy", "false")
    compiled = bytes(page.workers[0].evaluate("sections")).hex()
    assert compiled
    assert [start for start in _GC_MODULES if start in compiled] == []


@pytest.mark.parametrize("broken", ["pyodide.asm.wasm", "micropython.wasm", None])
def test_webassembly_that_cannot_compile_is_named(tab, broken):
    if broken:
        reply = {"body": b"\0asm\x09\0\0\0", "content_type": "application/wasm"}
        tab.context.route(f"**/{broken}", lambda route: route.fulfill(**reply))
    else:
        tab.context.add_init_script("delete window.WebAssembly")
    tab.page.goto(tab.url + "#solve")
    notice = tab.page.locator(".notice.error:visible")
    expect(notice).to_contain_text("cannot run Wordpath's WebAssembly")
    expect(tab.page.locator("html")).to_have_attribute("data-engine", "failed")
    tab.page.close()  # or a loader's own error may still come
    tab.faults.clear()


def serve_stale_index(tab, times):
    """The first few requests get an index.html whose app folder is gone. Returns the loads."""
    stale = re.sub(r"app-\w+/", "app-gone/", (DIST / "index.html").read_text("utf-8"))
    loads = []

    def answer(route):
        if route.request.is_navigation_request():
            loads.append(route.request.url)
            if len(loads) <= times:
                return route.fulfill(body=stale, content_type="text/html")
        return route.fallback()

    tab.without_engine().context.route(tab.url, answer)
    return loads


def test_a_page_from_before_a_deploy_reloads_by_itself(tab):
    loads = serve_stale_index(tab, 1)
    tab.page.goto(tab.url + "#solve?rows=crane:--y-g", wait_until="commit")
    tab.ready(engine=False)
    expect(tab.page.get_by_test_id("board")).to_contain_text("crane")
    assert len(loads) == 2
    tab.faults.clear()  # PyScript's, about the files that were gone


def test_a_cache_that_stays_stale_causes_no_loop(tab):
    loads = serve_stale_index(tab, 99)
    tab.page.goto(tab.url, wait_until="commit")
    tab.page.wait_for_function(
        "() => performance.getEntriesByType('navigation')[0].type === 'reload'"
    )
    expect(tab.page.get_by_text("has not finished loading")).to_be_visible()
    expect(tab.page.get_by_text("make serve")).to_have_count(0)
    tab.page.wait_for_load_state("networkidle")
    assert len(loads) == 2
    tab.faults.clear()


def test_a_missing_engine_is_reported_and_can_be_tried_again(tab):
    tab.context.route("**/engine.zip", lambda route: route.fulfill(status=404))
    page = tab.open("#solve", engine=False).page
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    tab.context.unroute("**/engine.zip")
    tab.faults.clear()
    page.get_by_role("button", name="Retry").click()
    tab.ready()
