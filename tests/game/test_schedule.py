"""The calendar, the daily schedule and challenge codes."""

import codecs
import hashlib
from contextlib import suppress
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.engine.words.data_files import DATA, words_in
from wordle.errors import DataError, InputError
from wordle.game import challenge, days
from wordle.game.words import Words


def unrotated(name):
    return [codecs.decode(word, "rot13") for word in words_in(name)]


def test_no_days_word_ever_changes(words):
    """Players have played these days. If this fails, restore the file, not the hash."""
    content = (DATA / "words/schedule.rot13.txt").read_bytes()
    pinned = "ea0b8cc40fb6a1ae21f76da35f2bca8d1ca7f4cdef6e71a558effc84b0ce6bf4"
    assert hashlib.sha256(content).hexdigest() == pinned
    schedule = unrotated("schedule.rot13")
    round_trip = [date(2026, 1, 1) + timedelta(n) for n in range(len(schedule) + 1)]
    assert [words.daily(day.isoformat()) for day in round_trip] == [*schedule, schedule[0]]


def test_every_puzzle_is_an_accepted_listed_answer_and_none_is_avoided(words):
    schedule = unrotated("schedule.rot13")
    assert len(set(schedule)) == len(schedule) == words.puzzle_count
    assert set(schedule) <= set(words_in("original-answers"))
    assert all(words.checked_answer(challenge.Challenge(word)) == word for word in schedule)


def test_the_list_is_searched_by_whole_words(words):
    assert words.checked_guess("CRANE") == "crane"
    straddling = words_in("valid-guesses")[0][2:] + words_in("valid-guesses")[1][:2]
    with pytest.raises(InputError, match="not in the word list"):
        words.checked_guess(straddling)
    with pytest.raises(DataError):
        Words("<html>Please log in</html>\n", "penar\n", "penar\n")


def test_an_avoided_word_is_a_guess_but_never_a_puzzle(words):
    word = next(word for word in unrotated("avoided.rot13") if word in words_in("valid-guesses"))
    assert words.checked_guess(word) == word
    with pytest.raises(InputError, match="never set"):
        words.checked_answer(challenge.Challenge(word))


def test_a_random_word_is_new_while_any_is_left(words):
    schedule = unrotated("schedule.rot13")
    assert words.unplayed(0.999999, set(schedule) - {schedule[7]}) == schedule[7]
    assert words.unplayed(0, set(schedule)) == schedule[0]


@given(st.dates(date(1, 1, 2)))
def test_the_calendar_agrees_with_the_standard_library(day):
    text = day.isoformat()
    assert days.is_day(text)
    assert (days.ordinal(text), days.weekday(text)) == (day.toordinal(), day.weekday())
    assert days.day_before(text) == (day - timedelta(1)).isoformat()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2026-02-29", "not a date"),
        ("2026-3-1", "not a date"),
        ("٢٠٢٦-03-01", "not a date"),
        ("2026-03-07", "not out yet"),
        ("2025-12-31", "archive begins"),
    ],
)
def test_a_day_outside_the_archive_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        days.checked_day(text, "2026-03-06")


def test_links_already_sent_keep_their_word():
    assert challenge.code_of("heron") == "1700588a94e"
    assert challenge.read("1700588A94E").word == "heron"


def test_every_word_has_a_code_that_does_not_spell_it():
    for word in words_in("valid-guesses")[::7]:
        code = challenge.code_of(word)
        assert challenge.read(code).word == word
        assert word not in code


def test_any_one_slip_in_a_code_is_noticed():
    code = challenge.code_of("heron")
    slips = {
        code[:i] + digit + code[i + 1 :] for i in range(11) for digit in [*"0123456789abcdef", ""]
    }
    for slip in slips - {code} | {"heron", "herons", code + "0"}:
        with pytest.raises(InputError, match="damaged"):
            challenge.read(slip)


@given(st.text() | st.text("0123456789abcdef-", min_size=10, max_size=11))
def test_any_text_gives_a_value_or_our_own_error(text):
    with suppress(InputError):
        assert challenge.code_of(challenge.read(text).word) == text.lower()
    with suppress(InputError):
        assert date.fromisoformat(days.checked_day(text, "9999-12-31"))
