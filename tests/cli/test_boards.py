import io
import json

import pytest

import wordle
from tests.cli.test_solve import on_a_terminal
from tests.reading.drawn_boards import Look, draw_several

ROWS = ["trill:-gggg/-----", "mound:-----/-gg--"]


def test_the_command_the_api_and_standard_input_agree(cli, monkeypatch):
    report = json.loads(cli("solve", "--boards", 2, *ROWS, "--json").out)
    assert (report["list"], report["max_rows"], report["proven"]) == ("likely", 7, True)
    assert [(b["solved"], len(b["candidates"])) for b in report["boards"]] == [
        (False, 3),
        (False, 9),
    ]
    advice = wordle.advise_boards([("trill", [[0, 2, 2, 2, 2], "-----"]), ROWS[1]], boards=2)
    assert [advice.guess, advice.expected, advice.win] == [
        report[k] for k in ("guess", "expected", "win")
    ]
    text = cli("solve", "--boards", 2, "trill", "-gggg/-----", "mound", "-----", "-gg--").out
    assert "Board 1: 3 words left on the likely list" in text and "sure to finish" in text
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(ROWS).encode())))
    assert cli("solve", "--boards", 2, "-").out == text


def test_the_list_and_the_rows_can_be_chosen(cli):
    report = json.loads(cli("solve", "--boards=2", *ROWS, "--list=today", "--rows=4", "--json").out)
    assert (report["list"], report["max_rows"]) == ("today", 4) and 0 < report["win"] < 1


@pytest.mark.parametrize(
    ("option", "message"),
    [("--hard", "Hard mode is for one board"), ("--nudge", "for one board"), ("--boards=3", "'3'")],
)
def test_what_is_for_one_board_is_refused(cli, option, message):
    outcome = cli("solve", "--boards=2", option)
    assert outcome.code == 2 and message in outcome.err


def test_a_game_by_prompts():
    typed = "trill -gggg -----\nundo\ntrill:ggggg/-gggg\n-gggo\ndrill ggggg\n"
    shown = on_a_terminal(["solve", "--boards", "2"], typed, NO_COLOR="1")
    assert "Row 2: On board 2" in shown and "Solved in 2." in shown


def test_replay_takes_the_answers_a_game_at_a_time(cli, tmp_path):
    (file := tmp_path / "answers.txt").write_text("blink\nmummy\ncigar\ncigar\nouter\n")
    outcome = cli("replay", file, "--boards=2", "--list=original", "--rows=4", "--json")
    report = json.loads(outcome.out)
    assert [play["answers"] for play in report["plays"]] == [["blink", "mummy"], ["cigar"] * 2]
    lengths = [len(play["guesses"]) for play in report["plays"]]
    assert (report["games"], report["mean"]) == (2, sum(lengths) / 2)
    assert report["losses"] == sum(length > 4 for length in lengths)
    assert "too few for a game: OUTER" in outcome.err
    assert "1 game of 4 boards on the likely list, in 9" in cli("replay", file, "--boards=4").out
    assert "but a game needs eight" in cli("replay", file, "--boards=8").err


def test_a_screenshot_gives_the_rows_of_every_board(cli, tmp_path):
    draw_several(["trill", "mound"], ["drill", "couch"], Look()).save(path := tmp_path / "two.png")
    report = json.loads(cli("solve", "--boards=2", "--image", path, "--json").out)
    assert list(map(":".join, report["rows"])) == [ROWS[0], "mound:----y/-gg--"]
    assert "shows two boards, not one" in cli("solve", "--image", path).err
