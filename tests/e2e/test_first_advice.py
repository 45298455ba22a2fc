"""Solve's advice while the engine is held back."""

import pytest
from playwright.sync_api import expect

from tests.e2e.solving import Solve
from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.jobs import finish
from wordle.page import links
from wordle.page.solve import wording
from wordle.reports import solve as reports

_RECORD_HEADLINES = """() => {
  const headline = document.querySelector("[data-part=headline]");
  const parts = headline.querySelectorAll(".solve-label, .solve-word, .stats");
  const note = () => headlines.add([...parts].map((part) => part.textContent).join());
  window.headlines = new Set();
  note();
  new MutationObserver(note).observe(headline, { subtree: true, childList: true });
}"""


def check_headline(solve, list_name="today", hard=False, common=False, opener=None):
    rows = links.read_rows(links.params_of(solve.link()))
    setting = Setting(lists.named(list_name), hard, common=common)
    advice = finish(reports.advise(setting, rows=rows, opener=opener, runners_up=False))
    assert solve.settled() == advice["guess"]
    expect(solve.part("count")).to_have_text(f"{advice['left']:,}")
    expect(solve.part("expected")).to_have_text(wording.figures(advice)[1][0])


def check_waiting(solve):
    solve.page.evaluate("new Promise((done) => setTimeout(done, 100))")
    expect(solve.part("label")).to_have_text("Loading the solver…")
    expect(solve.suggestion).to_be_empty()


def test_advice_comes_without_the_engine_and_only_where_it_holds(tab):
    fetched = []
    tab.context.on("request", lambda request: fetched.append(request.url))
    solve = Solve(tab.without_engine().open("#solve?nudge=1", engine=False))
    expect(solve.part("nudge-text")).to_be_visible()
    assert "tarse" not in solve.markup() and not [url for url in fetched if "advice" in url]
    solve.go()
    for colours in ("-----", "-1---"):  # down the tree
        check_headline(solve)
        solve.page.keyboard.type(colours + "\n")
        tab.pause()
    check_headline(solve)
    check_headline(solve.go("rows=house:----y&hard=1"), hard=True)
    check_headline(solve.go("rows=crane:ggg-g&list=likely"), "likely")
    check_headline(solve.go("common=1"), common=True)
    check_headline(solve.go("word=adieu"), opener="adieu")
    expect(solve.part("label")).to_have_text("Your opener")
    assert len([url for url in fetched if "advice" in url]) == 6
    for query in ("rows=house:----y&hard=1&max=5", "rows=adieu:-----&common=1", "rows=fuzzy:-----"):
        check_waiting(solve.go(query))
    check_headline(solve.go("rows=adieu:-----"))
    solve.page.evaluate("""() => {
      localStorage["wordpath:history-1-day-2026-03-01"] = "crony";
      dispatchEvent(new Event("pageshow"));
    }""")
    check_waiting(solve)


@pytest.mark.slow
@pytest.mark.parametrize("query", ["rows=crane:--y-g&hard=1", "word=adieu"])
def test_nothing_changes_when_the_engine_takes_over(tab, query):
    held = []
    tab.context.route("**/engine.zip", lambda route: held.append(route))
    solve = Solve(tab.open("#solve?" + query, engine=False))
    solve.settled()
    solve.page.evaluate(_RECORD_HEADLINES)
    for route in held:
        route.continue_()
    tab.context.unroute("**/engine.zip")
    expect(solve.part("why")).to_be_visible()
    expect(solve.part("others")).to_be_visible()
    assert solve.page.evaluate("headlines.size") == 1


@pytest.mark.slow
def test_a_file_that_does_not_come_is_passed_over_in_silence(tab):
    tab.context.route("**/*.advice.txt", lambda route: route.abort())
    check_headline(Solve(tab.open("#solve?rows=crane:--y-g")))
    expect(tab.page.locator("#banners .notice:visible")).to_have_count(0)
