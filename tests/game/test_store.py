"""The page's store: its layouts, its exact statistics, and its cost after ten years."""

import json
import sys
from pathlib import Path

import pytest

from tests.game.stand_ins import Clock, Storage, assert_exact_statistics, history
from wordle.game import saves
from wordle.game.state import DAILY, Game
from wordle.page.play import summaries
from wordle.page.play.session import Session
from wordle.page.play.store import GameStore

SAMPLES = Path(__file__).parent.parent / "samples"
TODAY = "2036-03-20"
SUMMARIES = summaries.NAME + "daily:2036"


def sample(name):
    entries = json.loads((SAMPLES / name).read_text())
    return {name.removeprefix("wordpath:"): text for name, text in entries.items()}


def first_layout(games):
    return {"games": saves.encoded(games, {})}


@pytest.mark.parametrize("name", ["storage-v1.json", "storage-v2.json"])
def test_each_layout_opens_whole(name):
    games, storage = (
        saves.decoded((SAMPLES / "export-v1.json").read_text())[0],
        Storage(sample(name)),
    )
    for _ in range(2):
        store = GameStore(storage)
        assert_exact_statistics(store, games, "2026-03-06")
        assert store.everything() == games
    assert "games" not in storage.entries
    assert not storage.warnings


def test_a_tab_of_the_first_release_plays_on_beside_the_migration(words):
    old_tab = history(words, 40, TODAY)
    storage = Storage(first_layout(old_tab))
    store = GameStore(storage)
    here = Game(DAILY, TODAY, "crane", guesses=("crane",))
    there = Game(DAILY, "2030-01-01", "slate", guesses=("slate",), late=True)
    store.add([here])
    old_tab[there.id] = there
    storage.entries.update(first_layout(old_tab))
    store.catch_up()
    assert "games" not in storage.entries
    assert GameStore(storage).everything() == {**old_tab, here.id: here}


@pytest.mark.parametrize(("spare", "is_moved"), [(0, False), (0.3, True)])
def test_a_migration_without_room_for_both_layouts_loses_nothing(words, spare, is_moved):
    games = history(words, 365, TODAY)
    entries = first_layout(games)
    storage = Storage(entries, room=len(entries["games"]) * (1 + spare))
    for _ in range(2):
        store = GameStore(storage)
        assert ("games" not in entries) == is_moved
        assert_exact_statistics(store, games, TODAY)
        assert store.everything() == games


@pytest.mark.parametrize("text", [None, "{", "[]", '{"daily:2036-02": {"scores": 3}}'])
def test_lost_summaries_are_worked_out_again(words, text):
    games = history(words, 100, TODAY)
    storage = Storage(first_layout(games))
    GameStore(storage)
    sound, storage.entries[SUMMARIES] = storage.entries[SUMMARIES], text
    assert_exact_statistics(GameStore(storage), games, TODAY)
    assert json.loads(storage.entries[SUMMARIES]) == json.loads(sound)


def test_a_write_that_another_tabs_undid_is_repeated(words):
    games = history(words, 40, TODAY)
    storage = Storage(first_layout(games))
    store, win = GameStore(storage), Game(DAILY, TODAY, "crane", guesses=("crane",))
    before = dict(storage.entries)
    store.add([win])
    for undone in ([SUMMARIES], before):
        storage.entries.update({name: before[name] for name in undone})
        store.catch_up()
        assert_exact_statistics(GameStore(storage), {**games, win.id: win}, TODAY)


def test_damage_costs_only_its_own_month(words):
    games = history(words, 100, TODAY)
    storage = Storage(first_layout(games))
    GameStore(storage)
    damaged = storage.entries["games-2:daily:2036-01"] = storage.entries["games-2:daily:2036-01"][
        :-9
    ]
    store = GameStore(storage)
    others = {name: game for name, game in games.items() if not name.startswith("daily:2036-01")}
    assert store.everything() == others
    assert_exact_statistics(store, others, TODAY)
    assert storage.entries["damaged-1"] == damaged
    assert "set aside" in storage.warnings[0]


def lines_run(action):
    count = 0

    def trace(frame, event, _):
        nonlocal count
        count += event == "line"
        return None if "tests" in Path(frame.f_code.co_filename).parts else trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(earlier)
    return count


def costs(words, days):
    """For the start, a guess, and a win with its statistics: lines run, and characters moved."""
    games = history(words, days, TODAY)
    storage, sessions = Storage(first_layout(games)), []
    assert_exact_statistics(GameStore(storage), games, TODAY)

    def start():
        store = GameStore(storage)
        session = Session(store, storage, Clock(TODAY))
        session.words = words
        session.open({})
        session.day_to_offer()
        sessions.append((session, store))

    def guess(word):
        session, store = sessions[0]
        session.typed = word
        if session.guess(session.game, words).is_over:
            assert store.totals(DAILY, TODAY).played == days + 1

    def cost(action):
        storage.traffic = 0
        return lines_run(action), storage.traffic

    actions = (start, lambda: guess("xylyl"), lambda: guess(words.daily(TODAY)))
    return [cost(action) for action in actions]


def test_ten_years_slow_neither_the_start_nor_a_guess(words):
    one, ten = costs(words, 365), costs(words, 3650)
    assert ten[:2] == one[:2]
    assert ten[2][0] - one[2][0] < 3650 - 365, "statistics take a step a month, not a step a game"
