"""The save format. Files in tests/samples/ were written by released versions: never edit them."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.errors import InputError
from wordle.game import collection, saves
from wordle.game.kinds import BY_NAME
from wordle.game.state import Game
from wordle.game.statistics import Statistics
from wordle.page.settings import changes

SAMPLE = (Path(__file__).parent.parent / "samples/export-v1.json").read_text()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=8,
)


def test_the_first_format_still_opens():
    games, settings = saves.decoded(SAMPLE)
    statistics = Statistics(games, BY_NAME["daily"], "2026-03-06")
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
        (SAMPLE.replace('"version":1', '"version":99'), "newer"),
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


def copy_of_a_day(misses, ending, late, hinted):
    guesses = (*misses, "watch")[:6] if ending == "win" else tuple(misses)
    hints = (hinted, 0, 0, 0, 0, 0)
    return Game(
        BY_NAME["daily"], "2026-03-01", "watch", "normal", guesses, hints, ending == "give up", late
    )


COPIES = st.builds(
    copy_of_a_day,
    st.lists(st.sampled_from(["batch", "catch"]), max_size=6),
    st.sampled_from(["win", "give up", "none"]),
    st.booleans(),
    st.integers(0, 3),
)


@given(st.lists(COPIES, min_size=2, max_size=4), st.randoms())
def test_devices_end_equal_in_whatever_order_they_merge(copies, chance):
    assert collection.merged({}, copies) == collection.merged(
        {}, chance.sample(copies, len(copies))
    )


@pytest.mark.parametrize(
    ("counts", "yields"),
    [
        ((["batch"], "win", True), (["catch"] * 3, "none", False)),
        ((["batch"], "win", False), (["catch"] * 6, "none", True)),
        ((["catch"] * 6, "none", False), (["batch"] * 5, "win", False)),
        ((["catch"] * 2, "win", False), (["batch"], "win", False)),
    ],
)
def test_an_import_states_the_rule_for_a_day_that_went_differently(counts, yields):
    counts, yields = ({"daily:2026-03-01": copy_of_a_day(*copy, 0)} for copy in (counts, yields))
    for own, file, kept in ((counts, yields, "1 from here"), (yields, counts, "1 from the file")):
        after = collection.merged(own, file.values())
        assert after == counts
        summary = collection.import_summary(own, after, file)
        assert kept in summary
        assert "A finished game counts first" in summary


def test_a_game_that_merely_went_on_is_no_clash():
    own, file = (
        {"daily:2026-03-01": copy_of_a_day(["batch"], e, False, 0)} for e in ("none", "win")
    )
    assert collection.import_summary(own, file, file) == "Imported 1 game."


def test_an_import_can_name_every_setting_that_it_changes():
    assert set(changes.NAMES) == set(saves.DEFAULT_SETTINGS) - {"help_seen"}


def test_the_terminals_journal_can_be_imported_but_is_no_store_of_games():
    text = (Path(__file__).parent.parent / "samples/journal-v1.json").read_text()
    assert saves.decoded_export(text, or_journal=True) == ({}, {}, {"journal": json.loads(text)})
    with pytest.raises(InputError, match="not a Wordpath save"):
        saves.decoded(text)


def test_an_import_that_fits_alone_but_not_with_the_kept_games_is_refused():
    games = [
        Game(BY_NAME["unlimited"], f"2026{n:013d}", "heron", guesses=("xylyl",) * 6)
        for n in range(40_000)
    ]
    kept, incoming = ({game.id: game for game in half} for half in (games[::2], games[1::2]))
    saves.check_room(kept, kept)
    with pytest.raises(InputError, match="would pass 4 MB"):
        saves.check_room(kept, incoming)
