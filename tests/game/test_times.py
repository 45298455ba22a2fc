"""The Times' past puzzles, as a kind of game."""

import json
from pathlib import Path

import pytest

from wordle.errors import InputError
from wordle.game import journal, saves, times
from wordle.game.kinds import TIMES
from wordle.game.share import share_text
from wordle.game.state import Game

SAMPLES = Path(__file__).parent.parent / "samples"
TODAY = "2026-03-06"


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("0", "2021-06-19"),
        (" 2022-03-01 ", "2022-03-01"),
        ("255", "2022-03-01"),
        ("20 August 2026", "2026-08-20"),
        ("20 August 2026 (no. 1,888).", "2026-08-20"),
        *((text, "2022-03-01") for text in ("1 mar 2022", "Mar. 1st, 2022", "March 01, 2022")),
        *((number, "2024-03-15") for number in ("1000", "#1,000", "1.000", "1\u202f000")),
    ],
)
def test_a_puzzle_is_named_by_its_date_or_number(text, day):
    assert times.named_day(text) == day


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "not a date or") for text in ("", "-1", "2022-02-30", "20220301", "٢٥٥")),
        *((text, "not a date or") for text in ("1.3.22", "2.5", "1 3", "9" * 5000)),
        *((text, "not a date or") for text in ("30 February 2022", "1 Ju 2022", "1 March 22")),
        *((text, "begin on 2021-06-19") for text in ("2021-06-18", "18 June 2021")),
        *((text, "has not ended") for text in (TODAY, "2030-01-01", "99999")),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_puzzle_is_refused_with_its_reason(text, reason):
    with pytest.raises(InputError, match=reason):
        times.check_ended(times.named_day(text), TODAY)


def test_the_share_does_not_pass_for_a_daily_one():
    text = share_text(Game(TIMES, "2024-03-15", "heron", guesses=("heron",)))
    assert text == (
        "Times puzzle 1,000 1/6\n\n🟩🟩🟩🟩🟩\n\nFrom 2024-03-15, played in Wordpath's archive"
    )


def test_only_a_save_with_a_times_game_is_of_the_second_version():
    games, settings, parts = saves.decoded_export((SAMPLES / "export-v2.json").read_text())
    assert games["times:2026-03-01"].rows == (("error", "y-gg-"), ("heron", "ggggg"))
    assert tuple(parts) == ("history", "journal")
    assert list(journal.checked(parts["journal"])) == ["2026-03-01error:y-gg-,heron:ggggg"]
    text = saves.encoded(games, settings, parts)
    assert (json.loads(text)["version"], saves.decoded_export(text)) == (
        2,
        (games, settings, parts),
    )
    others = {name: game for name, game in games.items() if game.kind != TIMES}
    assert json.loads(saves.encoded(others, settings, parts))["version"] == 1
    with pytest.raises(InputError, match='damaged "key"'):
        saves.decoded(text.replace('"key":"2026-03-01"', '"key":"2021-06-18"'))
