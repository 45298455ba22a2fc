"""Several boards, the adversary, other lengths and own lists, without a browser."""

import json
from pathlib import Path

import pytest

from wordle.errors import InputError
from wordle.game import challenge, saves
from wordle.game.kinds import BY_NAME
from wordle.game.list_words import ListWords
from wordle.game.share import share_text
from wordle.game.state import Game
from wordle.reading.shares import list_named_in

SAMPLE = (Path(__file__).parent.parent / "samples/export-v3.json").read_text()
KEY = "20260305120000000"
PLANET = "26ce93d848854746"


def test_version_3_opens_whole_and_only_variants_need_it():
    games, _ = saves.decoded(SAMPLE)
    assert saves.encoded(games, {}) == SAMPLE
    assert [game.status for game in games.values()] == [
        "won",
        "won",
        "open",
        "open",
        "won",
        "lost",
        "won",
    ]
    versions = [json.loads(saves.encoded({g.id: g}, {}))["version"] for g in games.values()]
    assert versions == [3, 3, 3, 3, 1, 3, 3]
    assert games["own-4:" + KEY].verdict() == "Unbelievable! You found NIÑO in 1/6."


@pytest.mark.parametrize(
    ("sound", "damaged", "field"),
    [
        ("heron blink", "heron", "answer"),
        ("heron blink", "heron heron", "answer"),
        ('"error", "heron"]},\n{"kind":"b', '"heron", "error"]},\n{"kind":"b', "guesses"),
        ('"crane", "sissy"', ", ".join(['"crane"'] * 10), "guesses"),
        ('humph"', 'humph","mode":"hard"', "mode"),
        ("english-8", "english-7", "answer"),
        ("english-8", "english-9", "kind"),
        ("triangle", "crane", "guesses"),
        ("planet", "planes", "key"),
        ('"absolute"', '"absolute","alphabet":"absolute"', "alphabet"),
        ("xyz\\u00f1", "xyz", "answer"),
        ("xyz\\u00f1", "xyz\\u00f1<", "alphabet"),
    ],
)
def test_a_damaged_variant_is_named(sound, damaged, field):
    with pytest.raises(InputError, match=f'damaged "{field}"'):
        saves.decoded(SAMPLE.replace(sound, damaged))


def test_a_code_holds_any_length_and_damage_is_noticed():
    assert challenge.code_of("planet") == PLANET
    for word in ("aaaa", "zzzz", "aaaaa", "planet", "aaaaaaa", "zzzzzzzz"):
        assert challenge.read(challenge.code_of(word).upper()).word == word
    changed = {PLANET[:i] + c + PLANET[i + 1 :] for i in range(16) for c in "0123456789abcdef"}
    for code in changed - {PLANET} | {PLANET[:end] for end in range(16)}:
        with pytest.raises(InputError, match="damaged"):
            challenge.read(code)


def test_a_share_names_its_list_for_a_review():
    games = saves.decoded(SAMPLE)[0].values()
    named = [list_named_in(share_text(game)) for game in games]
    assert named == [None, None, None, "english-6", None, "english-8", "own"]


def test_a_solved_board_stops_and_the_share_shows_each():
    game = saves.decoded(SAMPLE)[0]["boards-2:" + KEY]
    assert share_text(game).splitlines() == [
        "Wordpath 2 boards 4/7",
        "",
        "Solved at 4 · 2",
        "",
        "⬛🟨⬛🟨🟨 ⬛⬛⬛🟩⬛",
        "⬛⬛⬛🟨⬛ 🟩🟩🟩🟩🟩",
        "🟨⬛🟩🟩⬛",
        "🟩🟩🟩🟩🟩",
    ]
    assert game.verdict() == "Excellent! You found both words in 4/7."


def test_a_refused_word_is_named_in_its_own_capitals():
    turkish = ListWords(["ılık"], "ılık ilik", "", "ikl" + "ı")
    with pytest.raises(InputError, match="İKİL is not in"):
        turkish.checked_guess("İKİL")


def test_a_slur_on_a_list_is_accepted_but_not_set():
    words = ListWords(["aaaa", "bbbb"], "aaaa bbbb", "nnnn oooooo")
    assert {words.unplayed(chance, ()) for chance in (0, 0.9)} == {"bbbb"}
    assert words.played(Game(BY_NAME["own-4"], KEY, "bbbb"), "aaaa").guesses == ("aaaa",)
