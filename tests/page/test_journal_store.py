"""The journal in the browser's storage: two tabs, a full disk, damage, export and import."""

import json

from tests.game.test_journal import AGAIN, LOST, SAMPLE, UNDATED, WON, daily
from wordle.game import journal


class Store:
    """The journal's store of a new tab."""

    def __init__(self, device):
        self.page = device.open("#solve", engine=False)

    def __getattr__(self, function):
        def call(*arguments):
            result = self.page.call("stores.journal", function, *arguments)
            self.page.settle()
            return result

        return call

    def games(self):
        return journal.in_order(self.entries().values())


def months(device):
    return sorted(key.rpartition(":")[2] for key in device.storage if ":journal:" in key)


def test_two_tabs_keep_each_others_games_and_a_game_is_kept_once(device):
    one, other = Store(device), Store(device)
    assert not one.entries() and not other.entries()
    one.put(WON)
    other.put({**LOST, "day": WON["day"]})
    assert len(one.entries()) == 2
    one.put(LOST, {**LOST, "day": WON["day"]})
    assert other.entries() == journal.decoded(SAMPLE)
    other.remove(WON)
    assert months(device) == ["2025-11"] and one.find(WON["rows"]) is None


def test_full_storage_keeps_the_old_entry_and_holds_the_new_one_for_later(device):
    store, moved = Store(device), {**WON, "day": "2025-12-01"}
    store.put(WON)
    device.storage_error = "QuotaExceededError"
    store.put({**WON, "day": "2026-01-05"}, WON)
    store.put(moved, {**WON, "day": "2026-01-05"})
    assert store.find(WON["rows"]) == moved and not store.is_saved(moved)
    assert store.games() == [moved] and Store(device).find(WON["rows"]) == WON
    device.storage_error = None
    store.put(LOST)
    assert Store(device).games() == [LOST, moved] and months(device) == ["2025-11", "2025-12"]


def test_a_damaged_month_is_set_aside_and_a_newer_one_left_alone(device):
    newer = SAMPLE.replace('"version":1', '"version":3')
    device.storage |= {"wordpath:journal:2025-10": SAMPLE[:99], "wordpath:journal:2025-11": newer}
    store = Store(device)
    store.take_in(json.loads(SAMPLE))
    assert device.storage["wordpath:damaged-1"] == SAMPLE[:99]
    assert device.storage["wordpath:journal:2025-11"] == newer
    assert store.is_saved(WON) and not store.is_saved(LOST)
    store.page.click("Settings").click("Your data").click("Export")
    assert "The journal was not exported: it comes from a newer version" in store.page.text


def test_a_review_parses_only_its_own_month_of_ten_years(device, monkeypatch):
    Store(device).take_in(journal.data_of(daily(3650)))
    parsed, decoded = [], journal.decoded
    monkeypatch.setattr(journal, "decoded", lambda *given: parsed.append(1) or decoded(*given))
    page = device.open("#review?list=original").paste("salet drill grill")
    assert page["journal-status"].text == "In your journal" and len(parsed) == 1
    assert "3,651" in page.click("Journal")["trend"].text


def test_the_same_rows_under_two_days_are_two_games(device):
    store = Store(device)
    store.put(WON)
    store.put(AGAIN)
    assert (store.find(WON["rows"], WON["day"]), store.find(WON["rows"])) == (WON, AGAIN)
    store.remove(AGAIN)
    assert store.games() == [WON]


def test_the_journal_travels_in_an_export_and_no_game_arrives_twice(device):
    store = Store(device)
    store.take_in(json.loads(SAMPLE))
    page = store.page.click("Settings").click("Your data").click("Export")
    exported = page.downloads[-1][1]
    store.remove(LOST)
    store.put(UNDATED, WON)
    assert "1 review was added" in page.give_file("Import", exported).text
    assert store.games() == [UNDATED, LOST]
