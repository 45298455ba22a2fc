"""The journal's format, its figures, and its place in a browser's storage."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.game.stand_ins import Storage
from wordle.errors import InputError
from wordle.game import journal
from wordle.game.journal_summary import summary
from wordle.page.stored_journal import StoredJournal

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


def test_two_tabs_keep_each_others_games_and_a_game_is_kept_once():
    shared = {}
    one, other = StoredJournal(Storage(shared)), StoredJournal(Storage(shared))
    assert not one.entries() and not other.entries()
    one.put(WON)
    other.put({**LOST, "day": WON["day"]})
    assert len(one.entries()) == 2
    one.put(LOST, {**LOST, "day": WON["day"]})
    assert other.entries() == journal.decoded(SAMPLE)
    other.remove(WON)
    assert list(shared) == ["journal:2025-11"] and one.find(WON["rows"]) is None


def test_full_storage_keeps_the_old_entry_and_holds_the_new_one_for_later():
    storage = Storage()
    store, moved = StoredJournal(storage), {**WON, "day": "2025-12-01"}
    store.put(WON)
    storage.room = 0
    store.put(moved, WON)
    assert store.find(WON["rows"]) == moved and not store.is_saved(moved)
    assert list(store.entries().values()) == [moved]
    assert StoredJournal(storage).find(WON["rows"]) == WON
    storage.room = 10**6
    store.put(LOST)
    assert journal.in_order(StoredJournal(storage).entries().values()) == [LOST, moved]
    assert "journal:2025-10" not in storage.entries


def test_a_damaged_month_is_set_aside_and_a_newer_one_left_alone():
    newer = SAMPLE.replace('"version":1', '"version":3')
    storage = Storage({"journal:2025-10": SAMPLE[:99], "journal:2025-11": newer})
    store = StoredJournal(storage)
    store.add([WON, LOST])
    assert (storage.entries["damaged-1"], storage.entries["journal:2025-11"]) == (
        SAMPLE[:99],
        newer,
    )
    assert store.is_saved(WON) and not store.is_saved(LOST)
    assert store.has_newer_part() and len(storage.warnings) == 2


def test_a_review_parses_only_its_own_month_of_ten_years():
    shared, parsed = {}, []
    StoredJournal(Storage(shared)).add(daily(3650))
    storage = Storage(shared)
    storage.strict_json = lambda text: parsed.append(text) or json.loads(text)
    store = StoredJournal(storage)
    assert store.find(WON["rows"]) is None
    store.put(WON)
    assert len(parsed) == 1 and len(store.entries()) == 3651


def test_the_same_rows_under_two_days_are_two_games_and_need_version_2():
    text = (Path(__file__).parents[1] / "samples/journal-v2.json").read_text()
    assert journal.encoded([AGAIN, WON]) == text and '"version":2' in text
    assert list(journal.decoded(text).values()) == [WON, AGAIN]
    store = StoredJournal(Storage())
    store.put(WON)
    store.put(AGAIN)
    assert (store.find(WON["rows"], WON["day"]), store.find(WON["rows"])) == (WON, AGAIN)
    store.remove(AGAIN)
    assert list(store.entries().values()) == [WON]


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
