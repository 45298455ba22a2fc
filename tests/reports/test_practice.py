"""The positions of Practice, and the verdicts and hints in them."""

import random
import re
from collections import Counter
from datetime import date, timedelta
from functools import cache

import pytest

from tests.reports.lessons import check_reason
from tests.settings import on
from wordle.builder import practice as builder
from wordle.engine.analysis import practice as built
from wordle.engine.analysis.book import POPULAR_OPENERS
from wordle.engine.words.familiarity import avoided, is_everyday
from wordle.errors import InputError
from wordle.game.practice_themes import NAMES, THEMES, name_of
from wordle.jobs import Progress, finish
from wordle.reports import guess, practice
from wordle.reports.play import game_words
from wordle.rules import fits, hard_mode_fault, rows_of

DAY = "2027-01-15"


def day_number(number):
    return (date(2026, 1, 1) + timedelta(number)).isoformat()


def five(day):
    return finish(practice.of_day(day=day))["positions"]


@cache
def words_of(rows):
    return on("likely").word_list.candidates(rows)


@cache
def all_positions():
    return [posed for number in range(built.cycle_length()) for posed in five(day_number(number))]


def verdict(posed, word):
    return finish(practice.verdict(practice.setting_of(posed), rows=posed["rows"], word=word))


def test_no_position_returns_within_a_year():
    assert built.cycle_length() > 366
    assert (
        len({tuple(words_of(one["rows"])) for one in all_positions()}) == 5 * built.cycle_length()
    )
    assert five(day_number(-3)) == five(day_number(built.cycle_length() - 3))


def test_each_day_goes_from_easy_to_hard_and_spoils_no_daily_word():
    words = game_words()
    for day in map(day_number, range(words.puzzle_count)):  # after which both cycles begin again
        sizes = [posed["left"] for posed in five(day)]
        assert len(sizes) == 5 and sizes == sorted(sizes) and sizes[0] < sizes[-1]
        assert not any(fits(words.daily(day), posed["rows"]) for posed in five(day))
    assert words.puzzle_count % built.cycle_length() == 0


def test_positions_come_from_real_games():
    for posed in all_positions():
        rows, words = posed["rows"], words_of(posed["rows"])
        assert posed["list"] == "likely" and 1 <= len(words) == posed["left"] <= 80
        assert rows[0][0] in POPULAR_OPENERS
        assert all(fits(word, rows[:turn]) for turn, (word, _) in enumerate(rows))
        assert avoided().isdisjoint([*words, *dict(rows)])
        assert posed["hard"] == (posed["theme"] == "hard-trap")
        assert (len(words) == 1) == (posed["theme"] == "one-word")
        assert len(rows) == 1 or posed["theme"] != "second-guess"
    themes = Counter(posed["theme"] for posed in all_positions())
    assert set(themes) == set(NAMES) and min(themes.values()) > 200


def check_position(posed):
    """What is stored is what a new proof finds, and there is something to find."""
    setting, rows = practice.setting_of(posed), posed["rows"]
    best, words = built.find(setting, rows).best, words_of(rows)
    proof = finish(guess.rate(setting, rows=rows, word=best.guess, care="proof"))
    assert (proof["loss"], proof["expected"], proof["win"], proof["proven"]) == (
        0,
        best.mean,
        1,
        True,
    )
    right, familiar = verdict(posed, best.guess), verdict(posed, words[0])
    assert is_everyday(best.guess) and right["solved"] and right["proven"] and right["why"] is None
    if posed["theme"] == "one-word":
        assert list(filter(is_everyday, setting.vocabulary.fitting(rows))) == words
        return
    assert familiar["loss"] >= 0.15 and familiar["proven"] and not familiar["solved"]
    check_reason(familiar["why"], dict.fromkeys(words, 1), *familiar["sides"], 6 - len(rows))
    assert "rhymes" in familiar["why"] or posed["theme"] != "rhymes"
    assert familiar["grade"] == "Risky" or posed["theme"] != "hard-trap"


def test_a_sample_of_positions_has_something_to_find():
    for posed in random.Random(1).sample(all_positions(), 30):
        check_position(posed)


@pytest.mark.slow
def test_every_position_has_something_to_find():
    for posed in all_positions():
        check_position(posed)


def test_any_legal_word_gets_a_proven_and_true_verdict():
    chance = random.Random(2)
    for posed in five(DAY) + five(day_number(3)):
        rows, words = posed["rows"], words_of(posed["rows"])
        known = on("likely").word_list.answers
        legal = [word for word in known if not (posed["hard"] and hard_mode_fault(word, rows))]
        for word in chance.choice(words), chance.choice(legal):
            found = verdict(posed, word)
            assert found["proven"] and found["solved"] == (found["cost"] == 0)
            if not found["solved"]:
                check_reason(found["why"], dict.fromkeys(words, 1), *found["sides"], 6 - len(rows))


def test_a_word_as_good_as_the_best_everyday_one_solves_any_position():
    setting, rows = on("original"), [("trill", "-gggg")]
    for word in "fudge", "gowfs":
        found = finish(practice.verdict(setting, rows=rows, word=word))
        assert found["solved"] == (word == "fudge")
    assert finish(practice.position(setting, rows=rows))["theme"] is None


def test_a_word_that_the_game_refuses_gets_no_verdict():
    rows = [("trill", "-gggg")]
    with pytest.raises(InputError, match="XQZZY is not a valid word"):
        finish(practice.verdict(on("likely"), rows=rows, word="xqzzy"))
    with pytest.raises(InputError, match="Hard mode refuses FUDGE"):
        finish(practice.verdict(on("likely", hard=True), rows=rows, word="fudge"))
    with pytest.raises(InputError, match="All the rows are used"):
        finish(practice.position(on("likely"), rows=rows * 6))


def test_hints_are_true_and_only_the_last_names_the_word():
    for posed in five(DAY):
        setting = practice.setting_of(posed)
        steps = list(practice.hints(setting, rows=posed["rows"]))
        assert not any(step.best for step in steps if isinstance(step, Progress))
        *gentle, last = finish(practice.hints(setting, rows=posed["rows"]))
        word = re.fullmatch(r"Play (\w+)\.", last)[1]
        assert verdict(posed, word)["solved"] and word not in " ".join(gentle)
        assert ("test word" in gentle[0]) == (word.lower() not in words_of(posed["rows"]))
        assert all(part in word for hint in gentle[1:] for part in re.findall(r"\b[A-Z]+\b", hint))


@pytest.mark.parametrize("theme", NAMES)
def test_a_theme_has_a_lesson_an_example_and_positions_that_spoil_nothing(theme):
    lesson = finish(practice.lesson(theme=theme))
    assert lesson["lesson"].count(".") == 3 and lesson["example"] not in all_positions()
    check_position(lesson["example"])
    assert lesson["sides"][-1]["guess"].upper() in lesson["explanation"]
    seen = []
    for _ in range(4):
        posed = finish(practice.of_theme(theme=theme, day=DAY, seen=seen))
        assert posed["task"] == THEMES[theme]["task"] and posed not in five(DAY)
        seen.append(name_of(posed))
    assert len(set(seen)) == 4
    every = [name_of(one) for one in all_positions() if one["theme"] == theme]
    assert name_of(finish(practice.of_theme(theme=theme, day=DAY, seen=every))) in every[:4]


def test_a_theme_passes_over_a_position_that_holds_the_daily_word():
    day, spoiler = next(
        (day, posed)
        for day in map(day_number, range(400))
        for posed in all_positions()
        if posed["theme"] == "second-guess" and game_words().daily(day) in words_of(posed["rows"])
    )
    others = [name_of(one) for one in all_positions() if one != spoiler]
    assert finish(practice.of_theme(theme="second-guess", day=day, seen=others)) != spoiler


def test_mistakes_are_the_costly_rows_of_a_game():
    rows = rows_of(["salet", "batch", "catch", "match"], "match")
    games, seen = [{"rows": rows, "list": "today", "hard": False, "before": "2024-01-01"}], []
    while posed := finish(practice.new_mistake(on("today"), games=games, seen=seen)):
        assert (posed["theme"], posed["before"]) == ("mistakes", "2024-01-01")
        assert verdict(posed, rows[len(posed["rows"])][0])["cost"] >= 0.15
        seen.append(name_of(posed))
    assert "salet:-g--y,batch:-gggg today normal 2024-01-01" in seen
    clean = [{**games[0], "rows": rows_of(["salet", "blast"], "blast"), "list": "original"}]
    assert finish(practice.new_mistake(on("today"), games=clean)) is None


def test_the_builder_finds_the_same_positions_each_time():
    found = builder.found_positions(10)
    assert found == builder.found_positions(10) and {one.theme for one in found} == set(NAMES)
    assert found[0] == built.find(found[0].setting, found[0].rows)
