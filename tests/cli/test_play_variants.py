"""`wordle play` with several boards, the adversary, and other lengths and alphabets."""

import io
import json
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parent.parent / "samples/export-v3.json"


@pytest.fixture
def play(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDPATH_GAMES", str(tmp_path / "games.json"))

    def call(typed, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return cli("play", *flags)

    return call


def test_four_boards_come_from_the_page_and_are_played_out(play):
    assert "Imported 7 games" in play("", "--import", SAMPLE).out
    shown = play("?\nhumph\n", "--boards", 4).out
    assert "  SISSY -g---  SISSY -----  SISSY ggggg  SISSY -----\n" in shown
    assert "  HUMPH -----  HUMPH -y---               HUMPH ggggg\n  1: placed CI" in shown
    assert "This game has no hints." in shown
    result = json.loads(play("cigar\nrebut\n", "--boards", 4, "--json").out)
    assert (result["status"], result["answer"]) == ("won", "cigar rebut sissy humph")
    assert result["rows"][-1] == ["rebut", "/ggggg//"]
    statistics = json.loads(play("", "--stats", "--json").out)
    assert statistics["boards-4"]["distribution"] == [0, 0, 0, 0, 1, 0, 0, 0, 0]
    assert (statistics["english-8"]["played"], statistics["unlimited"]["played"]) == (1, 0)


def test_the_adversary_is_resumed_and_shows_a_shortest_win(play):
    play("salet\ngroin\n" + "salet\n" * 5, "--adversary")
    result = json.loads(play("dumpy\nchuck\n", "--adversary", "--json").out)
    assert (result["status"], len(result["rows"]), len(result["shortest"])) == ("won", 9, 4)
    assert "A shortest win takes 4: SALET, " in play("salet\ngive up\n", "--adversary").out


def test_quit_and_hint_are_guesses_at_four_letters(play):
    code = json.loads(play("", "--make-challenge", "EXIT", "--json").out)["code"]
    shown = play("quit\nhint\n?\nq\nexit\n", "--challenge", code).out
    assert "QUIT --gg" in shown
    assert "HINT -y-g" in shown
    assert "Saved" in shown
    assert "Challenge, english-4 list 3/6" in play("exit\n", "--challenge", code).out


def test_a_shipped_length_is_saved_and_counted_apart(play):
    play("planet\n", "--list", "english-6", "--hard")
    shown = play("give up\n", "--list", "english-6").out
    for text in (
        "Unlimited, english-6 list X/6*",
        "6 letters: played 1",
        "--list english-6 --hard",
    ):
        assert text in shown


def test_an_own_list_is_typed_and_shown_in_its_alphabet(play, tmp_path):
    (path := tmp_path / "words.txt").write_text("ılık\nilik\n", "utf-8")
    own = ("--words", path, "--alphabet", "tr")
    shown = play("İLİK\nILIK\n", *own, "--boards", 2).out
    assert "İLİK gggg" in shown
    assert "Wordpath 2 boards 2/7" in shown
    assert "A shortest win takes 2: ILIK, İLİK." in play("ILIK\nİLİK\n", *own, "--adversary").out
    assert "4 boards need a list of at least 4" in play("", *own, "--boards", 4).err
    assert not (tmp_path / "games.json").exists()


def test_a_challenge_takes_any_word_and_a_clue(play):
    making = play("", "--make-challenge", "EMILY", "--clue", "A \x1b[1mpoet", "--json")
    assert "EMILY is on no list" in making.err
    played = play(
        "qqqqq\n?\ncrane\nemily\n", "--challenge", json.loads(making.out)["code"], "--json"
    )
    for line in "Clue: A [1mpoet", "is on no list", "QQQQQ is not in", "no hints":
        assert line in played.err
    result = json.loads(played.out)
    assert (result["status"], result["clue"], len(result["rows"])) == ("won", "A [1mpoet", 2)
    code = json.loads(play("", "--make-challenge", "KIŞLIK", "--json").out)["code"]
    assert "ŞŞİİII y---gy" in play("ŞŞİİII\n", "--challenge", code).out
    assert "You found KIŞLIK in 2/6" in play("KIŞLIK\n", "--challenge", code).out
    assert play("", "--clue", "A poet").code == 2
