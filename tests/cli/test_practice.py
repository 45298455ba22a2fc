"""`wordle practice`."""

import io
import json
import os
from pathlib import Path

import pytest

from wordle.engine.analysis import practice as built

DAY = "2027-01-15"
SAMPLE = Path(__file__).parents[1] / "samples/practice-v1.json"


@pytest.fixture
def practice(cli, monkeypatch, tmp_path):
    for name in "PRACTICE", "JOURNAL", "GAMES":
        monkeypatch.setenv(f"WORDPATH_{name}", str(tmp_path / name))

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return cli("practice", *arguments)

    return run


def test_the_days_positions_are_listed_without_their_solutions(practice):
    listed = practice("--list-only", "--day", DAY, "--json").out
    positions = json.loads(listed)["positions"]
    assert len(positions) == 5 and {"rows", "list", "hard", "theme"} <= positions[0].keys()
    text = practice("--list-only", "--day", DAY).out
    assert text.count("Position ") == 5
    assert not any(one.best.guess in (listed + text).lower() for one in built.of_day(DAY))


def test_a_day_is_played_marked_and_kept_apart_from_the_games(practice, tmp_path):
    five = built.of_day(DAY)
    best, wrong = [one.best.guess for one in five], five[2].rows[0][0]
    typed = ["xqzzy", best[0], "?", best[1], wrong, best[2], "w", "", best[4].upper()]
    done = practice("--day", DAY, typed=typed)
    assert done.out.endswith(f"Wordpath Practice {DAY} 2/5 🟩🟨🟨⬛🟩\n")
    assert "XQZZY is not a valid word" in done.err
    assert (done.out.count("Solved. Best, cost 0.00 (proven)"), done.out.count("Not solved.")) == (
        4,
        1,
    )
    again = json.loads(practice("--day", DAY, "--json", typed=["", best[1], "q"]).out)
    assert again["marks"] == ["solved", "late", "late", None, "solved"]
    themes = json.loads(practice("--stats", "--json").out)["themes"]
    assert [sum(one[key] for one in themes) for key in ("tried", "at_once")] == [4, 2]
    assert not (tmp_path / "GAMES").exists() and not (tmp_path / "JOURNAL").exists()


def test_any_position_can_be_practised(practice, tmp_path):
    done = practice("trill:-gggg", "--list", "original", typed=["drill", "fudge"])
    assert "Not solved. Costly, cost 0.50 (proven)" in done.out and "four rhymes" in done.out
    assert "Solved. Best" in done.out and not (tmp_path / "PRACTICE").exists()


def test_a_theme_begins_with_its_lesson_and_goes_on_with_new_positions(practice):
    first = practice("--theme", "rhymes", typed=["?", "q"]).out
    assert first.startswith("A family of rhymes") and "Example: " in first
    assert practice("--theme", "rhymes", typed=["?", "q"]).out != first
    assert practice("--theme", "rhymes", "--no-save", typed=["?", "q"]).out == first


def test_mistakes_come_from_the_journal(practice, cli):
    assert "No mistake is due" in practice("--theme", "mistakes").out
    cli("review", "salet", "batch", "catch", "match", "--list", "original", "--save")
    found = json.loads(practice("--theme", "mistakes", "--json", typed=["?", ""] * 3).out)
    assert [["salet", "-g--y"], ["batch", "-gggg"]] in [one["rows"] for one in found["positions"]]
    assert "No mistake is due" in practice("--theme", "mistakes").out
    file = Path(os.environ["WORDPATH_PRACTICE"])
    file.write_text(file.read_text().replace(found["day"], "2026-01-01"))
    due = json.loads(practice("--theme", "mistakes", "--list-only", "--json").out)["positions"]
    assert sorted(map(str, due)) == sorted(map(str, found["positions"]))


def test_an_export_is_merged_in_and_a_damaged_file_is_left_alone(practice, tmp_path):
    export = tmp_path / "export.json"
    export.write_text(json.dumps({"practice": json.loads(SAMPLE.read_text())}), "utf-16")
    assert practice("--import", export).out == "3 results of Practice were added.\n"
    assert (tmp_path / "PRACTICE").read_text() == SAMPLE.read_text()
    (tmp_path / "PRACTICE").write_text("{")
    done = practice("--day", DAY, typed=[built.of_day(DAY)[0].best.guess])
    assert "will not be saved" in done.err and " 1/5 " in done.out
    assert practice("--import", export).code == 2 and (tmp_path / "PRACTICE").read_text() == "{"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--day", "tomorrow"], "is not a date"),
        (["--theme", "rhymes", "--day", DAY], "Choose one of"),
        (["--hard"], "go with rows"),
        (["crane:ggggg"], "already won"),
    ],
)
def test_bad_input_is_named(practice, arguments, cause):
    done = practice(*arguments)
    assert done.code == 2 and cause in done.err
