"""The save format. Files in tests/samples/ were written by released versions: never edit them."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.errors import InputError
from wordle.game import collection, saves
from wordle.game.statistics import Statistics

SAMPLE = (Path(__file__).parent.parent / "samples/export-v1.json").read_text()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=8,
)


def test_the_first_format_still_opens():
    games, settings = saves.decoded(SAMPLE)
    statistics = Statistics(games, "daily", "2026-03-06")
    assert [value for _, value in statistics.figures()] == ["5", "80%", "1", "3"]
    assert games["daily:2026-03-02"].hints == (0, 2, 0, 0, 0, 0)
    assert games["daily:2026-03-06"].rows == (("bobby", "yyg--"),)
    assert games["unlimited:20260301120000000"].gave_up
    assert (settings["opener"], settings["contrast"]) == ("crane", True)
    assert saves.decoded(saves.encoded(games, settings)) == (games, settings)


def test_importing_twice_counts_nothing_twice():
    games = saves.decoded(SAMPLE)[0]
    assert collection.import_summary({}, games) == "Imported 9 games."
    assert collection.merged(games, saves.decoded(SAMPLE)[0].values()) == games


def test_a_file_that_an_editor_has_saved_again_opens():
    resaved = "\ufeff" + json.dumps(json.loads(SAMPLE), indent=4).replace("\n", "\r\n")
    assert saves.decoded(resaved) == saves.decoded(SAMPLE)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("crane", "not JSON"),
        ("[" * 100_000, "not JSON"),
        (SAMPLE[:200], "cut short"),
        ('{"gamesPlayed": 3}', "not a Wordpath save"),
        (SAMPLE.replace('"version":1', '"version":2'), "newer"),
        (SAMPLE.replace('"version":1', '"version":true'), "version"),
        (SAMPLE.replace('"answer":"crane"', '"answer":"cranes"'), "answer"),
        (SAMPLE.replace("2026-03-01", "2026-02-30"), "key"),
        (SAMPLE.replace('"patch"', '"patch", "watch"'), "guesses"),
        (SAMPLE.replace('"slate", "crane"', '"crane", "slate"'), "guesses"),
        (SAMPLE.replace('"opener":"crane"', '"opener":"<img>"'), "opener"),
        (SAMPLE + " " * saves.MAX_SIZE, "larger than 4 MB"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_file_is_refused_with_its_reason(text, reason):
    with pytest.raises(InputError, match=reason):
        saves.decoded(text)


@given(st.data(), JSON)
def test_any_changed_field_gives_a_usable_save_or_our_own_error(data, value):
    save = json.loads(SAMPLE)
    part = data.draw(st.sampled_from([save, save["settings"], *save["games"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = value
    with suppress(InputError):
        games, settings = saves.decoded(json.dumps(save))
        assert saves.decoded(saves.encoded(games, settings)) == (games, settings)
        assert all(len(game.rows) <= 6 for game in games.values())
