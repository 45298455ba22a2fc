"""Several boards, the adversary, other lengths and own lists, without a browser."""

import json
from pathlib import Path

import pytest

from tests.game.stand_ins import Clock, Storage
from wordle.errors import InputError
from wordle.game import challenge, saves
from wordle.game.list_words import ListWords
from wordle.game.share import share_text
from wordle.game.state import Game
from wordle.game.statistics import Statistics, bar_of
from wordle.page.play import route
from wordle.page.play.session import Session
from wordle.page.play.store import GameStore
from wordle.reading.shares import list_named_in
from wordle.reports.play import game_words

SAMPLE = (Path(__file__).parent.parent / "samples/export-v3.json").read_text()
KEY, TODAY = "20260305120000000", "2026-03-06"
PLANET = "26ce93d848854746"


def opened(kind, words, entries=None):
    storage = Storage(entries)
    session = Session(GameStore(storage), storage, Clock(TODAY))
    session.words = words
    session.open(route.params_of(kind))
    return session


def play(session, *guesses):
    for guess in guesses:
        for letter in guess:
            session.letter(letter)
        session.guess(session.game, session.words)
    return session.game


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
        assert challenge.word_of(challenge.code_of(word).upper()) == word
    changed = {PLANET[:i] + c + PLANET[i + 1 :] for i in range(16) for c in "0123456789abcdef"}
    for code in changed - {PLANET} | {PLANET[:end] for end in range(16)}:
        with pytest.raises(InputError, match="damaged"):
            challenge.word_of(code)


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


@pytest.mark.parametrize("boards", [2, 4, 8])
def test_boards_have_five_more_rows_no_hard_mode_and_statistics_of_their_own(words, boards):
    kind, entries = f"boards-{boards}", {}
    session = opened(kind, words, entries)
    session.mode = "hard"
    session.refresh()
    answers = session.game.answers
    assert len(set(answers)) == boards
    won = play(session, *["xylyl"] * 5, *answers)
    assert (won.status, won.mode) == ("won", "normal")
    session.next_unlimited(words)
    lost = play(session, session.game.answers[0], *["xylyl"] * (boards + 4))
    assert lost.verdict() == f"You missed {', '.join(lost.answers[1:]).upper()}."
    store = GameStore(Storage(entries))
    bars = store.totals(kind, TODAY).bars()
    assert bars == [(str(boards + n), n // 5) for n in range(6)] + [("X", 1)]
    assert (bar_of(won), bar_of(lost)) == (5, 6)
    assert store.totals("unlimited", TODAY).played == 0


def test_the_adversary_has_no_last_row_and_goes_on_in_another_tab():
    entries = {}
    first = opened("adversary", game_words(is_adversary=True), entries)
    rows = play(first, "salet", *["groin"] * 14).rows
    second = opened("adversary", game_words(is_adversary=True), entries)
    game = play(second, "dumpy", "chuck")
    assert game.rows[:15] == rows
    assert game.verdict() == "You cornered CHUCK in 17."
    assert share_text(game).startswith("Wordpath Adversary 17/∞")
    assert Statistics({game.id: game}, "adversary", TODAY).bars()[-2:] == [("12+", 1), ("X", 0)]
    with pytest.raises(InputError, match="another tab"):
        play(first, "crane")


def test_a_game_waits_while_its_own_list_is_replaced():
    turkish = ListWords(["ılık"], "ılık ilik", "", "ikl" + "ı")
    entries = {}
    begun = play(opened("own-4", turkish, entries), "ilik")
    other = opened("own-4", ListWords(["moon"], "moon", ""), entries).game
    assert (other.answer, other.guesses) == ("moon", ())
    assert opened("own-4", turkish, entries).game == begun
    with pytest.raises(InputError, match="İKİL is not in"):
        turkish.played(begun, "İKİL")


def test_a_slur_on_a_list_is_accepted_but_not_set():
    words = ListWords(["aaaa", "bbbb"], "aaaa bbbb", "nnnn oooooo")
    assert {words.unplayed(chance, ()) for chance in (0, 0.9)} == {"bbbb"}
    assert words.played(Game("own-4", KEY, "bbbb"), "aaaa").guesses == ("aaaa",)


@pytest.mark.parametrize(
    "params",
    [
        {"boards": "3"},
        {"list": "likely"},
        {"boards": "4", "list": "own"},
        {"game": "daily", "boards": "4"},
    ],
)
def test_a_link_to_no_variant_says_which_there_are(params):
    with pytest.raises(InputError, match="2, 4 or 8 boards"):
        route.kind_and_key(params, TODAY)
