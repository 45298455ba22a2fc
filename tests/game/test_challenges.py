"""Challenges with any word and a clue."""

import json
from pathlib import Path

import pytest

from wordle.engine.words.familiarity import avoided
from wordle.errors import InputError
from wordle.game import challenge, collection, saves
from wordle.reports.play import challenge_words

SAMPLE = (Path(__file__).parent.parent / "samples/export-v4.json").read_text("utf-8")


def made(word, clue=""):
    draft = challenge.drafted(word, clue)
    return challenge_words(len(draft.word)).settable(draft)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (" EMILY ", ("emily", "en", False)),
        ("Heron", ("heron", "en", True)),
        ("ÉLITE", ("elite", "en", True)),
        ("NIN\u0303OS", ("niños", "es", False)),
        ("Straße", ("straße", "de", False)),
        ("KIŞLIK", ("k\u0131şl\u0131k", "tr", False)),
        ("Łódź", ("łódź", "pl", False)),
        ("ЁЖИК", ("ёжик", "ru", False)),
        ("Їжак", ("їжак", "uk", False)),
        ("λόγος", ("λογοσ", "el", False)),
    ],
)
def test_a_code_holds_the_word_its_alphabet_and_the_clue(typed, expected):
    given = challenge.read(made(typed, " a\nclue\x1b " + "🦊" * 93).code.upper())
    assert (given.word, given.language, given.is_listed) == expected
    assert given.clue == "a clue " + "🦊" * 93
    assert given.word.encode().hex() not in given.code


def test_what_cannot_be_set_is_refused():
    slur = min(word for word in avoided() if "a" in word)
    for word, clue, message in [
        ("Ann", "", "needs four to eight"),
        ("", "", "needs four to eight"),
        ("R2D2", "", "not one word"),
        ("ab cd", "", "not one word"),
        ("שלום", "", "not one word"),
        ("emily", "x" * 101, "the most is 100"),
        (slur, "a clue", "never set"),
        (slur.replace("a", "ä"), "", "never set"),
    ]:
        with pytest.raises(InputError, match=message):
            made(word, clue)
    forged = challenge.Challenge(slur, is_listed=False).code
    with pytest.raises(InputError, match="never set"):
        collection.challenge_game({}, challenge_words(len(slur)), forged)


def test_a_damaged_or_forged_code_is_noticed():
    code = made("emily", "A poet").code
    slips = [code[:end] for end in range(len(code))]
    slips += [code[:n] + "01"[code[n] == "0"] + code[n + 1 :] for n in range(len(code))]
    forged = [("emily", "en", "\x1b[2J"), ("emily", "en", "x" * 101), ("<b>!", "en", "")]
    slips += [challenge.Challenge(*fields, is_listed=False).code for fields in forged]
    for slip in slips:
        with pytest.raises(InputError, match="damaged"):
            challenge.read(slip)


def test_the_sample_of_such_games_opens_whole():
    games, settings = saves.decoded(SAMPLE)
    assert sorted((g.answer, g.challenge.clue, g.status, g.has_coach) for g in games.values()) == [
        ("emily", "", "won", False),
        ("heron", "A bird", "open", True),
        ("niños", "Small people", "open", False),
    ]
    assert json.loads(saves.encoded(games, settings)) == json.loads(SAMPLE)
    with pytest.raises(InputError, match='damaged "key"'):
        saves.decoded(SAMPLE.replace('"answer":"heron"', '"answer":"crane"'))
