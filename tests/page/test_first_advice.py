"""Solve's advice while the engine is held back."""

import pytest


def headline(page):
    badge = page["standing"].text if page.has("standing") else ""
    return page["suggestion"].text, page["expected"].text, badge


@pytest.mark.parametrize(
    "query",
    [
        "",
        "rows=tarse:-----",
        "rows=house:----y&hard=1",
        "rows=crane:ggg-g&list=likely",
        "common=1",
        "word=adieu",
    ],
)
def test_nothing_changes_when_the_engine_takes_over(device, query):
    page = device.open("#solve?" + query, engine=False)
    before = headline(page)
    assert page["suggestion"]["aria_busy"] == "false"
    page.holds_replies = True
    assert headline(page.start_engine()) == before
    page.holds_replies = False
    assert headline(page.settle()) == before


def test_it_follows_the_built_tree(device):
    page = device.open("#solve", engine=False).type("-----\n").type("-1---\n")
    assert len(page["board"].rows()) == 3 and headline(page) == headline(page.start_engine())


@pytest.mark.parametrize(
    "query", ["rows=house:----y&hard=1&max=5", "rows=adieu:-----&common=1", "rows=fuzzy:-----"]
)
def test_it_waits_where_the_file_does_not_hold(device, query):
    page = device.open("#solve?" + query, engine=False)
    assert page["suggestion"].text == "" and "Loading the solver…" in page["advice"].text


def test_it_waits_once_the_history_has_an_addition(device):
    page = device.open("#solve?rows=adieu:-----", engine=False)
    assert page["suggestion"].text
    device.storage["wordpath:history-1-day-2026-03-01"] = "crony"
    assert page.come_back()["suggestion"].text == ""


def test_nudge_fetches_none_and_a_lost_file_is_passed_over_in_silence(device):
    asked = []
    device.is_missing = lambda path: asked.append(path) or True
    page = device.open("#solve?nudge=1", engine=False)
    assert not asked
    page.go("#solve?rows=crane:--y-g")
    assert len(asked) == 1 and not page.top.all(role="alert")
