"""The history as the page uses it: its stored entries, its days and what may be recorded."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports import history, history_import
from wordle.reports.history_layers import layered
from wordle.reports.settings import Setting, named_list
from wordle.times_days import day_of, number_of

SAMPLE = json.loads((Path(__file__).parent.parent / "samples/own-history-v1.json").read_text())
ENTRIES = {key.removeprefix("wordpath:history-1-"): text for key, text in SAMPLE.items()}
TODAY = "2025-10-05"


@pytest.fixture(scope="module")
def setting():
    return Setting(named_list("today", layered(ENTRIES).history))


def test_numbers_and_days_follow_the_calendar():
    for number in range(0, 30_000, 3):
        day = (date(2021, 6, 19) + timedelta(number)).isoformat()
        assert (day_of(number), number_of(day)) == (day, number)


def test_the_first_stored_form_opens_and_leaves_the_odds_alone(setting):
    assert setting.history.words - history.shipped().words >= {"zoppo", "xylyl"}
    assert setting.history.odds == history.shipped().odds
    days = ["2025-09-30", "2025-10-01"]
    assert finish(history.puzzles(setting)) == {"days": days, "through": "2025-10-01"}


def test_a_damaged_entry_costs_only_itself(setting):
    damaged = {"day-2025-02-30": "crane", "day-2025-10-02": "qqqqq", "import-00002": "{"}
    assert layered({**ENTRIES, **damaged}) == (setting.history, list(damaged))


def test_an_answer_counts_from_the_next_day_on(setting):
    assert "xylyl" not in named_list("today", setting.history, "2025-10-01").history.words
    assert "xylyl" in named_list("today", setting.history, "2025-10-02").history.words
    assert named_list("today", day=TODAY) is named_list("today")


def test_a_later_undated_list_does_not_hide_the_shipped_words():
    longer = history.shipped().extended(["xylyl"], TODAY)
    assert named_list("today", longer, TODAY).history.words == history.shipped().words


def test_a_puzzle_or_how_to_get_it(setting):
    found = finish(history.puzzle(setting, "2025-10-01"))
    assert found == {"day": "2025-10-01", "number": 1565, "answer": "xylyl"}
    for day, reason in (("2025-10-02", "--older"), ("2021-06-18", "begin on"), ("1", "not a date")):
        with pytest.raises(InputError, match=reason):
            finish(history.puzzle(setting, day))


@pytest.mark.parametrize(
    ("answer", "day", "reason"),
    [
        ("qqqqq", TODAY, "not a word"),
        ("qajaq", "2025-10-06", "not out yet"),
        ("qajaq", "2025-10-01", "another answer"),
        ("qajaq", "2024-01-01", "is not in it"),
    ],
)
def test_what_cannot_be_the_puzzle_is_neither_offered_nor_recorded(setting, answer, day, reason):
    assert not finish(history.is_worth_recording(setting, answer, day, TODAY))
    with pytest.raises(InputError, match=reason):
        finish(history.recordable(setting, answer, day, TODAY))


def test_a_known_answer_is_not_offered_but_an_old_one_may_recur(setting):
    def is_offered(answer, day=None):
        return finish(history.is_worth_recording(setting, answer, day, TODAY))

    assert (is_offered("xylyl"), is_offered("xylyl", "2025-10-01")) == (False, False)
    assert not is_offered("xylyl", TODAY)
    assert (is_offered("cigar"), is_offered("qajaq", TODAY)) == (True, True)


def test_the_page_stores_only_what_a_file_adds(setting):
    def stored(content):
        return finish(history_import.store(setting, today=TODAY, content=content))["stored"]

    assert stored("cigar xylyl") == ""
    assert json.loads(stored("cigar xylyl qajaq"))["words"] == ["qajaq"]
