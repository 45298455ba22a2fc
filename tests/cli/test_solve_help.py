"""`wordle solve` for the daily player: a screenshot, a nudge, everyday words and the history."""

import json
import re
from datetime import date, timedelta

import pytest

import wordle
from tests.cli.test_solve import on_a_terminal
from tests.reading.drawn_boards import Look, draw
from wordle.engine.words import history_file
from wordle.engine.words.familiarity import is_everyday

ROWS = [["stare", "-----"], ["cloud", "-g---"], ["fling", "-ggg-"]]
ONE_LISTED = ["crate:-y--y", "opsin:y-g--", "--list", "original"]  # LOSER, and rarer words


@pytest.fixture
def picture(tmp_path):
    def save(rows, **look):
        draw(rows, Look(**look)).save(tmp_path / "board.png")
        return tmp_path / "board.png"

    return save


def words_in(text):
    return set(re.findall(r"\b[a-z]{5}\b", text.lower()))


def test_a_screenshot_gives_the_advice_of_its_rows(cli, picture):
    advice = json.loads(cli("solve", "--image", picture(ROWS), "--json").out)
    assert advice == json.loads(cli("solve", *map(":".join, ROWS), "--json").out)


def test_a_doubtful_row_is_named_and_a_nudge_names_no_word(cli, picture):
    path = picture(ROWS, turning=(2, 0.05))
    advice = json.loads(cli("solve", "--image", path, "--json").out)
    assert advice["notes"][0] == "Check row 3: it may have been misread."
    nudged = cli("solve", "--image", path, "--nudge")
    assert advice["notes"][0] in nudged.err
    assert not words_in(nudged.out + nudged.err) & {*advice["candidates"], *advice["rare"]}


def test_a_picture_that_gives_no_advice_says_why(cli, picture):
    squares = cli("solve", "--image", picture([("", pattern) for _, pattern in ROWS]))
    assert squares.code == 2
    assert "board.png: This picture holds colours but no letters" in squares.err
    clashing = cli("solve", "--image", picture([("crane", "gg---"), ("moist", "gg---")]))
    assert clashing.code
    assert "read as crane:gg--- moist:gg---" in clashing.err
    assert "not both" in cli("solve", "crane:--y-g", "--image", "board.png").err


def test_a_nudge_in_a_pipe_has_every_hint_but_the_word(cli):
    advice = json.loads(cli("solve", *ONE_LISTED, "--nudge", "--json").out)
    *gentle, last = advice["hints"]
    assert advice["guess"] == "loser"
    assert "LOSER" in last
    piped = cli("solve", *ONE_LISTED, "--nudge")
    assert piped.out.splitlines()[3:] == gentle
    assert not words_in(piped.out + piped.err) & {"loser", *advice["rare"]}


def test_a_finished_game_needs_no_hints(cli):
    assert json.loads(cli("solve", "crane:ggggg", "--nudge", "--json").out)["hints"] == []
    assert "Solved in 1." in cli("solve", "crane:ggggg", "--nudge").out
    lost = cli("solve", *["trill:-gggg"] * 6, "--nudge").out
    assert "rows are used" in lost
    assert "DRILL" not in lost


def test_on_a_terminal_hints_come_one_at_a_time():
    typed = "mould\nmould:ggggy\n\n\n\n\nloser ggggg\n"
    shown = on_a_terminal(["solve", "--nudge", *ONE_LISTED], typed, NO_COLOR="1")
    before, after = shown.split("Enter for the word> ", 1)
    assert before.count("Enter for a hint> ") == 5
    assert "MOULD" in before
    assert "LOSER" not in before
    assert after.lstrip().startswith("The best guess is LOSER.")
    assert "Solved in 3." in after


def test_everyday_words_are_offered_beside_or_in_place_of_an_obscure_one(cli, tmp_path):
    obscure = json.loads(cli("solve", "--json").out)
    assert not is_everyday(obscure["guess"])
    assert f"Everyday word: {obscure['everyday']['guess'].upper()}  +0." in cli("solve").out
    common = json.loads(cli("solve", "--common", "--json").out)["guess"]
    assert is_everyday(common)
    assert wordle.advise(common=True).guess == common
    (answers := tmp_path / "answers.txt").write_text("blink\n")
    replayed = json.loads(cli("replay", answers, "--common", "--json").out)
    assert replayed["paths"]["blink"][0] == common


def test_used_words_are_marked(cli):
    advice = json.loads(cli("solve", "trill:-gggg", "--json").out)
    marked = re.findall(r"([A-Z]{5}) \S+ \(used\)", cli("solve", "trill:-gggg").out)
    assert marked
    assert marked == [word.upper() for word in advice["used"]]


@pytest.mark.parametrize(("age", "is_noted"), [(7, False), (8, True)])
def test_a_history_over_a_week_old_is_noted(cli, monkeypatch, age, is_noted):
    class Clock(date):
        @classmethod
        def today(cls):
            return date.fromisoformat(history_file.shipped().through) + timedelta(age)

    monkeypatch.setattr("wordle.cli.commands.solve.date", Clock)
    assert ("wordle history update" in cli("solve", "trill:-gggg").out) == is_noted
    assert "history" not in cli("solve", "trill:-gggg", "--list", "original").out
