"""Which day it is: midnight, clock changes, time zones and the archive."""

import pytest
from playwright.sync_api import expect

from tests.e2e.playing import MISS, start, word_of


@pytest.mark.parametrize(
    ("zone", "day", "next_day", "first_minute", "last_minute", "midnight"),
    [
        # A day of 23 hours, one of 25, one with no 00:00, and the earliest zone of all.
        ("America/New_York", "03-08", "03-09", "00:00-05:00", "23:59-04:00", "00:00-04:00"),
        ("Europe/London", "10-25", "10-26", "00:00+01:00", "23:59+00:00", "00:00+00:00"),
        ("America/Santiago", "09-05", "09-06", "00:00-04:00", "23:59-04:00", "01:00-03:00"),
        ("Pacific/Kiritimati", "02-28", "03-01", "00:00+14:00", "23:59+14:00", "00:00+14:00"),
    ],
)
def test_the_day_is_the_local_date(
    new_tab, zone, day, next_day, first_minute, last_minute, midnight
):
    day, next_day = "2026-" + day, "2026-" + next_day
    player = start(new_tab(timezone_id=zone), now=f"{day}T{first_minute}")
    player.guess(word_of(day))
    player.come_back(f"{day}T{last_minute}")
    expect(player.ending).to_contain_text("1/6")
    player.come_back(f"{next_day}T{midnight}")
    assert player.rows() == []
    player.guess(word_of(next_day))
    assert player.statistics() == "2 100% 2 2"


def test_a_game_begun_at_2359_belongs_to_that_day(new_tab):
    player = start(new_tab(timezone_id="Asia/Kolkata"), now="2026-03-01T23:59+05:30")
    player.guess(MISS)
    player.set_time("2026-03-02T00:01+05:30")
    player.guess(MISS)
    expect(player.banners).to_contain_text("A new day's puzzle is ready.")
    expect(player.banners.get_by_role("button", name="Dismiss")).to_have_count(1)
    assert len(player.reload().rows()) == 2
    expect(player.banners).to_contain_text("A new day's puzzle is ready.")
    player.press("Daily", "link")
    expect(player.title).to_have_text("No. 61 · 2 Mar")
    player.press("Finish it", "link")
    expect(player.title).to_have_text("No. 60 · 1 Mar")
    player.guess(word_of("2026-03-01"))
    player.press("Today's word", "link")
    expect(player.title).to_have_text("No. 61 · 2 Mar")
    player.guess(word_of("2026-03-02"))
    assert player.statistics() == "2 100% 2 2"


def test_a_missed_day_ends_the_streak_and_the_archive_does_not_mend_it(tab):
    player = start(tab, now="2026-03-01T12:00Z")
    for day in ("2026-03-01", "2026-03-02", "2026-03-03", "2026-03-05"):
        player.come_back(day + "T12:00Z")
        player.guess(word_of(day))
    assert player.statistics() == "4 100% 1 3"
    player.press("Archive")
    expect(player.page.get_by_role("link", name="March 2026")).to_have_count(5)
    player.press("Earlier month")
    expect(player.page.get_by_role("link", name="February 2026")).to_have_count(28)
    player.press("Later month")
    player.press("4 March 2026, not played", "link")
    expect(player.title).to_have_text("No. 63 · 4 Mar")
    player.guess(word_of("2026-03-04"))
    assert player.statistics() == "5 100% 1 3"
