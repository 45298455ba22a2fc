"""Every command on lists of other lengths and letters."""

import io
import json
import os
import subprocess

import pytest

from wordle import score

# A list's words, its alphabet, and how its first word is shown.
GAMES = {
    "tr": ("kilit kılıf kitap ılıca sinir sınır", "KİLİT"),
    "de": ("straße grüßen größer fließe spaßen heißen", "STRAẞE"),
    "el": ("άνθρωπος δάσκαλος πρόβλημα αδερφούς κατάλογο", "ΑΝΘΡΩΠΟΣ"),
    "es": ("niño niña año baño paño daño", "NIÑO"),
}


@pytest.mark.parametrize("language", GAMES)
def test_every_command_takes_the_list(cli, tmp_path, monkeypatch, language):
    (first, second, *others), shown = GAMES[language][0].split(), GAMES[language][1]
    lines = (f"{word},{n}\n" for n, word in enumerate([first, second, *others], 5))
    (file := tmp_path / "words.csv").write_text("".join(lines), "utf-8")
    (answers := tmp_path / "answers.txt").write_text(f"{second}\n{shown}\n", "utf-8")

    def run(*arguments):
        outcome = cli(*arguments, "--words", file, "--alphabet", language, "--weighted")
        assert outcome.code == 0, outcome.err
        return outcome.out

    rows = json.loads(run("review", shown, second, "--json"))["rows"]
    row, tree = f"{shown}:{rows[0][1]}", tmp_path / "tree.json"
    for command in (
        ["solve", row],
        ["review", first, second],
        ["path", second, "--opener", first],
        ["tree", "--opener", shown, "--prove", "--output", tree],
        ["verify", tree, "--compare"],
        ["rank"],
        ["opener", first],
        ["letters", "--split", shown],
    ):
        assert shown in run(*command), command
    assert json.loads(run("replay", answers, "--json"))["games"] == 2
    assert "equal weights" in run("replay", answers)

    share = run("review", first, second, "--share")
    text = f"{share}\n||{shown} {second}||"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert json.loads(run("review", "-", "--json"))["rows"] == rows

    listed = "\n".join(json.loads(tree.read_text())["paths"])
    passed = subprocess.run(
        ["sh", "-c", run("solve", row, "--grep")],
        input=listed.encode(),
        capture_output=True,
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        check=True,
    ).stdout.decode()
    assert passed.split() == [w for w in listed.split() if score(rows[0][0], w) == rows[0][1]]


def test_the_mean_of_a_tree_follows_the_weights(cli, tmp_path):
    (file := tmp_path / "words.csv").write_text("word,count\ngarden,9\nplanet,1\n")
    plain = cli("tree", "--opener", "garden", "--json", "--words", file)
    assert json.loads(plain.out)["mean"] == 1.5
    assert "were not used" in plain.err
    assert "--weighted" in plain.err
    weighted = cli("tree", "--opener", "garden", "--json", "--words", file, "--weighted")
    assert json.loads(weighted.out)["mean"] == 1.1


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("señor\nperro", "--alphabet"),
        ("привет", "--alphabet"),
        ("corn\ngarden", "--length"),
        ("cigar\ngarden", "--length"),
    ],
)
def test_a_note_names_the_option_that_would_read_more(cli, tmp_path, text, option):
    (file := tmp_path / "words.txt").write_text(text, "utf-8")
    assert option in cli("solve", "--words", file).err


def test_a_share_names_a_list_of_another_length(cli, monkeypatch):
    share = "Wordpath, english-6 list, 2/6\n\n⬛🟨🟨⬛⬛🟨\n🟩🟩🟩🟩🟩🟩"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(share.encode())))
    assert json.loads(cli("review", "-", "satire", "planet", "--json").out)["list"] == "english-6"


def test_then_is_a_word_of_four_letters(cli):
    assert "THEN" in cli("path", "then", "--list", "english-4").out


def test_screenshots_and_the_history_say_that_they_keep_to_five_letters(cli):
    for command in (
        ["solve", "--list", "english-4", "--image", "board.png"],
        ["history", "find", "planet"],
    ):
        assert "five letters from A to Z" in cli(*command).err
