"""A group's table, its fairness on simulated players, and its stored form."""

import json
import random
from pathlib import Path

import pytest

from wordle.errors import InputError
from wordle.game import group
from wordle.game.saves import NewerSaveError
from wordle.jobs import finish
from wordle.reports.group import table
from wordle.reports.inputs import chats

SAMPLE = json.loads((Path(__file__).parent.parent / "samples/group-v1.json").read_text("utf-8"))


def group_of(**scores):
    """A player's scores are a text with a sign for each puzzle, and a dot for a skipped one."""
    results = {
        name: {str(900 + n): sign for n, sign in enumerate(text) if sign != "."}
        for name, text in scores.items()
    }
    return {"results": {name: group.text_of(own) for name, own in results.items()}, "joined": {}}


def table_of(last=None, **scores):
    return finish(table(group=group_of(**scores), last=last))


def simulated(chance, days, handicaps, skips_above=None):
    """Scores with a mean near 4.1 and a deviation near 1.1. The last player may skip hard days."""
    hardness = [chance.gauss(4.1, 0.55) for _ in range(days)]
    scores = [
        [str(min(7, max(1, round(chance.gauss(day + handicap, 0.9))))) for day in hardness]
        for handicap in handicaps
    ]
    if skips_above:
        scores[-1] = [
            "." if day > skips_above else own for day, own in zip(hardness, scores[-1], strict=True)
        ]
    return table_of(**{f"p{index}": "".join(own) for index, own in enumerate(scores)})


def test_equal_players_are_called_apart_in_at_most_one_month_of_ten():
    chance = random.Random(1)
    assert sum(simulated(chance, 30, [0, 0])["pairs"][0]["clear"] for _ in range(1000)) <= 100
    assert sum(" leads " in simulated(chance, 30, [0] * 5)["verdict"] for _ in range(300)) <= 30


def test_half_a_guess_is_found_in_nine_quarters_of_ten():
    chance = random.Random(2)
    assert sum("p0 leads" in simulated(chance, 90, [0, 0.5])["verdict"] for _ in range(500)) >= 450


def test_skipping_hard_days_lowers_the_mean_but_wins_no_rank():
    chance = random.Random(3)
    tables = [simulated(chance, 90, [0, 0, 0], 4.1)["players"] for _ in range(200)]
    assert sum(min(each, key=lambda p: p["mean"])["name"] == "p2" for each in tables) > 180
    assert 50 < sum(each[0]["name"] == "p2" for each in tables) < 90


def test_the_figures_of_a_small_group():
    report = table_of(Ann="3347333", Bob="445755.", Cy="1......")
    ann, bob, cy = report["players"]
    assert (ann["name"], ann["played"], ann["won"], ann["mean"]) == ("Ann", 7, 6, 26 / 7)
    assert ann["distribution"] == [0, 0, 5, 1, 0, 0, 1]
    assert [(p["rank"], p["streak"], p["longest_streak"]) for p in (ann, bob, cy)] == [
        (1, 3, 3),
        (2, 2, 3),
        (None, 0, 1),
    ]
    assert bob["trend"] == [4, 4, 5, 7, 5, 5, None]
    pair = {"names": ["Ann", "Bob"], "shared": 6, "margin": 7 / 6, "clear": True, "wins": [5, 0]}
    assert report["pairs"][0] == pair
    hardest = {"title": "Wordle 903", "day": "2023-12-09", "played": 2, "lost": 2, "mean": 7}
    assert report["hardest"][0] == hardest
    assert report["verdict"] == "Ann leads Bob by 1.17 guesses a puzzle."
    with pytest.raises(InputError, match="no Wordle shares"):
        finish(chats.read(content="Ann: " + report["share"]))


def test_the_last_puzzles_ties_and_players_who_never_meet():
    report = table_of(2, Ann="33334", Bob="66643", Cy="1....")
    assert [(p["rank"], p["played"], p["streak"]) for p in report["players"]] == [(1, 2, 5)] * 2
    assert "too close to call" in report["verdict"]
    assert "Too few" in table_of(Ann="3.", Bob=".4")["verdict"] == table_of(Ann="3")["verdict"]


def test_a_merge_counts_nothing_twice_and_joins_never_circle():
    early, late = group_of(Ann="34", Bo="5"), group_of(Ann=".25", Bo="5")
    both = group.merged(early, late)
    assert both == group_of(Ann="345", Bo="5") == group.merged(both, late)
    one, other = group.joined(both, "Ann", "Bo"), group.joined(both, "Bo", "Ann")
    assert group.merged(one, other) == one
    assert group.separated(one, "Ann") == both


def test_the_stored_sample_opens_whole():
    kept = group.from_stored(SAMPLE)
    assert group.as_stored(kept) == SAMPLE
    players = {player["name"]: player for player in finish(table(group=kept))["players"]}
    assert {name: player["played"] for name, player in players.items()} == {"Ann": 4, "Zoë 🦊": 3}
    assert (players["Ann"]["also"], players["Ann"]["skill"]) == (["+44 7700 900123"], 82)
    with pytest.raises(NewerSaveError):
        group.from_stored(SAMPLE | {"version": 2})


@pytest.mark.parametrize(
    "damage",
    [
        {"results": {"Ann": text}, "joined": {}}
        for text in ("", "900", "900:8", "900:03", "900:²", 4)
    ]
    + [{"results": {"A\x1b": "900:3"}, "joined": {}}, {"joined": {"Ann": "Ann"}}, {"joined": []}],
)
def test_damage_is_noticed(damage):
    with pytest.raises(InputError, match="damaged"):
        group.from_stored(SAMPLE | damage)
