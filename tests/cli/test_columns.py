"""`--column`, and files that hold more than one list."""

import json
from pathlib import Path

import pytest

FILES = {
    "table": "mine,yours\ndrill,cigar\nfrill,rebut\ngrill,sissy\n",
    "plain": "cigar\nrebut\n",
    "lists": json.dumps({"monday": ["drill", "frill"], "friday": ["qajaq", "xylyl"]}),
    "game": json.dumps({"answers": ["bight", "fight", "light", "might"], "guesses": ["flamb"]}),
    "empty": "",
}


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDPATH_HISTORY", str(tmp_path / "history.json"))
    for name, text in FILES.items():
        Path(name).write_text(text)
    return lambda line: cli(*line.split(), "--json")


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("solve --words lists", "candidates"),
        ("history import lists", "added"),
        ("replay lists", "paths"),
    ],
)
def test_a_file_with_two_readings_names_the_flag_that_chooses(run, line, key):
    refused = run(line)
    assert (refused.code, refused.out, refused.err.count("\n")) == (2, "", 1)
    assert '--column "monday"' in refused.err
    assert sorted(json.loads(run(f"{line} --column friday").out)[key]) == ["qajaq", "xylyl"]
    assert 'no column "sunday"' in run(f"{line} --column sunday").err


def test_a_column_is_chosen_by_name_or_number(run):
    for column in "MINE", "1":
        games = json.loads(run(f"replay table --column {column}").out)["paths"]
        assert sorted(games) == ["drill", "frill", "grill"]


@pytest.mark.parametrize(
    "line",
    [
        "solve --words table --guesses plain",
        "replay plain --words table",
        "replay table --words plain --guesses table",
    ],
)
def test_among_several_files_one_may_lack_the_column(run, line):
    outcome = run(f"{line} --column yours")
    assert outcome.code == 0, outcome.err
    assert outcome.err.count("has no column") == outcome.err.count("plain has no column") == 1


def test_a_column_needs_a_file(run):
    assert "give --words too" in run("solve --column mine").err


def test_one_file_may_hold_the_answers_and_the_guesses(run):
    advice = json.loads(run("solve --words game").out)
    assert (advice["guess"], advice["left"]) == ("flamb", 4)


@pytest.mark.parametrize("files", ["--words empty", "--words plain --guesses empty"])
def test_a_refused_list_gets_one_line(run, files):
    outcome = run(f"solve {files}")
    assert (outcome.code, outcome.err) == (2, "wordle: empty: The file is empty.\n")
