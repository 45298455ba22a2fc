import json
from datetime import date
from pathlib import Path

import pytest

from tests.cli.test_review import report_of
from tests.reading.drawn_boards import Look, draw, encoded
from wordle.rules import rows_of

SAMPLE = Path(__file__).parents[1] / "samples/journal-v1.json"
GAME = ("salet", "drill", "grill", "--list", "original")


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    path = tmp_path / "new" / "journal.json"
    monkeypatch.setenv("WORDPATH_JOURNAL", str(path))
    return path


def games(cli):
    return report_of(cli("journal", "--json"))["games"]


def test_a_game_is_saved_once_and_keeps_its_day(cli, file):
    assert "empty" in cli("journal").out and games(cli) == []
    report = report_of(cli("review", *GAME, "--json"))
    assert not file.exists()
    cli("review", *GAME, "--save")
    assert [(g["day"], g["number"]) for g in games(cli)] == [(date.today().isoformat(), None)]
    cli("review", *GAME, "--save", "--day", "2025-10-26")
    cli("review", *GAME, "--save")
    (game,) = games(cli)
    assert (game["answer"], game["skill"], game["rows"]) == (
        "grill",
        report["skill"],
        report["rows"],
    )
    assert (game["day"], game["number"], game["adviser"]) == (
        "2025-10-26",
        1590,
        len(report["engine"]),
    )


def test_an_export_is_merged_and_a_game_removed(cli, tmp_path):
    export = tmp_path / "export.json"
    export.write_text(
        json.dumps({"format": "wordpath-save", "journal": json.loads(SAMPLE.read_text())})
    )
    assert "2 reviews were added" in cli("journal", "--import", export).err
    assert "0 reviews" in cli("journal", "--import", SAMPLE).err
    text = " ".join(cli("journal").out.split())
    for part in ("1590 BLINK 3 4 90 70", "WATCH X", "win too soon", "SLATE 0.03 (2 games)"):
        assert part in text
    assert cli("journal", "--remove", "crane").code == 2
    assert cli("journal", "--remove", "BLINK").code == 0
    assert [game["answer"] for game in games(cli)] == ["watch"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{", "damaged"), (SAMPLE.read_text().replace('"version":1', '"version":3'), "newer")],
)
def test_a_file_that_cannot_be_read_is_left_alone(cli, file, content, cause):
    file.parent.mkdir()
    file.write_text(content)
    outcome = cli("review", *GAME, "--save")
    assert outcome.code == 2 and cause in outcome.err and file.read_text() == content


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--answer", "frill", "--save"), "Only a finished game"),
        (("--day", "2026-02-30"), "not a date"),
        (("--day", "2020-01-01"), "no puzzle"),
        (("--day", "2999-01-01"), "not out yet"),
    ],
)
def test_refusals(cli, file, options, cause):
    outcome = cli("review", *GAME, *options)
    assert outcome.code == 2 and cause in outcome.err and not file.exists()


def test_a_dated_puzzle_has_only_the_history_before_it(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDPATH_HISTORY", str(tmp_path / "history.json"))
    (tmp_path / "days.csv").write_text("date,answer\n2025-10-26,bound\n")
    assert cli("history", "import", tmp_path / "days.csv").code == 0
    for day, is_used in ("2025-10-26", False), ("2025-10-27", True):
        report = report_of(cli("review", "tarse", "bound", "--day", day, "--json"))
        assert ("bound" in report["turns"][0]["used"]) == is_used


def test_a_picture_is_reviewed_and_shared(cli, tmp_path, capsys):
    picture = tmp_path / "board.png"
    picture.write_bytes(encoded(draw(rows_of(GAME[:3], "grill"), Look())))
    capsys.readouterr()  # npm speaks if it has to install the fonts
    typed = report_of(cli("review", *GAME, "--json"))
    assert report_of(cli("review", "--image", picture, *GAME[3:], "--json")) == typed
    assert f"🟩🟩🟩🟩🟩\n\nSkill {typed['skill']}, luck" in cli("review", *GAME, "--share").out


def test_the_same_rows_are_kept_under_each_of_their_days(cli):
    for day in "2025-10-26", "2025-11-30", "2025-10-26":
        cli("review", *GAME, "--save", "--day", day)
    assert [game["day"] for game in games(cli)] == ["2025-10-26", "2025-11-30"]
    assert cli("journal", "--remove", "2025-10-26").code == 0
    assert [game["day"] for game in games(cli)] == ["2025-11-30"]


def test_six_words_are_a_win_only_with_a_note_and_the_answer_corrects_it(cli):
    lost = ("review", "salet", "batch", "catch", "hatch", "match", "patch", *GAME[3:], "--save")
    told = " ".join(cli(*lost).err.split())
    assert "PATCH, was taken as the answer" in told and "--answer WORD" in told
    assert "taken as the answer" not in cli(*lost, "--answer", "watch").err
    assert [(game["answer"], game["guesses"]) for game in games(cli)] == [("watch", 7)]


def test_a_dash_among_colours_typed_apart_is_grey(cli):
    typed = ["salet", "-", "-", "y", "-", "-", "grill", *GAME[3:], "--json"]
    assert report_of(cli("review", *typed))["rows"] == [["salet", "--y--"], ["grill", "ggggg"]]


def test_an_answer_that_is_no_word_is_saved_only_when_it_is_named(cli):
    game = ("review", "salet", "drill", "grlil", "--list", "original", "--save")
    assert "GRLIL, is not a valid word" in cli(*game).err and games(cli) == []
    assert cli(*game, "--answer", "grlil").code == 0 and len(games(cli)) == 1


def test_the_games_of_one_day_are_listed_by_time(cli):
    for words in ("salet", "drill"), ("crane", "frill"), ("salet", "drill"):
        cli("review", *words, "--list", "original", "--save")
    assert [game["answer"] for game in games(cli)] == ["drill", "frill"]
