"""Thinking ahead saves the next questions their work, and changes none of their answers."""

from itertools import islice

import pytest

from tests.settings import on
from wordle.engine.analysis import advice
from wordle.engine.analysis.rating import memory
from wordle.engine.search.solver import Solver
from wordle.jobs import finish
from wordle.reports import ahead
from wordle.reports.review import review
from wordle.reports.solve import advise
from wordle.rules import rows_of

LIKELY = on("likely")
FIRST = (("pluck", "-----"),)
GREY = (*FIRST, ("biome", "-----"))  # the likeliest outcome of BIOME


@pytest.fixture
def searches(monkeypatch):
    """Starts with nothing remembered, and lists the size of each search that is begun."""
    monkeypatch.setattr(advice, "_found_ahead", {})
    monkeypatch.setattr(advice, "_under_way", {})
    memory.forget()
    begun, search = [], Solver.after_search

    def after_search(problem, effort):
        begun.append(len(problem.weights))
        return search(problem, effort)

    monkeypatch.setattr(Solver, "after_search", after_search)
    return begun


def advise_only(monkeypatch):
    monkeypatch.setattr(ahead, "_review", lambda *_: ())


@pytest.mark.parametrize("hard", [False, True])
def test_the_advice_is_the_same_and_settles_without_a_search(searches, monkeypatch, hard):
    setting = on("likely", hard)
    plain = finish(advise(setting, rows=GREY))
    advise_only(monkeypatch)
    assert set(ahead.think(setting, rows=FIRST, word="biome")) == {None}  # so no spoiler
    searches.clear()
    job = advise(setting, rows=GREY)
    assert (next(job)["settled"], searches) == (True, [])
    assert finish(job) == plain


def test_a_question_carries_on_with_the_search_that_is_under_way(searches, monkeypatch):
    rows = [("crwth", "-----")]
    plain = finish(advise(on("original"), rows=rows, runners_up=False))
    searches.clear()
    thinking = ahead.think(on("original"), rows=[], word="crwth")
    list(islice(thinking, 20))
    assert finish(advise(on("original"), rows=rows, runners_up=False)) == plain
    list(islice(thinking, 2))  # it has lost that search, and goes on to the next outcome
    assert searches.count(plain["left"]) == 1 < len(searches)


def test_what_was_found_for_other_rules_is_not_used(searches, monkeypatch):
    others = [on("likely", hard=True), on("likely", max_rows=4), on("likely", common=True)]
    plain = [finish(advise(setting, rows=GREY, runners_up=False)) for setting in others]
    advise_only(monkeypatch)
    finish(ahead.think(LIKELY, rows=FIRST, word="biome"))
    searches.clear()
    assert [finish(advise(setting, rows=GREY, runners_up=False)) for setting in others] == plain
    assert len(searches) >= len(others)


def test_a_review_is_the_same_and_needs_no_search(searches):
    rows = rows_of(["crane", "moist", "pluck", "fully"], "fully")
    plain = finish(review(LIKELY, rows=rows))
    memory.forget()
    for count in range(len(rows)):
        finish(ahead.think(LIKELY, rows=rows[:count], word=rows[count][0]))
    finish(ahead.think(LIKELY, rows=rows))
    searches.clear()
    assert (finish(review(LIKELY, rows=rows)), searches) == (plain, [])


def test_it_stops_after_its_work_and_keeps_few_results(searches, monkeypatch):
    monkeypatch.setattr(advice, "_MOST_KEPT", 2)
    advise_only(monkeypatch)
    finish(ahead.think(LIKELY, rows=FIRST, word="biome"))
    assert len(advice._found_ahead) == 2 < len(searches)
    monkeypatch.setattr(ahead, "MOST_STEPS", 5)
    searches.clear()
    assert len(list(ahead.think(LIKELY, rows=[], word="fuzzy"))) == 5
    assert len(searches) == 1
