"""`wordle rank --exhaustive`, and the file that it resumes from."""

import json
import shutil
from pathlib import Path

import pytest

from wordle.cli import user_files
from wordle.engine.search.first_guesses import FirstGuesses
from wordle.engine.words.data_files import words_in
from wordle.jobs import Progress
from wordle.running.progress import _Clock

SAMPLE = Path(__file__).parent.parent / "samples/checkpoint-v1.json"


@pytest.fixture
def rank(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(user_files, "in_data_folder", (tmp_path / "data").joinpath)
    words = tmp_path / "words.txt"
    words.write_text("\n".join(words_in("original-answers")[::60]))
    command = ["rank", "--words", words, "--exhaustive", "--top", "3", "--jobs", "1", "--json"]
    return lambda *more: cli(*command, *more)


def fail(*_):
    raise AssertionError("What was saved must not be done again.")


def interrupt(*_):
    raise KeyboardInterrupt


def test_it_goes_on_after_ctrl_c_and_then_removes_its_file(rank, tmp_path, monkeypatch):
    whole = json.loads(rank().out)
    assert (whole["complete"], whole["searched"], len(whole["openers"])) == (True, 39, 3)
    with monkeypatch.context() as patch:
        patch.setattr(FirstGuesses, "excess", interrupt)
        stopped = rank()
    (saved,) = (tmp_path / "data").iterdir()
    assert stopped.code == 130 and f"goes on from {saved}" in stopped.err
    monkeypatch.setattr(FirstGuesses, "bucket_bounds", fail)
    assert json.loads(rank().out) == whole
    assert not saved.exists()


def test_a_checkpoint_of_version_1_opens(rank, tmp_path, monkeypatch):
    whole, file = rank().out, shutil.copy(SAMPLE, tmp_path)
    monkeypatch.setattr(FirstGuesses, "bucket_bounds", fail)
    assert rank("--checkpoint", file).out == whole


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        (lambda text: text, ["--hard"], "another list, mode or number of rows"),
        (lambda text: text.replace('"floors":{', '"floors":{"zzzzz":99,'), [], "damaged"),
        (lambda text: text.replace('"version":1', '"version":2'), [], "newer Wordpath"),
        (lambda _: "my notes", [], "not a checkpoint"),
    ],
)
def test_a_wrong_checkpoint_is_refused_and_left_alone(rank, tmp_path, change, options, cause):
    file, text = tmp_path / "mine.json", change(SAMPLE.read_text())
    file.write_text(text)
    outcome = rank("--checkpoint", file, *options)
    assert outcome.code == 2 and cause in outcome.err
    assert file.read_text() == text


def test_the_time_left_follows_the_pace_since_a_stage_was_resumed():
    clock = _Clock()
    assert clock.time_left(Progress(0.5, "Refuting"), 100) == ""
    assert clock.time_left(Progress(0.6, "Refuting"), 160) == "about 4 min left"
    assert clock.time_left(Progress(0.1, "Proving"), 170) == ""
