"""Play and the calendar: midnight, streaks, the archive and the Times' past puzzles."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.game.stand_ins import history
from tests.page.playing import (
    MISS,
    TODAY,
    choose,
    guess,
    on_day,
    rows,
    start,
    statistics,
    stored_games,
    title,
    word_of,
)
from wordle.engine.words.history_file import shipped
from wordle.errors import InputError
from wordle.game import saves
from wordle.jobs import finish
from wordle.list_names import TODAY as TODAYS_LIST
from wordle.reports.history import answers as history_reports
from wordle.reports.settings import Setting, named_list

NEW_DAY = "A new day's puzzle is ready."


def test_a_game_begun_at_2359_belongs_to_that_day(device):
    page = guess(start(device, today="2026-03-01"), MISS)
    device.today = "2026-03-02"
    assert NEW_DAY in guess(page, MISS)["offer"].text
    assert (len(rows(page.reload())), NEW_DAY in page.text) == (2, True)
    assert title(page.click("Play it")) == "Daily No. 61"
    assert title(page.click("Finish it")) == "Daily No. 60 · 1 Mar"
    guess(page, word_of("2026-03-01")).click("Today's word")
    assert not page.has("offer")
    assert statistics(guess(page, word_of("2026-03-02"))) == "2 100% 2 2"


def test_a_row_left_overnight_keeps_its_day_and_comes_with_an_offer_of_todays(device):
    page = on_day(start(device, today="2026-02-28").type("cra"), "2026-03-03").reload()
    assert (page.link, rows(page), NEW_DAY in page.text) == ("#play?day=2026-02-28", ["cra"], True)
    assert not stored_games(device)["daily:2026-02-28"].late
    assert not page.go("#play?day=2026-01-05").has("offer"), "the archive was chosen"
    assert not page.back().click("Dismiss").has("offer")


def test_an_ending_outlasts_midnight_and_an_untouched_board_does_not(device):
    page = guess(start(device), word_of(TODAY))
    device.today = "2026-03-07"
    assert page.click("Share").has("ending")
    page.click("Play it")
    device.today = "2026-03-08"
    assert (title(page.type("c")), rows(page)) == ("Daily No. 67", ["c"])
    assert page.toast == "Here is the puzzle for 8 March 2026."


def test_a_missed_day_ends_the_streak_and_the_archive_does_not_mend_it(device):
    page = start(device, today="2026-03-01")
    for day in ("2026-03-01", "2026-03-02", "2026-03-03", "2026-03-05"):
        guess(on_day(page, day), word_of(day))
    assert statistics(page) == "4 100% 1 3"
    days = choose(page, "Archive").top.all("a")
    assert [day["data_status"] for day in days] == ["won", "won", "won", "new", "won"]
    assert len(page.click("Earlier month").top.all("a")) == 28
    page.click("Later month").click("4 March 2026, not played")
    assert title(page) == "Daily No. 63 · 4 Mar"
    assert statistics(guess(page, word_of("2026-03-04"))) == "5 100% 1 3"


def test_back_from_the_archive_leads_to_the_choice_of_games(device):
    page = choose(start(device), "Archive")
    assert "Choose a game" in page.click("Back").text


def test_a_times_puzzle_is_played_apart_from_the_streak(device):
    page = guess(start(device, engine=True, coach=True), word_of(TODAY))
    assert "no Times puzzles here yet" in choose(page, "Archive").click("The Times'").text
    answers = {"2026-03-01": "heron", "2026-03-02": "watch", "2026-03-03": "blink", TODAY: "crane"}
    page.call("stores.history", "record", answers)
    assert len(page.come_back().top.all("a")) == 3
    for typed, reason in (
        ("1721", "has not ended"),
        ("1,700", "does not offer the Times' puzzle 1,700"),
        ("14 February 2026 (no. 1,701)", "does not offer the Times' puzzle 1,701"),
    ):
        assert reason in page.set("Date or number", typed).click("Play").text
    page.set("Date or number", "2 March 2026").click("Play")
    assert (page.dialog, title(page)) == (None, "Times puzzle 1,717 2 March 2026")
    assert "words" in guess(page, "tarse").click("Hint: Words left")["hints"].text
    assert "watch" not in (page.link + repr(page.body.all())).lower()

    assert rows(page.reload(engine=False)) == ["tarse:yg---"]
    assert "WATCH in 2/6" in guess(page, "watch")["ending"].text
    assert statistics(page) == "1 100% 1 1"
    assert page["ending"].all("a")[0]["href"].endswith("&list=today&day=2026-03-02&play=1")
    assert (
        page.click("Play another")
        .top.one("a", data_status="won")
        .text.startswith("2 March 2026, won in 2")
    )


def test_a_times_puzzle_waits_for_the_engine_and_a_missing_one_gives_todays(device):
    device.storage["wordpath:history-1-day-2026-03-01"] = "heron"
    page = guess(start(device, "#play?times=2026-03-01"), "error")
    assert "Loading the solver" in page.text
    assert rows(page.fail_engine().click("Retry")) == ["error:y-gg-"]
    page.go("#play?times=1700")
    assert "does not offer the Times' puzzle 1,700, of 13 February 2026" in page.banners
    assert (title(page), page.link) == ("Daily No. 65", "#play")


def test_a_times_puzzle_reaches_the_journal_and_the_export_with_its_number(device):
    device.storage["wordpath:history-1-day-2026-03-01"] = "heron"
    page = guess(guess(start(device, "#play?times=2026-03-01", engine=True), "error"), "heron")
    page.click(page["ending"].all("a")[0])
    assert page["journal-status"].text == "In your journal"
    page.click("Settings").click("Your data").click("Export")
    games, _, parts = saves.decoded_export(page.downloads[0][1])
    assert games["times:2026-03-01"].guesses == ("error", "heron")
    assert [(game["day"], game["number"]) for game in parts["journal"]["games"]] == [
        ("2026-03-01", 1716)
    ]


def test_a_withheld_day_is_not_said_to_be_lacking():
    known = replace(shipped(), dated=(("2026-03-01", "heron"),), withheld=frozenset(["2026-03-01"]))
    setting = Setting(named_list(TODAYS_LIST, known))
    for day, cause in (
        ("2026-03-01", "This site does not offer"),
        ("2026-03-02", "The history lacks"),
    ):
        with pytest.raises(InputError, match=cause):
            finish(history_reports.puzzle(setting, day))


def lines_run(action):
    """How many lines of Play, its store and the game's rules the action runs."""
    count = 0

    def trace(frame, event, _):
        nonlocal count
        count += event == "line"
        return (
            trace
            if {"game", "play", "stores"} & set(Path(frame.f_code.co_filename).parts)
            else None
        )

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(earlier)
    return count


def costs(device, words, days):
    """The lines that the start, a guess, and a win with its statistics run."""
    today = "2036-03-20"
    device.storage.clear()
    device.storage["wordpath:games"] = saves.encoded(history(words, days, today), {})
    page = start(device, today=today)
    saves._lines.clear()
    steps = (page.reload, lambda: guess(page, MISS), lambda: guess(page, words.daily(today)))
    counts = [lines_run(step) for step in steps]
    assert page["ending"].all("dd")[0].text == str(days + 1)
    page.close()
    return counts


def test_ten_years_slow_neither_the_start_nor_a_guess(device, words):
    one, ten = costs(device, words, 365), costs(device, words, 3650)
    assert ten[:2] == one[:2]
    assert ten[2] - one[2] < 3 * (3650 - 365), "statistics take steps for a month, not for a game"


def test_past_answers_can_be_added_from_the_archive(device):
    page = choose(start(device, engine=True), "Archive").click("The Times'")
    page.click("Add past answers")
    assert page.top.all("textarea")
    assert page.back().dialog == "Archive"
