"""The store of games: its layouts, its exact statistics, and what an import does."""

import json
from functools import partial
from pathlib import Path

import pytest

from tests.game.stand_ins import assert_exact_statistics, history
from wordle.errors import InputError
from wordle.game import saves
from wordle.game.kinds import DAILY, UNLIMITED
from wordle.game.state import Game

SAMPLES = Path(__file__).parent.parent / "samples"
TODAY = "2036-03-20"
FIRST_LAYOUT, SUMMARIES = "wordpath:games", "wordpath:games-summary-1:daily:2036"


class Store:
    """The store of a new tab."""

    def __init__(self, device):
        self._page = device.open("#solve", engine=False)

    def __getattr__(self, name):
        return partial(self._page.call, "stores.games", name)


def with_history(device, words, days):
    games = history(words, days, TODAY)
    device.storage[FIRST_LAYOUT] = saves.encoded(games, {})
    return games


@pytest.mark.parametrize("name", ["storage-v1.json", "storage-v2.json"])
def test_each_layout_opens_whole(device, name):
    device.storage.update(json.loads((SAMPLES / name).read_text()))
    games = saves.decoded((SAMPLES / "export-v1.json").read_text())[0]
    for _ in range(2):
        store = Store(device)
        assert_exact_statistics(store, games, "2026-03-06")
        assert store.everything() == games
    assert FIRST_LAYOUT not in device.storage
    assert not device.pages[0].come_back().banners


def test_a_tab_of_the_first_release_plays_on_beside_the_migration(device, words):
    old_tab, store = with_history(device, words, 40), Store(device)
    here = Game(DAILY, TODAY, "crane", guesses=("crane",))
    there = Game(DAILY, "2030-01-01", "slate", guesses=("slate",), late=True)
    store.add([here])
    old_tab[there.id] = there
    device.storage[FIRST_LAYOUT] = saves.encoded(old_tab, {})
    device.pages[0].come_back()
    assert store.finished_daily(TODAY) == here
    assert FIRST_LAYOUT not in device.storage
    assert Store(device).everything() == {**old_tab, here.id: here}


@pytest.mark.parametrize(("spare", "is_moved"), [(0, False), (0.3, True)])
def test_a_migration_without_room_for_both_layouts_loses_nothing(device, words, spare, is_moved):
    games = with_history(device, words, 365)
    device.room = len(device.storage[FIRST_LAYOUT]) * (1 + spare)
    for _ in range(2):
        store = Store(device)
        assert store.everything() == games
        assert (FIRST_LAYOUT not in device.storage) == is_moved
        assert_exact_statistics(store, games, TODAY)


@pytest.mark.parametrize("text", [None, "{", "[]", '{"daily:2036-02": {"scores": 3}}'])
def test_lost_summaries_are_worked_out_again(device, words, text):
    games = with_history(device, words, 100)
    Store(device).everything()
    sound, device.storage[SUMMARIES] = device.storage[SUMMARIES], text
    assert_exact_statistics(Store(device), games, TODAY)
    assert json.loads(device.storage[SUMMARIES]) == json.loads(sound)


def test_a_write_that_another_tabs_undid_is_repeated(device, words):
    games, store = with_history(device, words, 40), Store(device)
    store.everything()
    before, win = dict(device.storage), Game(DAILY, TODAY, "crane", guesses=("crane",))
    store.add([win])
    for undone in ([SUMMARIES], before):
        device.storage.update({name: before[name] for name in undone})
        device.pages[0].come_back()
        assert store.finished_daily(TODAY) == win
        assert_exact_statistics(Store(device), {**games, win.id: win}, TODAY)


def test_games_that_another_tab_erased_stay_erased(device):
    store = Store(device)
    store.add([Game(DAILY, TODAY, "crane", guesses=("crane",))])
    device.storage.clear()
    device.pages[0].come_back()
    assert store.everything() == {}


def test_damage_costs_only_its_own_month(device, words):
    games, january = with_history(device, words, 100), "wordpath:games-2:daily:2036-01"
    Store(device).everything()
    damaged = device.storage[january] = device.storage[january][:-9]
    store = Store(device)
    others = {name: game for name, game in games.items() if not name.startswith("daily:2036-01")}
    assert store.everything() == others
    assert_exact_statistics(store, others, TODAY)
    assert device.storage["wordpath:damaged-1"] == damaged
    assert "set aside" in device.pages[-1].come_back().banners


def test_an_import_leaves_out_the_hints_of_the_attempt_that_it_discards(device):
    store, kept = Store(device), Game(DAILY, TODAY, "crane", guesses=("slate", "crane"))
    discarded = kept.changed(guesses=("mount",), hints=(3, 2, 0, 0, 0, 0))
    store.add([kept])
    assert "kept 1 from here" in store.take_import({discarded.id: discarded})
    assert store.everything() == {kept.id: kept}


def test_an_untouched_unlimited_word_stays_on_its_device(device):
    store, drawn = Store(device), Game(UNLIMITED, "20260301120000000", "crane")
    begun = Game(UNLIMITED, "20260201120000000", "heron", guesses=("slate",))
    sentence = store.take_import({game.id: game for game in (drawn, begun)})
    assert sentence.startswith("Imported 1 game. Unfinished games wait in Play")
    assert store.everything() == {begun.id: begun}
    store.add([drawn])
    assert store.to_export() == {begun.id: begun}


def test_an_import_without_room_changes_nothing(device, words, monkeypatch):
    monkeypatch.setattr(saves, "MAX_SIZE", 1000)
    store = Store(device)
    with pytest.raises(InputError, match="it would pass"):
        store.take_import(history(words, 40, TODAY))
    assert store.everything() == {}
