"""The journal's format and its figures."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from wordle.errors import InputError
from wordle.game import journal
from wordle.game.journal_summary import summary

SAMPLE = (Path(__file__).parents[1] / "samples/journal-v1.json").read_text()
WON, LOST = journal.decoded(SAMPLE).values()

AGAIN = {**WON, "day": "2025-10-30", "number": 1594}
UNDATED = {**WON, "day": "2025-10-28", "number": None}


def daily(days):
    for number in range(days):
        word = "".join(chr(ord("a") + int(digit)) for digit in f"{number:05d}")
        day = (date(2022, 1, 1) + timedelta(number)).isoformat()
        yield {**WON, "rows": f"{word}:ggggg", "day": day, "skill": number % 100}


def test_the_sample_is_written_as_it_is_read():
    assert journal.encoded([LOST, WON]) == SAMPLE


@pytest.mark.parametrize("field", list(WON))
@pytest.mark.parametrize("value", ["<b>", -1, [1], {"opener": "x"}])
def test_a_damaged_field_is_refused(field, value):
    with pytest.raises(InputError, match="game 2 of the journal is damaged"):
        journal.checked({**json.loads(SAMPLE), "games": [LOST, {**WON, field: value}]})


def test_the_summary_counts_a_lost_game_as_seven():
    report = summary([WON, LOST])
    assert (report["overall"]["skill"], report["overall"]["guesses"]) == (65, 5)
    versus = report["versus"]
    assert [versus[key] for key in ("player", "adviser", "ahead", "level", "behind")] == [
        5,
        4,
        1,
        0,
        1,
    ]
    assert report["openers"] == [{"word": "slate", "games": 2, "cost": pytest.approx(0.03)}]
    assert (report["habit"]["name"], report["habit"]["cost"]) == ("gamble", pytest.approx(0.57))
    assert not any(summary([]).values())


@pytest.mark.parametrize("days", [1, 30, 31, 1000])
def test_the_trend_holds_each_game_once(days):
    entries = list(daily(days))
    trend = summary(entries)["trend"]
    assert len(trend) <= 30 and sum(period["games"] for period in trend) == days
    assert sum(p["skill"] * p["games"] for p in trend) == pytest.approx(
        sum(e["skill"] for e in entries)
    )


def test_the_same_rows_under_two_days_are_two_games_and_need_version_2():
    text = (Path(__file__).parents[1] / "samples/journal-v2.json").read_text()
    assert journal.encoded([AGAIN, WON]) == text and '"version":2' in text
    assert list(journal.decoded(text).values()) == [WON, AGAIN]


def test_the_games_of_one_day_are_in_the_order_of_their_times():
    text = (Path(__file__).parents[1] / "samples/journal-v1-timed.json").read_text()
    untimed, early, late = journal.decoded(text).values()
    assert early["rows"] > late["rows"] and "time" not in untimed
    assert journal.encoded([late, early, untimed]) == text
    with pytest.raises(InputError, match="damaged"):
        journal.checked({**json.loads(text), "games": [{**late, "time": 12}]})


@pytest.mark.parametrize(
    ("kept", "incoming", "added"),
    [
        ([WON], [WON, AGAIN], [AGAIN]),
        ([WON], [UNDATED], []),
        ([UNDATED], [WON], []),
        ([UNDATED], [AGAIN], [AGAIN]),  # it was reviewed before that puzzle came out
    ],
)
def test_an_import_adds_other_days_but_no_game_twice(kept, incoming, added):
    kept, incoming = (journal.checked(journal.data_of(games)) for games in (kept, incoming))
    assert journal.lacking(kept, incoming) == added
