"""The coach's sentences."""

import re

from wordle.jobs import finish
from wordle.reports import hints
from wordle.reports.settings import Setting, named_list, own_list
from wordle.rules import rows_of

ATCH = own_list(["batch", "catch", "hatch", "match", "patch", "watch"], ["chomp"])


def coach(word_list, guess, answer, hard=False, strict=False):
    rows = rows_of([guess], answer)
    return finish(hints.coach(Setting(word_list, hard=hard), rows=rows, strict=strict))


def test_hints_come_in_steps():
    assert coach(ATCH, "batch", "watch") == [
        "5 words of your own list are left.",
        "Try W: it is in 1 of the 5 words.",
        "The best guess is CHOMP. It cannot win, but it tells the words apart.",
    ]


def test_the_first_two_hints_do_not_wait_for_the_search():
    job = hints.coach(Setting(ATCH), rows=rows_of(["batch"], "watch"))
    assert next(job) == coach(ATCH, "batch", "watch")[:2]


def test_strict_mode_gets_a_word_that_it_accepts():
    word_list = own_list(["shake", "shale", "shame", "shape", "shave"], ["sound", "slump"])
    assert "best guess is SLUMP" in coach(word_list, "sound", "shake", hard=True)[2]
    strict = coach(word_list, "sound", "shake", hard=True, strict=True)[2]
    assert re.fullmatch(r"A good guess that fits every clue is SHA[KLMPV]E\.", strict)


def test_an_anagram_outside_the_list():
    assert coach(named_list("original"), "tarse", "tares")[:2] == [
        "No word of the original list fits, only 1 rarer word.",
        "Try S 5th: it is there in the one word left.",
    ]
