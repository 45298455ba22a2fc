import json
import os
import pty
import re
import subprocess
import sys

import pytest

from wordle.engine.search.effort import Effort
from wordle.reports import solve

WORDLE = [sys.executable, "-m", "wordle"]


def on_a_terminal(arguments, typed="", **environment):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", **environment}
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    with (
        subprocess.Popen([*WORDLE, *arguments], env=environment, **streams),
        open(ours, "rb") as out,
    ):
        os.close(theirs)
        os.write(ours, typed.encode())
        shown = b""
        try:
            while piece := out.read1():
                shown += piece
        except OSError:  # Linux reports a closed terminal so
            pass
    return shown.decode()


def test_json_has_the_documented_keys(cli):
    advice = json.loads(cli("solve", "trill:-gggg", "--list", "original", "--json").out)
    assert (advice["expected"], advice["proven"]) == (2, True)
    assert advice["candidates"] == ["drill", "frill", "grill", "krill"]
    assert advice["rare"] == ["brill", "prill"]
    assert advice["guess"].islower()


@pytest.mark.parametrize("colours", ["--y-g", "--Y-G", "-.y_g", "00102", "—y-g"])
def test_colours_after_a_space_are_no_option(cli, colours):
    advice = json.loads(cli("solve", "crane", colours, "--json", "--hard").out)
    assert (advice["rows"], advice["hard"]) == ([["crane", "--y-g"]], True)


def test_text_names_the_list_and_shows_the_rows_as_read(cli):
    out = cli("solve", "TRILL=02222", "--list", "original", "--hard").out
    assert out.startswith("TRILL -gggg\n")
    assert "Play DRILL  (proven best)" in out
    assert "4 words left on the original list" in out


def test_prove_settles_what_the_budget_does_not(cli, monkeypatch):
    monkeypatch.setattr("wordle.reports.solve.ADVICE", Effort((1,)))
    arguments = ["solve", "brave:-yy--", "--list", "original", "--json"]
    found, proven = (json.loads(cli(*arguments, *flag).out) for flag in ([], ["--prove"]))
    assert (found["proven"], proven["proven"]) == (False, True)
    assert proven["expected"] <= found["expected"]


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["crane:g----", "slate:g----"], 1, "Rows 1 (CRANE) and 2 (SLATE) contradict"),
        (["crane:ggggy"], 2, "four greens"),
        (["crane", "--o-g"], 2, "is no colour"),
        (["crane", "--y-"], 2, "4 colours"),
        (["crane:ggggg", "slate:--g-g"], 2, "the game ended there"),
        (["--lsit", "likely"], 2, "No such option"),
        (["--list", "nope"], 2, "'today', 'likely'"),
    ],
)
def test_a_refusal_is_one_line(cli, arguments, code, cause):
    outcome = cli("solve", *arguments)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (code, "", 1)
    assert cause in outcome.err


def test_a_whole_game_by_prompts():
    typed = "trill -gggg\nundo\ntrill:-gggo\ntrill:-gggg\n-gggg\nggggg\n"
    shown = on_a_terminal(["solve", "--list", "original", "--hard"], typed)
    plain = re.sub(r"\x1b\[[\d;]*m", "", shown)
    assert re.findall(r"Play (\w+)", plain) == ["SALET", "DRILL", "SALET", "DRILL", "FRILL"]
    assert "is no colour" in plain
    assert "Solved in 3." in plain
    assert shown != plain


def test_prompts_take_spaced_colours_and_name_the_row_at_fault():
    typed = "trill -gggg\nfrill\n- g g g g\nquit\n"
    shown = on_a_terminal(["solve", "--list", "original", "--hard", "--prove"], typed, NO_COLOR="1")
    assert "Row 2: FRILL has no colours" in shown
    assert "DRILL -gggg" in shown


def test_the_last_listed_word_is_not_called_certain(cli):
    out = cli("solve", "crate:-y--y", "opsin:y-g--", "--list", "original").out
    assert "LOSER is likely, not certain" in out
    assert "100%" not in out


def test_progress_names_the_best_guess_so_far(cli, monkeypatch):
    monkeypatch.setattr("wordle.running.progress._SECONDS_BEFORE_BAR", -1)
    monkeypatch.setattr("wordle.running.progress._SECONDS_BETWEEN_LINES", -1)
    outcome = cli("solve", "brave:-----", "--list", "original")
    assert re.search(r"\(so far: [A-Z]{5}\): \d+%", outcome.err)


def test_prove_with_no_rows_tries_every_opener(cli, monkeypatch):
    asked = []

    def advise(setting, **arguments):
        asked.append(arguments["try_every_opener"])
        return solve.advise(setting)

    monkeypatch.setattr("wordle.cli.commands.solve.advise", advise)
    lines = ["--prove", "--prove --opener crane", "--prove crane:--y-g", "--prove --list original"]
    warned = ["can take days" in cli("solve", *line.split()).err for line in lines]
    assert asked == warned == [True, False, False, False]


def test_repairs_are_offered_by_row(cli):
    assert "row 1 as gggg- or ggggg or" in cli("solve", "crane:ggggy").err


def test_no_color_is_honoured():
    assert not re.search("\x1b\\[[0-9;]*m", on_a_terminal(["solve", "trill:-gggg"], NO_COLOR="1"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_rows_can_be_piped_in(encoding):
    typed = "trill -gggg\r\n".encode(encoding)
    done = subprocess.run([*WORDLE, "solve", "-"], input=typed, capture_output=True)
    assert done.stdout.startswith(b"TRILL -gggg")


def test_rows_that_no_listed_answer_fits_get_a_note_and_repairs(cli):
    rows = ["tarse:----g", "lucid:---yy", "diode:-y-gg"]
    outcome = cli("solve", *rows, "--json")
    advice = json.loads(outcome.out)
    assert (outcome.code, advice["guess"], advice["listed"]) == (0, "imide", False)
    assert (0, "--y-g") in [(repair["row"], repair["pattern"]) for repair in advice["repairs"]]
    text = " ".join(cli("solve", *rows).out.split())
    assert re.search("Check the colours.* A listed answer would fit with .*row 1 as .*--y-g", text)


def test_no_runner_up_beats_a_proven_word_without_a_sure_win(cli, tmp_path):
    (tmp_path / "words").write_text("space sware slade soare swale")
    arguments = [*["stave:g-g-g"] * 5, "--words", tmp_path / "words", "--prove", "--json"]
    advice = json.loads(cli("solve", *arguments).out)
    assert (advice["proven"], advice["win"], advice["expected"]) == (True, 0.2, 2)
    assert min(other["expected"] for other in advice["runners_up"]) >= advice["expected"]


def test_outcomes_are_given_likeliest_first(cli):
    arguments = "solve", "trill:-gggg", "--list", "original", "--hard"
    outcomes = json.loads(cli(*arguments, "--json").out)["outcomes"]
    assert [(each["pattern"], each["chance"], each["words"]) for each in outcomes] == [
        ("-gggg", 0.75, 3),
        ("ggggg", 0.25, 1),
    ]
    assert "  -gggg    75%  FRILL GRILL KRILL\n" in cli(*arguments).out
    assert json.loads(cli("solve", "trill:ggggg", "--json").out)["outcomes"] == []
