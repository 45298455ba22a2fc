"""`wordle play`."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from wordle.cli import user_files
from wordle.cli.commands.play.store import Store
from wordle.engine.words.data_files import words_in
from wordle.game import saves
from wordle.game.challenge import code_of
from wordle.game.kinds import DAILY, UNLIMITED
from wordle.game.state import Game
from wordle.text import rot13

SAMPLE = Path(__file__).parent.parent / "samples/export-v1.json"
MARCH_6 = rot13(words_in("schedule.rot13")[64])
MISSES = "xylyl\n" * 6


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDPATH_GAMES", str(tmp_path / "games.json"))
    monkeypatch.setattr("wordle.cli.commands.play._today", lambda: "2026-03-06")
    return tmp_path / "games.json"


@pytest.fixture
def play(cli, saved, monkeypatch):
    def call(typed, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return cli("play", *flags)

    return call


def statistics(play, kind="daily"):
    return json.loads(play("", "--stats", "--json").out)[kind]


def test_the_daily_game_is_resumed_won_and_counted_once(play):
    first = play("abc\nqqqqq\nXYLYL\r\n").out
    for text in ("Wordpath 65", "has 3 letters", "QQQQQ is not in the word list", "Saved"):
        assert text in first
    assert MARCH_6 not in first.lower()
    assert "Wordpath 65 2/6\n" in play(MARCH_6).out
    assert len(json.loads(play("slate", "--json").out)["rows"]) == 2
    assert statistics(play)["distribution"] == [0, 1, 0, 0, 0, 0]


def test_a_loss_shows_the_answer_and_takes_no_seventh_guess(play):
    assert f"The word was {MARCH_6.upper()}." in play(MISSES + MARCH_6).out
    assert (statistics(play)["played"], statistics(play)["won"]) == (1, 0)


def test_hard_mode_stays_with_a_resumed_game(play):
    link = "https://example.org/#play?challenge=" + code_of("catch")
    play("cecum", "--challenge", link, "--hard")
    assert "must contain two Cs" in play("candy", "--challenge", code_of("catch")).out


def test_a_hint_does_not_fix_the_mode(play):
    play("?")
    assert json.loads(play("\n?\nxylyl", "--hard", "--json").out)["mode"] == "hard"


def test_giving_up_an_unlimited_game_leads_to_a_new_word(play):
    first, second = (json.loads(play("give up", "--unlimited", "--json").out) for _ in range(2))
    assert first["status"] == "lost"
    assert first["answer"] != second["answer"]
    assert statistics(play, "unlimited")["played"] == 2


def test_the_coach_gives_its_hints_in_steps(play):
    outcome = play("trill\n?\n?\n?\ngrill", "--challenge", code_of("grill"), "--hard", "--no-save")
    for text in ("words of the likely list are left", "Try ", "guess is", "Hints used: 3"):
        assert text in outcome.out


def test_a_challenge_is_made_from_a_word(play):
    assert json.loads(play("", "--make-challenge", "HERON", "--json").out)["code"] == "1700588a94e"


@pytest.mark.parametrize(
    "flags",
    [
        ("--day", "2026-03-07"),
        ("--day", "soon"),
        ("--challenge", "heron"),
        ("--challenge", code_of("qqqqq")),
        ("--make-challenge", "her"),
        ("--make-challenge", "qq1qqq"),
        ("--boards", "4", "--adversary"),
        ("--boards", "4", "--hard"),
        ("--adversary", "--day", "2026-03-01"),
        ("--unlimited", "--day", "2026-03-01"),
        ("--import", __file__),
    ],
)
def test_bad_input_gives_one_line(play, saved, flags):
    outcome = play("", *flags)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert not saved.exists()


def test_the_pages_export_is_imported_once(play):
    assert "Imported 9 games" in play("", "--import", SAMPLE).out
    assert "already here" in play("", "--import", SAMPLE).out
    assert (statistics(play)["played"], statistics(play)["longest_streak"]) == (5, 3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_saved_again_is_imported(play, tmp_path, encoding):
    (tmp_path / "export").write_text(SAMPLE.read_text(), encoding)
    assert "Imported 9 games" in play("", "--import", tmp_path / "export").out


def test_a_day_that_ended_differently_is_settled_by_a_stated_rule(play, tmp_path):
    play(MARCH_6)
    slower = Game(DAILY, "2026-03-06", MARCH_6, guesses=("xylyl", MARCH_6))
    (tmp_path / "export").write_text(saves.encoded({slower.id: slower}, {}))
    out = play("", "--import", tmp_path / "export").out
    assert "1 game went differently" in out and "the worse score" in out
    assert statistics(play)["distribution"] == [0, 1, 0, 0, 0, 0]


def test_an_imported_unlimited_game_can_be_continued(play, tmp_path):
    play("give up", "--unlimited")
    begun = Game(UNLIMITED, "20260101000000000", "heron", guesses=("xylyl",))
    (tmp_path / "export").write_text(saves.encoded({begun.id: begun}, {}))
    play("", "--import", tmp_path / "export")
    assert "HERON in 2/6" in play("heron", "--unlimited").out


def test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(play, saved):
    saved.write_text("{broken")
    assert "set aside" in play(MARCH_6).err
    assert saved.with_name("games.json.damaged-1").read_text() == "{broken"
    assert statistics(play)["won"] == 1
    newer = saved.read_text().replace('"version":1', '"version":99')
    saved.write_text(newer)
    outcome = play(MARCH_6)
    assert ("newer" in outcome.err, "1/6" in outcome.out, saved.read_text()) == (True, True, newer)


def test_a_times_puzzle_is_played_apart_and_outlives_its_history(play, small_history):
    small_history.parent.mkdir()
    small_history.write_bytes(SAMPLE.with_name("history-v2.json").read_bytes())
    for puzzle, reason in (
        ("5", "lacks the Times' puzzle of 24 June 2021"),
        ("2026-03-06", "has not ended"),
        ("x", "not a date"),
    ):
        refused = play("", "--times", puzzle)
        assert refused.code and reason in refused.err
    first = play("xylyl\n?", "--times", "2021-06-25").out
    assert "Times puzzle 6 (2021-06-25)" in first
    assert "blush" not in first.lower()
    small_history.unlink()
    out = play("blush", "--times", "6").out
    assert "Times puzzle 6 2/6\n" in out
    assert "wordle review xylyl blush --answer blush --list today --day 2021-06-25" in out
    assert (statistics(play)["played"], statistics(play, "unlimited")["played"]) == (0, 0)


def test_an_export_with_a_journal_and_a_history_gives_its_games(play):
    out = play("", "--import", SAMPLE.with_name("export-v2.json")).out
    assert "Imported 2 games." in out and "wordle journal --import" in out
    assert "Times puzzle 1,716 2/6" in play("", "--times", "2026-03-01").out


def test_a_game_on_an_own_list_is_not_saved(play, saved, tmp_path):
    (tmp_path / "answers").write_text("zzzab")
    (tmp_path / "guesses").write_text("zzzba")
    own = ("--words", tmp_path / "answers", "--guesses", tmp_path / "guesses")
    out = play("crane\nzzzba\n?\nzzzab\n", *own).out
    for text in "CRANE is not in the word list", "1 word of your own list", "ZZZAB in 2/6":
        assert text in out
    assert not saved.exists()
    assert play("", "--stats", *own).code == 2


def test_terminals_that_guess_at_the_same_moments_lose_nothing(saved):
    answers, guesses = (
        ["heron", "catch", "grill", "fjord"],
        ["xylyl", "crane", "slate", "mummy", "vivid"],
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-m", "wordle", "play", "--challenge"]
    players = [subprocess.Popen([*command, code_of(word)], **pipes) for word in answers]
    for player in players:
        assert player.stdout.readline().startswith("Wordpath")
    for player in players:
        print(*guesses, "quit", sep="\n", file=player.stdin, flush=True)
    for player in players:
        assert "Saved" in player.communicate(timeout=60)[0]
    games = json.loads(saved.read_text())["games"]
    assert {game["answer"]: game["guesses"] for game in games} == dict.fromkeys(answers, guesses)


def test_a_guess_on_a_game_that_went_on_elsewhere_is_not_played(cli, saved, monkeypatch):
    class Overtaken(io.StringIO):
        def readline(self, limit):
            if not self.tell():
                store = Store(saved)
                with store.held():
                    store.add([Game(DAILY, "2026-03-06", MARCH_6, guesses=("xylyl",))])
            return super().readline(limit)

    monkeypatch.setattr("sys.stdin", Overtaken("mummy\nvivid\n"))
    outcome = cli("play", "--json")
    assert "went on in another terminal" in outcome.err
    assert [guess for guess, _ in json.loads(outcome.out)["rows"]] == ["xylyl", "vivid"]


def test_a_store_that_stays_held_is_read_but_not_written(play, saved, monkeypatch):
    play("xylyl")
    before = saved.read_bytes()
    monkeypatch.setattr(user_files, "_LOCK_SECONDS", 0)
    with user_files.locked(saved):
        outcome = play(MARCH_6)
    assert "held by another command. Games will not be saved." in outcome.err
    assert ("2/6" in outcome.out, saved.read_bytes()) == (True, before)


def test_a_private_store_stays_private(play, saved):
    play("xylyl")
    saved.chmod(0o600)
    play("mummy")
    assert ("mummy" in saved.read_text(), saved.stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.parametrize("content", [b"{broken", b"\0\1\2"])
def test_statistics_of_a_damaged_store_name_the_fault_and_change_nothing(play, saved, content):
    saved.write_bytes(content)
    outcome = play("", "--stats")
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert f"{saved} cannot be read: it is not" in outcome.err
    assert {path: path.read_bytes() for path in saved.parent.iterdir()} == {saved: content}


@pytest.mark.parametrize("ending", ["\n", "\r\n", ""])
def test_a_line_may_have_999_characters(play, ending):
    assert "1/6" in play(MARCH_6.rjust(999) + ending, "--no-save").out
    assert "1,000 characters or more" in play(MARCH_6.rjust(1000) + ending, "--no-save").err


def test_neither_an_import_nor_a_game_takes_the_file_past_its_limit(play, saved, monkeypatch):
    play("give up", "--unlimited")
    before = saved.read_text()
    monkeypatch.setattr(saves, "MAX_SIZE", SAMPLE.stat().st_size)
    outcome = play("", "--import", SAMPLE)
    assert outcome.code == 2 and "not imported: with the games that are here" in outcome.err
    monkeypatch.setattr(saves, "MAX_SIZE", len(before))
    assert "is full" in play(MARCH_6).err
    assert saved.read_text() == before and not list(saved.parent.glob("*damaged*"))
