"""`wordle group`."""

import json

import pytest


@pytest.fixture
def group(cli, tmp_path):
    def call(texts, *flags):
        for index, text in enumerate(texts):
            (tmp_path / f"{index}.txt").write_text(text, "utf-8")
        return cli("group", *sorted(tmp_path.iterdir()), *flags)

    return call


def test_files_add_up_and_names_are_joined(group):
    early = "Ann: Wordle 900 3/6\nBob: Wordle 900 X/6\n"
    texts = [early, early + "Annie: Wordle 901 4/6\nBob: Wordle 901 4/6"]
    report = json.loads(group(texts, "--join", "Ann", "Annie", "--json").out)
    figures = [(p["name"], p["played"], p["won"], p["mean"]) for p in report["players"]]
    assert figures == [("Ann", 2, 2, 3.5), ("Bob", 2, 1, 5.5)]
    assert "Ann 1–0 Bob in 1 puzzle: by 4.00, too close to call" in group(texts).out
    assert "1. Annie · 4.00 in 1 game" in group(texts, "--last", 1, "--share").out
    assert 'Nobody in the group is called "Al"' in group(texts, "--join", "Ann", "Al").err


def test_a_name_cannot_steer_the_terminal(group, monkeypatch):
    monkeypatch.setattr("click.utils.should_strip_ansi", lambda *_: False)
    name = "\x1b]0;x\x07\x9b2J\u202e[red]Al\ud83d\n"
    shown = group([json.dumps({"messages": [{"from": name, "text": "Wordle 900 3/6"}]})]).out
    assert "  ]0;x2J[red]Al\n" in shown


def test_a_file_without_shares_is_named(group):
    outcome = group(["Ann: Wordle 900 3/6", "Ann: hello"])
    assert outcome.code == 2 and "1.txt: The chat has no Wordle shares" in outcome.err
