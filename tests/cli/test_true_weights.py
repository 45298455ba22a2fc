"""Weights are rounded only relative to the words that are left."""

import json
from pathlib import Path

import pytest

import wordle
from wordle.jobs import finish
from wordle.reports.inputs import own_list, word_files

COUNTS = "about,1000000\nwight,1400\nlight,1\n"


@pytest.fixture
def ask(cli, tmp_path):
    (tmp_path / "counts.csv").write_text(COUNTS)
    options = "--words", tmp_path / "counts.csv", "--weighted", "--json"
    return lambda line: json.loads(cli(*line.split(), *options).out)


def test_advice_tells_apart_two_words_that_are_both_rare(ask):
    advice = ask("solve about:----g")
    assert (advice["guess"], advice["candidates"]) == ("wight", ["wight", "light"])
    assert advice["chance"] == 1000 / 1001
    words = wordle.word_list({"about": 0.9, "wight": 1e-5, "light": 1e-9})
    assert wordle.advise("about:----g", word_list=words).guess == "wight"


def test_a_path_follows_the_advice(ask):
    assert ask("path light --strategy --opener about")["path"] == ["about", "wight", "light"]
    assert ask("path --all --strategy --opener about")["paths"]["wight"] == ["about", "wight"]


def test_an_openers_total_is_in_the_whole_lists_rounded_weights(ask):
    assert ask("opener about")["openers"][0]["total"] == 1000 + 2 + 3
    assert ask("tree --opener about")["mean"] == 1005 / 1002


@pytest.mark.parametrize(("game", "loss"), [("about wight", 0), ("about light wight", 999 / 1001)])
def test_a_review_uses_the_true_weights_and_adds_up(ask, game, loss):
    report = ask(f"review {game}")
    assert (report["turns"][1]["best"], report["turns"][1]["loss"]) == ("wight", loss)
    assert report["par"] + report["loss"] - report["luck"] == pytest.approx(len(game.split()))
    assert [guess for guess, _ in report["engine"]] == ["about", "wight"]


def test_the_pages_list_keeps_the_true_weights():
    stored = finish(word_files.store(name="c.csv", content=COUNTS, weighted=True))["stored"]
    sample = (Path(__file__).parents[1] / "samples/own-list-v3.json").read_text()
    for text in stored, sample:
        left = own_list.word_list_of(text).weights_after([("about", "----g")])
        assert left == {"wight": 1000, "light": 1}
    assert "about,1000000\n" in finish(own_list.as_file(stored=stored))["text"]
