"""The history as the page uses it: its stored entries, its days and what may be recorded."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports.history import answers as history
from wordle.reports.history import importing as history_import
from wordle.reports.history import layers as history_layers
from wordle.reports.history.layers import layered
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


def test_the_look_up_gives_every_use_of_a_word():
    def found(days):
        known = history.shipped().extended(["xylyl"]).with_days(days)
        return finish(history.find(Setting(named_list("today", known)), *set(days.values())))

    repeat = found({"2026-03-01": "knoll"})
    assert (repeat["uses"], repeat["dates"]) == (2, ["2026-03-01"])
    assert repeat["sentence"] == (
        "KNOLL was the answer on 1 March 2026 (no. 1,716), and also on an earlier day, "
        "no later than 29 September 2025."
    )
    both = found({"2022-01-23": "knoll", "2026-03-01": "knoll"})
    assert (both["uses"], "earlier" in both["sentence"]) == (2, False)
    assert found({"2022-01-23": "knoll"})["uses"] == found({"2026-03-01": "xylyl"})["uses"] == 1


def test_a_hosted_site_offers_only_the_days_that_the_player_supplied(monkeypatch):
    site = (Path(__file__).parent.parent / "samples/history-withheld-v2.json").read_bytes()
    monkeypatch.setattr(history_layers, "shipped", lambda: history.decoded(site, "it"))

    def setting_with(entries):
        return Setting(named_list("today", layered(entries).history))

    def offered(entries):
        return finish(history.puzzles(setting_with(entries)))["days"]

    assert offered({}) == []
    assert "humph" in setting_with({}).history.words
    with pytest.raises(InputError, match="This site does not offer"):
        finish(history.puzzle(setting_with({}), "2021-06-22"))
    assert offered({"day-2021-06-23": "awake", "day-2021-06-22": "crane"}) == ["2021-06-23"]
    layer = finish(history_import.store(setting_with({}), today=TODAY, content="2021-06-22 humph"))
    entries = {"import-00001": layer["stored"]}
    assert offered(entries) == ["2021-06-22"]
    assert finish(history.puzzle(setting_with(entries), "2021-06-22"))["answer"] == "humph"
