"""A history that cannot be true is refused, and a real one with a few mistakes is taken."""

import random
from datetime import date

import pytest

from wordle.engine.words.data_files import words_in
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports.history import importing as history_import
from wordle.reports.history.answers import shipped
from wordle.reports.settings import Setting, named_list
from wordle.times_days import day_of

TODAY = "2026-12-29"  # puzzle 2,019
USED = sorted(shipped().words)  # puzzles 0 to 1,563
UNUSED = sorted(set(words_in("valid-guesses")) - shipped().words)


def imported(content, through=None, history=None):
    return history_import.imported(
        history or shipped(),
        content=content,
        last_day=date.fromisoformat(TODAY),
        through=through and date.fromisoformat(through),
    )


def dated(words, first=0):
    return "".join(f"{day_of(number)},{word}\n" for number, word in enumerate(words, first))


def listed(words):
    return "\n".join(words)


def another_schedule():
    return random.Random(0).sample(words_in("original-answers"), 2315)


@pytest.mark.parametrize(
    ("content", "through", "cause"),
    [
        (listed(words_in("original-answers")), "", "2,315 words, but .* there were 2,020 puzzles"),
        (listed(UNUSED[:600]), "", "600 words that the history lacks, .* lacks 456 answers"),
        (listed(UNUSED[:5]), "2024-01-01", "5 words that the history lacks, .* lacks 0 answers"),
        ("date,word\n2023-03-01,zonal", "", "ZONAL of 2023-03-01, in line 2: the history is compl"),
        (dated(another_schedule()), "", "of 1,564 dates that can be checked"),
        (dated(UNUSED[:400], 1544), "", "of 20 dates that can be checked, 20 cannot"),
        (dated(["xylyl"] * 30, 1564), "", "also the answer of 2025-09-30"),
        ("2020-01-01 cigar", "", "the puzzles begin on 2021-06-19"),
        ("xylyl", "2026-12-27", "lacks 454 days up to 2026-12-27, .* at most 1 of them"),
        (listed([*USED, "xylyl"]), "2026-12-27", "cannot be complete"),
        (dated(UNUSED[:10], 1564), "2026-12-27", "at most 10 of them"),
    ],
    ids=lambda value: value[:16],
)
def test_what_cannot_be_true_is_refused_with_its_cause(content, through, cause):
    setting = Setting(named_list("today"))
    with pytest.raises(InputError, match=cause):
        finish(history_import.store(setting, today=TODAY, content=content, through=through))


def test_a_tenth_may_be_wrong_and_no_more():
    assert len(imported(dated(USED[:18] + UNUSED[:2])).layer.dated) == 18
    with pytest.raises(InputError, match="of 20 dates that can be checked, 3 cannot"):
        imported(dated(USED[:17] + UNUSED[:3]))


def test_the_few_mistakes_of_a_real_history_are_left_out_and_named():
    words = USED + UNUSED[:20]
    words[100], words[201], words[1570] = "zonal", words[200], words[1569]
    after = imported(dated(words) + dated(["xylyl"], 1566) + dated(words[:1]))
    assert after.history.words - shipped().words == set(UNUSED[:20]) - {UNUSED[6]}
    assert (len(after.history.dated), after.history.through) == (1581, day_of(1569))
    assert [note.split()[2].lower() for note in after.notes[:4]] == [
        "zonal",
        words[200],
        words[1569],
        "xylyl",
    ]
    assert f"{day_of(1570)} is missing" in after.notes[4]


def test_a_known_day_keeps_its_answer():
    known = imported(dated(UNUSED[:20], 1564)).history
    after = imported(dated([*UNUSED[:19], "xylyl"], 1564), history=known)
    assert after.history == known
    assert "the history has another answer for that day" in after.notes[0]


def test_words_that_have_no_day_left_are_left_out_of_a_long_list():
    after = imported(listed([*USED[2:], "zonal", "xylyl"]), shipped().through)
    assert after.history == shipped()
    assert after.notes[0].startswith("Left out XYLYL, ZONAL: it has 2 words that the history lacks")


def test_an_undated_list_may_hold_repeats_and_may_be_given_its_last_day_later():
    content, through = listed(USED + UNUSED[:400]), day_of(1563 + 450)
    at_once = imported(content, through)
    assert (at_once.history.through, at_once.notes) == (through, [])
    assert imported(content, through, imported(content).history).history == at_once.history


def test_a_few_gaps_in_a_complete_list_get_a_note():
    after = imported(listed(UNUSED[:95]), day_of(1563 + 100))
    assert after.history.through == day_of(1663)
    assert "lacks 100 days" in after.notes[0] and "at most 95" in after.notes[0]


def test_too_many_words_cannot_come_in_parts():
    with pytest.raises(InputError, match="lacks 56 answers"):
        imported(listed(UNUSED[400:800]), history=imported(listed(UNUSED[:400])).history)
