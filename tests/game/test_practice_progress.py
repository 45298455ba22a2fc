"""What Practice keeps, and when a mistake comes back."""

import json
from pathlib import Path

import pytest

from wordle.errors import InputError
from wordle.game import journal, saves
from wordle.game import practice_progress as kept
from wordle.game.practice import share_text
from wordle.game.practice_themes import named

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "practice-v1.json").read_text()
MISTAKE = named("crane:--y-g today normal 2026-12-29", "mistakes")
DAY = "2026-12-31"


def after(*tries, day=DAY, progress=None):
    progress = progress or {}
    for solved in tries:
        progress = kept.after_try(progress, MISTAKE, day, solved)
    return progress


def test_version_1_opens_whole_alone_and_in_an_export():
    progress = kept.decoded(SAMPLE)
    assert kept.encoded(progress) == SAMPLE and kept.mark_of(progress, MISTAKE, DAY) == "unsolved"
    export = saves.encoded({}, {}, {"practice": kept.data_of(progress)})
    assert (
        kept.checked(saves.decoded_export(export)[2]["practice"])
        == kept.decoded(export)
        == progress
    )
    counts = {t["theme"]: (t["tried"], t["solved"], t["at_once"]) for t in kept.tallies(progress)}
    assert [counts[name] for name in ("rhymes", "hard-trap", "mistakes", "one-word")] == [
        (1, 1, 1),
        (1, 1, 0),
        (1, 0, 0),
        (0, 0, 0),
    ]


@pytest.mark.parametrize(
    ("tries", "mark"),
    [([], None), ([False], "unsolved"), ([True, False], "solved"), ([False, True, True], "late")],
)
def test_only_a_first_try_earns_the_best_mark(tries, mark):
    assert kept.mark_of(after(*tries), MISTAKE, DAY) == mark


def test_a_position_without_a_theme_is_not_kept():
    assert kept.after_try({}, {**MISTAKE, "theme": None}, DAY, True) == {}


def test_a_merge_loses_nothing_in_either_order():
    sample, later = kept.decoded(SAMPLE), after(False, True, progress=after(True, day="2027-01-09"))
    both = kept.merged(sample, later)
    assert both == kept.merged(later, sample) == kept.merged(both, sample)
    assert len(both) == 4 and kept.mark_of(both, MISTAKE, DAY) == "late"
    assert kept.import_summary(sample, both) == "2 results of Practice were added."


def test_a_mistake_comes_back_after_three_days_until_it_is_solved_at_once():
    progress = after(False, True)
    assert kept.due_mistakes(progress, "2027-01-02") == []
    assert kept.due_mistakes(progress, "2027-01-03") == [MISTAKE]
    progress = after(False, day="2027-01-03", progress=progress)
    assert [kept.due_mistakes(progress, f"2027-01-0{day}") for day in (5, 6)] == [[], [MISTAKE]]
    assert kept.due_mistakes(after(True, day="2027-01-06", progress=progress), "2028-01-01") == []


def test_only_games_with_a_cost_after_the_opener_are_drawn_on():
    entry = next(iter(journal.decoded((SAMPLES / "journal-v1.json").read_text()).values()))
    entries = [
        {**entry, "day": "2026-01-01", "list": "today", "costs": {"split": 0.2}},
        {**entry, "day": "2026-01-02", "costs": {"opener": 0.4, "split": 0.1}},
        {**entry, "day": "2026-01-03", "list": "own", "costs": {"gamble": 1}},
        {**entry, "day": "2026-01-04", "list": "likely", "costs": {"gamble": 1}},
    ]
    games = kept.costly_games(entries)
    assert [(game["list"], game["before"]) for game in games] == [
        ("likely", None),
        ("today", "2026-01-01"),
    ]


def test_the_share_line_has_only_the_day_and_the_marks():
    marks = ["solved", "late", "unsolved", None, "solved"]
    assert share_text(DAY, marks) == "Wordpath Practice 2026-12-31 2/5 🟩🟨⬛⬛🟩"
    assert share_text(DAY, marks, True, "here").endswith(" 🟧🟦⬛⬛🟧\nhere")


@pytest.mark.parametrize("field", ["day", "mark", "position", "theme"])
@pytest.mark.parametrize("value", [None, 3, [], "", "crane:--y-g likely easy -"])
def test_a_damaged_result_is_refused(field, value):
    data = json.loads(SAMPLE)
    data["sittings"][1][field] = value
    with pytest.raises(InputError, match="result 2 of Practice is damaged"):
        kept.checked(data)


def test_a_newer_format_is_told_from_a_damaged_one():
    with pytest.raises(saves.NewerSaveError):
        kept.decoded(SAMPLE.replace('"version":1', '"version":2'))
    with pytest.raises(InputError, match="damaged, or not JSON"):
        kept.decoded(SAMPLE[:-9])
