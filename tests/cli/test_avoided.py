"""No command shows a slur or an obscenity that the player did not type or ask for."""

import json
import re

import pytest

from tests.settings import own
from wordle.engine.words import lists
from wordle.engine.words.familiarity import avoided
from wordle.game import challenge, collection
from wordle.game.kinds import ADVERSARY, CHALLENGE
from wordle.game.state import Game
from wordle.list_names import ENGLISH_LISTS
from wordle.reports.play import game_words
from wordle.text import rot13


def shown_in(text):
    return avoided().intersection(re.findall("[a-z]+", text.lower()))


@pytest.mark.parametrize(
    "line",
    [
        "solve tarse:--yg-",
        "solve tarse:--yg- --common",
        "solve plate:----y miens:--yy- --hard",
        "solve salet:y---- --list original --hard",
        "solve bigger:-ggggg --list english-6",
        "solve --boards 2 goner:-gggg/-gggg",
        "review tarse moist first",
        "path arson --strategy --opener tarse --list today",
        "path goner --explain --list today",
        "path --all --strategy --opener salet --list original",
        "letters tarse:----y --split goner --cover jumpy --all",
    ],
)
def test_the_text_has_no_avoided_word(cli, line):
    done = cli(*line.split())
    assert done.code == 0 and done.out
    assert not shown_in(done.out + done.err)


def test_a_nudge_has_no_avoided_word(cli):
    hints = json.loads(cli("solve", "tarse:--yg-", "--nudge", "--json").out)["hints"]
    assert len(hints) == 5 and not shown_in(" ".join(hints))


def test_a_list_is_whole_in_json_and_unmasked_on_request(cli):
    line = "solve", "bigger:-ggggg", "--list", "english-6"
    report = json.loads(cli(*line, "--json").out)
    masked = set(report["avoided"])
    assert masked and masked == avoided().intersection(report["candidates"] + report["rare"])
    assert "******" in cli(*line).out
    assert shown_in(cli(*line, "--unmask").out) == masked


def test_an_avoided_word_is_played_if_it_is_asked_for_or_the_last_left(cli):
    word = rot13("obare")
    assert word.upper() in cli("path", word, "--list", "today").out
    line = "solve", "goner:-gggg", "bland:g--y-", "--json"
    assert json.loads(cli(*line).out)["guess"] == word


@pytest.mark.parametrize("name", [*ENGLISH_LISTS, "original", "today"])
def test_play_sets_no_avoided_word(name):
    words, answers = game_words(lists.named(name)), set(lists.named(name).answers)
    count = words.puzzle_count
    puzzles = {words.unplayed((index + 0.5) / count, ()) for index in range(count)}
    assert puzzles == answers - avoided()


def test_the_adversary_does_not_end_on_an_avoided_word():
    words = game_words(own([rot13("obare"), "goner"]), is_adversary=True)
    assert words.played(Game(ADVERSARY, "1", "goner"), "goner").is_over


def test_a_begun_challenge_goes_on_though_its_word_is_now_avoided():
    word = rot13("obare")
    game = Game(CHALLENGE, challenge.code_of(word), word).with_guess("crane")
    assert collection.challenge_game({game.id: game}, game_words(), game.key) == game
